"""The planner policy: read, search and ask, plan, act, observe, and replan until it is done."""

from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from taskground_ros.agent.actor import Actor, Stop
from taskground_ros.agent.briefing import tell
from taskground_ros.agent.ending import MAKES_SAFE, account, make_safe_in_place
from taskground_ros.agent.explorer import Explorer
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Performer, Tool, ToolCall
from taskground_ros.planning.checker import tick_off
from taskground_ros.planning.choices import is_reachable, is_washed
from taskground_ros.planning.commitments import Commitments
from taskground_ros.planning.completion import complete
from taskground_ros.planning.plan import Plan, Status, Tokens, replan
from taskground_ros.reasoning.inquiry import CALLED_OFF, Unbound
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.questions import is_called_off
from taskground_ros.reasoning.reading import Reading
from taskground_ros.world.goals import SYMBOLIC_ONLY, Goal, Predicate
from taskground_ros.world.skills import Skill
from taskground_ros.world.things import Place, Relation
from taskground_ros.world.wording import say_goal, tally

MAX_PLANS = 100


class PlannerPolicy:
    """The model is called once to read the request. Replanning needs none."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner

    def run(self, request: str, toolbox: Toolbox) -> Outcome:
        return _Task(self.planner, toolbox).run(request)


class _Task:
    def __init__(self, planner: Planner, toolbox: Toolbox) -> None:
        self.planner = planner
        self.toolbox = toolbox
        self.actor = Actor(toolbox)
        self.explorer = Explorer(self.actor, planner)
        self.tokens = Tokens()
        self.pending: list[Goal] = []
        self.reached: list[Goal] = []
        self.considered: set[Goal] = set()
        self.skipped: list[Goal] = []
        self.started = toolbox.clock()

    def run(self, request: str) -> Outcome:
        try:
            ending, reason = self.attempt(request)
        except Stop as stop:
            ending, reason = stop.ending, str(stop)
        except Unbound as error:
            ending, reason = Ending(error.status), str(error)
        self.take_back_undone()
        if ending not in (Ending.DONE, Ending.ERROR):
            self.wind_down(ending)
        scene = self.toolbox.scene
        cleanings = [goal for goal in self.reached if goal.predicate is Predicate.CLEAN]
        needless = [goal for goal in cleanings if goal.subject not in self.actor.cleaned]
        worth_telling = [
            g for g in self.reached if (not g.added or g in cleanings) and g not in needless
        ]
        told = account(
            scene,
            done=worth_telling if ending is not Ending.NOTHING_TO_DO else [],
            not_done=[goal for goal in self.pending if not goal.added] + self.skipped,
            owed=self.actor.commitments.unmet(scene),
            found_clean=[g.subject for g in needless if not g.added],
        )
        return Outcome(
            ending,
            " ".join((told, reason) if ending is Ending.DONE else (reason, told)).strip(),
            done=[str(goal) for goal in self.reached],
            not_done=[str(goal) for goal in (*self.pending, *self.skipped)],
            reasoner=self.planner.reasoner.name,
            tokens=self.tokens,
        )

    def attempt(self, request: str) -> tuple[Ending, str]:
        reading = self.read(request)
        beyond = [goal for goal in reading.goals if goal.predicate in SYMBOLIC_ONLY]
        if beyond and not isinstance(self.toolbox.robot, Performer):
            return Ending.CANNOT, f"This robot cannot {say_goal(self.toolbox.scene, beyond[0])}."
        plan = self.planner.plan_reading(reading, self.explorer)
        intent, urgent = plan.message, []
        if plan.lacking and not self.explorer.complete:
            asked = [say_goal(self.toolbox.scene, goal) for goal in plan.goals if not goal.added]
            intent = f"I will {tally(asked)}. I must find a {plan.lacking} for that."
            urgent = list(takewhile(lambda goal: goal.predicate in MAKES_SAFE, plan.goals))
        elif plan.status not in (Status.PLANNED, Status.NOTHING_TO_DO) or not plan.goals:
            return Ending(plan.status), plan.message
        elif not all(goal.is_bound for goal in plan.goals):
            return Ending.NOTHING_TO_DO, plan.message
        self.pending = list(plan.goals)
        self.considered.update(plan.goals)
        self.toolbox.feedback(intent)
        self.check_memories()
        acted = self.pursue_ahead(urgent) | self.pursue()
        return (
            (Ending.DONE, reading.message)
            if acted
            else (Ending.NOTHING_TO_DO, "That is already so.")
        )

    def read(self, request: str) -> Reading:
        while True:
            reading = self.planner.read(
                request, self.toolbox.scene, complete=self.explorer.complete
            )
            self.tokens += reading.tokens
            goals = list(map(str, reading.goals))
            told = tell(self.toolbox.scene, reading.goals, considered=reading.considered)
            self.toolbox.note("reading", status=reading.status, goals=goals, told=told)
            if reading.status is not Status.NEEDS_CLARIFICATION:
                return reading
            answer = self.explorer.ask(reading.message)
            if is_called_off(answer):
                return Reading(Status.NOTHING_TO_DO, message=CALLED_OFF)
            request += f" [Robot: {reading.message}] {answer}"

    def check_memories(self) -> None:
        """A goal that holds only by memory is looked at before it counts as done."""
        for goal in () if self.explorer.complete else self.pending:
            scene = self.toolbox.scene
            remembered = (scene[goal.subject].seen_at or 0) < self.started
            if goal.holds(scene) and remembered and not goal.added:
                self.explorer.go_to(goal.subject)
                self.actor.call(ToolCall(Tool.WALK_AROUND))

    def pursue_ahead(self, first: list[Goal]) -> bool:
        """Reach these alone, so that a window or a tap does not wait for another goal's search."""
        rest = [goal for goal in self.pending if goal not in first]
        self.pending = [goal for goal in self.pending if goal in first]
        try:
            return bool(first) and self.pursue()
        finally:
            self.pending += rest

    def pursue(self) -> bool:
        """Work until every goal and commitment is seen to hold; say if that took any step."""
        acted = False
        for _ in range(MAX_PLANS + len(self.pending)):
            plan = self.make_plan()
            if plan.status is Status.NOTHING_TO_DO:
                return acted
            # Another way there, or the other hand, is still the plan that was approved.
            acts = [replace(s, hand=None) for s in plan.steps if s.skill is not Skill.NAV_TO]
            self.actor.seek_approval(f"{'The plan has changed. ' * acted}{plan.message}", acts)
            acted = True
            for step in plan.steps:
                worked = self.actor.do(step)
                self.tick_off()
                if not worked or self.complete_anew():
                    break
        raise Stop(Ending.FAILED, "Things kept changing faster than I could finish.")

    def make_plan(self) -> Plan:
        self.find_what_is_needed()
        self.tick_off()
        scene = self.toolbox.scene
        plan = replan(scene, self.pending, self.planner.household, self.actor.commitments)
        self.toolbox.note("plan", **plan.to_data(), told=tell(scene, plan.goals, plan.steps))
        if plan.status not in (Status.PLANNED, Status.NOTHING_TO_DO):
            raise Stop(Ending(plan.status), plan.message)
        self.skipped += [goal for goal in self.pending if goal not in plan.goals]
        self.pending = list(plan.goals)
        self.tick_off()
        return plan

    def tick_off(self) -> None:
        self.reached += tick_off(self.toolbox.scene, self.pending, self.actor.commitments)

    def complete_anew(self) -> bool:
        """Add what the rules call for in the light of the last look, such as a dirty table."""
        completed = complete(self.toolbox.scene, self.pending, self.planner.household)
        if all(goal in self.considered or goal.predicate is Predicate.CLOSED for goal in completed):
            return False
        self.pending = [goal for goal in completed if goal not in self.skipped]
        self.considered.update(completed)
        return True

    def find_what_is_needed(self) -> None:
        owed = self.actor.commitments.unmet(self.toolbox.scene)
        for needed in dict.fromkeys(i for goal in (*self.pending, *owed) for i in goal.ids):
            if not self.toolbox.scene.is_located(needed):
                self.explorer.relocate(needed)
        for goal in self.pending:
            scene = self.toolbox.scene
            thing = scene[goal.subject]
            if goal.holds(scene):
                continue
            if goal.predicate is Predicate.SWITCHED_ON and self.toolbox.may_hide_things(thing):
                self.explorer.inspect(Place(Relation.INSIDE, thing.id), lambda: True)
            if goal.predicate is Predicate.CLEAN and not is_washed(thing):
                self.search_for_cloth()

    def search_for_cloth(self) -> None:
        def found() -> bool:
            scene = self.toolbox.scene
            return any(is_reachable(scene, cloth) for cloth in scene.tagged("cloth"))

        if not self.explorer.complete or self.toolbox.scene.tagged("cloth"):
            self.explorer.search("cloth", (), found)

    def take_back_undone(self) -> None:
        """A goal that was reached and has come undone since must not be reported as done."""
        undone = [g for g in self.actor.commitments.unmet(self.toolbox.scene) if g in self.reached]
        self.reached = [goal for goal in self.reached if goal not in undone]
        self.pending = undone + self.pending

    def wind_down(self, ending: Ending) -> None:
        """Undo what was only a means to the goals. After a cancel the base stays where it is."""
        self.toolbox.stop_proposing()
        kept = self.pending, list(self.reached)
        debts = {
            variable: goal
            for variable, goal in self.actor.commitments.final.items()
            if goal.added and goal.predicate is not Predicate.SWITCHED_ON
        }
        if ending is not Ending.CANCELLED:
            scene = self.toolbox.scene
            # What has been lost is not searched for a second time.
            findable = {key: goal for key, goal in debts.items() if scene.is_located(goal.subject)}
            self.pending, self.actor.commitments = [], Commitments(findable)
            with suppress(Stop, Unbound):
                self.pursue()
        make_safe_in_place(self.toolbox, list(debts.values()))
        self.actor.commitments = Commitments(debts)
        self.pending, self.reached = kept
