"""Applies the household's safety rules to goals and to steps, whoever proposed them."""

from collections.abc import Callable, Iterable, Sequence

from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.goals import Goal
from taskground_ros.world.household import SafetyRule
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step, apply, tap_of
from taskground_ros.world.things import Place, State, Thing
from taskground_ros.world.wording import preposition, say_step, say_thing

Rules = Sequence[SafetyRule]
_Placing = tuple[Thing, Place, Thing]
"""A thing, a place that it is in, and that place's host, as they were at one moment."""


class Unsafe(TaskGroundError):
    """A safety rule forbids it; the message gives the reason."""


def assume_safely(scene: Scene, goals: Iterable[Goal], rules: Rules) -> None:
    """Assume each goal in `scene`, and raise `Unsafe` at the first that creates a hazard."""
    for goal in goals:
        _guard(scene, goal.subject, goal.assume, rules)


def apply_safely(scene: Scene, step: Step, rules: Rules) -> None:
    """Apply a step to `scene`, and raise `Unsafe` if it is forbidden or creates a hazard."""
    # Lifting a basket lifts the baby in it.
    with_load = step.skill in (Skill.PICK, Skill.WASH) and scene.contents_follow
    handled = [scene[step.target], *(scene.contents(step.target) if with_load else ())]
    for rule in rules:
        if rule.skill is step.skill and any(map(rule.thing.fits, handled)):
            raise Unsafe(f"I will not {say_step(scene, step)}: {rule.why}.")
    if step.skill is Skill.NAV_TO:
        apply(scene, step)
    else:
        _guard(scene, step.target, lambda changed: apply(changed, step), rules)


def _guard(scene: Scene, subject: str, change: Callable[[Scene], None], rules: Rules) -> None:
    before = _placings(scene, subject)
    change(scene)
    # Only new hazards count, so the robot may still take the fork out of the microwave.
    if hazards := _hazards(_placings(scene, subject), rules):
        old = _hazards(before, rules)
        for key, ((thing, place, host), rule) in hazards.items():
            if key not in old:
                where = f"{preposition(place.relation)} {say_thing(scene, host.id)}"
                running = " while it is running" if host.is_("on") else ""
                what = f"{say_thing(scene, thing.id)} {where}{running}"
                raise Unsafe(f"I will not have {what}: {rule.why}.")


def _placings(scene: Scene, subject: str) -> list[_Placing]:
    """Of the subject, anything it holds, and anything under it if it is a tap."""
    if scene[subject].is_room:
        return []
    holders = [scene[subject], *_basins_near(scene, scene[subject])]
    hosts: dict[str, Thing] = {}
    found = []
    for thing in (scene[subject], *(t for holder in holders for t in scene.contents(holder.id))):
        for place in (*scene.hosts(thing.id), *thing.also):
            if place.host not in hosts:
                hosts[place.host] = _with_tap_state(scene, scene[place.host])
            found.append((thing, place, hosts[place.host]))
    return found


def _hazards(
    placings: list[_Placing], rules: Rules
) -> dict[tuple[str, str, int], tuple[_Placing, SafetyRule]]:
    """The broken rules, by thing, host and the rule's number."""
    found = {}
    at_place: dict[Place, list[tuple[int, SafetyRule]]] = {}
    for thing, place, host in placings:
        if place not in at_place:
            at_place[place] = [
                (number, rule)
                for number, rule in enumerate(rules)
                if rule.host and place.relation in rule.relation and rule.host.fits(host)
            ]
        for number, rule in at_place[place]:
            if rule.thing.fits(thing):
                found[thing.id, host.id, number] = (thing, place, host), rule
    return found


def _basins_near(scene: Scene, tap: Thing) -> list[Thing]:
    if "tap" not in tap.tags:
        return []
    room = scene.room_of(tap.id)
    return [thing for thing in (scene.contents(room) if room else scene) if "basin" in thing.tags]


def _with_tap_state(scene: Scene, host: Thing) -> Thing:
    """To the rules, a basin is on while its tap runs."""
    tap = tap_of(scene, host) if "basin" in host.tags else None
    return host.with_state(State.ON, True) if tap and tap.is_("on") else host
