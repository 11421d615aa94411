"""Reads one clause as a command: an action, the things it is done to, and where they go."""

import re
from dataclasses import replace

from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.grammar import LEAD_INS, MOVES, RESULTS, Chunk, Noun, Verb
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.embedded.roles import (
    HEATS,
    LOCATES,
    Command,
    are_portable,
    assign_roles,
)
from taskground_ros.reasoning.words import PREPOSITIONS, word_set
from taskground_ros.world.things import Thing

_OBLIGATION = re.compile(
    r"((first|next|also) )?NOUN( (\w+ )?NOUN)* ((both|all|only|really|now) )*"
    r"((goes|go|belongs?|can (go|live|sit)) ((back|straight|up|out|down) )?"
    r"((on|onto|in|into|to|near) NOUN|there)"
    r"|(can|should|must|(needs?|has|have|is|are|ought) to) (be|go) (\w+ )?(RESULT|on|in|to|there)"
    r"|(needs?|wants?) RESULT)"
)
_NEGATIONS = word_set("not never no")
_PAST_QUESTIONS = (["did"], ["how"], ["when"], ["should"], ["have", "you"], ["why", "did"])


def read_command(
    clause: Clause, references: References, previous: Command | None
) -> Command | None:
    """Return None if the clause does not tell the robot to do anything."""
    verb, lead, rest = clause.verb, list[Chunk](), clause.chunks
    if verb:
        cut = rest.index(verb)
        lead, rest = rest[:cut], rest[cut + 1 :]
        if any(lead[: len(start)] == start for start in _PAST_QUESTIONS):
            return None
    elif _is_obligation(clause) or _is_precondition(clause):
        verb = Verb("want", "")
    elif clause.is_fragment and rest[0] not in PREPOSITIONS and not _tells_of_a_deed(clause):
        echoes = previous and previous.clause.sentence == clause.sentence and previous.destination
        verb = Verb("place" if echoes else "want", "")
    else:
        return None
    command = Command(verb.action, [], clause, verb.text)
    hearsay = (
        any(isinstance(c, Noun) or c not in LEAD_INS for c in lead) and verb.action == "unable"
    )
    command.is_implied = verb.action == "want" or not clause.verb or verb.is_guess or hearsay
    command.is_implied |= "before" in clause.joiners
    assign_roles(command, rest, references)
    negated = not _NEGATIONS.isdisjoint((*lead, *command.particles))
    is_idiom = not {"forget", "why", "mind"}.isdisjoint(lead) and lead[-2:] != ["mind", "not"]
    command.forbidden = negated and not is_idiom
    command.action = _action(command, references)
    if verb.action == "let be" or (verb.text in ("leave", "keep") and not command.destination):
        return _letting_be(command)
    if command.action == "repeat":
        command.action = previous.action if previous else "clean"
    return command


def _is_obligation(clause: Clause) -> bool:
    """Such as "the milk goes in the fridge" or "the table needs wiping"."""

    def symbol(found: Chunk) -> str:
        if isinstance(found, Noun):
            return "RESULT" if found.head in RESULTS or found.head in HEATS else "NOUN"
        return "RESULT" if found in RESULTS and found != "on" else str(found)

    symbols = " ".join(map(symbol, clause.chunks))
    return bool(_OBLIGATION.match(re.sub("^(can|could) NOUN", "NOUN can", symbols)))


def _tells_of_a_deed(clause: Clause) -> bool:
    """Such as "and opened every window", where "every window opened" could be an order."""
    first = clause.chunks[0]
    return isinstance(first, str) and first.endswith("ed") and bool(clause.nouns[0].determiners)


def _is_precondition(clause: Clause) -> bool:
    """Such as "once the bowl is in the dishwasher" or "washed first"."""
    loose = set(clause.loose)
    if clause.joiners.isdisjoint(("once", "after", "until")) and "first" not in loose:
        return False
    about_a_thing = isinstance(clause.chunks[0], Noun) or clause.chunks[0] in RESULTS
    says_how = any(word in RESULTS or word in LOCATES for word in clause.words)
    linking = word_set("is are has have had been first obviously all back from")
    return about_a_thing and says_how and loose <= linking | LOCATES | RESULTS.keys()


def _action(command: Command, references: References) -> str:
    """The verb's action, as its particles and any destination change it."""
    action, said = command.action, command.particles
    results = [RESULTS[word] for word in command.clause.words if word in said and word in RESULTS]
    result = results[-1] if results else None
    if command.destination and action in MOVES | {"close"}:
        hosts = references.find(command.destination).things
        heats = any("cooker" in host.tags for host in hosts) and not HEATS.isdisjoint(
            command.clause.words
        )
        return "heat" if heats else "place"
    if action == "plug in" and "out" in said and "in" not in said:
        return "unplug"
    if action in ("switch", "close", "switch on") and said & {"off", "out", "of"}:
        return "switch off"
    if "down" in said and (action == "close" or command.verb == "power"):
        return "switch off"
    if action == "switch":
        return result or ("unable" if said & {"up", "down"} else action)
    if (
        action == "draw"
        and ("from" in command.clause.words or "out" in said)
        and are_portable(command, references)
    ):
        return "place" if command.destination else "fetch"
    if action == "draw":
        return "open" if said & {"back", "up"} else "close" if "down" in said else result or action
    if action not in MOVES:
        return action
    if action == "throw" and (said & {"away", "out"} or not (result or said & {"in", "me"})):
        return "discard"
    if (
        said & {"away", "belongs"}
        or command.verb == "hang"
        or (action == "place" and "back" in said and said.isdisjoint(("on", "in")))
    ):
        return "put away"
    if "out" in said and not result and action != "fetch":
        return (
            "set out"
            if command.verb not in ("", "put") or are_portable(command, references)
            else "switch off"
        )
    if not result and said & {"up", "down"} and not are_portable(command, references):
        is_hung = any(references.find(noun, _is_a_blind).things for noun in command.things)
        if "down" in said and (action == "place" or is_hung):
            return "close"
        return "open" if is_hung else action
    return result or action


def _is_a_blind(thing: Thing) -> bool:
    return "curtain" in thing.tags


def _letting_be(command: Command) -> Command:
    """Saying "leave it on" asks for nothing, but "don't leave it on" and "keep it shut" do."""
    opposite = {"switch on": "switch off", "open": "close", "switch off": "switch on"}
    if command.forbidden and command.action in opposite:
        return replace(command, action=opposite[command.action], forbidden=False)
    if command.verb == "keep" and command.action not in ("want", "set out"):
        return command
    return replace(command, action="any", forbidden=True)
