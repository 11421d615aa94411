"""What must be true when a task ends: its goals, and whatever it disturbed put back."""

from dataclasses import dataclass, field

from taskground_ros.world.goals import Goal, Predicate, Variable
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step, runs_shut
from taskground_ros.world.things import Relation, State
from taskground_ros.world.verbs import Lasts, uses_up


@dataclass
class Commitments:
    """One goal for each variable that a task has touched. It is carried across replanning."""

    final: dict[Variable, Goal] = field(default_factory=dict)
    loaded: set[Variable] = field(default_factory=set)
    """Places of things that were in an appliance when a goal started it."""

    def copy(self) -> "Commitments":
        return Commitments(dict(self.final), set(self.loaded))

    def unmet(self, scene: Scene) -> list[Goal]:
        return [goal for goal in self.final.values() if not goal.holds(scene)]

    def before_step(self, scene: Scene, step: Step) -> None:
        """Note how to undo a step, unless something is already promised about what it changes."""
        thing = scene[step.target]
        if step.skill is Skill.PICK:
            if thing.place:
                self._owe(Goal.of_place(thing.id, thing.place))
            self._end_cycles(scene, thing.id)
        elif uses_up(scene, step):
            self.final.pop((thing.id, None), None)
        elif step.setting and step.setting[0] in (State.OPEN, State.ON):
            state = step.setting[0]
            # An unknown state is left on the safe side: shut, or off.
            self._owe(Goal.of_state(thing.id, state, thing.states.get(state, False)))
            if step.setting == (State.ON, True):
                self.final.pop((thing.id, State.PLUGGED), None)
        elif step.skill is Skill.PLUG and State.PLUGGED in thing.states:
            self._owe(Goal.of_state(thing.id, State.PLUGGED, thing.is_("plugged")))
            if thing.is_("on"):
                self._owe(Goal.of_state(thing.id, State.ON, True))

    def reached(self, scene: Scene, goal: Goal) -> None:
        """Keep a goal true from now on, in place of earlier ones that it rules out."""
        if goal.lasts is Lasts.STEP:
            return
        self.final[goal.variable] = goal
        stays_open = goal.predicate is Predicate.OPEN and runs_shut(scene[goal.subject])
        if stays_open or goal.predicate is Predicate.UNPLUGGED:
            self.final.pop((goal.subject, State.ON), None)
        if goal.predicate is Predicate.SWITCHED_ON:
            self.final.pop((goal.subject, State.PLUGGED), None)
            placed = ((t.id, None) for t in scene.contents(goal.subject, Relation.INSIDE))
            self.loaded.update(variable for variable in placed if variable in self.final)

    def _owe(self, goal: Goal) -> None:
        if (variable := goal.variable) not in self.final:
            self.final[variable] = Goal(goal.predicate, goal.args, added=True)

    def _end_cycles(self, scene: Scene, taken: str) -> None:
        """An appliance is not started again once its load has been taken out."""
        is_load = (taken, None) in self.loaded or any(
            not thing.tags.isdisjoint(("food", "drink", "clothes"))
            for thing in (scene[taken], *scene.contents(taken))
        )
        for place in scene.hosts(taken) if is_load else ():
            has_cycle = not scene[place.host].tags.isdisjoint(("cycle appliance", "hot"))
            if place.relation is Relation.INSIDE and has_cycle:
                self.final.pop((place.host, State.ON), None)
