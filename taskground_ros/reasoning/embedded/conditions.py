"""Whether a command is due. The robot acts now or not at all."""

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.embedded.roles import Command
from taskground_ros.reasoning.embedded.situation import Undecided
from taskground_ros.reasoning.embedded.stance import AFTER_A_WHILE, ANOTHER_TIME, NOT_YET, NOW
from taskground_ros.world.things import STATE_WORDS

_SAID_FOR = {"running": "on", "going": "on", "playing": "on", "shut": "closed"}
_COURTESIES = (["not"], ["so"], ["possible"], ["done"], ["needed"], ["i", "did"], ["i", "have"])


def is_due(
    command: Command, clauses: list[Clause], statements: list[Clause], references: References
) -> bool:
    """False if its condition is not met. Raises `Undecided` if it is for some other time."""
    clause = command.clause
    asides = [other for other in statements if other.sentence == clause.sentence]
    waits = _names_another_time(clause) or any(map(_puts_off, asides))
    position = clauses.index(clause)
    for other in clauses[max(position - 1, 0) : position + 2]:
        if other in asides and other.joiners & {"if", "when", "unless"}:
            holds = _holds(other, references)
            if holds is None:
                raise Undecided(
                    Status.NEEDS_CLARIFICATION, "I cannot wait for that. What should I do now?"
                )
            if holds == ("unless" in other.joiners):
                return False
    if waits:
        raise Undecided(
            Status.NEEDS_CLARIFICATION, "I cannot keep a job for later. What should I do now?"
        )
    return True


def _names_another_time(clause: Clause) -> bool:
    later = ANOTHER_TIME.search(clause.text) or AFTER_A_WHILE.search(clause.text)
    return bool(later) and not NOW.search(clause.text)


def _puts_off(aside: Clause) -> bool:
    """A bare "next week" does, but not "we have guests next week"."""
    if aside.joiners & {"since", "until"}:
        return False
    is_a_time = ANOTHER_TIME.match(aside.text) or AFTER_A_WHILE.match(aside.text)
    return bool(NOT_YET.search(aside.text) or (is_a_time and len(aside.words) <= 3))


def _holds(condition: Clause, references: References) -> bool | None:
    """None if the condition is about something that may happen later."""
    loose = [_SAID_FOR.get(word, word) for word in condition.loose]
    state = next((word for word in loose if word in STATE_WORDS), None)
    if state and len(condition.nouns) == 1 and condition.nouns[0].known:
        things = references.find(condition.nouns[0]).things
        unknown = any(STATE_WORDS[state][0] not in thing.states for thing in things)
        return unknown or any(thing.is_(state) for thing in things) != ("not" in loose)
    courtesy = "you" in loose or condition.words in _COURTESIES
    about_now = bool({"is", "are"} & set(loose)) and {"i", "we"}.isdisjoint(loose)
    return "unless" not in condition.joiners if courtesy or about_now else None
