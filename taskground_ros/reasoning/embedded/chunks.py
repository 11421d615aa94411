"""Groups words into noun phrases and verbs; every other word stays as it is."""

from taskground_ros.reasoning.embedded.grammar import (
    ADVERBS,
    AUXILIARIES,
    BREAKS,
    JOINERS,
    LEAD_INS,
    MOVES,
    NUMBERS,
    PRONOUNS,
    RESULTS,
    SUBJECTS,
    VAGUE,
    Chunk,
    Noun,
    Verb,
)
from taskground_ros.reasoning.embedded.lexicon import Lexicon
from taskground_ros.reasoning.people import RELATIVES
from taskground_ros.reasoning.words import COLOURS, DETERMINERS, PREPOSITIONS, word_set
from taskground_ros.world.things import STATE_WORDS

_ENDS_NOUN = (
    DETERMINERS | PREPOSITIONS | PRONOUNS | JOINERS | AUXILIARIES | ADVERBS | SUBJECTS | BREAKS
)
_ALSO_ADJECTIVES = word_set("round straight right back first next second last")
_DESCRIBES = word_set("with made featuring where much")
_LINKING = word_set("is are 's sits lies lives stands")
_PARTS = word_set("door lid plug switch power cord top screen")
_INFLECTS_VERB = word_set("mind having you before after once by")
_BEGINS_OBJECT = DETERMINERS | PRONOUNS | word_set("up down me")
_FOLLOWS_VERB = _BEGINS_OBJECT | PREPOSITIONS - {"with"} | {"away", "back"}
_BEGINS_ANEW = JOINERS | SUBJECTS | ADVERBS - _ALSO_ADJECTIVES | word_set("the my it only .")


def chunk(words: list[str], lexicon: Lexicon) -> list[tuple[Chunk, list[str]]]:
    """Return each chunk with the words that it covers."""
    return _Chunker(words, lexicon).run()


def _is_lead_in(found: Chunk) -> bool:
    """Includes the nouns of "would it be a bother to"."""
    if isinstance(found, Noun):
        return set(found.words) <= LEAD_INS and (bool(found.words) or "it" in found.determiners)
    return found in LEAD_INS


class _Chunker:
    def __init__(self, words: list[str], lexicon: Lexicon) -> None:
        self.words = words
        self.lexicon = lexicon
        self.at = 0
        self.chunks: list[Chunk] = []
        self.action = ""
        """The action of the command being read; empty in a statement."""

    def run(self) -> list[tuple[Chunk, list[str]]]:
        covered = []
        while self.at < len(self.words):
            start = self.at
            self.chunks.append(self.take_verb() or self.take_noun() or self.take_word())
            covered.append(self.words[start : self.at])
        return list(zip(self.chunks, covered, strict=True))

    def word(self, offset: int = 0) -> str:
        index = self.at + offset
        return self.words[index] if index < len(self.words) else "."

    def noun_at(self, offset: int = 0) -> int:
        return self.lexicon.noun_at(self.words, self.at + offset)

    def verb_at(self, offset: int = 0, inflected: bool = False) -> tuple[str, int] | None:
        return self.lexicon.verb_at(self.words, self.at + offset, inflected)

    def take_word(self) -> str:
        word = self.word()
        self.at += 1
        if word in (".", "?", "!", "i", "we", "is", "are"):
            self.action = ""
        return "is" if word == "'s" else word

    def take_verb(self) -> Verb | None:
        lead: list[Chunk] = []
        joiner: Chunk = ""
        for joiner in reversed(self.chunks[-12:]):
            if joiner in BREAKS or joiner in JOINERS:
                break
            lead.insert(0, joiner)
        found = self.verb_at(inflected=not _INFLECTS_VERB.isdisjoint((joiner, *lead)))
        if not (found and self.may_command(lead, found[1]) and self.reads_as_verb(*found)):
            return None
        self.action, length = found
        self.at += length
        return Verb(self.action, " ".join(self.words[self.at - length : self.at]))

    def may_command(self, lead: list[Chunk], length: int) -> bool:
        """Whether an order can begin after these chunks of the clause."""
        if all(_is_lead_in(c) for c in lead):
            return lead[-1:] != ["is"]
        addressed = lead[-1] == "you" or (lead[-2:-1] == ["you"] and lead[-1] in LEAD_INS)
        purpose = lead[-1] == "to" and self.action in ("go", "find")
        runs_on = self.action != "" and self.word(length) in ("the", "my", "it")
        return (
            addressed
            or purpose
            or (runs_on and (isinstance(lead[-1], Noun) or lead[-1] in RESULTS))
        )

    def reads_as_verb(self, action: str, length: int) -> bool:
        """Tell "microwave the soup" from "microwave off", and "I need tea" from "I need to go"."""
        following = self.word(length)
        if action == "want" or self.word() == "forget":
            auxiliary = self.word() in ("have", "having") and not self.noun_follows(length)
            return not auxiliary and following not in ("to", "you", "not")
        if action == "go":
            return following in ("to", "into", "towards", "over", "back")
        if self.noun_at() > length:
            return False
        if action == "switch" and following in ("on", "off"):
            return True
        if following in ("off", "out") and self.noun_at() and self.noun_follows(length + 1):
            # As in "wipe off the table".
            return True
        if self.noun_at() or action in ("unable", "prepare"):
            return self.noun_follows(length)
        return following not in AUXILIARIES and (following != "from" or self.word() != "run")

    def noun_follows(self, offset: int) -> bool:
        begins = self.word(offset) in {*_BEGINS_OBJECT, *NUMBERS, "us", "everything"}
        return begins or self.noun_at(offset) > 0

    def take_noun(self) -> Noun | None:
        start = self.at
        determiners = self.take_determiners()
        if self.word() in PRONOUNS:
            self.at += 1
            return Noun([], determiners | {self.words[self.at - 1]})
        if noun := self.take_words(determiners):
            self.take_relative_clause(noun)
            if self.action or noun.head in VAGUE:
                self.take_description(noun)
            return noun
        after_noun = bool(self.chunks) and isinstance(self.chunks[-1], Noun)
        if (
            determiners & {"that", "this", "those", "these", "both", "one", "her"}
            and not after_noun
        ):
            return Noun([], determiners)
        self.at = start
        return None

    def take_determiners(self) -> set[str]:
        found: set[str] = set()
        while True:
            word = self.word()
            counts = word in NUMBERS and (word != "one" or not found)
            links = word in ("of", "only") and bool(found)
            if not (word in DETERMINERS or word in ("whichever", "other") or counts or links):
                return found
            found.add(word)
            self.at += 1

    def take_words(self, determiners: set[str]) -> Noun | None:
        words: list[str] = []
        known = False
        while True:
            word, length = self.word(), self.noun_at()
            is_modal = word == "can" and (
                not (words or determiners) or self.word(1) in ("you", "go", "not")
            )
            is_particle = known and length == 1 and (word in RESULTS or word in _ENDS_NOUN)
            if length and not is_modal and not is_particle:
                words += self.words[self.at : self.at + length]
                known = True
                self.at += length
            elif words and self.is_inner_link(known):
                if word == "'s":
                    determiners.discard("my")  # "My wife's phone" is not the speaker's.
                self.at += 1
            elif self.belongs_to_noun(words, determiners, known):
                words.append(word)
                self.at += 1
            else:
                break
        if len(words) > 1 and words[-1] in _PARTS and self.lexicon.is_part_of_whole(words):
            words.pop()
        return Noun(words, determiners, known, self.lexicon.is_plural(words)) if words else None

    def is_inner_link(self, known: bool) -> bool:
        """The 's of "the baby's bottle", or the comma of "the soft, plush teddy bear"."""
        if self.word() == "'s":
            return self.noun_at(1) > 0
        if known or not self.action or self.word() not in (",", "and"):
            return False
        return self.word(1) not in _ENDS_NOUN - _ALSO_ADJECTIVES and not self.starts_something(1)

    def belongs_to_noun(self, words: list[str], determiners: set[str], known: bool) -> bool:
        """In a command a noun runs to the next function word; elsewhere a verb may follow it."""
        word = self.word()
        if word in _ALSO_ADJECTIVES and (words or determiners) and not known:
            return self.word(1) == "," or self.word(1) not in _ENDS_NOUN
        if word == "of" and words and self.action:
            # A "slice of bread" is bread.
            return self.word(1) not in _ENDS_NOUN
        if word in _ENDS_NOUN or word == "'s":
            return False
        if known and word not in ("one", "ones"):
            modifies = word.endswith(("ing", "ed", "ly")) and not self.noun_at(1)
            ends = modifies or word in _DESCRIBES or word in RESULTS or self.verb_at()
            return bool(self.action) and not ends
        if words:
            is_a_deed = "a" in determiners and words[-1] not in RESULTS
            is_result = word in RESULTS and not (is_a_deed or self.noun_at(1))
            return not is_result and word not in _DESCRIBES and words[-1] not in VAGUE
        return bool(determiners) or self.may_begin_bare_noun()

    def may_begin_bare_noun(self) -> bool:
        if self.word() in RELATIVES and self.word(1) == "'s":
            return self.noun_at(2) > 0 and not self.word(2).endswith("ing")
        if self.noun_at(1) and self.word() in COLOURS | {"dirty", "big", "small", "main"}:
            return True
        if not self.action or self.word() in RESULTS:
            return False
        before = self.chunks[-1]
        return (
            self.noun_at(1) > 0
            or self.word() == "everything"
            or isinstance(before, Verb)
            or before in ("to", "from", "at", "on", "in")
        )

    def take_relative_clause(self, noun: Noun) -> None:
        """Read "the mug that is dirty" as "the dirty mug", and skip the link in "that is on"."""
        links = 2 if self.word() in ("that", "which") else int("whichever" in noun.determiners)
        if not links or self.word(links - 1) not in _LINKING:
            return
        self.at += links
        self.at += self.word() in ("still", "lying", "sitting", "standing")
        state = {"running": "on", "going": "on"}.get(self.word(), self.word())
        if state in STATE_WORDS and self.word(1) not in DETERMINERS:
            noun.words.insert(0, state)
            self.at += 1

    def take_description(self, noun: Noun) -> None:
        if not (self.is_definition(noun) or self.is_purpose() or self.is_apposition(noun)):
            return
        while self.at < len(self.words) and not self.ends_description(noun):
            noun.described.append(self.word())
            self.at += 1
        while noun.described and noun.described[-1] in BREAKS | {"and"}:
            noun.described.pop()
            self.at -= 1

    def is_definition(self, noun: Noun) -> bool:
        """As in "with a lid", "that changes the channel" or "I shave with"."""
        word, following = self.word(), self.word(1)
        if word in ("i", "we", "for") and "the" in noun.determiners:
            could_be = noun.head in VAGUE or self.action in MOVES
            return could_be and following not in AUXILIARIES | DETERMINERS
        if word in ("that", "which"):
            return following.endswith("s")
        return word in _DESCRIBES or (word.endswith("ing") and following in ("a", "an"))

    def is_purpose(self) -> bool:
        """As in "the table to put my snacks on", but not "go to the table to put it down"."""
        found = self.verb_at(1) if self.word() == "to" and not self.noun_at(1) else None
        if found is None or self.word(2) in PRONOUNS or found[0] in ("find", "fetch", "hold"):
            return False
        return self.action != "go" or self.word(2) == "my"

    def is_apposition(self, noun: Noun) -> bool:
        """As in "the teddy bear, light blue, fluffy", but not "the mug, plate and bowl"."""
        if self.word() not in (",", ";") or not noun.determiners or self.starts_something(1):
            return False
        end = 1
        while self.word(end) not in _ENDS_NOUN - _ALSO_ADJECTIVES:
            end += 1
        ends_on_noun = any(self.noun_at(start) == end - start for start in range(1, end))
        return end > 1 + (len(noun.words) < 2) and (not ends_on_noun or self.word() == ";")

    def starts_something(self, offset: int) -> bool:
        """Whether a new clause or a new definite thing begins there."""
        if self.word(offset) in _BEGINS_ANEW:
            return True
        found = self.verb_at(offset)
        return found is not None and self.word(offset + found[1]) in _FOLLOWS_VERB

    def ends_description(self, noun: Noun) -> bool:
        word = self.word()
        if word in ("from", "at", "onto", "into", "then", "?", "!"):
            return True
        if word == "with" and not noun.described and self.word(1) in ("my", "it"):
            return self.action == "place"
        if word in JOINERS - {"and", "or"} or (word == "near" and self.action == "place"):
            return True
        if word == "to":
            return bool(noun.described) or not self.is_purpose()
        if word in ("on", "in", "off"):
            later = set(self.words[self.at :])
            return self.action in MOVES | {"switch"} and later.isdisjoint(("to", "onto", "from"))
        if word in BREAKS or word == "and":
            return self.starts_something(1 + (self.word(1) == "and"))
        return False
