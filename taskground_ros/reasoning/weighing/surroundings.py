"""What a request and the scene say about each thing, whatever might be done to it."""

import numpy as np

from taskground_ros.reasoning.weighing.deeds import Numbers
from taskground_ros.reasoning.weighing.hearing import AS_HOST, Cues, Hearing
from taskground_ros.reasoning.words import content_words

_HOST_SORTS = (
    "room", "seat", "floor", "table", "counter", "shelf", "rack", "storage", "sink", "bin",
    "hamper", "cold storage", "washing appliance",
)  # fmt: skip


class Surroundings:
    def __init__(self, hearing: Hearing, cues: Cues) -> None:
        self._hearing, self._cues = hearing, cues
        likelihood = hearing.links.likelihood
        self.as_host: Numbers = (likelihood * cues.roles[:, AS_HOST, None]).max(axis=0)
        self.holders = np.flatnonzero(hearing.layout.holds)
        odds = cues.seeks @ cues.offers.T
        self.suitability: Numbers = odds - odds[:, self.holders].max(
            axis=1, keepdims=True, initial=-30
        )
        """For each thing and host, how far the host is behind the likeliest one."""
        self.setting = {**hearing.standing, "as host": self.as_host}
        self.contested = self._closeness()
        """Measures that matter in comparison with those of the other things."""
        self.of_things = {**self.setting, **self._nature(), **self._whereabouts()}

    def _closeness(self) -> dict[str, Numbers]:
        hearing, inventory = self._hearing, self._hearing.inventory
        said = content_words(hearing.utterance.request)
        return {
            "name overlap": inventory.own.count(said, by_rarity=True),
            "look overlap": inventory.looks.count(said, by_rarity=True),
            "best gist": hearing.gist_fit,
            "whole gist": inventory.look_vectors @ hearing.gists[0],
            "use": inventory.usefulness(hearing.gists).max(axis=0),
            "best fit": hearing.links.fit.max(axis=0),
        }

    def _nature(self) -> dict[str, Numbers]:
        layout, inventory = self._hearing.layout, self._hearing.inventory
        flags = {**inventory.sorts, "connects": layout.connects}
        flags |= {f"can {able}": values for able, values in inventory.can.items()}
        flags |= {f"is {word}": values for word, values in layout.states.items()}
        return {name: values.astype(np.float32) for name, values in flags.items()}

    def _whereabouts(self) -> dict[str, Numbers]:
        """Signs that a thing is out of its place, or that its host is to be emptied."""
        layout, inventory, host = (
            self._hearing.layout,
            self._hearing.inventory,
            self._hearing.layout.host,
        )
        siblings = (host[:, None] == host) & ~np.eye(len(host), dtype=bool)
        likeness = inventory.vectors @ inventory.vectors.T
        found = {
            "like its neighbours": (likeness * siblings).max(axis=1),
            "like others": (likeness * (host[:, None] != host)).max(axis=1),
            "neighbours": siblings.sum(axis=1),
            "suits its host": self.suitability[layout.everything, host],
            "is inside": layout.is_inside,
            "host is dirty": layout.states["dirty"][host],
            "host is closed": layout.states["closed"][host],
            "host as host": self.as_host[host],
            "dirty load": layout.over_load(layout.states["dirty"].astype(np.float32)),
            "load": np.bincount(host, minlength=len(host)),
            "of its kind": np.bincount(inventory.kind)[inventory.kind],
            "kept there": inventory.keeping[layout.everything, host],
            "kept in that room": inventory.keeping[layout.everything, layout.room],
        }
        found |= {f"host is {sort}": inventory.sorts[sort][host] for sort in _HOST_SORTS}
        return {name: values.astype(np.float32) for name, values in found.items()}
