"""Splits chunks into clauses, and puts the clauses in the order in which they are to be done."""

from dataclasses import dataclass, field

from taskground_ros.reasoning.embedded.grammar import (
    AUXILIARIES,
    BREAKS,
    JOINERS,
    MOVES,
    RESULTS,
    Chunk,
    Noun,
    Verb,
)
from taskground_ros.reasoning.words import PREPOSITIONS, word_set

_SENTENCE_ENDS = word_set(". ? ! ;")
_EARLIER = word_set("after once until when")
_ORDERING = _EARLIER | word_set("before then first next finally last beforehand")
_IN_A_LIST = word_set("too also well back over here up down through now right")


@dataclass(eq=False)
class Clause:
    chunks: list[Chunk] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    joiners: set[str] = field(default_factory=set)
    """The punctuation and joining words just before it."""
    sentence: int = 0

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def verb(self) -> Verb | None:
        return next((c for c in self.chunks if isinstance(c, Verb)), None)

    @property
    def nouns(self) -> list[Noun]:
        return [c for c in self.chunks if isinstance(c, Noun)]

    @property
    def loose(self) -> list[str]:
        """The words outside its nouns and verb."""
        return [c for c in self.chunks if isinstance(c, str)]

    @property
    def is_fragment(self) -> bool:
        """Nouns and little else, as in "and the plate" or "keys on the table"."""
        small = (
            PREPOSITIONS
            | _IN_A_LIST
            | set(RESULTS)
            | _ORDERING
            | {"and", "second", "lastly", "everywhere", "out", "there"}
        )
        return bool(self.nouns) and self.verb is None and set(self.loose) <= small


def split(chunks: list[tuple[Chunk, list[str]]]) -> list[Clause]:
    clauses = [Clause()]
    for found, words in chunks:
        current = clauses[-1]
        if isinstance(found, str) and (found in BREAKS or found in JOINERS):
            if current.chunks:
                current = Clause(sentence=current.sentence)
                clauses.append(current)
            current.joiners.add(found)
            current.sentence += found in _SENTENCE_ENDS
            continue
        if _starts_anew(found, current):
            current = Clause(sentence=current.sentence)
            clauses.append(current)
        current.chunks.append(found)
        current.words += words
    return _joined([clause for clause in clauses if clause.chunks])


def _starts_anew(found: Chunk, current: Clause) -> bool:
    """Speech has no punctuation: "bring it I am on the couch"."""
    if current.verb is None:
        return found == "you" and bool(current.nouns) and current.chunks[-1] in AUXILIARIES
    return isinstance(found, Verb) or (found == "i" and bool(current.nouns))


def _joined(clauses: list[Clause]) -> list[Clause]:
    """Undo the splits that fell inside a list of things, or just before a place."""
    joined = clauses[:1]
    for clause in clauses[1:]:
        last = joined[-1]
        listed = bool(clause.joiners) and clause.joiners <= {",", "and", ":"}
        if ":" in clause.joiners and last.is_fragment and last.chunks[0] in PREPOSITIONS:
            listed = False
        is_a_list = last.is_fragment and isinstance(last.chunks[0], Noun) and listed
        is_place = clause.is_fragment and clause.chunks[0] in PREPOSITIONS
        if listed and (
            (_is_open_list(last) and _continues_list(clause, last)) or _pairs_nouns(last, clause)
        ):
            link = ["and"]
        elif (
            is_place
            and (last.verb or is_a_list)
            and (clause.joiners == {","} or _is_open_list(last))
        ):
            link = []
        else:
            joined.append(clause)
            continue
        last.chunks += [*link, *clause.chunks]
        last.words += [*link, *clause.words]
    return _with_places_last(joined)


def _with_places_last(clauses: list[Clause]) -> list[Clause]:
    """Turn "into the bag: a hat and a towel" round."""
    kept = clauses[:1]
    for clause in clauses[1:]:
        last = kept[-1]
        is_fronted = last.is_fragment and last.chunks[0] in ("in", "into", "onto")
        is_bare_list = clause.is_fragment and set(clause.loose) <= {"and"}
        if is_fronted and is_bare_list and ":" in clause.joiners:
            last.chunks, last.words = clause.chunks + last.chunks, clause.words + last.words
        else:
            kept.append(clause)
    return kept


def _pairs_nouns(last: Clause, clause: Clause) -> bool:
    """In a statement: "the shirt and jeans are dirty", or "I got the ham and the cheese out"."""
    if last.verb or clause.verb or (last.is_fragment and len(last.chunks) > 1):
        return False
    known = all(isinstance(end, Noun) and end.known for end in (last.chunks[-1], clause.chunks[0]))
    one_predicate = len(last.chunks) == 1 or AUXILIARIES.isdisjoint(clause.loose)
    return known and one_predicate and clause.joiners == {"and"}


def _is_open_list(clause: Clause) -> bool:
    """It ends on a thing, and has not yet said where that goes or how it should be."""
    end = clause.chunks[-1]
    if not isinstance(end, Noun) or not (clause.verb or clause.is_fragment):
        return False
    if clause.verb and clause.verb.action not in MOVES:
        return clause.verb.action != "go"
    return {"on", "onto", "in", "into", "inside", "to"}.isdisjoint(clause.loose)


def _continues_list(clause: Clause, last: Clause) -> bool:
    first = clause.chunks[0]
    if not isinstance(first, Noun) or first.is_pronoun or clause.verb:
        return False
    if len(clause.chunks) > 1 and isinstance(clause.chunks[1], Noun):
        return False  # One noun straight after another hides a verb.
    if last.verb is None:
        shares_verb = "and" in clause.joiners and not AUXILIARIES.isdisjoint(clause.loose[:2])
        return clause.is_fragment or shares_verb
    own_result = clause.chunks[-1] in ("on", "off") and not {"on", "off"}.isdisjoint(last.loose)
    return (clause.is_fragment or "away" in clause.loose) and not own_result


def gives_order(clauses: list[Clause]) -> bool:
    return any(not _ORDERING.isdisjoint({*c.joiners, *c.loose}) for c in clauses)


def in_doing_order(clauses: list[Clause]) -> list[Clause]:
    """Turn "A after B", "before A, B" and "A, but B first" into B, A."""
    order = list(clauses)
    for index, clause in enumerate(clauses):
        previous = clauses[index - 1] if index else None
        same_sentence = previous is not None and previous.sentence == clause.sentence
        follows = same_sentence and not {"and", "then"} & clause.joiners
        jumps = (
            not {"first", "beforehand"}.isdisjoint(clause.loose)
            and index > 0
            and "then" not in clause.joiners
        )
        if previous and ((follows and _EARLIER & clause.joiners) or jumps):
            order.remove(clause)
            order.insert(0 if jumps and "first" in clause.loose else order.index(previous), clause)
        elif index == 0 and not {"finally", "last", "lastly"}.isdisjoint(clause.loose):
            order.append(order.pop(0))
        elif "before" in clause.joiners and not follows and index + 1 < len(clauses):
            order.remove(clause)
            order.insert(order.index(clauses[index + 1]) + 1, clause)
    return order
