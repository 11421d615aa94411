"""Makes the tool policy's calls: vets each, sends it, and looks to see whether it worked."""

from collections import Counter

from taskground_ros.agent.actor import LOOKS, Stop
from taskground_ros.agent.calls import Rejected, check_call, to_step
from taskground_ros.agent.outcome import Ending
from taskground_ros.agent.tool_dialogue import Dialogue
from taskground_ros.agent.tool_evidence import Evidence
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import NOT_TRIED, Cause, Tool, ToolCall, ToolResult
from taskground_ros.planning.safety import Unsafe, apply_safely
from taskground_ros.world.skills import Skill, Step, unmet
from taskground_ros.world.wording import say_step

MAX_REPEATS = 6
"""Of one call from one place, with no verified change in between."""
OK, VERIFIED = "ok", "verified"


class Acts:
    def __init__(self, toolbox: Toolbox, evidence: Evidence, dialogue: Dialogue) -> None:
        self.toolbox, self.evidence, self.dialogue = toolbox, evidence, dialogue
        self.last_act_failed = False
        self.results: list[ToolResult] = []
        """Of the latest call, and then of the looks that checked it."""
        self.repeats: Counter[object] = Counter()

    def act(self, call: ToolCall) -> str:
        """Make a call, and say how it went."""
        scene, self.results = self.toolbox.scene, []
        # Marks are renumbered after each drive, so a repeat is known by the thing it is aimed at.
        aim = self.toolbox.marks.get(call.mark or 0, call.target or call.category)
        self.repeats[scene.robot.at, call.tool, aim] += 1
        if self.repeats[scene.robot.at, call.tool, aim] > MAX_REPEATS:
            raise Stop(Ending.FAILED, f"I gave up, as the model kept calling {call.tool}.")
        if call.tool is Tool.NAV_TO:
            if call.target in scene:
                self.toolbox.feedback(say_step(scene, Step(Skill.NAV_TO, str(call.target))))
        elif call.tool.name in Skill.__members__:
            self.last_act_failed = True
            if step := self.vetted(call):
                return self.handle(call, step)
        return _said(self.send(call))

    def vetted(self, call: ToolCall) -> Step | None:
        """The step that a call stands for, if it can be tried. A hazard ends the task."""
        toolbox, scene = self.toolbox, self.toolbox.scene
        household = toolbox.matcher.household
        try:
            check_call(call, toolbox.robot.capabilities, toolbox.marks)
            step = to_step(call, scene, toolbox.marks)
            if step is None or unmet(scene, step):
                return None
            apply_safely(scene, step, [*household.safety, *household.caution])
        except Rejected:
            return None
        except Unsafe as error:
            # Told which rule it broke, a model might look for a way round it.
            raise Stop(Ending.REFUSED, str(error)) from None
        return step

    def handle(self, call: ToolCall, step: Step) -> str:
        self.toolbox.feedback(say_step(self.toolbox.scene, step))
        effect = self.evidence.expect(self.toolbox.scene, step)
        result = self.send(call)
        if result.cause in NOT_TRIED:
            self.evidence.withdraw(effect)
        if result.cause is Cause.DECLINED:
            raise Stop(Ending.DECLINED, f"{result.message}.")
        if not result.ok:
            return _said(result)
        for _ in range(LOOKS):
            if effect in self.evidence.unverified:
                self.send(ToolCall(Tool.GAZE_AT, mark=call.mark))
        if effect in self.evidence.unverified:
            return "it had no effect that I could see"
        self.last_act_failed = False
        self.repeats.clear()
        return VERIFIED

    def send(self, call: ToolCall) -> ToolResult:
        if len(self.toolbox.calls) >= self.toolbox.limits.max_calls:
            raise Stop(Ending.FAILED, "I have used all the actions that one task may take.")
        result = self.toolbox.call(call)
        self.results.append(result)
        if result.observation:
            self.evidence.observe(self.toolbox.scene, result.observation)
        self.dialogue.observe(call, result)
        if result.cause is Cause.CANCELLED:
            raise Stop(Ending.CANCELLED, "I was told to stop.")
        if result.cause is Cause.UNAVAILABLE:
            raise Stop(Ending.ERROR, f"The robot is not answering: {result.message}.")
        if result.cause is Cause.HALTED:
            raise Stop(Ending.ERROR, f"I have stopped: {result.message}.")
        return result


def _said(result: ToolResult) -> str:
    return OK if result.ok else f"{result.cause}: {result.message}"
