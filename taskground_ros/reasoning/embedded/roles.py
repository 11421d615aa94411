"""Sorts the nouns of a command into what is acted on, where that is, and where it goes."""

from dataclasses import dataclass, replace
from itertools import pairwise

from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.grammar import MOVES, RESULTS, Chunk, Noun
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.matching import is_portable, traits
from taskground_ros.reasoning.words import DETERMINERS, PREPOSITIONS, content_words, word_set
from taskground_ros.world.things import Affordance, Relation, Thing

_TOWARDS = word_set("to onto into")
_WITHIN = word_set("in into inside")
LOCATES = word_set("on in inside at") | _TOWARDS
_PLACES_A_THING = LOCATES | word_set("from off of")
_BESIDE = word_set("by beside near under behind between with")
_OBLIGES = word_set("needs need should must goes go belongs belong wants can has have")
_HAVE_DESTINATIONS = MOVES | {"discard", "put away", "heat", "chill"}
HEATS = word_set(
    "second seconds secs minute minutes min mins warm heat cook dry spin blast defrost"
)
_NO_THINGS = HEATS | word_set("moment while hour hours")
_ARTICLES = word_set("the a an some my this that these those")
_PLAINLY_NAMED = 0.6
_LONGEST_NAME = 3

Places = list[tuple[str, Noun]]
"""Prepositions with their nouns, in the order said."""


@dataclass(eq=False)
class Command:
    action: str
    things: list[Noun]
    clause: Clause
    verb: str = ""
    destination: Noun | None = None
    relation: Relation | None = None
    forbidden: bool = False
    is_implied: bool = False
    """It has no verb of command, so it may be mere background: "the sink needs a new washer"."""
    is_reported: bool = False
    particles: frozenset[str] = frozenset()
    """The words that are neither verb, noun nor a noun's preposition."""

    @property
    def for_speaker(self) -> bool:
        return not self.particles.isdisjoint(("me", "us", "here"))


def assign_roles(command: Command, rest: list[Chunk], references: References) -> None:
    """Sort the nouns into things, their places and a destination."""
    particles: list[str] = []
    places: Places = []
    pending: list[str] = []
    others: list[Noun] = []
    for found in rest:
        if isinstance(found, str):
            pending.append(found)
            if found in _OBLIGES and not command.verb:
                # In "the cup on the desk goes in the sink", the desk is where it is now.
                _locate(command.things, places, references)
                places = []
        if not isinstance(found, Noun):
            continue
        preposition = pending[-1] if pending and pending[-1] in PREPOSITIONS else ""
        if preposition == "over" and command.verb in ("hang", "drape"):
            preposition = "on"
        follows = bool(command.things) and "and" not in pending
        if found.head in _NO_THINGS or (
            found.head in RESULTS and "a" in found.determiners and follows
        ):
            # As in "give it a wipe" and "for ten seconds".
            particles += [*pending, found.head]
        elif command.action == "go" or (preposition and follows):
            particles += pending[:-1]
            places.append((preposition, found))
        elif "and" in pending and places and places[-1][0] == "with" and command.action in MOVES:
            # As in "bring it with a fork and the salt".
            others.append(found)
        else:
            _locate(command.things[-1:], places, references)
            particles += pending
            command.things.append(found)
            places = []
        pending = []
    command.particles = frozenset((*particles, *pending))
    if command.action == "go":
        command.things, places = [noun for _, noun in places[:1]], places[1:]
    _share_last_noun(command.things, references)
    if _is_a_move(command, places, references):
        command.action = "place"
    _read_loading(command, places, references)
    recipient = _take_recipient(command, places, references)
    companions = _take_companions(command, places, references, bool(recipient))
    if (start := _destination_index(command, places, references)) is not None:
        _set_destination(command, places[start:], references)
        places = places[:start]
    unplaced = [noun for noun in command.things[:-1] if not (noun.host or noun.room or noun.near)]
    _locate([*unplaced, *command.things[-1:]], places, references)
    command.things = [_whole_of(noun) for noun in (*command.things, *companions, *others)]
    command.destination = command.destination or recipient


def _is_a_move(command: Command, places: Places, references: References) -> bool:
    """Whatever the verb, as in "lift it onto the shelf" or "run the keys up to Dad"."""
    is_loose = command.action in ("hold", "draw", "switch") or command.verb in ("run", "feed")
    goals = (noun for word, noun in places if word in _TOWARDS)
    has_goal = any(noun.known or references.is_person(noun) for noun in goals)
    is_plain = command.particles.isdisjoint(RESULTS)
    return is_loose and has_goal and is_plain and are_portable(command, references)


def _read_loading(command: Command, places: Places, references: References) -> None:
    """In "load the bag with the map and a torch", the bag is the destination."""
    holder, *others = command.things or [Noun([])]
    if command.verb not in ("load", "pack"):
        return
    first = _noun_with(holder, references)
    if holder.is_pronoun and [word for word, _ in places] == ["with"]:
        first = places.pop()[1]
    if first:
        command.things, command.destination, holder.described = [first, *others], holder, []
        command.relation = Relation.INSIDE


def _noun_with(noun: Noun, references: References) -> Noun | None:
    """The thing that a description such as "with a spoon" may name."""
    link, *rest = noun.described or [""]
    words = [word for word in rest if word not in DETERMINERS]
    if link != "with" or not 0 < len(words) <= _LONGEST_NAME or PREPOSITIONS.intersection(words):
        return None
    return Noun(words, set(rest) & DETERMINERS, True, references.lexicon.is_plural(words))


def _take_recipient(command: Command, places: Places, references: References) -> Noun | None:
    """The person in "take Dad the paper", "give her the keys" or "a beer for my wife"."""
    things = command.things
    if command.action not in MOVES or not things:
        return None
    chunks = command.clause.chunks
    if (
        len(things) > 1
        and (things[0], things[1]) in pairwise(chunks)
        and references.is_person(things[0])
    ):
        return things.pop(0)
    if "her" in things[0].determiners and things[0].determiners & _ARTICLES:
        things[0].determiners.remove("her")
        return Noun([], {"her"})
    for index, (word, noun) in enumerate(places):
        if word == "for" and references.is_person(noun):
            return places.pop(index)[1]
    return None


def _take_companions(
    command: Command, places: Places, references: References, has_recipient: bool
) -> list[Noun]:
    """What goes along, as in "bring it with a spoon", but not "the plate with the cake"."""
    is_bound = any(word in LOCATES for word, _ in places) or has_recipient
    if command.action not in MOVES or not command.things:
        return []
    if command.action == "place" and not is_bound and not command.for_speaker:
        return []

    def goes_along(noun: Noun, before: Noun) -> bool:
        found = references.find(noun, is_portable)
        if not found.things or found.certainty < _PLAINLY_NAMED or "other" in noun.determiners:
            return False
        said, others = content_words(noun.text), references.find(before).things
        hosts = {place.host for thing in found.things for place in thing.places}
        return not any(other.id in hosts or said <= traits(other) for other in others)

    companions: list[Noun] = []
    for word, noun in [*(("", thing) for thing in command.things), *places]:
        if word == "with" and goes_along(noun, command.things[-1]):
            places.remove((word, noun))
            companions.append(noun)
        other = _noun_with(noun, references)
        if other and goes_along(other, replace(noun, described=[])):
            noun.described = []
            companions.append(other)
    return companions


def _whole_of(noun: Noun) -> Noun:
    """The "lid of the bin" is the bin."""
    return noun.host if noun.host and noun.words in (["lid"], ["door"]) else noun


def _share_last_noun(things: list[Noun], references: References) -> None:
    """Spell out "the kitchen and bathroom lights"."""
    for noun in things[:-1]:
        room_words, rest = references.split_room(things[-1].words)
        if room_words and rest and references.is_room(noun):
            noun.words += rest
            noun.is_plural = things[-1].is_plural


def _destination_index(command: Command, places: Places, references: References) -> int | None:
    """Which of the places says where the things go; those before it say where they are."""
    if command.action not in _HAVE_DESTINATIONS and not _shuts_in(command, places, references):
        return None
    words = [word for word, _ in places]
    if towards := [index for index, word in enumerate(words) if word in _TOWARDS]:
        return towards[0]
    located = [index for index, word in enumerate(words) if word in LOCATES]
    rooms = [index for index in located if references.is_room(places[index][1])]
    furniture = [
        i for i in located if i not in rooms and (places[i][1].known or places[i][1].is_pronoun)
    ]
    if {"to", "me"} <= command.particles:
        return next(iter(located), None)
    is_taken = any(noun.is_pronoun for noun in command.things)
    if command.action == "fetch" and not is_taken and command.verb not in ("serve", "give", "got"):
        # "Get the book on the desk" says where the book is, unlike "get it back on the desk".
        is_moved = command.verb == "get" and not command.for_speaker
        if not (
            is_moved
            and (command.particles & {"back", "out", "down"} or words[:1] in (["from"], ["off"]))
        ):
            return None
    if command.action not in MOVES or not command.particles.isdisjoint(RESULTS.keys() - {"ready"}):
        containers = (i for i in furniture if words[i] in _WITHIN)
        return next(containers, None) if command.action not in MOVES else None
    taken_from = max((i for i, word in enumerate(words) if word in ("from", "off")), default=-1)
    furniture = [index for index in furniture if index > taken_from]
    if (
        len(furniture) > 1
        and taken_from < 0
        and _lies_at(command, places[furniture[0]][1], references)
    ):
        return furniture[1]
    beside = [i for i, word in enumerate(words) if word in _BESIDE and places[i][1].words]
    if command.action == "fetch" and not is_taken and command.verb == "get":
        return next(iter(furniture), None)
    return next(iter(furniture or [i for i in located if i > taken_from] or beside), None)


def _shuts_in(command: Command, places: Places, references: References) -> bool:
    """Tell "shut it in the cupboard" from "shut the window in the study"."""
    things = references.find_all(command.things)
    hosts = [noun for word, noun in places[:1] if word in _WITHIN and not references.is_room(noun)]
    return command.action == "close" and bool(hosts) and all(map(is_portable, things))


def _lies_at(command: Command, place: Noun, references: References) -> bool:
    """Tell "the mug on the desk in the sink" from "the mug in the bowl on the desk"."""
    hosts = {host.id for host in references.find(place).things}
    things = references.find_all(command.things[-1:])
    return not things or any(where.host in hosts for thing in things for where in thing.places)


def _set_destination(command: Command, places: Places, references: References) -> None:
    word, destination = places[0]
    if word == "with" and len(command.things) == 1 and not are_portable(command, references):
        # In "set the table with my cup", the table is the destination.
        word, destination, command.things = "on", command.things[0], [destination]
    # In "to the study, on the desk", the desk is the destination.
    if references.is_room(destination) and len(places) > 1 and places[1][0] in LOCATES:
        places[1][1].room = destination
        (word, destination), places = places[1], places[1:]
    if word == "under" and references.find(destination, _is_a_dispenser).things:
        word = "on"
    command.destination = Noun(["surface"], near=destination) if word in _BESIDE else destination
    if word in _WITHIN or word in ("on", "onto"):
        command.relation = Relation.INSIDE if word in _WITHIN else Relation.ON
    _locate([destination], places[1:], references)


def _is_a_dispenser(thing: Thing) -> bool:
    """A mug goes "under" a coffee machine, but stands on it."""
    return {Affordance.SUPPORT, Affordance.SWITCH} <= thing.can


def _locate(nouns: list[Noun], places: Places, references: References) -> None:
    for noun in nouns:
        holder = noun
        for word, place in places:
            if references.is_room(place):
                holder.room = holder.room or place
            elif word in _BESIDE or references.is_person(place):
                holder.near = place
            elif (
                word in _PLACES_A_THING and holder.host is None and (place.known or holder is noun)
            ):
                holder.host = holder = place


def are_portable(command: Command, references: References) -> bool:
    things = references.find_all(command.things)
    return not things or any(is_portable(t) and "lighting" not in t.tags for t in things)
