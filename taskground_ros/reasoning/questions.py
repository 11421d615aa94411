"""Asking a person to choose among things, and understanding what they answer."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from taskground_ros.reasoning.matching import Matcher, is_wrong_colour, traits
from taskground_ros.reasoning.words import content_words, split_words
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Thing
from taskground_ros.world.wording import indefinite, listing, preposition, say_thing

_MAX_LISTED = 6
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_ORDINALS = {
    "first": 0,
    "former": 0,
    "second": 1,
    "third": 2,
    "fourth": 3,
    "last": -1,
    "latter": -1,
}
_CALLED_OFF = re.compile(
    r"\b(neither|none|nothing|forget|never ?mind|cancel|stop|don'?t bother|no thanks?|leave it"
    r"|skip it|changed my mind|not now)\b|^no\W*$|算了|都不要|取消"
)
_INDIFFERENT = re.compile(
    r"\b(either|any|anyone|anything|anywhere|whichever|whatever|wherever|(?:do|does)(?:n'?t| not) "
    r"(?:mind|care|matter)|you (?:choose|pick|decide)|up to you|your (?:choice|call)|surprise me"
    r"|no preference|all the same)\b|随便|都行|都可以"
)
_AGREED = re.compile(
    r"^\W*(yes|yeah|yep|yup|sure|ok|okay|right|correct|exactly|please|go ahead|th(at|is) one)\b"
    r"|^[是对好]"
)
_DISOWNED = re.compile(r"^\W*(no|nope|nah)\b|\b(neither|none)\b|(not|n't) (mine|my)\b|不是")
_NOT_MINE = re.compile(r"([^,.;]*)(?:not|n't) (?:mine|my)\b")
_MINE = re.compile(r"^\W*((that|it)('s| is)( mine| my \w+)?|mine|是我的)\W*$")
_EVERY = re.compile(r"\b(both|all|every(?:thing|one)?|each)\b|都要|全部")
_RULED_OUT = re.compile(
    r"\b(?:not|but|except|no(?!\W*,)|(?:don'?t|do not) want|other than)\b([^,.;]*)"
)


@dataclass(frozen=True)
class Choice:
    """What an answer leaves. With no things, it was not understood."""

    things: Sequence[Thing] = ()
    called_off: bool = False
    any_will_do: bool = False
    wants_all: bool = False


def whereabouts(scene: Scene, thing: Thing) -> str:
    """Such as "on the desk in the study"."""
    room = scene.room_of(thing.id)
    parts = [f"in {say_thing(scene, room)}"] if room and room != thing.id else []
    if thing.place and thing.place.host != room:
        parts.insert(0, f"{preposition(thing.place.relation)} {say_thing(scene, thing.place.host)}")
    return " ".join(parts)


def which_object(scene: Scene, options: Sequence[Thing]) -> str:
    """Such as "I found a bread and two donuts. Which one?"."""
    return f"{_found(scene, options)} Which one?"


def which_is_yours(scene: Scene, options: Sequence[Thing]) -> str:
    question = "Is it yours?" if len(options) == 1 else "Which is yours, if any?"
    return f"{_found(scene, options)} {question}"


def _found(scene: Scene, options: Sequence[Thing]) -> str:
    places = [whereabouts(scene, thing) for thing in options]
    one_kind = len({thing.kind for thing in options}) == 1
    nouns = [_detailed(thing, options) if one_kind else thing.kind for thing in options]
    apart = len(set(places)) > 1
    groups = Counter(
        (noun, place if apart else "") for noun, place in zip(nouns, places, strict=True)
    )
    found = [f"{_counted(noun, n)} {place}".strip() for (noun, place), n in groups.items()]
    return f"I found {listing(_shortened(found))}."


def which_place(scene: Scene, words: str, options: Sequence[Thing], purpose: str) -> str:
    named = dict.fromkeys(f"the {t.noun} {whereabouts(scene, t)}".strip() for t in options)
    return f"Which {words} should I {purpose}: {listing(_shortened([*named]), 'or')}?"


def is_called_off(answer: str) -> bool:
    return bool(_CALLED_OFF.search(answer.lower()))


def is_yes(answer: str) -> bool:
    return bool(_AGREED.search(answer.lower()) or _INDIFFERENT.search(answer.lower()))


def understand_choice(
    answer: str, options: Sequence[Thing], scene: Scene, matcher: Matcher
) -> Choice:
    """Narrow the options by kind, look, room, host, position in the question, or exclusion."""
    answer = answer.lower().replace("’", "'")
    indifferent, everything = bool(_INDIFFERENT.search(answer)), bool(_EVERY.search(answer))
    wanted = _RULED_OUT.sub(" ", _INDIFFERENT.sub(" ", answer))
    left = list(options)
    for unwanted in _RULED_OUT.findall(_INDIFFERENT.sub(" ", answer)):
        ruled_out = _best(unwanted, left, scene, matcher)
        left = [thing for thing in left if thing not in ruled_out] or left
    left = _best(wanted, left, scene, matcher) or _by_position(wanted, left) or left
    if len(left) == len(options):
        if is_called_off(answer):
            return Choice(called_off=True)
        if not (indifferent or everything or _best(wanted, left, scene, matcher)):
            left = _by_meaning(wanted, left, matcher)
    return Choice(left, any_will_do=indifferent, wants_all=everything and not indifferent)


def understand_claim(
    answer: str, options: Sequence[Thing], scene: Scene, matcher: Matcher
) -> Choice:
    """Which options an answer claims. It may disown them all, or describe another thing."""
    answer = answer.lower().replace("’", "'")
    if is_called_off(_DISOWNED.sub(" ", answer)):
        return Choice(called_off=True)
    is_denied, is_agreed = _DISOWNED.search(answer), is_yes(answer) or _MINE.search(answer)
    answer = _NOT_MINE.sub(r" not \1", answer)
    said = content_words(_RULED_OUT.sub(" ", answer))
    possible = [thing for thing in options if not is_wrong_colour(said, thing)]
    choice = understand_choice(answer, options, scene, matcher)
    if is_denied and len(choice.things) == len(options):
        return Choice()
    named = choice.things or (options if is_agreed and not is_denied else ())
    return Choice([thing for thing in named if thing in possible], any_will_do=choice.any_will_do)


def _best(text: str, options: list[Thing], scene: Scene, matcher: Matcher) -> list[Thing]:
    said, words = content_words(text), split_words(text)
    spans = (" ".join(words[i : i + n]) for n in (1, 2) for i in range(len(words)))
    kinds = {kind.name for span in spans if (kind := matcher.household.kinds.named(span))}

    def score(thing: Thing) -> float:
        hosts = [scene[place.host] for place in scene.hosts(thing.id)]
        own = traits(thing)
        around = set().union(*map(traits, hosts)) - own
        of_kind = len(kinds & thing.tags) + len(kinds & set().union(*(h.tags for h in hosts)))
        described = content_words(thing.look)
        # Of two that have every word said, the one with less left unsaid is meant.
        closeness = len(said & described) / (len(described) + 1) if len(said) > 3 else 0.0
        return len(said & own) + len(said & around) + of_kind + 0.5 * closeness

    scores = [score(thing) for thing in options]
    best = max(scores, default=0)
    return [thing for thing, value in zip(options, scores, strict=True) if value == best > 0]


def _by_position(text: str, options: list[Thing]) -> list[Thing]:
    positions = (_ORDINALS[word] for word in split_words(text) if word in _ORDINALS)
    return [options[i] for i in positions if i < len(options)][:1]


def _by_meaning(text: str, options: list[Thing], matcher: Matcher) -> list[Thing]:
    nouns = [f"{thing.noun} {thing.look}".strip() for thing in options]
    scores = matcher.embedder.embed(nouns) @ matcher.embedder.embed([text])[0]
    close = [
        t for t, score in zip(options, scores, strict=True) if score > max(scores.max() - 0.08, 0.4)
    ]
    return close if len(close) < len(options) else []


def _detailed(thing: Thing, options: Sequence[Thing]) -> str:
    if thing.look and len({other.look for other in options}) > 1:
        return f"{thing.noun} ({thing.look[:80].rstrip('. ')})"
    differing = [w for w in thing.state_words if not all(other.is_(w) for other in options)]
    return " ".join([*(w for w in differing if w in ("clean", "dirty")), thing.noun])


def _counted(noun: str, count: int) -> str:
    if count == 1:
        return indefinite(noun)
    if not noun.endswith((")", "s")) or noun.endswith("ss"):
        noun += "es" if noun.endswith(("ss", "x", "ch", "sh")) else "s"
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}"


def _shortened(items: list[str]) -> list[str]:
    extra = len(items) - _MAX_LISTED
    return items if extra <= 1 else [*items[:_MAX_LISTED], f"{extra} more"]


def are_alike(scene: Scene, things: Sequence[Thing]) -> bool:
    """Whether nothing that a person could say would tell them apart."""
    return (
        len({(t.noun, t.look, t.owner, t.is_("dirty"), whereabouts(scene, t)) for t in things}) <= 1
    )
