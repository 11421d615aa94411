"""The nouns and verbs that can be recognised, from the household knowledge and the scene."""

from collections.abc import Sequence
from functools import lru_cache

from taskground_ros.reasoning.words import FUNCTION_WORDS, split_words, word_set
from taskground_ros.world.household import Household
from taskground_ros.world.kinds import singular
from taskground_ros.world.scene import Scene

_LONGEST = 5
_PAST = {"got": "get", "gotten": "get", "took": "take", "taken": "take", "brought": "bring"}
_PAST |= {"threw": "throw", "thrown": "throw", "done": "do", "hung": "hang", "laid": "lay"}
_PAST |= {"drawn": "draw", "lit": "light", "goes": "go"}
# Kinds that only group others, and that as words mean something else.
_NOT_NOUNS = word_set(
    "hot wet noisy living sharp washable flammable electrical metal opening reading unfamiliar "
    "up down"
)


class Lexicon:
    def __init__(self, household: Household, scene: Scene) -> None:
        self._kinds = household.kinds
        self._actions, self.listed_names, listed_words = _listed(household)
        names = {name for thing in scene for name in (thing.kind, thing.name, *thing.aliases)}
        phrases = [words for name in names if (words := split_words(name))]
        self._scene_nouns = {_key(words[start:]) for words in phrases for start in (0, -1)}
        self.scene_words = {word for words in phrases for word in words}
        looks = split_words(" ".join({text for t in scene for text in (t.colour, t.look)}))
        self.words = listed_words.union(self.scene_words, looks)

    def noun_at(self, words: Sequence[str], start: int) -> int:
        """How many words from `start` make the longest known noun; 0 if none."""
        for length in range(min(_LONGEST, len(words) - start), 0, -1):
            span = [part for word in words[start : start + length] for part in word.split("-")]
            if span[0] in FUNCTION_WORDS or span[-1] in FUNCTION_WORDS - {"up"}:
                continue
            if not all(part.isalpha() for part in span) or " ".join(span) in _NOT_NOUNS:
                continue
            if _key(span) in self._scene_nouns or self._kinds.named(" ".join(span)):
                return length
        return 0

    def is_room(self, words: str) -> bool:
        kind = self._kinds.named(words)
        return kind is not None and "room" in kind.tags

    def is_plural(self, words: Sequence[str]) -> bool:
        """False for "headphones" and the like, which name one thing."""
        kind = self._kinds.guess(" ".join(words))
        listed_so = kind is not None and words[-1] in (kind.name, *kind.aka)
        return singular(words[-1]) != words[-1] and not listed_so

    def is_part_of_whole(self, words: Sequence[str]) -> bool:
        """The "fridge door" is the fridge, but the "kitchen door" and "front door" are doors."""
        whole = self._kinds.guess(" ".join(words[:-1]))
        listed = any(self.noun_at(words, i) == len(words) - i for i in range(len(words) - 1))
        return whole is not None and "room" not in whole.tags and not listed

    def verb_at(
        self, words: Sequence[str], start: int, inflected: bool = False
    ) -> tuple[str, int] | None:
        """The action of the longest verb from `start`, and its length in words."""
        for first in words[start : start + 1]:
            for stem in _stems(first) if inflected else [first]:
                for length in range(min(_LONGEST, len(words) - start), 0, -1):
                    if action := self._actions.get((stem, *words[start + 1 : start + length])):
                        return action, length
        return None


@lru_cache(maxsize=4)
def _listed(household: Household) -> tuple[dict[tuple[str, ...], str], set[str], set[str]]:
    """Each verb's action, the names of the kinds, and every word of both."""
    entries = household.actions.items()
    actions = {tuple(verb.split()): action for action, entry in entries for verb in entry.verbs}
    names = {name for kind in household.kinds for name in (kind.name, *kind.aka)}
    words = {word for name in names for word in name.split()}
    return actions, names, words.union(*actions, FUNCTION_WORDS)


def _key(words: Sequence[str]) -> str:
    return "".join([*words[:-1], singular(words[-1])])


def _stems(word: str) -> list[str]:
    stems = [word, _PAST.get(word, word)]
    for ending in ("ing", "ed"):
        if word.endswith(ending):
            bare = word.removesuffix(ending)
            stems += [bare, f"{bare}e", bare[:-1]]
    return stems
