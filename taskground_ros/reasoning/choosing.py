"""Settles on one of several candidates, asking only while the choice is real."""

from collections.abc import Callable, Sequence

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.inquiry import CALLED_OFF, Inquiry, Unbound
from taskground_ros.reasoning.matching import Matcher, is_portable
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.reasoning.questions import (
    Choice,
    are_alike,
    is_called_off,
    is_yes,
    understand_choice,
    understand_claim,
    which_is_yours,
    which_object,
    which_place,
)
from taskground_ros.world.goals import Description, Quantity
from taskground_ros.world.routes import travel
from taskground_ros.world.scene import is_carrier
from taskground_ros.world.things import Thing
from taskground_ros.world.wording import say_thing


def is_place(thing: Thing) -> bool:
    return thing.is_room or is_carrier(thing)


class Chooser:
    def __init__(self, inquiry: Inquiry, matcher: Matcher, preferences: Preferences) -> None:
        self._inquiry = inquiry
        self._matcher = matcher
        self._preferences = preferences

    def things(self, wanted: Description, options: list[Thing]) -> list[Thing]:
        """What to act on: one thing, unless all were asked for."""
        scene = self._inquiry.scene
        if wanted.quantity is Quantity.ALL:
            return self._from_one_source(wanted, options)
        asked = False
        while not are_alike(scene, options) and self._needs_a_say(wanted, options):
            portable = is_portable(options[0])
            question = (
                which_object(scene, options) if portable else self._which(wanted, options, "use")
            )
            choice, asked = self._ask(question, options)[0], True
            options = list(choice.things) or options
            if choice.wants_all:
                return options
            if choice.any_will_do:
                return [self._handiest(options)]
        chosen = self._handiest(self._from_one_source(wanted, options))
        if asked and wanted.quantity is Quantity.ONE:
            self._preferences.remember(wanted.words, chosen, scene)
        return [chosen]

    def host(self, wanted: Description, options: list[Thing], subject: str) -> Thing:
        """Where to put the subject."""
        scene = self._inquiry.scene
        options = self.familiar(wanted, options) or options
        purpose = f"put {say_thing(scene, subject)} on"
        # A look that the map does not record can be checked only by asking.
        by_look = self._inquiry.can_ask and self._matcher.says_more_than_known(
            wanted.words, options
        )
        if not by_look:
            present = {place.host for place in scene[subject].places}
            options = [host for host in options if host.id not in present] or options
        asked = False
        while wanted.quantity is Quantity.ONE and not are_alike(scene, options):
            (choice, answer), asked = (
                self._ask(self._which(wanted, options, purpose), options),
                True,
            )
            if choice.any_will_do:
                return self._handiest(list(choice.things), subject)
            # Asked which table, a person may well answer that they meant the cabinet.
            named = [] if is_portable(options[0]) else self._places_named(answer)
            corrected = bool(named) and are_alike(scene, named) and not named[0].is_room
            options = named if corrected else list(choice.things) or options
        if by_look:
            options = [
                self._pointed_out(options, lambda host: f"Should I {purpose} this {host.kind}?")
            ]
        chosen = self._handiest(options, subject)
        if asked:
            self._preferences.remember(wanted.words, chosen, scene)
        return chosen

    def places(self, question: str) -> list[Thing]:
        """Ask for a place, and return the rooms or carriers that the answer names."""
        answer = self._inquiry.ask(question)
        if places := self._places_named(answer):
            return places
        if is_called_off(answer):
            raise Unbound(Status.NOTHING_TO_DO, CALLED_OFF)
        raise Unbound(Status.NEEDS_CLARIFICATION, f"I do not know that place. {question}")

    def instead(self, missing: str, there: list[Thing]) -> list[Thing]:
        """Offer what was found in place of something that nothing there is known as."""
        question = (
            f"I see nothing that I know as {missing}. {which_object(self._inquiry.scene, there)}"
        )
        choice, answer = self._ask(question, there)
        return there if len(there) == 1 and is_yes(answer) else list(choice.things)

    def familiar(self, wanted: Description, options: list[Thing]) -> list[Thing]:
        """The options known to be meant, by their owner or by an earlier answer."""
        scene, is_mine = self._inquiry.scene, wanted.words.startswith("my ")
        owned = [t for t in options if is_mine and t.owner in ("me", scene.speaker)]
        return self._preferences.recall(wanted.words, owned or options, scene) or owned

    def claimed(self, wanted: Description, options: list[Thing]) -> list[Thing]:
        """Ask which of these is the speaker's. None may be."""
        scene = self._inquiry.scene
        answer = self._inquiry.ask(which_is_yours(scene, options), options)
        choice = understand_claim(answer, options, scene, self._matcher)
        if choice.called_off:
            raise Unbound(Status.NOTHING_TO_DO, CALLED_OFF)
        if choice.any_will_do and choice.things:
            return [self._handiest(list(choice.things))]
        if len(choice.things) == 1:
            self._preferences.remember(wanted.words, choice.things[0], scene)
        return list(choice.things)

    def _needs_a_say(self, wanted: Description, options: list[Thing]) -> bool:
        if wanted.quantity is Quantity.ONE or len(self._sources(wanted, options)) > 1:
            return True
        kinds = self._matcher.household.kinds
        unlike = len({(kinds.guess(t.kind) or t.kind, t.look) for t in options}) > 1
        return wanted.offer and unlike and self._inquiry.can_ask

    def _sources(self, wanted: Description, options: list[Thing]) -> list[Thing]:
        """The carriers that hold the options, if the person meant one carrier in particular."""
        if not isinstance(wanted.within, Description) or wanted.within.quantity is not Quantity.ONE:
            return []
        scene = self._inquiry.scene
        stations = [scene[scene.station(thing.id)] for thing in options]
        in_rooms = (
            all(scene[place].is_room for place in wanted.within.among) and wanted.within.among
        )
        return [] if in_rooms else list({station.id: station for station in stations}.values())

    def _from_one_source(self, wanted: Description, options: list[Thing]) -> list[Thing]:
        scene = self._inquiry.scene
        sources = self._sources(wanted, options)
        while len(sources) > 1 and not are_alike(scene, sources):
            question = which_place(scene, sources[0].kind, sources, "look at")
            sources = list(self._ask(question, sources)[0].things) or sources
        if not sources or not self._inquiry.can_ask:
            return options
        what = options[0].kind
        source = self._pointed_out(
            sources, lambda s: f"Should I take the {what} from this {s.kind}?"
        )
        return [thing for thing in options if scene.station(thing.id) == source.id]

    def _pointed_out(self, twins: list[Thing], question: Callable[[Thing], str]) -> Thing:
        """Words cannot tell twins apart, so the robot stands at one and asks."""
        *tried, last = sorted(twins, key=lambda twin: travel(self._inquiry.scene, None, twin.id))
        for twin in tried:
            self._inquiry.go_to(twin.id)
            answer = self._inquiry.ask(question(twin), [twin])
            if is_yes(answer):
                return twin
            if is_called_off(answer) and answer.lower().strip(" .!") != "no":
                raise Unbound(Status.NOTHING_TO_DO, CALLED_OFF)
        return last

    def _which(self, wanted: Description, options: Sequence[Thing], purpose: str) -> str:
        kind = self._matcher.kind_of(wanted.words)
        return which_place(self._inquiry.scene, kind.name if kind else "one", options, purpose)

    def _ask(self, question: str, options: list[Thing]) -> tuple[Choice, str]:
        answer = self._inquiry.ask(question, options)
        choice = understand_choice(answer, options, self._inquiry.scene, self._matcher)
        if choice.called_off:
            raise Unbound(Status.NOTHING_TO_DO, CALLED_OFF)
        return choice, answer

    def _places_named(self, answer: str) -> list[Thing]:
        scene = self._inquiry.scene
        places = list(filter(is_place, scene))
        named = understand_choice(answer, places, scene, self._matcher).things
        return [t for t in named if t.is_room] or list(named if len(named) < len(places) else ())

    def _handiest(self, options: list[Thing], near: str | None = None) -> Thing:
        scene = self._inquiry.scene

        def trouble(thing: Thing) -> tuple[bool, int, float]:
            return (
                thing.is_("dirty"),
                len(scene.shut_around(thing.id)),
                travel(scene, near, thing.id),
            )

        return min(options, key=trouble)
