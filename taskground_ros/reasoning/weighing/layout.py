"""Where a scene's things are now and what state they are in, as arrays."""

import numpy as np

from taskground_ros.reasoning.weighing.deeds import Act, Flags, Indices, Numbers
from taskground_ros.reasoning.weighing.inventory import Inventory
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import STATE_WORDS, Affordance, Relation, State


class Layout:
    def __init__(self, scene: Scene, inventory: Inventory) -> None:
        self.inventory, index = inventory, inventory.index
        things = [scene[thing_id] for thing_id in inventory.ids]
        self.everything: Indices = np.arange(len(things))
        self.host: Indices = np.array([index[t.place.host if t.place else t.id] for t in things])
        """A room, or a thing that is held, is its own host."""
        self.is_inside = np.array(
            [bool(t.place and t.place.relation is Relation.INSIDE) for t in things]
        )
        self.station = self._stations()
        self.room = self.host[self.station]
        self.speaker = index.get(scene.speaker or "", index.get(scene.robot.room or "", 0))
        """Failing a speaker, the robot's room."""
        known = {state: np.array([t.states.get(state, -1) for t in things]) for state in State}
        self.states = {word: known[state] == value for word, (state, value) in STATE_WORDS.items()}
        pairs = [
            (i, index[other]) for i, t in enumerate(things) for other in t.near if other in index
        ]
        self._neighbours = self.station[np.array(pairs, np.int64).reshape(-1, 2)]
        sides = [(i, index[room]) for i, thing in enumerate(things) for room in thing.connects]
        self._doors, self._sides = np.array(sides, np.int64).reshape(-1, 2).T
        self.connects = np.isin(self.everything, self._doors)
        takes = inventory.can[Affordance.SUPPORT] | inventory.can[Affordance.CONTAIN]
        self.holds = takes & ~inventory.sorts["room"]
        self.possible = self._possible()
        """For each thing and act, whether doing it would change anything."""

    def _stations(self) -> Indices:
        station, is_room = self.everything, self.inventory.sorts["room"]
        while True:
            lower = np.where(is_room[self.host[station]], station, self.host[station])
            if np.array_equal(lower, station):
                return station
            station = lower

    def _possible(self) -> Flags:
        inventory, states = self.inventory, self.states
        can = inventory.can
        portable = can[Affordance.GRAB] & ~inventory.alive
        by_act = {
            Act.MOVE: portable,
            Act.HEAT: portable & inventory.tagged(("food", "drink", "unfamiliar")),
            Act.CLEAN: states["dirty"],
            Act.SWITCH_ON: can[Affordance.SWITCH] & ~states["on"],
            Act.SWITCH_OFF: can[Affordance.SWITCH] & ~states["off"],
            Act.OPEN: can[Affordance.OPEN] & ~states["open"],
            Act.CLOSE: can[Affordance.OPEN] & ~states["closed"],
            Act.PLUG_IN: can[Affordance.PLUG] & states["unplugged"],
            Act.UNPLUG: can[Affordance.PLUG] & ~states["unplugged"],
        }
        return np.stack([by_act[act] for act in Act], axis=1)

    def only(self, thing: int) -> Numbers:
        return np.asarray(self.everything == thing, np.float32)

    def over_load(self, values: Numbers) -> Numbers:
        """For each thing, the highest value of what lies directly on or in it."""
        return _highest(values, self.host)

    def over_station(self, values: Numbers) -> Numbers:
        """For each thing, the highest value at the same piece of furniture."""
        return _highest(values, self.station)[self.station]

    def over_neighbours(self, values: Numbers) -> Numbers:
        """For each thing, the highest value at the furniture next to its own."""
        at_station, found = _highest(values, self.station), np.zeros_like(values)
        np.maximum.at(
            found, self._neighbours.ravel(), at_station[self._neighbours[:, ::-1].ravel()]
        )
        return found[self.station]

    def over_room(self, values: Numbers) -> Numbers:
        """For each thing, the highest value in its room. A door is in both of its rooms."""
        in_room = _highest(values, self.room)
        found = in_room[self.room]
        np.maximum.at(found, self._doors, in_room[self._sides])
        return found

    def of_owner(self, values: Numbers) -> Numbers:
        owner = self.inventory.owner
        return np.where(owner >= 0, values[owner], np.float32(0))

    def owned_share(self, values: Numbers) -> Numbers:
        """For each thing, how much of what has an owner in its room belongs to these people."""
        size = len(values)
        theirs = np.bincount(self.room, self.of_owner(values), size)
        owned = np.bincount(self.room, self.inventory.owner >= 0, size)
        return np.asarray(theirs / (owned + 1), np.float32)[self.room]


def _highest(values: Numbers, groups: Indices) -> Numbers:
    found = np.zeros_like(values)
    np.maximum.at(found, groups, values)
    return found
