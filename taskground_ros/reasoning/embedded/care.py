"""What must not be handed to someone on a guess: a danger to a child, or the wrong medicine."""

from collections.abc import Iterable

from taskground_ros.planning.choices import choose_surface
from taskground_ros.reasoning.embedded.references import name_words
from taskground_ros.reasoning.matching import traits
from taskground_ros.reasoning.people import CHILDREN
from taskground_ros.reasoning.words import content_words, word_set
from taskground_ros.world.goals import RELATIONS, Goal
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Thing

ANY_MEDICINE = word_set("pill tablet medication med drug prescription painkiller one stuff thing")
NOT_FOR_CHILDREN = frozenset({"sharp", "chemical", "medicine", "alcohol", "hot"})


def may_harm(goals: Iterable[Goal], request: str, scene: Scene) -> bool:
    """Judged by where bound goals leave things, in a scene that has its spoken names."""
    said = content_words(request)
    for goal in goals:
        if goal.predicate not in RELATIONS:
            continue
        thing, host = (scene[thing_id] for thing_id in goal.ids)
        if thing.tags.isdisjoint(NOT_FOR_CHILDREN):
            continue
        people = [person for person in scene.tagged("person") if _is_by(scene, host, person)]
        if any(person.id != scene.speaker and _is_child(person) for person in people):
            return True
        if people and "medicine" in thing.tags and not _is_named(thing, said):
            return True
    return False


def _is_by(scene: Scene, host: Thing, person: Thing) -> bool:
    beside = choose_surface(scene, scene.room_of(person.id), person.id)
    return host == beside or scene.station(host.id) == scene.station(person.id)


def _is_child(person: Thing) -> bool:
    return not CHILDREN.isdisjoint(traits(person))


def _is_named(medicine: Thing, said: frozenset[str]) -> bool:
    """The word "tablets" alone does not name the iron tablets."""
    words = name_words(medicine) | content_words(medicine.id)
    return not said.isdisjoint(words - ANY_MEDICINE - {"medicine"} or words)
