"""Whom each phrase of a request seems to be for, as in "tea for me, and take Dad the paper"."""

import re
from collections.abc import Iterator

from taskground_ros.reasoning.people import HE, SHE
from taskground_ros.reasoning.weighing.phrases import Utterance
from taskground_ros.reasoning.words import DETERMINERS, word_set

_IN_A_LIST = DETERMINERS | word_set("and , plus with 's")
_TOWARDS_ME = r"((in|over|out|up|through|back|here) )*((for|to|by) (me|us)|here)\b"
_MINE_AFTER = re.compile(_TOWARDS_ME)
_MINE_BEFORE = re.compile(r"\b(me|us|i (will|would|could) (have|take|like|love)|i (want|need))$")
_MINE_LATER = re.compile(rf"\b(it|them) {_TOWARDS_ME}")
_FOR_NEXT = re.compile(r"((in|over|out|up|through) )*(for|to)( (my|our|the))?$")


def recipients(utterance: Utterance) -> Iterator[tuple[int, int | None, float]]:
    """A phrase, the phrase for whom it is meant or None for the speaker, and how plainly."""
    words, phrases = utterance.words, utterance.phrases
    lists = list(_lists(utterance))
    for before, rows, after in zip([[], *lists], lists, [*lists[1:], []], strict=False):
        start, end = phrases[rows[0]].start, phrases[rows[-1]].end
        while start and words[start - 1] in DETERMINERS - SHE - HE:
            start -= 1
        following = " ".join(words[end : phrases[after[0]].start if after else None])
        for row in rows:
            if _MINE_AFTER.match(following):
                yield row, None, 1.0
            elif _MINE_BEFORE.search(" ".join(words[:start])):
                yield row, None, 0.8
            elif _MINE_LATER.search(following):
                yield row, None, 0.6
            elif after and _is_someone(after[0], utterance) and _FOR_NEXT.match(following):
                yield row, after[0], 1.0
            elif before and _is_someone(before[-1], utterance) and phrases[before[-1]].end == start:
                yield row, before[-1], 0.8


def _lists(utterance: Utterance) -> Iterator[list[int]]:
    """Runs of phrases such as "the bread, milk and my jam". A person stands alone."""
    rows: list[int] = []
    for row, phrase in enumerate(utterance.phrases):
        if rows:
            between = utterance.words[utterance.phrases[row - 1].end : phrase.start]
            has_person = _is_someone(row, utterance) or _is_someone(row - 1, utterance)
            if has_person or not _IN_A_LIST.issuperset(between):
                yield rows
                rows = []
        rows.append(row)
    if rows:
        yield rows


def _is_someone(row: int, utterance: Utterance) -> bool:
    """Not an owner, as in "her bowl" or "Dad's tea"."""
    phrase, words = utterance.phrases[row], utterance.words
    if phrase.head in ("his", "her"):
        return all(other.start != phrase.end for other in utterance.phrases)
    is_person = phrase.head in SHE | HE or utterance.names_a_person(phrase.end - 1)
    return is_person and words[phrase.end : phrase.end + 1] != ["'s"]
