"""Turns chosen deeds into goals, in the order that the words and common sense ask for."""

from collections.abc import Iterator, Sequence

from taskground_ros.reasoning.weighing.deeds import PREDICATES, Act, Deed
from taskground_ros.reasoning.weighing.evidence import Evidence
from taskground_ros.reasoning.weighing.hearing import ELSEWHERE
from taskground_ros.world.goals import Goal, Predicate
from taskground_ros.world.things import Affordance

_BEFORE_ON_ONE_THING = {
    (Act.CLEAN, Act.MOVE),
    (Act.CLEAN, Act.HEAT),
    (Act.CLEAN, Act.SWITCH_ON),
    (Act.CLEAN, Act.CLOSE),
    (Act.HEAT, Act.MOVE),
    (Act.CLOSE, Act.SWITCH_ON),
    (Act.PLUG_IN, Act.SWITCH_ON),
    (Act.SWITCH_OFF, Act.UNPLUG),
    (Act.SWITCH_OFF, Act.MOVE),
    (Act.SWITCH_OFF, Act.CLEAN),
    (Act.UNPLUG, Act.MOVE),
    (Act.UNPLUG, Act.CLEAN),
}


def in_order(deeds: Sequence[Deed], evidence: Evidence) -> list[Deed]:
    turns, phrase_of = evidence.cues.turns, evidence.phrase_of
    left = sorted(deeds, key=lambda deed: turns[phrase_of[deed.thing, deed.act], deed.act])
    ordered: list[Deed] = []

    def take(deed: Deed) -> None:
        left.remove(deed)
        while earlier := next((d for d in left if _must_precede(d, deed, evidence)), None):
            take(earlier)
        ordered.append(deed)

    while left:
        take(left[0])
    return ordered


def _must_precede(first: Deed, then: Deed, evidence: Evidence) -> bool:
    layout = evidence.hearing.layout
    if first.thing == then.thing:
        return (first.act, then.act) in _BEFORE_ON_ONE_THING
    if first.thing == then.host:
        return first.act in (Act.CLEAN, Act.OPEN)
    if first.host == then.thing:
        holds = layout.inventory.can[Affordance.CONTAIN][then.thing]
        return bool(holds) and then.act in (Act.CLOSE, Act.SWITCH_ON, Act.MOVE)
    if first.act is Act.MOVE and first.host == then.host and then.act is Act.HEAT:
        return True
    source = layout.host[first.thing] if first.act is Act.MOVE else None
    if then.act is Act.HEAT:
        return bool(source == then.host)
    return bool(source == then.thing) and then.act in (Act.CLEAN, Act.CLOSE, Act.SWITCH_ON)


def goals_of(deeds: Sequence[Deed], evidence: Evidence) -> Iterator[Goal]:
    ids = evidence.hearing.inventory.ids
    cookers = {deed.host for deed in deeds if deed.act is Act.HEAT}
    for deed in deeds:
        thing, host = ids[deed.thing], ids[deed.host]
        if deed.act in PREDICATES:
            if not (deed.act is Act.SWITCH_ON and deed.thing in cookers):
                yield Goal(PREDICATES[deed.act], (thing,))
        elif deed.act is Act.HEAT or Deed(Act.HEAT, deed.thing, deed.host) not in deeds:
            yield Goal(
                Predicate.INSIDE if _goes_inside(deed, evidence) else Predicate.ON, (thing, host)
            )
        if deed.act is Act.HEAT:
            yield Goal(Predicate.SWITCHED_ON, (host,))


def _goes_inside(deed: Deed, evidence: Evidence) -> bool:
    """Where the host affords both, the word before its name decides; failing that, a door does."""
    hearing, can = evidence.hearing, evidence.hearing.inventory.can
    if not (can[Affordance.SUPPORT][deed.host] and can[Affordance.CONTAIN][deed.host]):
        return bool(can[Affordance.CONTAIN][deed.host])
    pointed = evidence.cues.destinations[evidence.phrase_of[deed.thing, deed.act], ELSEWHERE + 1 :]
    named = hearing.links.likelihood[:-1, deed.host] * (pointed[:-1] + 0.3)
    if named.max(initial=0) > 0.1:
        start = hearing.utterance.phrases[named.argmax()].start
        for word in reversed(hearing.utterance.words[max(start - 4, 0) : start]):
            if word in ("on", "onto", "in", "into", "inside"):
                return word.startswith("in")
    is_brought = (
        evidence.around.setting["near speaker"][deed.host]
        or evidence.around.setting["near person"][deed.host] > 0.5
    )
    return deed.act is Act.HEAT or bool(can[Affordance.OPEN][deed.host] and not is_brought)
