"""Finds things out with the robot: visits carriers, opens them, and asks the person."""

from collections.abc import Callable, Sequence

from taskground_ros.agent.actor import MAX_FAILURES, Actor, Stop
from taskground_ros.agent.outcome import Ending
from taskground_ros.agent.search import next_place
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.planning.compiler import Impossible, compile_goals
from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.inquiry import Inquiry, Unbound
from taskground_ros.reasoning.likelihood import places_of
from taskground_ros.reasoning.planner import Planner
from taskground_ros.world.goals import Goal, Predicate
from taskground_ros.world.routes import first_closed_door
from taskground_ros.world.scene import Scene, is_carrier, is_shut
from taskground_ros.world.skills import Skill, Step
from taskground_ros.world.things import Place, Relation, Thing
from taskground_ros.world.wording import say_thing

Chooser = Callable[[str, Sequence[Place], Scene, Planner], Place]
_SEARCHING = "I must first find the {}. I will drive to likely places, and open them to look."


class Explorer(Inquiry):
    def __init__(self, actor: Actor, planner: Planner, choose: Chooser = next_place) -> None:
        self._actor = actor
        self._planner = planner
        self._choose = choose
        self._toolbox = actor.toolbox
        self._searched: set[Place] = set()
        scene = self.scene
        nothing_lost = all(scene.is_located(thing.id) for thing in scene)
        self.complete = self._toolbox.belief.complete and nothing_lost
        self.can_ask = Tool.ASK in self._toolbox.robot.capabilities

    @property
    def scene(self) -> Scene:
        return self._toolbox.scene

    def ask(self, question: str, candidates: Sequence[Thing] = ()) -> str:
        self._toolbox.offered = [thing.id for thing in candidates]
        result = self._actor.call(ToolCall(Tool.ASK, question=question))
        if not result.ok or not (result.answer or "").strip():
            raise Unbound(Status.NEEDS_CLARIFICATION, question)
        return str(result.answer)

    def search(self, words: str, within: Sequence[str], until: Callable[[], bool]) -> None:
        scene = self.scene
        if within:
            things = [t for host in within for t in (scene[host], *scene.contents(host))]
        else:
            things = list(scene)
        places = [place for thing in things if is_carrier(thing) for place in places_of(thing)]
        while not until() and (left := [p for p in places if p not in self._searched]):
            self._actor.seek_approval(_SEARCHING.format(words.removeprefix("my ")), [words])
            self.inspect(self._choose(words, left, self.scene, self._planner), until)

    def relocate(self, thing_id: str) -> None:
        """Find a thing that is not where it was believed to be."""

        def found() -> bool:
            return self.scene.is_located(thing_id)

        noun = self.scene[thing_id].noun
        self._toolbox.feedback(f"look for the {noun}")
        self._actor.seek_approval(_SEARCHING.format(noun))
        # A second round makes up for missed detections in the first.
        for _ in range(3):
            if not found():
                self._actor.call(ToolCall(Tool.WALK_AROUND))
                self._searched.clear()
                self.search(self.scene[thing_id].kind, (), found)
        if not found():
            raise Stop(Ending.FAILED, f"I could not find the {noun}.")

    def inspect(self, place: Place, found: Callable[[], bool] = lambda: False) -> None:
        """See a place whole. What was opened to see it is shut again, unless it holds the find."""
        self._searched.add(place)
        try:
            self.go_to(place.host)
            scene = self.scene
            lid = [scene[place.host]] if place.relation is Relation.INSIDE else []
            shut = [*scene.shut_around(place.host), *filter(is_shut, lid)]
            # Opening would cut a wash or a bake short.
            if any(container.is_("on") for container in shut):
                return
            for container in shut:
                self._achieve(Goal(Predicate.OPEN, (container.id,)))
            seen = self._actor.call(ToolCall(Tool.WALK_AROUND)).observation
            self._searched.update(seen.searched if seen else ())
            for container in reversed(shut) if not found() else ():
                self._achieve(Goal(Predicate.CLOSED, (container.id,)))
        except Impossible as error:
            self._toolbox.feedback(str(error))
        except Stop as stop:
            # One place that cannot be reached or opened does not end a search.
            out_of_calls = len(self._toolbox.calls) >= self._toolbox.limits.max_calls
            if stop.ending is not Ending.FAILED or out_of_calls:
                raise

    def go_to(self, thing_id: str) -> None:
        self._actor.seek_approval(f"I must first have a look at {say_thing(self.scene, thing_id)}.")
        for _ in range(3 * MAX_FAILURES):
            scene = self.scene
            if scene.robot.at == scene.station(thing_id):
                return
            if door := first_closed_door(scene, thing_id):
                self._achieve(Goal(Predicate.OPEN, (door.id,)))
            else:
                self._actor.do(Step(Skill.NAV_TO, scene.station(thing_id)))

    def _achieve(self, goal: Goal) -> None:
        """Open or close something, leaving the debt of undoing it with the actor."""
        for _ in range(3 * MAX_FAILURES):
            scene = self.scene
            if goal.holds(scene):
                return
            for step in compile_goals(scene, [goal]):
                if not self._actor.do(step) or goal.holds(self.scene):
                    break
