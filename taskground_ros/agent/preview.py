"""A plan made on the belief, which may not yet hold what the request is about."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from taskground_ros.planning.plan import Plan, Status
from taskground_ros.reasoning.inquiry import Inquiry, Unbound
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.reading import checked_request
from taskground_ros.world.belief import Belief
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Place, Relation

PreviewStatus = Status | Literal["needs_search"]


class _StandingStill(Inquiry):
    """Stops the planning where a task would set off to search."""

    def __init__(self, scene: Scene, belief: Belief) -> None:
        super().__init__(scene)
        self.complete = belief.complete
        self.sought = ""
        self._belief = belief

    def search(self, words: str, within: Sequence[str], until: Callable[[], bool]) -> None:
        if not (until() or (within and all(map(self._was_searched, within)))):
            self.sought = words
            raise Unbound(Status.CANNOT, "")

    def _was_searched(self, host: str) -> bool:
        times = (self._belief.searched_at(Place(relation, host)) for relation in Relation)
        return not self.scene[host].is_room and any(time is not None for time in times)


def preview(planner: Planner, belief: Belief, request: str) -> tuple[PreviewStatus, Plan]:
    """The status is the plan's own, unless something must be found before it can have steps."""
    scene = planner.matcher.understand(belief.snapshot())
    reading = planner.read(checked_request(request), scene, complete=belief.complete)
    inquiry = _StandingStill(scene, belief)
    plan = planner.plan_reading(reading, inquiry)
    sought = inquiry.sought or ("" if belief.complete else plan.lacking)
    message = f"I would first have to search for: {sought}." if sought else plan.message
    plan = replace(plan, message=message, reasoner=planner.reasoner.name, tokens=reading.tokens)
    return "needs_search" if sought else plan.status, plan
