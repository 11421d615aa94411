"""What a person tells the robot about its belief: a thing's name, or one of its states."""

from dataclasses import dataclass, replace
from pathlib import Path

from taskground_ros.world.belief import Belief
from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate_versioned,
    write_document,
)
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import STATE_NEEDS, STATE_WORDS, Affordance, Thing

FORMAT, VERSION = "taskground-names", 1
MAX_NAME_CHARACTERS = 60


@dataclass(frozen=True)
class Correction:
    """It has either a name or a state word."""

    thing: str
    name: str = ""
    state: str = ""


def possible_states(thing: Thing) -> list[str]:
    return [
        word
        for word, (state, _) in STATE_WORDS.items()
        if not thing.is_room and (state not in STATE_NEEDS or STATE_NEEDS[state] in thing.can)
    ]


def can_be_renamed(thing: Thing) -> bool:
    """A camera cannot tell a named object from its twin, so only what is mapped has names."""
    return Affordance.GRAB not in thing.can and "living" not in thing.tags


def correct(belief: Belief, correction: Correction, names: "GivenNames | None" = None) -> None:
    """Raises `InputError`, with the belief unchanged, if it cannot be made or saved."""
    scene = belief.snapshot()
    if correction.thing not in scene:
        raise InputError(f"I know of no {correction.thing[:80]!r}")
    thing, name = scene[correction.thing], " ".join(correction.name.split())
    if bool(name) == bool(correction.state):
        raise InputError("give either a name or a state")
    if name:
        _check_name(scene, thing, name)
        belief.amend(thing.id, name=name)
        try:
            if names:
                names.note(thing, name)
        except InputError:
            belief.amend(thing.id, name=thing.name)
            raise
    elif correction.state in (states := possible_states(thing)):
        belief.amend(thing.id, states=thing.with_state(*STATE_WORDS[correction.state]).states)
    else:
        word = correction.state[:80]
        raise InputError(f"the {thing.noun} cannot be {word!r}{suggest(word, states)}")


def _check_name(scene: Scene, thing: Thing, name: str) -> None:
    if not can_be_renamed(thing):
        raise InputError("only rooms, furniture and fixtures can be renamed")
    if len(name) > MAX_NAME_CHARACTERS or not name.isprintable():
        raise InputError(f"a name has at most {MAX_NAME_CHARACTERS} printable characters")
    if any(other.id != thing.id and other.name.casefold() == name.casefold() for other in scene):
        raise InputError(f"something else is already called {name!r}")


class _Given(Section):
    kind: str
    mapped_name: str
    name: str


class _NamesFile(Section):
    things: dict[str, _Given]


class GivenNames:
    """Kept beside the belief, which starts anew whenever the map changes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._things: dict[str, _Given] = {}
        if path.exists():
            data = read_document(path)
            with blaming(path):
                self._things = validate_versioned(_NamesFile, data, FORMAT, VERSION).things

    def note(self, thing: Thing, name: str) -> None:
        before = self._things.get(thing.id)
        mapped_name = before.mapped_name if before and before.name == thing.name else thing.name
        things = self._things | {
            thing.id: _Given(kind=thing.kind, mapped_name=mapped_name, name=name)
        }
        content = _NamesFile(things=things).model_dump()
        write_document(self._path, {"format": FORMAT, "version": VERSION, **content})
        self._things = things

    def applied_to(self, scene: Scene) -> Scene:
        """A thing whose kind or name has since been changed in the map keeps the map's name."""
        scene = scene.copy()
        for thing in list(scene):
            given = self._things.get(thing.id)
            if given and (thing.kind, thing.name) == (given.kind, given.mapped_name):
                scene.put(replace(thing, name=given.name))
        return scene
