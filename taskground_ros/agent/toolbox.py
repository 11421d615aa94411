"""The one way to a body: every call is checked for safety, bounded, traced and learnt from."""

import threading
import time
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field

from taskground_ros.agent.approval import Approval
from taskground_ros.agent.calls import Rejected, check_call, to_step
from taskground_ros.agent.consent import Consent
from taskground_ros.agent.left_running import WATCHED, LeftRunning
from taskground_ros.agent.tools import (
    NOT_TRIED,
    CallContext,
    Cause,
    Clock,
    Performer,
    Robot,
    Tool,
    ToolCall,
    ToolResult,
)
from taskground_ros.agent.trace import Trace
from taskground_ros.planning.safety import Unsafe, apply_safely
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import InputError
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step, unmet
from taskground_ros.world.things import Affordance, Place, Relation, Thing

_NO_STEPS_YET = "I have no list of steps yet. I will choose each one from what I see."


@dataclass(frozen=True)
class Limits:
    max_calls: int = 600
    max_questions: int = 5
    question_timeout_s: float = 120.0
    skill_timeout_s: float = 300.0


@dataclass
class Toolbox:
    """Lives for one task, or for one client that drives the tools itself."""

    robot: Robot
    belief: Belief
    matcher: Matcher
    limits: Limits = Limits()
    clock: Clock = time.time
    cancel: threading.Event = field(default_factory=threading.Event)
    feedback: Callable[[str], None] = lambda _: None
    """Takes progress in a person's words."""
    trace: Trace | None = None
    consent: Consent | None = None
    """Without one, nothing needs the person's yes."""
    approval: Approval | None = None
    """Without one, no plan waits to be approved."""
    left_running: LeftRunning | None = None
    offered: list[str] = field(default_factory=list, init=False)
    """The ids of the things that the next question is about."""
    marks: dict[int, str] = field(default_factory=dict, init=False)
    """The live marks, and the ids they stand for."""
    calls: list[str] = field(default_factory=list, init=False)
    questions: int = field(default=0, init=False)
    _halt: str | None = field(default=None, init=False)

    @property
    def scene(self) -> Scene:
        """A snapshot of the belief."""
        return self.matcher.understand(self.belief.snapshot())

    def mark_of(self, thing_id: str) -> int | None:
        return next((mark for mark in reversed(self.marks) if self.marks[mark] == thing_id), None)

    def note(self, event: str, **facts: object) -> None:
        if self.trace:
            self.trace.add(event, **facts)

    def seek_approval(self, text: str, acts: Collection[Hashable] = ()) -> None:
        """Raise `Rejected` unless these acts need no approval, or get it."""
        if self.approval:
            deadline = self.clock() + self.limits.question_timeout_s
            self.approval.obtain(
                acts, CallContext(self.clock, deadline, self.cancel), self.note, text
            )

    def stop_proposing(self) -> None:
        if self.approval:
            self.approval.close()

    def call(self, call: ToolCall) -> ToolResult:
        try:
            step = self._vet(call)
            if call.tool is Tool.ASK:
                self.note("question", text=call.question, candidates=self.offered)
            elif call.tool is not Tool.LIST_CARRIERS:
                # Even a look may shift the base, and a policy need not have shown a plan.
                self.seek_approval(_NO_STEPS_YET)
            if step and self.consent:
                self.consent.obtain(self.scene, step, self.matcher.household.confirm, self._confirm)
            result = self._send_noted(call, step)
        except Rejected as rejection:
            result = rejection.result
        else:
            if step and self.consent and result.ok:
                self.consent.use_up(step)
            if step and result.cause not in NOT_TRIED and not _was_seen(step, result):
                self.belief.expect(step)
        self.calls.append(str(call))
        self.offered = []
        seen = result.observation.marks if result.observation else {}
        facts = {"cause": result.cause, "message": result.message, "answer": result.answer}
        self.note("call", call=str(call), **facts, marks=dict(seen))
        return result

    def perform(self, step: Step) -> ToolResult:
        """Like `call`, for a person's verb."""
        try:
            if not isinstance(self.robot, Performer):
                raise Rejected(Cause.UNSUPPORTED, f"this robot cannot {step.skill}")
            self._vet_running()
            self._vet_step(step, self.scene)
            self.seek_approval(_NO_STEPS_YET)
            deadline = self.clock() + self.limits.skill_timeout_s
            result = self.robot.perform(step, CallContext(self.clock, deadline, self.cancel))
        except Rejected as rejection:
            result = rejection.result
        if result.observation:
            self.belief.observe(result.observation)
        self.calls.append(str(step))
        self.note("call", call=str(step), cause=result.cause, message=result.message)
        return result

    def may_hide_things(self, appliance: Thing) -> bool:
        """Whether an appliance must be looked into before it may be started."""
        opens = "cycle appliance" in appliance.tags and Affordance.OPEN in appliance.can
        searched = self.belief.searched_at(Place(Relation.INSIDE, appliance.id)) is not None
        return opens and not (self.belief.complete or searched)

    def _vet_running(self) -> None:
        if self.cancel.is_set():
            raise Rejected(Cause.CANCELLED, "cancelled")
        if self._halt is not None:
            raise Rejected(Cause.HALTED, self._halt)

    def _vet(self, call: ToolCall) -> Step | None:
        self._vet_running()
        check_call(call, self.robot.capabilities, self.marks)
        if call.tool is Tool.ASK and self.questions >= self.limits.max_questions:
            raise Rejected(Cause.NO_ANSWER, "no more questions are allowed in this task")
        scene = self.scene
        if step := to_step(call, scene, self.marks):
            self._vet_step(step, scene)
        return step

    def _vet_step(self, step: Step, scene: Scene) -> None:
        if reason := unmet(scene, step):
            raise Rejected(Cause.PRECONDITION, reason)
        thing = scene[step.target]
        if step.skill is Skill.SWITCH and step.on:
            if self.may_hide_things(thing):
                raise Rejected(Cause.UNSAFE, f"look inside the {thing.noun} before starting it")
            if "cycle appliance" in thing.tags and thing.is_("open"):
                raise Rejected(Cause.UNSAFE, f"close the {thing.noun} before starting it")
        try:
            at_worst = self.matcher.understand(self.belief.cautious_snapshot())
            apply_safely(at_worst, step, self.matcher.household.safety)
        except Unsafe as error:
            raise Rejected(Cause.UNSAFE, str(error)) from None

    def _confirm(self, question: str) -> ToolResult:
        """It is not one of the task's questions or calls, and uses up neither."""
        deadline = self.clock() + self.limits.question_timeout_s
        context = CallContext(self.clock, deadline, self.cancel, is_confirmation=True)
        reply = self.robot.call(ToolCall(Tool.ASK, question=question), context)
        self.note("confirmation", question=question, answer=reply.answer, cause=reply.cause)
        return reply

    def _send_noted(self, call: ToolCall, step: Step | None) -> ToolResult:
        """A tap or appliance is on record as running before its switch is touched."""
        record = self.left_running
        if not (record and step and step.skill is Skill.SWITCH and step.on):
            return self._send(call)
        scene = self.scene
        if step.target in record or WATCHED.isdisjoint(scene[step.target].tags):
            return self._send(call)
        try:
            record.add(scene, step.target)
        except InputError as error:
            reason = f"I will not start what I could not report after a power cut: {error}"
            raise Rejected(Cause.UNSAFE, reason) from None
        result = self._send(call)
        if result.cause in NOT_TRIED:
            record.discard(step.target)
        return result

    def _send(self, call: ToolCall) -> ToolResult:
        asking = call.tool is Tool.ASK
        self.questions += asking
        timeout = self.limits.question_timeout_s if asking else self.limits.skill_timeout_s
        context = CallContext(self.clock, self.clock() + timeout, self.cancel, self.feedback)
        result = self.robot.call(call, context)
        if result.cause is Cause.HALTED:
            self._halt = result.message
        if call.tool is Tool.NAV_TO and result.cause not in (Cause.BAD_CALL, Cause.NOT_FOUND):
            self.marks.clear()
        if result.observation:
            self.belief.observe(result.observation)
            self.marks.update(result.observation.marks)
            if self.left_running:
                self.left_running.observe(self.belief.snapshot(), result.observation)
        return result


def _was_seen(step: Step, result: ToolResult) -> bool:
    """Whether the body itself ended a placing with a look at the whole place."""
    searched = result.observation.searched if result.ok and result.observation else ()
    return bool(step.relation and step.other and Place(step.relation, step.other) in searched)
