"""Things, goals and steps in a person's words, without ids."""

from collections import Counter
from collections.abc import Iterable, Sequence

from taskground_ros.world.goals import HANDS, VERB_SKILLS, Argument, Goal, Predicate, Quantity
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step
from taskground_ros.world.things import Relation
from taskground_ros.world.verbs import VERBS

_GOALS = {
    Predicate.ON: "put {} on {}",
    Predicate.INSIDE: "put {} in {}",
    Predicate.HOLDING: "pick up {}",
    Predicate.OPEN: "open {}",
    Predicate.CLOSED: "close {}",
    Predicate.SWITCHED_ON: "switch on {}",
    Predicate.SWITCHED_OFF: "switch off {}",
    Predicate.CLEAN: "clean {}",
    Predicate.PLUGGED_IN: "plug in {}",
    Predicate.UNPLUGGED: "unplug {}",
    **{predicate: f"hold {{}} in my {hand} hand" for predicate, hand in HANDS.items()},
    **{predicate: VERBS[skill].words for predicate, skill in VERB_SKILLS.items()},
}
_OWNED = {Quantity.ONE: "your {}", Quantity.ANY: "your {}", Quantity.ALL: "every {} of yours"}


def listing(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def tally(items: Iterable[str]) -> str:
    """Like `listing`, but what is said of several like things is said once."""
    return listing([item if n == 1 else f"{item} (x{n})" for item, n in Counter(items).items()])


def indefinite(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def preposition(relation: Relation) -> str:
    return "on" if relation is Relation.ON else "in"


def say_thing(scene: Scene, argument: Argument) -> str:
    if isinstance(argument, str):
        # A name from a file must not be able to start a new line or drive the terminal.
        noun = scene[argument].noun if argument in scene else argument
        return "the " + "".join(c if c.isprintable() else " " for c in noun)
    if (owned := argument.words.removeprefix("my ")) != argument.words:
        return _OWNED[argument.quantity].format(owned)
    if argument.quantity is Quantity.ANY:
        return indefinite(argument.words)
    return f"{'every' if argument.quantity is Quantity.ALL else 'the'} {argument.words}"


def say_goal(scene: Scene, goal: Goal) -> str:
    return _GOALS[goal.predicate].format(*(say_thing(scene, arg) for arg in goal.args))


def say_step(scene: Scene, step: Step) -> str:
    target = say_thing(scene, step.target)
    other = say_thing(scene, step.other) if step.other else ""
    if step.skill in VERBS:
        return VERBS[step.skill].words.format(target, other)
    match step.skill:
        case Skill.NAV_TO:
            room = scene.room_of(step.target) if step.target in scene else None
            elsewhere = room not in (None, step.target) and not scene[step.target].connects
            return f"go to {target}" + (f" in {say_thing(scene, str(room))}" if elsewhere else "")
        case Skill.PICK:
            return f"pick up {target}" + (f" ({step.hand} hand)" if step.hand else "")
        case Skill.PLACE:
            return f"put {target} {preposition(step.relation or Relation.ON)} {other}"
        case Skill.SWITCH:
            return f"switch {'on' if step.on else 'off'} {target}"
        case Skill.PLUG:
            return f"{'plug in' if step.on else 'unplug'} {target}"
        case Skill.WIPE:
            return f"wipe {target} with {other}"
        case Skill.WASH:
            return f"wash {target} at {other}"
    return f"{step.skill} {target}"
