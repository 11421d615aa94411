"""Small closed word classes of English, shared by matching, answers and the embedded reasoner."""

import re
import unicodedata
from functools import lru_cache

from taskground_ros.world.kinds import singular


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


COLOURS = word_set(
    "red orange yellow green blue purple pink brown black white grey beige gold silver turquoise"
)
DETERMINERS = word_set(
    "the a an my your his her our their its that this those these some any all both every each "
    "another either"
)
PREPOSITIONS = word_set(
    "on onto in into inside to at from off out of by beside near under with for over behind between"
)
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | word_set("and or but is are was it one ones i me you we please just which where there mean")
)
_SPELLINGS = {"gray": "grey", "golden": "gold", "violet": "purple", "little": "small"}
_SPELLINGS |= {"tiny": "small", "large": "big", "shut": "closed", "filthy": "dirty"}


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower().replace("'s ", " "))


@lru_cache(maxsize=2**14)
def content_words(text: str) -> frozenset[str]:
    """The words that could tell one thing from another, in a form that can be compared."""
    kept = (word for word in split_words(text) if word not in FUNCTION_WORDS)
    return frozenset(_SPELLINGS.get(word) or singular(word) for word in kept)
