"""The embedded reasoner: it acts where it is sure enough, and otherwise asks."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded import care, second_opinion
from taskground_ros.reasoning.embedded.any_language import is_other_script, read_other_language
from taskground_ros.reasoning.embedded.classifier import Classifier, need_classifier
from taskground_ros.reasoning.embedded.interpretation import Interpretation, Models
from taskground_ros.reasoning.embedded.situation import Undecided
from taskground_ros.reasoning.inquiry import Inquiry
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.reasoning.reading import Critic, Reading
from taskground_ros.world.goals import Goal
from taskground_ros.world.scene import Scene
from taskground_ros.world.wording import say_goal, tally

if TYPE_CHECKING:
    from taskground_ros.reasoning.weighing.weigher import Weigher

ACT_FROM = 0.3
"""The certainty below which it asks. `taskground bench requests --sweep` shows the trade-off."""

_OFFER = r"\[Robot: Shall I [^]]*\]"
_ACCEPTED = re.compile(rf"{_OFFER}\W*(yes|yeah|yep|sure|ok|okay|please|go ahead|do)\b[^[]*$", re.I)


class _Guess(NamedTuple):
    reading: Reading
    certainty: float


class EmbeddedReasoner:
    name = "embedded"

    def __init__(
        self, matcher: Matcher, act_from: float = ACT_FROM, preferences: Preferences | None = None
    ) -> None:
        """What the `preferences` teach outranks the fitted models' guesses."""
        self.matcher = matcher
        self.act_from = act_from
        self._planner = Planner(self, matcher, preferences)
        self._models = Models(
            matcher, lambda text: self._needs.scores(text), lambda text: self._actions.scores(text)
        )

    # Plain orders need neither classifier. Each is fitted once, and then read from the disk.
    @cached_property
    def _needs(self) -> Classifier:
        return need_classifier(self.matcher)

    @cached_property
    def _actions(self) -> Classifier:
        actions = self.matcher.household.actions
        return Classifier({name: a.said for name, a in actions.items()}, self.matcher.embedder)

    @cached_property
    def _weigher(self) -> "Weigher":
        from taskground_ros.reasoning.weighing.weigher import Weigher

        return Weigher(self.matcher)

    def read(
        self, request: str, scene: Scene, *, complete: bool = True, critic: Critic | None = None
    ) -> Reading:
        accepted = _ACCEPTED.search(request)
        # An answer to an offer is either a yes or a new request.
        request = re.split(_OFFER, request[: accepted.start()] if accepted else request)[-1]
        request = re.sub(r"\[Robot: [^]]*\]", ".", request)
        reading, certainty = self._best_guess(request, scene, complete)
        if reading.goals and certainty < self.act_from and not accepted:
            offer = tally(say_goal(scene, goal) for goal in reading.goals)
            return Reading(Status.NEEDS_CLARIFICATION, message=f"Shall I {offer}?")
        return reading

    def _best_guess(self, request: str, scene: Scene, complete: bool) -> _Guess:
        heard, may_weigh = None, False
        try:
            if is_other_script(request):
                return _guess(*read_other_language(request, scene, self.matcher), ordered=True)
            heard = Interpretation(request, scene, self._models, complete, self.act_from)
            # Finding the goals moves some orders to the statements, so this is settled first.
            may_weigh = (
                complete and bool(scene.speaker) and second_opinion.is_wanted(request, heard)
            )
            first = _guess(heard.goals(), heard.certainty, heard.is_ordered)
        except Undecided as undecided:
            first = _Guess(Reading(undecided.status, message=str(undecided)), 1.0)
        if heard and may_weigh and not heard.may_harm and self._weigher.suits(request, scene):
            return self._weighed(request, scene, heard, first) or first
        return first

    def _weighed(
        self, request: str, scene: Scene, heard: Interpretation, first: _Guess
    ) -> _Guess | None:
        """The guess to prefer after hearing the fitted models; None if the first stands."""
        choices = (argument for goal in first.reading.goals for argument in goal.args)
        if any(self._planner.preferences.settle(choice, scene) for choice in choices):
            return None
        plan = self._planner.plan_reading(first.reading, Inquiry(scene))
        if plan.status is Status.REFUSED:
            return None
        goals, certainty = self._weigher.weigh(request, scene, self._needs.scores(request))
        if not goals or not second_opinion.keeps_to_the_words(goals, heard, plan):
            return None
        bar = self.act_from
        if plan.status is Status.NOTHING_TO_DO and not first.reading.goals:
            bar /= 2  # An offer is better than silence.
        elif first.certainty >= self.act_from:
            bar += second_opinion.extra_certainty(goals, heard, plan)
        if certainty < bar:
            # Two readings with nothing in common are a reason to ask before acting on the first.
            is_disputed = plan.status is Status.PLANNED and set(goals).isdisjoint(plan.goals)
            return first._replace(certainty=0.0) if is_disputed else None
        agreed = plan.goals if first.certainty >= self.act_from else []
        if care.may_harm(set(goals).difference(agreed), request, heard.references.scene):
            certainty = 0.0
        second = _guess(goals, certainty, ordered=True)
        outcome = self._planner.plan_reading(second.reading, Inquiry(scene)).status
        return second if outcome in (Status.PLANNED, Status.REFUSED) else None


def _guess(goals: Sequence[Goal], certainty: float, ordered: bool) -> _Guess:
    if not goals:
        nothing = Reading(Status.NOTHING_TO_DO, message="I heard nothing there for me to do.")
        return _Guess(nothing, certainty)
    return _Guess(Reading(Status.PLANNED, tuple(goals), ordered=ordered), certainty)
