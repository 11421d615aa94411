"""Carries out single steps through the tools, and confirms each by observing its effect."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import replace

from taskground_ros.agent.briefing import tell_step
from taskground_ros.agent.calls import Rejected, marked_thing, to_call
from taskground_ros.agent.outcome import TOLD_TO_STOP, Ending
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Cause, Performer, Tool, ToolCall, ToolResult
from taskground_ros.planning.commitments import Commitments
from taskground_ros.world.routes import first_closed_door, travel
from taskground_ros.world.skills import Skill, Step, unmet
from taskground_ros.world.things import Place
from taskground_ros.world.verbs import VERBS
from taskground_ros.world.wording import say_step

MAX_FAILURES = 6
"""Of one step in a row, before the task gives up."""
LOOKS = 3
"""A detector misses things, so an expected thing gets several looks."""


class Stop(Exception):
    """The task cannot go on."""

    def __init__(self, ending: Ending, reason: str) -> None:
        super().__init__(reason)
        self.ending = ending


class Actor:
    def __init__(self, toolbox: Toolbox) -> None:
        self.toolbox = toolbox
        self.commitments = Commitments()
        self.cleaned: set[str] = set()
        """What it has set about wiping or washing."""
        self._failures: Counter[tuple[Skill, str]] = Counter()
        self._blocked: Counter[tuple[str | None, str]] = Counter()

    def call(self, call: ToolCall | Step) -> ToolResult:
        """Make a call, and raise `Stop` for any result that retrying must not follow."""
        if len(self.toolbox.calls) >= self.toolbox.limits.max_calls:
            raise Stop(Ending.FAILED, f"I gave up after {len(self.toolbox.calls)} actions.")
        result = self.toolbox.perform(call) if isinstance(call, Step) else self.toolbox.call(call)
        match result.cause:
            case Cause.CANCELLED:
                raise Stop(Ending.CANCELLED, TOLD_TO_STOP)
            case Cause.UNSAFE:
                raise Stop(Ending.REFUSED, f"{result.message.rstrip('.')}.")
            case Cause.DECLINED:
                raise Stop(Ending.DECLINED, f"{result.message}.")
            case Cause.UNSUPPORTED if isinstance(call, Step) or call.tool is not Tool.ASK:
                raise Stop(Ending.CANNOT, f"I cannot do that: {result.message}.")
            case Cause.UNAVAILABLE:
                raise Stop(Ending.ERROR, f"The robot is not answering: {result.message}.")
            case Cause.HALTED:
                raise Stop(Ending.ERROR, f"I have stopped: {result.message}.")
        return result

    def seek_approval(self, text: str, acts: Collection[Hashable] = ()) -> None:
        """With no acts, any earlier approval in this task will do."""
        try:
            self.toolbox.seek_approval(text, acts)
        except Rejected:
            raise Stop(Ending.CANCELLED, TOLD_TO_STOP) from None

    def look_for(self, thing_id: str) -> int | None:
        """Return a live mark for something that should be in view."""
        for _ in range(LOOKS):
            if self.toolbox.mark_of(thing_id) is None:
                self.call(ToolCall(Tool.WALK_AROUND))
        return self.toolbox.mark_of(thing_id)

    def do(self, step: Step) -> bool:
        """Return whether the step was seen to work. If not, the belief says how things stand."""
        scene = self.toolbox.scene
        is_chosen = step.hand in scene.robot.free_hands[1:]
        if not (is_chosen and isinstance(self.toolbox.robot, Performer)):
            # A plan says only that a hand is free. The body knows which one reaches better.
            step = replace(step, hand=None)
        if step.setting and scene[step.target].states.get(step.setting[0]) is step.setting[1]:
            return False
        reason = unmet(scene, step)
        if reason is None:
            self.toolbox.feedback(say_step(scene, step))
            self.toolbox.note("step", told=tell_step(scene, step))
            reason = self._drive(step.target) if step.skill is Skill.NAV_TO else self._handle(step)
            self.toolbox.note("step_ended", reason="" if reason is None else reason or "it failed")
        key = step.skill, step.target
        self._failures[key] = 0 if reason is None else self._failures[key] + 1
        if reason is not None:
            self.toolbox.feedback(f"that did not work: {reason}")
            if self._failures[key] >= MAX_FAILURES:
                raise Stop(Ending.FAILED, f"I could not {say_step(scene, step)}: {reason}.")
        return reason is None

    def _drive(self, target: str) -> str | None:
        if self._blocked[self.toolbox.scene.robot.at, target] >= 2:
            self._go_round(target)
        start = self.toolbox.scene.robot.at
        result = self.call(ToolCall(Tool.NAV_TO, target=target))
        self._blocked[start, target] += result.cause is Cause.BLOCKED
        return None if result.ok else result.message

    def _go_round(self, target: str) -> None:
        """Come at the target from somewhere else, since the way from here stays blocked."""
        scene = self.toolbox.scene
        here = scene.robot.at
        stations = {scene.station(carrier.id) for carrier in scene.carriers} - {here, target}
        untried = (
            s
            for s in sorted(stations)
            if not self._blocked[s, target] and not self._blocked[here, s]
        )
        ways = sorted(untried, key=lambda s: travel(scene, None, s) + travel(scene, s, target))
        for way in [way for way in ways[:10] if not first_closed_door(scene, way)][:3]:
            if self.call(ToolCall(Tool.NAV_TO, target=way)).ok:
                return
            self._blocked[here, way] += 1

    def _handle(self, step: Step) -> str | None:
        if step.skill in VERBS:
            self.commitments.before_step(self.toolbox.scene, step)
            result = self.call(step)
            return None if result.ok else result.message
        subject = marked_thing(step)
        mark = self.look_for(subject)
        scene = self.toolbox.scene
        if mark is None:
            return f"I do not see the {scene[subject].noun}"
        self.commitments.before_step(scene, step)
        if step.skill in (Skill.WIPE, Skill.WASH):
            self.cleaned.add(step.target)
        result = self.call(to_call(step, scene, mark))
        if result.cause in (Cause.PRECONDITION, Cause.STALE_MARK, Cause.NOT_FOUND):
            self.call(ToolCall(Tool.WALK_AROUND))
        if not result.ok:
            return result.message
        for _ in range(LOOKS if step.skill is Skill.PLACE else 1):
            if not self._took_effect(step):
                self.call(ToolCall(Tool.GAZE_AT, mark=mark))
        return None if self._took_effect(step) else "it had no effect that I could see"

    def _took_effect(self, step: Step) -> bool:
        scene = self.toolbox.scene
        if step.setting:
            return scene[step.target].states.get(step.setting[0]) is step.setting[1]
        if step.relation and step.other:
            return scene[step.target].place == Place(step.relation, step.other)
        return scene.is_held(step.target)
