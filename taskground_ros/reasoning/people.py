"""The words by which the members of a household speak of each other."""

from taskground_ros.reasoning.words import word_set

_FEMALE = (
    "mother mum mom mummy mommy mam mama ma",
    "grandmother grandma gran granny nan nana",
    "wife missus partner",
    "daughter girl lass",
    "granddaughter girl",
    "niece girl",
    "sister sis",
    "aunt auntie",
    "woman lady widow",
)
_MALE = (
    "father dad daddy papa pa",
    "grandfather grandpa grandad granddad gramps",
    "husband hubby partner",
    "son boy lad",
    "grandson boy lad",
    "nephew boy",
    "brother bro",
    "uncle",
    "man gentleman widower",
)
_EITHER = ("child kid toddler twin teenager", "baby infant newborn", "guest visitor")
_GROUPS = [word_set(group) for group in (*_FEMALE, *_MALE, *_EITHER)]
RELATIVES = frozenset().union(*_GROUPS)
_SHARED = word_set("partner boy girl lad")
_LOOSELY = {
    "grandfather": _MALE[0],
    "grandmother": _FEMALE[0],
    "father": _MALE[1],
    "mother": _FEMALE[1],
    **dict.fromkeys(("boy", "girl", "child", "baby"), "child kid son daughter boy girl"),
}
INFANTS = word_set("baby infant newborn toddler")
CHILDREN = INFANTS | word_set("child kid teenager boy girl son daughter grandson granddaughter")
SHE, HE = word_set("she her hers herself"), word_set("he him his himself")


def also_called(words: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*(group for group in _GROUPS if group & (words - _SHARED or words)))


def loosely_called(words: frozenset[str]) -> frozenset[str]:
    """One person's grandfather is another's dad, and any child is "the kid"."""
    called = also_called(words) | words
    return frozenset().union(*(word_set(more) for word, more in _LOOSELY.items() if word in called))


def pronouns_for(words: frozenset[str]) -> frozenset[str]:
    """Both sets, unless what the person is called tells which."""
    is_female, is_male = (
        any(word_set(group) & words - {"partner"} for group in groups)
        for groups in (_FEMALE, _MALE)
    )
    return SHE | HE if is_female == is_male else SHE if is_female else HE
