"""Questions about the home, such as "is the oven on?". They get an answer, and move nothing."""

from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.grammar import Noun
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.questions import whereabouts
from taskground_ros.reasoning.words import word_set
from taskground_ros.world.things import Thing
from taskground_ros.world.wording import listing, say_thing

_ASKING = word_set("is are was were did does has where")
_MOST_TOLD = 4


def enquired_about(clause: Clause) -> Noun | None:
    """The thing that a clause asks after, if that is what it does."""
    first = next((c for c in clause.chunks if c not in _ASKING and c != "you"), None)
    asks = clause.chunks[0] in _ASKING and clause.joiners <= word_set(". ? ! , and")
    if asks and clause.chunks[:2] in (["did", "you"], ["did", "i"], ["did", "we"]):
        return next((noun for noun in clause.nouns if noun.known), None)
    return first if asks and isinstance(first, Noun) and first.known else None


def tell_about(noun: Noun, references: References) -> str:
    def told(thing: Thing) -> str:
        facts = [*thing.state_words, whereabouts(references.scene, thing)]
        return f"{say_thing(references.scene, thing.id)} is {listing(list(filter(None, facts)))}"

    known = [told(thing) for thing in references.find(noun).things[:_MOST_TOLD]]
    return f"As far as I know, {'; '.join(known)}." if known else f"I know of no {noun.text}."
