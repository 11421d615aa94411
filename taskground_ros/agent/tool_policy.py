"""The tool policy: a vision-language model chooses each call; only the tools establish facts."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from taskground_ros.agent.actor import Stop
from taskground_ros.agent.ending import make_safe_in_place
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.tool_acts import OK, VERIFIED, Acts
from taskground_ros.agent.tool_dialogue import Dialogue
from taskground_ros.agent.tool_evidence import Evidence
from taskground_ros.agent.tool_history import History
from taskground_ros.agent.tool_prompt import FINISH, Decision, Verdict
from taskground_ros.agent.tool_transcript import Transcript
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.models.chat import Chat
from taskground_ros.models.chat_replies import Json, UnusableReply
from taskground_ros.models.chat_settings import PromptStyle
from taskground_ros.models.prompt_text import quoted
from taskground_ros.planning.plan import Tokens
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.wording import listing, say_goal, say_thing

MAX_TURNS = 100
MAX_UNUSABLE = 3
"""Replies in a row."""

_GIVING_UP = {Verdict.CANNOT: Ending.CANNOT, Verdict.REFUSE: Ending.REFUSED}


class ToolPolicy:
    def __init__(self, chat: Chat, max_turns: int = MAX_TURNS, style: PromptStyle = "full") -> None:
        self.chat = chat
        self.max_turns = max_turns
        self.style = style

    def run(self, request: str, toolbox: Toolbox) -> Outcome:
        episode = Episode(request, toolbox, self.style, self.max_turns)
        while episode.outcome is None:
            try:
                reply = self.chat.ask(*episode.dialogue.prompt(), cancel=toolbox.cancel)
            except TaskGroundError as error:
                episode.reject(error)
            else:
                episode.tokens += Tokens(reply.input_tokens, reply.output_tokens)
                episode.answer(reply.data)
        return episode.outcome


class Episode:
    """One task, a turn at a time, so that training can run many side by side.

    Until there is an `outcome`, answer `dialogue.prompt()` with `answer` or `reject`.
    """

    def __init__(self, request: str, toolbox: Toolbox, style: PromptStyle, max_turns: int) -> None:
        self.toolbox, self.max_turns = toolbox, max_turns
        self.evidence = Evidence()
        self.dialogue: Dialogue = (
            History(request, toolbox, self.evidence)
            if style == "full"
            else Transcript(request, toolbox)
        )
        self.acts = Acts(toolbox, self.evidence, self.dialogue)
        self.outcome: Outcome | None = None
        self.tokens = Tokens()
        self.turns = 0
        self.setbacks = 0
        """Unusable replies, failed calls and claims to have finished that did not stand."""
        self._unusable = 0
        self._was_warned = False
        with self._turn():
            if not toolbox.scene.carriers and Tool.LIST_CARRIERS in toolbox.robot.capabilities:
                self.acts.send(ToolCall(Tool.LIST_CARRIERS))

    def answer(self, answer: Json) -> None:
        try:
            decision = self.dialogue.read(answer)
        except UnusableReply as error:
            self.reject(error)
            return
        self.turns, self._unusable = self.turns + 1, 0
        with self._turn():
            self.toolbox.note("decision", **decision.to_data())
            self._follow(decision)

    def reject(self, error: TaskGroundError) -> None:
        """The model gave no answer that could be used."""
        self.setbacks, self._unusable = self.setbacks + 1, self._unusable + 1
        with self._turn():
            if isinstance(error, UnusableReply) and self._unusable < MAX_UNUSABLE:
                self.dialogue.tell("your reply", error.cause)
            elif not self.toolbox.cancel.is_set():
                raise Stop(Ending.ERROR, f"I stopped: {error}.")

    @contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            yield
            if self.turns >= self.max_turns:
                raise Stop(Ending.FAILED, f"I gave up after {self.max_turns} turns.")
            if self.toolbox.cancel.is_set():
                raise Stop(Ending.CANCELLED, "I was told to stop.")
        except Stop as stop:
            self._end(stop.ending, str(stop))

    def _follow(self, decision: Decision) -> None:
        call = decision.call
        if isinstance(call, ToolCall):
            said = self.acts.act(call)
            self.setbacks += said not in (OK, VERIFIED)
            self.dialogue.tell(call, said)
            self._was_warned = False
            return
        if call.verdict in _GIVING_UP:
            why = f"I stopped. The model's reason, unchecked: {quoted(call.reason)}."
            raise Stop(_GIVING_UP[call.verdict], why)
        doubt = self._doubt(call.verdict, bool(decision.subgoals))
        if not self._was_warned and (warning := doubt or self._loose_ends()):
            self.dialogue.tell(FINISH, f"not yet: {warning}")
            self.setbacks, self._was_warned = self.setbacks + 1, True
        elif doubt:
            raise Stop(Ending.FAILED, f"The model says that it has finished, but {doubt}.")
        elif self.evidence.changes(self.toolbox.scene):
            raise Stop(Ending.DONE, "")
        else:
            raise Stop(Ending.NOTHING_TO_DO, "I changed nothing.")

    def _end(self, ending: Ending, reason: str) -> None:
        if ending not in (Ending.DONE, Ending.NOTHING_TO_DO):
            with suppress(Stop):
                self._wind_down()
        scene = self.toolbox.scene
        self.outcome = Outcome(
            ending,
            " ".join([reason, *self.evidence.account(scene)]).strip(),
            done=[str(goal) for goal in self.evidence.changes(scene)],
            not_done=[str(goal) for goal in self.evidence.unverified],
            reasoner="llm",
            tokens=self.tokens,
        )

    def _doubt(self, verdict: Verdict, has_subgoals: bool) -> str | None:
        """What speaks against the model's claim that it has finished."""
        scene = self.toolbox.scene
        if unverified := self.evidence.unverified:
            return f"the attempt to {say_goal(scene, unverified[0])} was not seen to work"
        if self.acts.last_act_failed:
            return "its last action failed"
        if verdict is Verdict.DONE and not self.evidence.changes(scene):
            return "no tool has verified any change"
        return "it still lists subgoals" if has_subgoals else None

    def _loose_ends(self) -> str | None:
        """These may be just what was asked for, so they get one reminder."""
        scene = self.toolbox.scene
        ends = [f"put down {say_thing(scene, held)}" for held in scene.robot.held]
        ends += [say_goal(scene, goal) for goal in self.evidence.left_running(scene)]
        return f"{listing(ends)}, or finish again if that is as asked" if ends else None

    def _wind_down(self) -> None:
        if self.toolbox.cancel.is_set():
            self.toolbox.cancel = threading.Event()
        if self.evidence.unverified:
            # What is owed can be known only once the last act has been seen.
            self.acts.send(ToolCall(Tool.WALK_AROUND))
        make_safe_in_place(self.toolbox, self.evidence.left_running(self.toolbox.scene))
