"""Decides when the fitted models' reading of a request replaces the grammar's.

The models follow talk that the grammar cannot, but are quicker to act on what was not meant.
"""

import math

from taskground_ros.planning.plan import Plan, Status
from taskground_ros.reasoning.embedded.conditions import is_due
from taskground_ros.reasoning.embedded.enquiries import enquired_about
from taskground_ros.reasoning.embedded.interpretation import Interpretation
from taskground_ros.reasoning.embedded.situation import Undecided
from taskground_ros.reasoning.embedded.stance import CONTENT, RETOLD_ORDER, is_about_another_time
from taskground_ros.reasoning.matching import OF_KIND
from taskground_ros.world.goals import RELATIONS, Goal

_FEWEST_WORDS = 10
_TO_OVERRULE = 0.15
"""How much surer the models must be to contradict the grammar than to fill in for it."""
_TO_OVERRULE_ORDERS = 0.5
"""The grammar is at its best on nothing but orders."""


def is_wanted(request: str, heard: Interpretation) -> bool:
    """Not for a short remark or one bare order, nor for words that may not be meant for now."""
    discourse = heard.discourse
    is_one_order = not discourse.statements and len(discourse.commands) < 2
    if len(request.split()) < _FEWEST_WORDS or is_one_order:
        return False
    is_barred = any(c.is_reported or c.action == "unable" for c in discourse.commands)
    is_barred |= any(RETOLD_ORDER.search(clause.text) for clause in discourse.statements)
    if is_barred or discourse.taken_back or heard.sounds_unmeant or _has_condition(heard):
        return False
    return bool(discourse.commands or discourse.obstacle) or not _only_talks(request, heard)


def keeps_to_the_words(goals: tuple[Goal, ...], heard: Interpretation, first: Plan) -> bool:
    """Nothing banned or spared is touched, and a spoken order and named places are kept."""
    spared = {thing.id for thing in heard.references.find_all(heard.discourse.spared)}
    if any(goal.args[0] in spared or heard.is_banned(goal) for goal in goals):
        return False
    shared = [goal for goal in first.goals if not goal.added and goal in goals]
    if heard.is_ordered and shared != sorted(shared, key=goals.index):
        return False
    named = (heard.references.find(noun) for clause in heard.clauses for noun in clause.nouns)
    places = {thing.id for found in named if found.certainty >= OF_KIND for thing in found.things}
    sent = {goal.args for goal in first.goals if places.intersection(goal.args[1:])}
    moves = {goal.args for goal in goals if goal.predicate in RELATIONS}
    return {thing for thing, _ in sent - moves}.isdisjoint(thing for thing, _ in moves)


def extra_certainty(goals: tuple[Goal, ...], heard: Interpretation, first: Plan) -> float:
    """What these goals need, beyond the usual certainty, to displace the grammar's plan."""
    asked_for = {goal.args[0] for goal in first.goals if not goal.added}
    offered = {goal.args[0] for goal in goals}
    if first.status is Status.PLANNED and offered < asked_for:
        return math.inf  # The models often overlook a part, where the grammar seldom invents one.
    if not heard.discourse.statements:
        return _TO_OVERRULE_ORDERS
    meets_a_need = first.goals and not heard.discourse.commands
    fills_in = asked_for <= offered and not meets_a_need and first.status is not Status.CANNOT
    return 0.0 if fills_in else _TO_OVERRULE


def _has_condition(heard: Interpretation) -> bool:
    """The models would take "if the TV is on" as a complaint about it."""
    commands, statements = heard.discourse.commands, heard.discourse.statements
    if any(c.joiners & {"if", "unless"} and "you" not in c.loose for c in statements) and commands:
        return True
    try:
        return not all(is_due(c, heard.clauses, statements, heard.references) for c in commands)
    except Undecided:
        return True


def _only_talks(request: str, heard: Interpretation) -> bool:
    is_elsewhen = is_about_another_time(request.lower())
    is_content = any(CONTENT.search(clause.text) for clause in heard.discourse.statements)
    asks = any(map(enquired_about, heard.clauses))
    return bool(is_elsewhen or is_content or asks or heard.discourse.bans)
