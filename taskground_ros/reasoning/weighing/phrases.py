"""Finds the stretches of a request that may name a thing. No parse is needed, so none can fail."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from taskground_ros.reasoning.embedded import grammar
from taskground_ros.reasoning.embedded.text import tokenise
from taskground_ros.reasoning.people import HE, SHE
from taskground_ros.reasoning.weighing.inventory import Inventory
from taskground_ros.reasoning.words import DETERMINERS, FUNCTION_WORDS, word_set
from taskground_ros.world.household import Household
from taskground_ros.world.kinds import singular

VAGUE = grammar.VAGUE | word_set("what whichever one ones other others rest lot both")
_CLOSED = (
    FUNCTION_WORDS | grammar.JOINERS | grammar.AUXILIARIES | grammar.ADVERBS | grammar.SUBJECTS
    | grammar.BREAKS | grammar.PRONOUNS | SHE | HE | word_set("'s about like than")
) - VAGUE  # fmt: skip
_ALSO_MODIFIERS = word_set("back round first second last can will well")
_NO_NOUNS = word_set("hot wet noisy living sharp metal opening reading clean dirty cold left")
_BEGIN_CLAUSE = grammar.SUBJECTS | grammar.JOINERS | word_set("he it they there do")
_BEGIN_OBJECT = DETERMINERS | word_set("it them me up down out")
_LONGEST_NAME = 4
_LONGEST_TAIL = 8


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    """One past its head."""
    words: tuple[str, ...]
    before: str
    """The word before it, often a determiner."""
    tail: tuple[str, ...] = ()
    """After a vague head, what tells more: "something *to see with*"."""

    @property
    def head(self) -> str:
        return self.words[-1]


def _words_of(request: str) -> list[str]:
    """To the grammar "for me" is a courtesy, but here it may say where a thing goes."""
    kept = tokenise(re.sub(r"\bfor (me|us)\b", "for myself", request, flags=re.IGNORECASE))
    return [part for word in kept for part in word.replace("myself", "me").split("-")]


class Utterance:
    def __init__(self, request: str, inventory: Inventory, household: Household) -> None:
        self.request = request
        self.words = _words_of(request) or ["."]
        self._inventory, self._kinds = inventory, household.kinds
        self.verbs = {
            verb: name for name, action in household.actions.items() for verb in action.verbs
        }
        self._stems = [singular(word) for word in self.words]
        self._joined = self._within_names()
        self.phrases = list(self._phrases())
        self.clause_of = self._number_clauses()
        """For each word, the index of its clause."""

    @property
    def clauses(self) -> list[str]:
        texts = [""] * (self.clause_of[-1] + 1)
        for word, clause in zip(self.words, self.clause_of, strict=True):
            texts[clause] += "" if word in grammar.BREAKS else f" {word}"
        return [text.strip() for text in texts]

    def names_a_person(self, at: int) -> bool:
        inventory = self._inventory
        return bool(inventory.sorts["person"][inventory.heads.count([self._stems[at]]) > 0].any())

    def _within_names(self) -> set[int]:
        """The positions of words that go on a name of several, as in "chest of drawers"."""
        joined: set[int] = set()
        for start, first in enumerate(self.words):
            for end in range(start + 2, min(start + _LONGEST_NAME, len(self.words)) + 1):
                span = self.words[start:end]
                if first in FUNCTION_WORDS or span[-1] in grammar.BREAKS:
                    break
                is_named = "".join(self._stems[start:end]) in self._inventory.names
                if is_named or (span[-1] not in _CLOSED and self._kinds.named(" ".join(span))):
                    joined.update(range(start + 1, end))
        return joined

    def _is_noun(self, at: int) -> bool:
        word, stem, inventory = self.words[at], self._stems[at], self._inventory
        if at in self._joined or word in VAGUE:
            return True
        is_known = stem in inventory.heads or stem in inventory.names or self._kinds.named(word)
        return bool(is_known) and word not in _NO_NOUNS

    def _is_open(self, at: int) -> bool:
        word = self.words[at]
        is_modifier = word in _ALSO_MODIFIERS and at > 0 and self.words[at - 1] in DETERMINERS
        return word not in _CLOSED or is_modifier or not self._joined.isdisjoint((at, at + 1))

    def _phrases(self) -> Iterator[Phrase]:
        words, start = self.words, 0
        while start < len(words):
            end = self._end_of(start)
            before = words[start - 1] if start else "."
            if end == start:
                end += 1
                if words[start] in SHE | HE:
                    yield Phrase(start, end, (words[start],), before)
            elif end == start + 1 and self._is_verb(start) and self._begins_object(end):
                pass
            elif self._is_noun(end - 1) or before in DETERMINERS or self._describes(start, end):
                if end - start > 1 and self._is_verb(start):
                    start, before = start + 1, words[start]
                tail = self._tail(end) if words[end - 1] in VAGUE else ()
                yield Phrase(start, end, tuple(words[start:end]), before, tail)
            start = end

    def _end_of(self, start: int) -> int:
        """Modifiers, then nouns. A person's name or a vague word ends it: "take Dad tea"."""
        end = start
        while end < len(self.words) and self._is_open(end):
            if end > start and end not in self._joined and self._is_noun(end - 1):
                goes_on = self._is_noun(end) or end + 1 in self._joined
                if self.names_a_person(end - 1) or self.words[end - 1] in VAGUE or not goes_on:
                    break
            end += 1
        return end

    def _describes(self, start: int, end: int) -> bool:
        return any(stem in self._inventory.own for stem in self._stems[start:end])

    def _is_verb(self, at: int) -> bool:
        follows_article = at > 0 and self.words[at - 1] in DETERMINERS | {"'s"}
        return self.words[at] in self.verbs and not follows_article and at + 1 not in self._joined

    def _begins_object(self, at: int) -> bool:
        return not _BEGIN_OBJECT.isdisjoint(self.words[at : at + 1])

    def _tail(self, start: int) -> tuple[str, ...]:
        tail = self.words[start : start + _LONGEST_TAIL]
        ends = (
            i for i, w in enumerate(tail) if w in grammar.BREAKS or (w in ("and", "then") and i > 1)
        )
        return tuple(tail[: next(ends, None)])

    def _number_clauses(self) -> list[int]:
        numbers, clause, length = [], 0, 0
        for before, word in zip([".", *self.words], self.words, strict=False):
            is_opener = word in _BEGIN_CLAUSE or word in self.verbs
            if length > 2 and (before in ".;:?!" or (before in (",", "and") and is_opener)):
                clause, length = clause + 1, 0
            numbers.append(clause)
            length += 1
        return numbers
