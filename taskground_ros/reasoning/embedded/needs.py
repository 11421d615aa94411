"""From what someone says is the matter to the goals that would help, as far as the scene allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.grammar import Noun
from taskground_ros.reasoning.embedded.orders import Orders
from taskground_ros.reasoning.embedded.references import prefer
from taskground_ros.reasoning.embedded.situation import Undecided, among
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.world.goals import STATES, Argument, Description, Goal, Predicate, Quantity
from taskground_ros.world.household import Condition, Need, Remedy
from taskground_ros.world.things import STATE_NEEDS, Affordance, Thing

NO_NEED = "nothing"
_CONSIDERED_FROM = 0.05
_DOUBT = 0.7
"""How much the likeness to idle talk counts against a need."""
_POINTED_AT = 0.12
"""Added to a need whose remedy is about a thing that the person named."""
_SAID_WHERE = 0.1
"""Added to a need for something to be brought: people say where they are for a reason."""
_WORTH_A_QUESTION = 0.2
"""The most that a need scores if its remedy is about another thing than the one named."""


@dataclass
class Help:
    """One thing that the robot could do about a statement, and how likely it is to be wanted."""

    need: str
    score: float
    goals: list[Goal]
    is_urgent: bool
    obstacle: Undecided | None = None


class Needs:
    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.situation = orders.situation
        self.references = orders.references
        self.scene = orders.scene
        self.needs = self.references.matcher.household.needs

    def best_help(self, scores: dict[str, float], nouns: list[Noun]) -> Help | None:
        """Needs that call for the same goals pool their scores; those with no remedy drop out."""
        named = self.references.find_all(noun for noun in nouns if noun.known)
        options: list[Help] = []
        for name, score in sorted(scores.items(), key=lambda item: -item[1]):
            if score < _CONSIDERED_FROM or name == NO_NEED:
                continue
            need = self.needs[name]
            try:
                option = Help(name, score, self._goals(name, need, named, nouns), need.urgent)
            except Undecided as obstacle:
                option = Help(name, score, [], need.urgent, obstacle)
            if twin := next((o for o in options if o.goals and o.goals == option.goals), None):
                twin.score += score
            elif option.goals or option.obstacle:
                option.score += self._support(option.goals, named)
                option.score -= _DOUBT * max(scores[NO_NEED], 0)
                options.append(option)
        for option in options:
            if self._overlooks(option.goals, named):
                option.score = min(option.score, _WORTH_A_QUESTION)
        return max(options, key=lambda option: option.score, default=None)

    def _support(self, goals: list[Goal], named: list[Thing]) -> float:
        brought = bool(self.situation.spots) and any(g.predicate is Predicate.ON for g in goals)
        return _POINTED_AT * _is_about(goals, named) + _SAID_WHERE * brought

    def _overlooks(self, goals: list[Goal], named: list[Thing]) -> bool:
        rivals = (self._is_rival(thing, goal) for goal in goals[:1] for thing in named)
        return not _is_about(goals, named) and any(rivals)

    def _is_rival(self, thing: Thing, goal: Goal) -> bool:
        """Whether the goal could as well be about this thing: the printer, not the computer."""
        if goal.predicate not in STATES or not (subjects := _ids(goal.args[0])):
            return False
        state, value = STATES[goal.predicate]
        subject = self.scene[subjects[0]]
        if goal.predicate is Predicate.CLEAN:
            alike = bool(thing.tags & subject.tags & {"furniture", "washable"})
            return alike and thing not in self.situation.spots
        return "lighting" not in subject.tags and thing.states.get(state) is (not value) and value

    def is_answered_by(self, found: Help, goals: list[Goal]) -> bool:
        """Whether the goals already deal with a thing of the kind that would help."""
        things = [self.scene[i] for goal in goals for arg in goal.args for i in _ids(arg)]
        kinds = [remedy.thing.kinds for remedy in self.needs[found.need].remedies]
        unseen = any(not _ids(arg) for goal in goals for arg in goal.args)
        brings = any(not goal.is_bound or goal.place for goal in found.goals)
        return (unseen and brings) or any(
            not k or not t.tags.isdisjoint(k) for k in kinds for t in things
        )

    def _goals(self, name: str, need: Need, named: list[Thing], nouns: list[Noun]) -> list[Goal]:
        # What the person points at comes first: "that fan is making me cold".
        pointed = [r for r in need.remedies if any(self._suits(r, t) for t in named)]
        goals: list[Goal] = []
        for remedy in pointed or need.remedies:
            if not (remedy.otherwise and goals):
                goals += self._apply(remedy, named, nouns)
        return [replace(goal, why=name) for goal in goals]

    def _suits(self, remedy: Remedy, thing: Thing) -> bool:
        """Whether the remedy could be applied to the thing and would change something."""
        condition = remedy.thing
        if not self.situation.complete and not thing.states:
            condition = Condition.model_construct(
                kinds=condition.kinds, not_kinds=condition.not_kinds
            )
        if not condition.fits(thing) or thing.is_room:
            return False
        if remedy.make in STATES:
            state, value = STATES[Predicate(remedy.make)]
            able = state not in STATE_NEEDS or STATE_NEEDS[state] in thing.can
            return able and thing.states.get(state) is not value
        hosts = (self.scene[place.host] for place in self.scene.hosts(thing.id))
        is_there = remedy.to is not None and any(map(remedy.to.fits, hosts))
        return is_portable(thing) and "living" not in thing.tags and not is_there

    def _apply(self, remedy: Remedy, named: list[Thing], nouns: list[Noun]) -> Iterator[Goal]:
        subjects = self._subjects(remedy, named, nouns)
        for subject in subjects:
            if remedy.make == "SERVED":
                yield self.orders.placed(subject, self.situation.beside_person())
            elif remedy.make == "HEATED":
                cooker = self.orders.any_of(("microwave", "oven"), subject)
                yield Goal(Predicate.INSIDE, (subject, cooker))
                yield Goal(Predicate.SWITCHED_ON, (cooker,))
            elif remedy.to:
                yield self.orders.placed(
                    subject, self.orders.any_of(tuple(remedy.to.kinds), subject)
                )
            else:
                yield Goal(Predicate(remedy.make), (subject,))

    def _subjects(self, remedy: Remedy, named: list[Thing], nouns: list[Noun]) -> list[Argument]:
        kinds = Condition.model_construct(
            kinds=remedy.thing.kinds, not_kinds=remedy.thing.not_kinds
        )
        things = [
            t for t in dict.fromkeys(t.id for t in named) if self._suits(remedy, self.scene[t])
        ]
        was_named = bool(things)
        # They spoke of the bathroom window, so the bedroom's is not the answer.
        spoke_of_another = (
            remedy.thing.kinds
            and any(kinds.fits(t) and t.can for t in named)
            and remedy.make not in (Predicate.SWITCHED_ON, Predicate.CLEAN)
        )
        if not things and not remedy.only_if_named and not spoke_of_another:
            things = [
                t.id for t in self.scene if self._suits(remedy, t) and self.scene.is_located(t.id)
            ]
        found = self.orders.arguments.without_spared([self.scene[thing] for thing in things])
        carried = remedy.make not in STATES
        if not found:
            return self._unseen(remedy, nouns) if carried and not self.situation.complete else []
        if remedy.make == "SERVED":
            found = prefer(found, lambda thing: not thing.is_("dirty"))
            words = found[0].kind if was_named else next(iter(remedy.thing.kinds), found[0].kind)
            return [among(words, found, Quantity.ANY, offer=True)]
        found = self._in_scope(remedy, found, named, was_named)
        if remedy.pick == "one" and found:
            nearby = {i for spot in self.situation.spots for i in (spot.id, *spot.near)}
            found = prefer(found, lambda t: bool({t.id, self.scene.station(t.id)} & nearby))
            return [among(found[0].kind, found, Quantity.ANY)]
        return [thing.id for thing in found]

    def _in_scope(
        self, remedy: Remedy, things: list[Thing], named: list[Thing], was_named: bool
    ) -> list[Thing]:
        scene, situation = self.scene, self.situation

        def within(rooms: set[str | None] | set[str]) -> list[Thing]:
            return [t for t in things if scene.room_of(t.id) in rooms or rooms & set(t.connects)]

        if remedy.scope == "home":
            return within(situation.rooms) or things
        anchors = {scene.room_of(t.id) for t in named if not is_portable(t)}
        if rooms := situation.rooms or situation.person_rooms:
            return within(rooms) or (things if was_named else [])
        if len(anchors) == 1 and within(anchors):
            return within(anchors)
        things = within(anchors) or things
        if len({scene.room_of(thing.id) for thing in things}) == 1:
            return things
        if here := within({scene.robot.room}):
            return here
        raise Undecided(Status.NEEDS_CLARIFICATION, "Which room do you mean?")

    def _unseen(self, remedy: Remedy, nouns: list[Noun]) -> list[Argument]:
        """Describe what to search for: the thing that was named, or else the remedy's kind."""
        matcher = self.references.matcher
        wanted = set(remedy.thing.kinds)
        for noun in nouns:
            kind = matcher.kind_of(noun.text) if noun.words else None
            if kind and Affordance.GRAB in kind.can and (not wanted or wanted & kind.tags):
                return [Description(noun.text, self.orders.arguments.quantity(noun))]
        if remedy.only_if_named or remedy.make != "SERVED":
            return []
        unwanted = tuple(Description(kind, Quantity.ALL) for kind in remedy.thing.not_kinds)
        return [Description(remedy.thing.kinds[0], Quantity.ANY, excluding=unwanted, offer=True)]


def _is_about(goals: list[Goal], things: list[Thing]) -> bool:
    return any(thing.id in _ids(goal.args[0]) for goal in goals for thing in things)


def _ids(argument: Argument) -> tuple[str, ...]:
    return (argument,) if isinstance(argument, str) else argument.among
