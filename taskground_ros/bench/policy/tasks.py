"""Composes tasks in REAL's four families. A request never says where its object is."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from taskground_ros.bench.physics_tasks import FAMILIES
from taskground_ros.bench.policy.homes import Home, Split, draw_home
from taskground_ros.reasoning.likelihood import places_of
from taskground_ros.sim.physics.catalogue import object_models
from taskground_ros.world.belief import floor_plan
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene, is_shut
from taskground_ros.world.things import Place, Relation, State, Thing
from taskground_ros.world.wording import preposition

_FURNITURE, _, _OPEN_AND_CLOSE, _ASK = FAMILIES
_WORDINGS = (
    "Put the {thing} {on} the {place}",
    "Find the {thing} and put it {on} the {place}",
    "Place the {thing} {on} the {place}",
    "Move the {thing} {to} the {place}",
    "Take the {thing} {to} the {place}",
)
_WIDER_KINDS = ("fruit", "toy")
MIN_TURNS = 30
"""REAL-Bench's limit. A home with more than eight carriers gets three more turns for each."""


@dataclass(frozen=True)
class Task:
    name: str
    family: str
    home: str
    scene: Scene
    """The truth. This, `target` and `destination` are for the body, the user and the judge."""
    request: str
    target: str
    destination: Place
    seed: int

    @property
    def is_vague(self) -> bool:
        return self.family == _ASK

    @property
    def max_turns(self) -> int:
        return MIN_TURNS + 3 * max(len(self.scene.carriers) - 8, 0)


def numbered_task(split: Split, seed: int, number: int, homes: Sequence[Home] = ()) -> Task:
    """The families take turns. Unless homes are given, each task draws one of its split."""
    rng = random.Random(f"task {split} {seed} {number}")
    home = rng.choice(homes) if homes else draw_home(split, rng.getrandbits(64))
    return compose(home, FAMILIES[number % len(FAMILIES)], rng, f"{split}-{seed}-{number}")


def mixed_task(split: Split, seed: int, number: int, own: Sequence[Home]) -> Task:
    """Half of the training tasks are in one's own homes, which stay out of the other splits."""
    is_own = split == "train" and number // len(FAMILIES) % 2 == 0
    return numbered_task(split, seed, number, own if is_own else ())


def compose(home: Home, family: str, rng: random.Random, name: str) -> Task:
    scene = _emptied(home.scene)
    tops, insides = _spots(scene)
    if len(scene.rooms) < 2 or len(tops) < 2 or not insides:
        raise InputError(
            f"{home.name}: tasks need two rooms, two surfaces that a room and a kind tell apart, "
            "and a cabinet, drawer or fridge"
        )
    twins = [top for top in tops if _has_twin(scene, top)]
    # In a large home with few twins, every task would otherwise end at the same place.
    wants_twin = twins and (family == _FURNITURE or 4 * len(twins) >= len(tops))
    destination = rng.choice(twins if wants_twin else tops)
    source = rng.choice([top for top in tops if top != destination])
    if family == _OPEN_AND_CLOSE:
        inside = rng.choice(insides)
        is_stored = _has_twin(scene, inside) and rng.random() < 0.5
        source, destination = (source, inside) if is_stored else (inside, destination)
    words, wanted, others = _cast(family, rng, with_lookalike=not _has_twin(scene, destination))
    spots = [*tops, *insides]
    is_beside = family == _ASK or rng.random() < 0.5
    elsewhere = rng.choice([spot for spot in spots if spot != destination])
    objects = [replace(wanted, place=source)]
    objects += [replace(other, place=source if is_beside else elsewhere) for other in others]
    said = {wanted.kind, *(other.kind for other in others), words}
    unrelated = [kind for kind in object_models() if said.isdisjoint({kind, *_object(kind).tags})]
    for spot in spots:
        free = (1 if spot in insides else 2) - sum(thing.place == spot for thing in objects)
        for kind in rng.sample(unrelated, rng.randint(0, max(free, 0))):
            objects.append(replace(_object(kind), place=spot))
    # Neither an id nor the order in which things are seen may give the target away.
    numbers = rng.sample(range(1, len(objects) + 1), len(objects))
    for number, thing in sorted(zip(numbers, objects, strict=True), key=lambda pair: pair[0]):
        scene.put(replace(thing, id=f"item_{number}"))
    on = preposition(destination.relation)
    request = rng.choice(_WORDINGS).format(
        thing=words, on=on, to="to" if on == "on" else "into", place=_say(scene, destination)
    )
    target = f"item_{numbers[0]}"
    return Task(name, family, home.name, scene, request, target, destination, rng.getrandbits(32))


def _cast(family: str, rng: random.Random, with_lookalike: bool) -> tuple[str, Thing, list[Thing]]:
    """What the request calls the object, the object, and those that could be taken for it."""
    models = object_models()
    if family == _ASK and rng.random() < 0.25:
        wider = rng.choice(_WIDER_KINDS)
        first, second = rng.sample([kind for kind in models if wider in _object(kind).tags], 2)
        return wider, _object(first), [_object(second)]
    if family in (_FURNITURE, _OPEN_AND_CLOSE) and not with_lookalike:
        kind = rng.choice(list(models))
        return kind, _object(kind), []
    kind = rng.choice([kind for kind, model in models.items() if len(model.colours) > 1])
    wanted, other = (_object(kind, colour) for colour in rng.sample(models[kind].colours, 2))
    # Leaving out the colour is what makes the request vague.
    return kind if family == _ASK else wanted.noun, wanted, [other]


def _object(kind: str, colour: str = "") -> Thing:
    return default_household().kinds.inform(Thing("", kind, colour=colour))


def _emptied(home: Scene) -> Scene:
    """The floor plan, with the doors between rooms open and all else shut."""
    scene = floor_plan(home)
    for thing in list(scene):
        if "floor" in thing.tags and not scene.contents(thing.id):
            # The policy's map has no floors, so the expert must not search them.
            scene.remove(thing.id)
        elif is_shut(thing):
            scene.set_state(thing.id, State.OPEN, bool(thing.connects))
    return scene


def _spots(scene: Scene) -> tuple[list[Place], list[Place]]:
    """The open tops and the shut insides that words can single out."""
    usable = scene.tagged("surface", "seat", "storage", "cold storage")
    places = [place for thing in usable for place in places_of(thing)]
    names = [(scene.room_of(thing.id), thing.noun) for thing in usable]
    places = [p for p in places if names.count((scene.room_of(p.host), scene[p.host].noun)) == 1]
    return (
        [p for p in places if p.relation is Relation.ON and not is_shut(scene[p.host])],
        [p for p in places if p.relation is Relation.INSIDE and is_shut(scene[p.host])],
    )


def _has_twin(scene: Scene, place: Place) -> bool:
    return sum(thing.noun == scene[place.host].noun for thing in scene) > 1


def _say(scene: Scene, place: Place) -> str:
    return f"{scene[place.host].noun} in the {scene[str(scene.room_of(place.host))].noun}"
