"""The `ask` tool, which is the same on every body."""

from taskground_ros.agent.tools import CallContext, Cause, Person, ToolResult

MAX_ANSWER_CHARACTERS = 2_000


def ask(person: Person, question: str, context: CallContext) -> ToolResult:
    answer = person.answer(question, context)
    if context.cancel.is_set():
        return ToolResult(Cause.CANCELLED, "cancelled")
    if answer is None or not answer.strip():
        return ToolResult(Cause.NO_ANSWER, "nobody answered")
    # JSON can carry half a surrogate pair, which a tokenizer cannot.
    text = answer.encode(errors="replace").decode()
    return ToolResult(answer=text.strip()[:MAX_ANSWER_CHARACTERS])
