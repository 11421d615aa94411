"""Turns the noun phrases of a command into goal arguments."""

from dataclasses import replace

from taskground_ros.planning.choices import choose_surface
from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.care import ANY_MEDICINE, NOT_FOR_CHILDREN
from taskground_ros.reasoning.embedded.grammar import NUMBERS, Noun
from taskground_ros.reasoning.embedded.references import Test, name_words, names_of, prefer
from taskground_ros.reasoning.embedded.situation import Situation, Undecided, among
from taskground_ros.reasoning.matching import is_portable, traits
from taskground_ros.reasoning.people import CHILDREN, INFANTS
from taskground_ros.reasoning.words import content_words, word_set
from taskground_ros.world.goals import Argument, Description, Quantity
from taskground_ros.world.routes import travel
from taskground_ros.world.scene import is_surface
from taskground_ros.world.things import Affordance, Thing

_EVERY = word_set("all both every each")
_INDEFINITE = word_set("a an some another one")
_INDIFFERENT = word_set("any either whichever")
_MASS = word_set(
    "everything stuff laundry washing rubbish trash food cutlery crockery clothes clothing up"
)
# Within one room these are handled together, whatever the grammar says.
_IN_SETS = ("curtain", "window", "light")
_INTERCHANGEABLE = ("bin", "hamper", "sink", "cold storage")


class Arguments:
    """`certainty` falls to that of the weakest match made so far."""

    def __init__(self, situation: Situation, spared: list[Noun]) -> None:
        self.situation = situation
        self.references = situation.references
        self.scene = situation.references.scene
        self.certainty = 1.0
        self.may_harm = False
        """A child would get something dangerous, or someone another medicine than was named."""
        self._spared = spared

    def quantity(self, noun: Noun) -> Quantity:
        said = noun.determiners
        if said & _EVERY:
            return Quantity.ALL
        if said & (_INDEFINITE | _INDIFFERENT) or noun.words[-1:] == ["something"]:
            return Quantity.ANY
        return Quantity.ALL if noun.is_plural or noun.head in _MASS else Quantity.ONE

    def candidates(self, noun: Noun, fits: Test) -> list[Thing]:
        """Things that the action suits; failing those, any, so that the planner can say why not."""
        found, loosely = self.references.find(noun, fits), self.references.find(noun)
        if not found.things or (found.certainty < 0.75 < loosely.certainty):
            found = loosely
        if found.things:
            differs = all(self._is_another_sort(noun, thing) for thing in found.things)
            is_doubtful = differs or found.is_guess
            self.certainty = min(self.certainty, 0.0 if is_doubtful else found.certainty)
            self.may_harm |= is_doubtful and any("medicine" in t.tags for t in found.things)
        return found.things

    def _is_another_sort(self, noun: Noun, thing: Thing) -> bool:
        """Salmon is no tuna and insulin no aspirin, though each pair is of one kind."""
        kinds = self.references.matcher.household.kinds
        kind = kinds.guess(thing.kind)
        if kind and "medicine" in kind.tags:
            return not content_words(noun.head) <= traits(thing) | kind.tags | ANY_MEDICINE
        if kind is None or kind.tags.isdisjoint(("food", "drink")):
            return False
        asked = content_words(noun.text) - traits(thing) - kind.tags
        return bool(content_words(thing.kind) - content_words(noun.text) - kind.tags) and any(
            (other := kinds.named(word)) and not other.tags.isdisjoint(("food", "drink"))
            for word in asked
        )

    def subjects(self, noun: Noun, fits: Test, needs_it: Test) -> list[Argument]:
        """The things to act on. `needs_it` passes those for which the goal does not hold yet."""
        quantity = self.quantity(noun)
        things = self.candidates(noun, fits)
        is_mapped = bool(things) and not any(map(is_portable, things)) and fits(things[0])
        if not self.situation.complete and not is_mapped:
            return [self._unseen(noun, quantity)]
        if not things:
            raise self._missing(noun)
        things = self.without_spared(things, were_named=True)
        if not things:
            return []
        count = max((NUMBERS.get(word, 0) for word in noun.determiners), default=0)
        everywhere = bool(noun.determiners & _EVERY) or count > 1
        if not everywhere and not is_portable(things[0]):
            local = self.situation.in_context(things, noun)
            things = local if any(map(needs_it, local)) else things
        things = prefer(things, needs_it)
        if not needs_it(things[0]):
            return [things[0].id]
        if "both" in noun.determiners and len(things) > 2:
            things = self.situation.in_context(things)
            if len(things) != 2:
                raise Undecided(Status.NEEDS_CLARIFICATION, f"Which two {noun.text} do you mean?")
        if 1 < count < len(things):
            return [
                t.id for t in sorted(things, key=lambda t: travel(self.scene, None, t.id))[:count]
            ]
        if not things[0].tags.isdisjoint(_IN_SETS) and quantity is Quantity.ONE:
            rooms = {self.scene.room_of(thing.id) for thing in things}
            quantity = Quantity.ALL if len(rooms) == 1 else quantity
        if quantity is Quantity.ALL:
            return [thing.id for thing in things]
        if quantity is Quantity.ONE:
            things = self._plainest(noun, self.situation.in_context(things, noun))
        return [among(self._words(noun), things, quantity, not noun.determiners & _INDIFFERENT)]

    def _plainest(self, noun: Noun, things: list[Thing]) -> list[Thing]:
        """With a toaster and a sandwich toaster, "the toaster" is the first."""
        return prefer(things, lambda thing: names_of(thing) == {content_words(noun.text)})

    def host(self, noun: Noun, subject: Argument) -> Argument:
        """The place to put a thing."""
        if self.references.is_person(noun):
            return self._beside(noun, subject)
        if self.references.is_room(noun) or noun.text == "surface":
            return self._surface_at(noun)
        holds = (Affordance.SUPPORT, Affordance.CONTAIN)
        things = self.candidates(noun, lambda t: t.id != subject and not t.can.isdisjoint(holds))
        if not things and self.situation.complete:
            raise self._missing(noun)
        if not things:
            return Description(noun.phrase)
        things = self.without_spared(things) or things
        if noun.described:
            # The person has a particular one in mind, by a look that the map may not record.
            return Description(noun.phrase, among=tuple(thing.id for thing in things))
        if isinstance(subject, str):
            things = self._suiting(self.scene[subject], things)
        if noun.determiners & {"my", "this"} and self.scene.speaker:
            room = self.scene.room_of(self.scene.speaker)
            beside = choose_surface(self.scene, room, self.scene.speaker)
            things = prefer(things, lambda thing: thing == beside)
        if (
            not things[0].tags.isdisjoint(_INTERCHANGEABLE)
            or self.quantity(noun) is not Quantity.ONE
        ):
            return among(noun.text, things, Quantity.ANY)
        if len(noun.words) == 1 or noun.text in self.references.lexicon.listed_names:
            things = self.situation.usual(
                self.situation.prefer_in(things, self.situation.person_rooms)
            )
        things = self._plainest(noun, self.situation.by_anchors(things))
        return among(self._words(noun), things, Quantity.ONE)

    def _beside(self, person: Noun, subject: Argument) -> Argument:
        people = self.references.find(person, lambda thing: "person" in thing.tags).things
        people = self.references.others(person.determiners) if person.is_pronoun else people
        called = content_words(person.text).union(*map(traits, people))
        kind = self.scene[subject].kind if isinstance(subject, str) else subject.words
        hazards = self.references.matcher.wider_kinds(kind) & NOT_FOR_CHILDREN
        if hazards - {"medicine"} and called & INFANTS:
            raise Undecided(Status.REFUSED, f"I will not leave the {kind} with a small child.")
        if hazards and called & CHILDREN:
            self.certainty, self.may_harm = 0.0, True
        if len(people) != 1:
            raise Undecided(Status.NEEDS_CLARIFICATION, "Where should I leave it for them?")
        return self.situation.beside(people)

    def _suiting(self, subject: Thing, hosts: list[Thing]) -> list[Thing]:
        """A plate goes in the kitchen's sink or cupboard, not the bathroom's."""
        kinds = self.references.matcher.household.kinds.by_name
        kept = (place for tag in sorted(subject.tags & kinds.keys()) for place in kinds[tag].kept)
        rooms = [place for place in kept if self.references.lexicon.is_room(place)]
        at_meals = not subject.tags.isdisjoint(("food", "drink", "dish"))
        stored = Affordance.CONTAIN in hosts[0].can
        # Dolls go in the toy basket, and shoes on the shoe stand.
        shared = frozenset.intersection(*map(name_words, hosts))
        own = content_words(subject.kind).union(subject.tags) - shared
        hosts = prefer(hosts, lambda host: bool(own & name_words(host)))
        return self.references.by_usual_place(hosts, rooms) if at_meals or stored else hosts

    def _surface_at(self, noun: Noun) -> Argument:
        anchors = (
            self.candidates(noun.near, lambda _: True) if noun.near else self.references.rooms(noun)
        )
        if not anchors:
            raise self._missing(noun.near or noun)
        if anchors[0].is_room:
            return among(noun.text, anchors, Quantity.ONE)
        surfaces = [self._surface_by(anchor) for anchor in anchors]
        if not any(surfaces):
            raise Undecided(Status.CANNOT, f"I know of no surface by the {anchors[0].noun}.")
        return among("surface", [surface for surface in surfaces if surface], Quantity.ONE)

    def _surface_by(self, anchor: Thing) -> Thing | None:
        under = self.scene[anchor.place.host] if anchor.place else anchor
        if is_surface(under):
            return under
        return choose_surface(self.scene, self.scene.room_of(anchor.id), anchor.id)

    def without_spared(self, things: list[Thing], were_named: bool = False) -> list[Thing]:
        for noun in self._spared:
            if self.references.is_room(noun):
                spared = [
                    t
                    for room in self.references.rooms(noun) or ()
                    for t in self.scene.contents(room.id)
                ]
            elif noun.is_elliptical and things:
                spared = self.references.find(
                    replace(noun, words=[*noun.words[:-1], things[0].kind])
                ).things
                # "The other one" does not say which, and must not take them all.
                spared = spared if any(thing not in spared for thing in things) else []
            else:
                spared = self.references.find(noun).things
            ids = {thing.id for thing in spared}
            is_wider = ids > {thing.id for thing in things} and not self.references.is_room(noun)
            if were_named and is_wider and len(things) == 1:
                continue  # In "shut the study blind, but leave the curtains", the narrower wins.
            things = [thing for thing in things if thing.id not in ids]
        return things

    def _words(self, noun: Noun) -> str:
        return f"my {noun.phrase}" if "my" in noun.determiners else noun.phrase

    def _unseen(self, noun: Noun, quantity: Quantity) -> Description:
        """Describe what to search for, and where."""
        rooms = self.references.rooms(noun)
        within = among("room", rooms, Quantity.ONE) if rooms else None
        if noun.host:
            places = tuple(place.id for place in self.references.carriers(noun.host))
            within = Description(noun.host.phrase, among=places)
        excluding: list[Argument] = []
        for spared in self._spared:
            if self.references.is_room(spared):
                excluding += [room.id for room in self.references.rooms(spared) or ()]
            elif spared.words:
                excluding.append(Description(spared.phrase, Quantity.ALL))
        words = self._words(
            replace(noun, words=self.references.split_room(noun.words)[1] or noun.words)
        )
        offer = noun.determiners.isdisjoint(_INDIFFERENT)
        return Description(words, quantity, within, excluding=tuple(excluding), offer=offer)

    def _missing(self, noun: Noun) -> Undecided:
        if self.references.is_vague(noun) or noun.is_elliptical:
            return Undecided(Status.NEEDS_CLARIFICATION, f"Which {noun.text} do you mean?")
        if noun.is_pronoun:
            return Undecided(Status.NEEDS_CLARIFICATION, "Which thing do you mean?")
        where = f"in the {noun.room.text}" if noun.room else "in this home"
        where = f"at the {noun.host.text}" if noun.host and noun.host.words else where
        return Undecided(Status.CANNOT, f"I know of no {noun.text} {where}.")
