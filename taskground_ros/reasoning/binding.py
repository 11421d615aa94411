"""Turns described goal arguments into ids, searching and asking where there is a way to."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.choosing import Chooser, is_place
from taskground_ros.reasoning.inquiry import Inquiry, Unbound
from taskground_ros.reasoning.matching import Matcher, is_portable, traits
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.reasoning.questions import are_alike
from taskground_ros.reasoning.words import content_words
from taskground_ros.world.goals import (
    RELATIONS,
    STATES,
    USUAL_PLACE,
    Argument,
    Description,
    Goal,
    Predicate,
    Quantity,
)
from taskground_ros.world.things import STATE_NEEDS, Affordance, Place, Thing
from taskground_ros.world.wording import say_thing

Test = Callable[[Thing], bool]


class Binder:
    """Binds the goals of one request. A description that recurs means the same things again."""

    def __init__(self, inquiry: Inquiry, matcher: Matcher, preferences: Preferences) -> None:
        self._inquiry = inquiry
        self._matcher = matcher
        self._preferences = preferences
        self._chooser = Chooser(inquiry, matcher, preferences)
        self._bound: dict[Description, list[str]] = {}
        self._scopes_of: dict[Description, list[str]] = {}
        self._disowned: defaultdict[str, set[str]] = defaultdict(set)

    def bind(self, goals: Sequence[Goal]) -> list[Goal]:
        return [bound for goal in goals for bound in self._bind_goal(goal)]

    def _bind_goal(self, goal: Goal) -> Iterator[Goal]:
        if goal.is_bound:
            yield goal
            return
        for subject in self._resolve(goal.args[0], partial(self._subjects, goal=goal)):
            if goal.predicate not in RELATIONS:
                yield goal.with_args(subject)
            elif goal.args[1] == USUAL_PLACE:
                yield replace(Goal.of_place(subject, self._usual_place(subject)), why=goal.why)
            else:
                [host, *_] = self._resolve(goal.args[1], partial(self._host, subject=subject))
                yield self._fitted(goal.with_args(subject, host))

    def _resolve(self, argument: Argument, find: Callable[[Description], list[Thing]]) -> list[str]:
        if isinstance(argument, str):
            return self._existing(argument)
        if argument not in self._bound:
            self._bound[argument] = [thing.id for thing in find(argument)]
        return self._bound[argument]

    def _existing(self, thing_id: str) -> list[str]:
        if thing_id not in self._inquiry.scene:
            raise Unbound(Status.CANNOT, f"There is no {thing_id!r} in the scene.")
        return [thing_id]

    def _fitted(self, goal: Goal) -> Goal:
        """People say "on" for a washing machine and "in" for a shelf."""
        can = self._inquiry.scene[goal.ids[1]].can
        supports, contains = Affordance.SUPPORT in can, Affordance.CONTAIN in can
        if supports == contains:
            return goal
        return replace(goal, predicate=Predicate.ON if supports else Predicate.INSIDE)

    def _subjects(self, wanted: Description, goal: Goal) -> list[Thing]:
        def fits(thing: Thing) -> bool:
            if goal.predicate not in STATES:
                return is_portable(thing)
            needed = STATE_NEEDS.get(STATES[goal.predicate][0])
            return not thing.is_room and (needed is None or needed in thing.can)

        found = self._seek_own(wanted, fits)
        scene = self._inquiry.scene
        if wanted.quantity is not Quantity.ALL and all(host in scene for host in goal.args[1:]):
            # "Turn the lamp off" means the one that is on.
            undone = [t for t in found if not goal.with_args(t.id, *goal.args[1:]).holds(scene)]
            found = undone or found[:1]
        return self._chooser.things(wanted, found)

    def _host(self, wanted: Description, subject: str) -> list[Thing]:
        def fits(thing: Thing) -> bool:
            holds = not thing.can.isdisjoint((Affordance.SUPPORT, Affordance.CONTAIN))
            return thing.id != subject and (holds or thing.is_room)

        what = say_thing(self._inquiry.scene, subject)
        kind = self._matcher.kind_of(wanted.words)
        portable = kind is not None and Affordance.GRAB in kind.can
        found = self._seek(wanted, fits) if portable else self._known(wanted, fits)
        if not found and not self._inquiry.can_ask:
            raise Unbound(Status.CANNOT, f"I know of no {wanted.words} to put {what} on or in.")
        found = found or self._chooser.places(
            f"I know of no {wanted.words}. Where should I put {what}?"
        )
        return [self._chooser.host(wanted, found, subject)]

    def _usual_place(self, subject: str) -> Place:
        scene = self._inquiry.scene
        if place := self._preferences.usual_place(scene[subject], scene):
            return place
        named = self._chooser.places(f"Where should I put {say_thing(scene, subject)}?")
        host = self._chooser.host(Description(named[0].kind), named, subject)
        place = self._fitted(Goal(Predicate.INSIDE, (subject, host.id))).place
        assert place
        self._preferences.note_placement(scene[subject], place, scene)
        return place

    def _known(
        self, wanted: Description, fits: Test, scopes: Sequence[str] | None = None
    ) -> list[Thing]:
        """The known things that fit a description best."""
        if wanted.among:
            return [self._inquiry.scene[i] for thing in wanted.among for i in self._existing(thing)]
        scopes = self._scopes(wanted) if scopes is None else scopes
        scene = self._inquiry.scene
        left_out = {thing for unwanted in wanted.excluding for thing in self._all(unwanted)}
        left_out |= self._disowned[wanted.words]

        def is_eligible(thing: Thing) -> bool:
            hosts = {place.host for place in scene.hosts(thing.id)}
            in_scope = not scopes or not hosts.isdisjoint(scopes)
            return (
                in_scope and left_out.isdisjoint({thing.id, *hosts}) and scene.is_located(thing.id)
            )

        pool = [thing for thing in scene if fits(thing) and is_eligible(thing)]
        words = wanted.words.removeprefix("my ")
        if wanted.offer and scopes and self._inquiry.can_ask:
            return self._matcher.find_broadly(words, pool)
        return self._matcher.find(words, pool)

    def _all(self, argument: Argument) -> list[str]:
        if isinstance(argument, str):
            return [argument]
        return [thing.id for thing in self._known(argument, lambda _: True)]

    def _scopes(self, wanted: Description) -> list[str]:
        """Where to look. A place that matches nothing must be asked about."""
        within = wanted.within
        if not isinstance(within, Description):
            return self._existing(within) if within else []
        if within not in self._scopes_of:
            question = f"Where should I look for {say_thing(self._inquiry.scene, wanted)}?"
            places = self._known(within, is_place) or self._chooser.places(question)
            self._scopes_of[within] = [place.id for place in places]
        return self._scopes_of[within]

    def _seek(self, wanted: Description, fits: Test) -> list[Thing]:
        inquiry = self._inquiry
        found = self._known(wanted, fits)
        is_mapped = bool(found) and not any(map(is_portable, found))
        if not (inquiry.complete or wanted.among or is_mapped):
            scopes = self._scopes(wanted)
            # Where the place that was named could be several, the thing may be at each of them.
            at_carriers = any(not inquiry.scene[scope].is_room for scope in scopes)
            thorough = at_carriers or wanted.quantity is Quantity.ALL
            inquiry.search(
                wanted.words, scopes, lambda: not thorough and self._is_found(wanted, fits)
            )
            found = self._known(wanted, fits) or self._seek_with_help(wanted, fits)
        if not found:
            raise Unbound(Status.CANNOT, f"I could not find {say_thing(inquiry.scene, wanted)}.")
        return found

    def _seek_own(self, wanted: Description, fits: Test) -> list[Thing]:
        """No camera can tell whose a cup is, and the first one seen may be somebody else's."""
        while True:
            found = self._seek(wanted, fits)
            familiar = self._chooser.familiar(wanted, found)
            if familiar or not self._rests_on_ownership(wanted, found):
                return familiar or found
            try:
                claimed = self._chooser.claimed(wanted, found)
            except Unbound as error:
                if error.status is Status.NEEDS_CLARIFICATION and self._is_the_only(wanted, fits):
                    return found
                raise
            if claimed:
                return claimed
            self._disowned[wanted.words].update(thing.id for thing in found)

    def _rests_on_ownership(self, wanted: Description, found: list[Thing]) -> bool:
        """Whether nothing but "my" tells these things from others that are still unseen."""
        if self._inquiry.complete or wanted.among or wanted.within or not is_portable(found[0]):
            return False
        look = content_words(wanted.words) - self._matcher.kind_words(wanted.words)
        is_described = any(look & traits(thing) - content_words(thing.kind) for thing in found)
        is_one = wanted.quantity is Quantity.ONE
        return wanted.words.startswith("my ") and is_one and not is_described

    def _is_the_only(self, wanted: Description, fits: Test) -> bool:
        """With nobody to ask, search on until a rival turns up."""

        def has_rival() -> bool:
            return not are_alike(self._inquiry.scene, self._known(wanted, fits))

        self._inquiry.search(wanted.words, (), has_rival)
        return not has_rival()

    def _is_found(self, wanted: Description, fits: Test) -> bool:
        found, scene = self._known(wanted, fits), self._inquiry.scene
        if self._preferences.knows(wanted.words, scene):
            return bool(self._preferences.recall(wanted.words, found, scene))
        return bool(found)

    def _seek_with_help(self, wanted: Description, fits: Test) -> list[Thing]:
        """Ask where it is; if it is not there under that name either, offer what is."""
        what = say_thing(self._inquiry.scene, wanted)
        try:
            named = self._chooser.places(f"I have not found {what}. Where should I look?")
            places = [place.id for place in named]
            self._inquiry.search(wanted.words, places, lambda: False)
            there = [t for place in places for t in self._inquiry.scene.contents(place) if fits(t)]
            found = self._known(wanted, fits, places)
            return found or (self._chooser.instead(what, there) if there else [])
        except Unbound as error:
            if error.status is Status.NOTHING_TO_DO:
                raise
            return []
