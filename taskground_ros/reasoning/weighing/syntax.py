"""What the order of the words suggests about each phrase. These are hints, and may be wrong."""

import numpy as np

from taskground_ros.reasoning.embedded import grammar
from taskground_ros.reasoning.embedded.chunks import chunk
from taskground_ros.reasoning.embedded.clauses import split
from taskground_ros.reasoning.embedded.discourse import relate
from taskground_ros.reasoning.embedded.lexicon import Lexicon
from taskground_ros.reasoning.embedded.names import with_spoken_names
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.people import HE, SHE
from taskground_ros.reasoning.weighing.deeds import Act, Numbers
from taskground_ros.reasoning.weighing.phrases import Utterance
from taskground_ros.reasoning.weighing.recipients import recipients
from taskground_ros.reasoning.words import DETERMINERS, PREPOSITIONS, word_set
from taskground_ros.world.scene import Scene

_CARRYING = (*sorted(grammar.MOVES), "set out", "find", "put away", "discard", "chill")
_ACTS = {
    **dict.fromkeys(_CARRYING, Act.MOVE),
    **{act.name.lower().replace("_", " "): act for act in Act},
    "draw": Act.CLOSE,
}
_PREPOSITIONS = {
    "towards": word_set("to into onto"),
    "located": word_set("in on inside at"),
    "away from": word_set("from off of"),
    "beside": word_set("by near beside under over behind"),
    "together": word_set("with for"),
}
_NEGATORS = word_set("not no never except without nor nothing neither")
_LETS_BE = word_set("alone stay stays where leave keep")
_ENDS_SENTENCE = word_set(". ; ? !")
_PRONOUNS = word_set("it them they those that")
FLAGS = (
    *_PREPOSITIONS, "negated", "let be", "subject", "listed", "has verb", "for me", "then",
    "banned", "destination", "locates", "stated", "implied", "brought", "put away", "discarded",
    "chilled", "mine", "another's",
)  # fmt: skip
SOURCES = ("grammar", "verb", "pronoun")


class Syntax:
    """Like `Links`, its arrays have a last phrase that stands for none."""

    def __init__(self, utterance: Utterance, scene: Scene, matcher: Matcher) -> None:
        self._utterance, size = utterance, len(utterance.phrases) + 1
        self.flags = {name: np.zeros(size, np.float32) for name in FLAGS}
        self.acts = {source: np.zeros((size, len(Act)), np.float32) for source in SOURCES}
        """The act that the grammar, the nearest verb or a later pronoun's verb gives a phrase."""
        self.goes_to = np.zeros((2, size, size), np.float32)
        """From phrase to phrase: by the grammar, and by the next preposition."""
        scene = with_spoken_names(scene, complete=True)
        lexicon = Lexicon(matcher.household, scene)
        self._verbs = self._find_verbs(lexicon)
        for row in range(size - 1):
            self._look_around(row)
        self._follow_pronouns()
        for row, person, weight in recipients(utterance):
            self.flags["mine" if person is None else "another's"][row] = weight
            if person is not None:
                self.goes_to[1, row, person] = weight
        self._consult_grammar(lexicon, References(scene, matcher, lexicon))

    @property
    def table(self) -> Numbers:
        return np.column_stack([*self.flags.values(), *self.acts.values()])

    def _find_verbs(self, lexicon: Lexicon) -> dict[int, str]:
        words = self._utterance.words
        in_phrase = {at for p in self._utterance.phrases for at in range(p.start, p.end)}
        found = {at: lexicon.verb_at(words, at) for at in range(len(words)) if at not in in_phrase}
        return {at: verb[0] for at, verb in found.items() if verb}

    def _extent(self, at: int) -> tuple[int, int]:
        """From the verb or sentence start before a word to the next verb or sentence end."""
        words = self._utterance.words
        stops = [i for i, word in enumerate(words) if word in _ENDS_SENTENCE or i in self._verbs]
        return max((i for i in stops if i < at), default=0), min(
            (i for i in stops if i > at), default=len(words)
        )

    def _act_on(self, start: int, end: int) -> Act | None:
        """A result that follows these words outranks the verb, as in "get it open"."""
        words, (first, last) = self._utterance.words, self._extent(start)
        action = self._verbs.get(first, "")
        around = [*range(end, last), *range(first + 1, min(first + 2, start))]
        for at in around if action in ("", "switch", "draw", "close", *_CARRYING) else ():
            begins_place = (
                words[at] in PREPOSITIONS
                and at >= end
                and not DETERMINERS.isdisjoint(words[at + 1 : at + 2])
            )
            if words[at] in grammar.RESULTS and not begins_place and (action or at < end + 3):
                return _ACTS.get(grammar.RESULTS[words[at]])
            if begins_place and action in _CARRYING:
                break
        return _ACTS.get(action)

    def _preposition(self, row: int) -> str:
        words, phrases = self._utterance.words, self._utterance.phrases
        at = phrases[row].start - 1
        if row and words[at] in SHE | HE | {"'s"}:
            return self._preposition(row - 1)
        while at > 0 and words[at] in DETERMINERS:
            at -= 1
        return words[at] if at >= 0 else "."

    def _look_around(self, row: int) -> None:
        utterance, flags = self._utterance, self.flags
        words, phrase, before = utterance.words, utterance.phrases[row], self._preposition(row)
        first, last = self._extent(phrase.start)
        clause = [
            (i, w)
            for i, w in enumerate(words)
            if utterance.clause_of[i] == utterance.clause_of[phrase.start]
        ]
        for name, prepositions in _PREPOSITIONS.items():
            flags[name][row] = before in prepositions
        flags["negated"][row] = max(
            (
                0.8 ** (phrase.start - i - 1)
                for i, w in clause
                if w in _NEGATORS and i < phrase.start
            ),
            default=0,
        )
        flags["let be"][row] = len(_LETS_BE.intersection(word for _, word in clause)) / 2
        flags["subject"][row] = not (grammar.AUXILIARIES | {"'s"}).isdisjoint(
            words[phrase.end : phrase.end + 1]
        )
        flags["listed"][row] = before in (",", "and", "plus", "or")
        flags["has verb"][row] = first in self._verbs
        flags["for me"][row] = not {"me", "here", "us"}.isdisjoint(words[first:last])
        flags["then"][row] = "then" in words[: phrase.start]
        if (act := self._act_on(phrase.start, phrase.end)) is not None:
            self.acts["verb"][row, act] = 1
        self._point(row, phrase.end, last, 1.0)

    def _point(self, row: int, start: int, end: int, weight: float) -> None:
        """Aim a phrase at the places between these words, the first of them most."""
        for other, place in enumerate(self._utterance.phrases):
            says_where = (
                self._preposition(other)
                in _PREPOSITIONS["towards"] | _PREPOSITIONS["located"] | _PREPOSITIONS["beside"]
            )
            if start <= place.start < end and says_where and place.head not in SHE | HE:
                self.goes_to[1, row, other] = max(self.goes_to[1, row, other], weight)
                weight /= 2

    def _follow_pronouns(self) -> None:
        utterance = self._utterance
        for at, word in enumerate(utterance.words):
            if word not in _PRONOUNS or any(p.start == at + 1 for p in utterance.phrases):
                continue
            earlier = [row for row, phrase in enumerate(utterance.phrases) if phrase.end <= at]
            if (act := self._act_on(at, at + 1)) is None:
                continue
            for distance, row in enumerate(reversed(earlier)):
                self.acts["pronoun"][row, act] = max(self.acts["pronoun"][row, act], 0.8**distance)
                self._point(row, at, self._extent(at)[1], 0.4 * 0.8**distance)

    def _consult_grammar(self, lexicon: Lexicon, references: References) -> None:
        chunks, flags = chunk(self._utterance.words, lexicon), self.flags
        rows: dict[object, list[int]] = {}
        end = 0
        for found, words in chunks:
            start, end = end, end + len(words)
            within = [row for row, p in enumerate(self._utterance.phrases) if start < p.end <= end]
            if isinstance(found, grammar.Noun):
                rows[found] = [
                    r for r in within if self._utterance.phrases[r].head == found.head
                ] or within[:1]
        discourse = relate(split(chunks), references)

        def of(nouns: list[grammar.Noun | None] | list[grammar.Noun]) -> list[int]:
            return [row for noun in nouns for row in rows.get(noun, ())]

        flags["banned"][
            of([*discourse.spared, *(n for ban in discourse.bans for n in ban.things)])
        ] = 1
        flags["stated"][of([noun for clause in discourse.statements for noun in clause.nouns])] = 1
        flags["locates"][
            of([p for n in rows if isinstance(n, grammar.Noun) for p in (n.host, n.near, n.room)])
        ] = 1
        for command in discourse.commands:
            things, place = of(command.things), command.destination
            places = of([place, place.near if place and place not in rows else None])
            if command.action in _ACTS:
                self.acts["grammar"][things, _ACTS[command.action]] = 1
            self.goes_to[0][np.ix_(things, places)] = 1
            flags["destination"][places] = 1
            flags["implied"][things] = command.is_implied
            for flag, actions in (
                ("brought", ("fetch", "want")),
                ("put away", ("put away",)),
                ("discarded", ("discard",)),
                ("chilled", ("chill",)),
            ):
                flags[flag][things] += command.action in actions
