"""The features by which each place that a thing could be put is weighed."""

from collections.abc import Sequence

import numpy as np

from taskground_ros.reasoning.weighing.deeds import (
    COOKERS,
    Act,
    Columns,
    Deed,
    Indices,
    Numbers,
    table,
)
from taskground_ros.reasoning.weighing.evidence import Evidence
from taskground_ros.reasoning.weighing.hearing import AS_HOST, ELSEWHERE, TO_SPEAKER

_OF_HOST = (
    "surface", "table", "counter", "shelf", "rack", "seat", "bed", "storage", "bin", "hamper",
    "sink", "cold storage", "freezer", "cooker", "washing appliance", "charger", "floor", "dish",
    "can grab", "can support", "can contain", "can open", "can switch", "is dirty", "is open",
    "load", "of its kind",
)  # fmt: skip
_OF_THING = (
    "food", "perishable", "frozen food", "drink", "dish", "fabric", "clothes", "electronics",
    "rubbish", "chemical", "is dirty", "is inside", "host is cold storage", "host is storage",
    "speaker's room", "host is washing appliance", "speaker's", "mentioned", "suits its host",
)  # fmt: skip
_OF_PHRASE = (
    "for me",
    "brought",
    "put away",
    "discarded",
    "chilled",
    "stated",
    "mine",
    "another's",
)


def hosts_for(evidence: Evidence, deed: Deed) -> Indices:
    holders, layout, thing = evidence.around.holders, evidence.hearing.layout, deed.thing
    if deed.act is Act.HEAT:
        holders = holders[layout.inventory.tagged(COOKERS)[holders]]
    is_itself = (holders == thing) | (layout.host[holders] == thing)
    return np.asarray(holders[~is_itself & (holders != layout.host[thing])], np.int64)


def host_columns(evidence: Evidence, deed: Deed, chosen: Sequence[Deed]) -> Columns:
    """Each array has a value for every thing of the scene, as the host."""
    around, hearing, thing = evidence.around, evidence.hearing, deed.thing
    layout, inventory = hearing.layout, hearing.inventory
    likeness = inventory.vectors @ inventory.vectors[thing] * (layout.everything != thing)
    same_kind = (inventory.kind == inventory.kind[thing]) & (layout.everything != thing)
    owner = layout.only(inventory.owner[thing])
    columns: Columns = {"act": float(deed.act), **around.setting}
    columns |= {name: around.of_things[name] for name in _OF_HOST}
    columns |= {f"thing {name}": float(around.of_things[name][thing]) for name in _OF_THING}
    row, syntax = evidence.phrase_of[thing, deed.act], hearing.syntax
    columns |= {f"phrase {name}": float(syntax.flags[name][row]) for name in _OF_PHRASE}
    columns["has aim"] = float(syntax.goes_to[:, row].max())
    contested = {
        **around.contested,
        **_aims(evidence, deed),
        "relevance": evidence.cues.relevance[:, AS_HOST],
        "holds its like": layout.over_load(likeness),
        "like it": likeness,
        "kept": inventory.keeping[thing],
    }
    for name, values in contested.items():
        columns |= {name: values, f"{name} lead": values - values[around.holders].max()}
    destinations = evidence.cues.destinations[evidence.phrase_of[thing, deed.act]]
    return columns | _given(evidence, deed, chosen) | {
        "suitability": around.suitability[thing],
        "holds its kind": layout.over_load(same_kind.astype(np.float32)),
        "kept in room": inventory.keeping[thing, layout.room],
        "same room": layout.room == layout.room[thing],
        "same station": layout.station == layout.station[thing],
        "near it": layout.over_neighbours(layout.only(thing)),
        "same owner": layout.of_owner(owner),
        "owner's own room": layout.owned_share(owner),
        "near owner": layout.over_neighbours(owner),
        "to speaker": float(destinations[TO_SPEAKER]),
        "elsewhere": float(destinations[ELSEWHERE]),
        "best as host": float(around.as_host.max()),
    }  # fmt: skip


def host_features(
    evidence: Evidence, deed: Deed, chosen: Sequence[Deed], hosts: Indices
) -> Numbers:
    return table(host_columns(evidence, deed, chosen), len(evidence.hearing.inventory))[hosts]


def _aims(evidence: Evidence, deed: Deed) -> dict[str, Numbers]:
    """How each host stands to what the words give as the thing's destination."""
    hearing, layout, inventory = (
        evidence.hearing,
        evidence.hearing.layout,
        evidence.hearing.inventory,
    )
    pointed = evidence.cues.destinations[evidence.phrase_of[deed.thing, deed.act], ELSEWHERE + 1 :]
    aim = pointed @ hearing.links.likelihood
    parsed, nearest = hearing.syntax.goes_to[:, evidence.phrase_of[deed.thing, deed.act]]
    holders = hearing.links.among(layout.holds)
    return {
        "aim": aim,
        "aim by grammar": parsed @ holders,
        "aim by preposition": nearest @ holders,
        "aim near by preposition": layout.over_neighbours(
            (parsed + nearest) @ hearing.links.likelihood
        ),
        "aim among holders": pointed @ holders,
        "aim fit": pointed @ hearing.links.fit,
        "aim near": layout.over_neighbours(aim),
        "aim at station": layout.over_station(aim),
        "aim on it": layout.over_load(aim),
        "aim in room": layout.over_room(aim * (inventory.alive | inventory.sorts["room"])),
        "aim owns": np.maximum(layout.of_owner(aim), layout.owned_share(aim)),
    }


def _given(evidence: Evidence, deed: Deed, chosen: Sequence[Deed]) -> Columns:
    layout, destinations = evidence.hearing.layout, evidence.cues.destinations
    own = destinations[evidence.phrase_of[deed.thing, deed.act]]
    vectors = evidence.hearing.inventory.vectors
    shared, alike, rooms = np.zeros((3, len(layout.everything)), np.float32)
    done = np.full(len(shared), -1)
    moves = [other for other in chosen if other.act is Act.MOVE]
    for other in moves:
        agreement = own @ destinations[evidence.phrase_of[other.thing, other.act]]
        shared[other.host] = max(shared[other.host], 0.01 + agreement)
        alike[other.host] = max(alike[other.host], vectors[other.thing] @ vectors[deed.thing])
    for other in chosen:
        done[other.thing], rooms[other.thing] = other.act, other.act > Act.HEAT
    return {
        "moves": len(moves),
        "shared destination": shared,
        "best shared": float(shared.max()),
        "destination of its like": alike,
        "done to host": done,
        "done to thing": float(done[deed.thing]),
        "room of chosen": layout.over_room(rooms),
    }
