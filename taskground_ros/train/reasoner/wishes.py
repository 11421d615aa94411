"""A task's goals and rules, restated as the deeds that the weighing should choose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from taskground_ros.bench.home.judge import Clause
from taskground_ros.bench.home.replay import Fact
from taskground_ros.reasoning.weighing.deeds import COOKERS, PREDICATES, Act, Deed
from taskground_ros.reasoning.weighing.layout import Layout

_ACTS: dict[str, Act] = {predicate: act for act, predicate in PREDICATES.items()}
_DONE_IN_PASSING = (Act.MOVE, Act.OPEN, Act.SWITCH_ON)
"""A rule may name these though they are undone again, like a tap that runs for the washing."""


@dataclass(frozen=True)
class Wish:
    """It is granted by `needed` of its options."""

    options: tuple[Deed, ...]
    needed: int = 1

    def open_options(self, chosen: Sequence[Deed]) -> list[Deed]:
        taken = {(deed.act, deed.thing) for deed in chosen if deed in self.options}
        left = [deed for deed in self.options if (deed.act, deed.thing) not in taken]
        return left if len(taken) < self.needed else []


class Wishes:
    def __init__(self, answer: Mapping[str, Any], facts: set[Fact], layout: Layout) -> None:
        self._facts, self._layout = facts, layout
        rules = [
            rule.get(word)
            for rule in answer["process"]
            for word in ("first", "then", "while", "do")
        ]
        in_goals, in_rules = answer["goals"], list(filter(None, rules))
        named = (fact for text in (*in_goals, *in_rules) for fact in Clause.parse(text).options)
        self._meals = self._meals_among([self._plain(fact) for fact in named])

        wishes = list(self._wishes(in_goals))
        known = {deed for wish in wishes for deed in wish.options}
        for wish in self._wishes(in_rules):
            if wish.options[0].act not in _DONE_IN_PASSING and known.isdisjoint(wish.options):
                wishes.append(wish)
                known.update(wish.options)
        self.wanted = list(dict.fromkeys(wishes))
        self.allowed = {deed for wish in self._wishes(answer["may"]) for deed in wish.options}
        self.order = [
            (first.options[0], then.options[0])
            for rule in answer["process"]
            for first in self._wishes([rule.get("first") or rule["while"]])
            for then in self._wishes([rule.get("then") or rule["do"]])
        ]

    @property
    def deeds(self) -> list[Deed]:
        return [deed for wish in self.wanted for deed in wish.options]

    def _plain(self, fact: Fact) -> Deed | None:
        things = [self._layout.inventory.index[name] for name in fact[1:]]
        act = Act.MOVE if len(things) == 2 else _ACTS.get(fact[0])
        return None if act is None else Deed(act, *things)

    def _meals_among(self, deeds: Sequence[Deed | None]) -> list[Deed]:
        """Food that goes into a cooker which is switched on."""
        is_cooker, possible = self._layout.inventory.tagged(COOKERS), self._layout.possible
        return [
            Deed(Act.HEAT, deed.thing, deed.host)
            for deed in filter(None, deeds)
            if deed.act is Act.MOVE
            and is_cooker[deed.host]
            and possible[deed.thing, Act.HEAT]
            and Deed(Act.SWITCH_ON, deed.host) in deeds
        ]

    def _wishes(self, texts: Sequence[str]) -> Iterator[Wish]:
        for clause in map(Clause.parse, texts):
            deeds = map(self._plain, (fact for fact in clause.options if fact not in self._facts))
            options = [self._as_meal(deed) for deed in filter(None, deeds)]
            options = [deed for deed in options if self._layout.possible[deed.thing, deed.act]]
            needed = clause.needed - len(self._facts.intersection(clause.options))
            if options and needed > 0:
                yield Wish(tuple(dict.fromkeys(options)), needed)

    def _as_meal(self, deed: Deed) -> Deed:
        for meal in self._meals:
            if deed in (Deed(Act.MOVE, meal.thing, meal.host), Deed(Act.SWITCH_ON, meal.host)):
                return meal
        return deed
