"""The goals that a command asks for."""

from collections.abc import Iterator
from dataclasses import replace

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.arguments import Arguments
from taskground_ros.reasoning.embedded.grammar import Noun
from taskground_ros.reasoning.embedded.references import Test, prefer
from taskground_ros.reasoning.embedded.roles import Command
from taskground_ros.reasoning.embedded.situation import Undecided, among
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.world.goals import STATES, USUAL_PLACE, Argument, Goal, Predicate, Quantity
from taskground_ros.world.scene import is_carrier
from taskground_ros.world.things import STATE_NEEDS, Affordance, Relation, State, Thing

PREDICATES = {
    "switch on": Predicate.SWITCHED_ON,
    "switch off": Predicate.SWITCHED_OFF,
    "open": Predicate.OPEN,
    "close": Predicate.CLOSED,
    "plug in": Predicate.PLUGGED_IN,
    "unplug": Predicate.UNPLUGGED,
    "clean": Predicate.CLEAN,
}
# People "shut the tap" and "open the light".
_SAID_FOR = {"open": "switch on", "close": "switch off"}
_TO_THE_PERSON = ("fetch", "want", "set out", "find")
_CARRYING = (*_TO_THE_PERSON, "place", "throw", "hold", "put away", "discard", "chill", "heat")
_FOR_WASHING = ("washing appliance", "sink", "hamper")
_DOSES = ("tablet", "tab", "pod", "capsule", "powder", "soap", "detergent")
_IMPLIED_HOSTS = {
    "discard": ("bin",),
    "chill": ("fridge", "cold storage"),
    "heat": ("microwave", "oven"),
}
_HOSTS_OF_VERBS = {
    "bake": ("oven",),
    "roast": ("oven",),
    "toast": ("toaster",),
    "tumble": ("dryer",),
    "freeze": ("freezer", "cold storage"),
    "recycle": ("recycling bin", "bin"),
}


def suits(action: str) -> Test:
    """A test for the things that an action can be done to."""
    if action not in PREDICATES:
        return is_portable if action in _CARRYING else lambda _: True
    needed = needed_for(action)
    return lambda thing: needed is None or needed in thing.can


def needed_for(action: str) -> Affordance | None:
    """What a thing must afford for its state to be changed by the action."""
    return STATE_NEEDS.get(STATES[PREDICATES[action]][0]) if action in PREDICATES else None


class Orders:
    def __init__(self, arguments: Arguments) -> None:
        self.arguments = arguments
        self.situation = arguments.situation
        self.references = arguments.references
        self.scene = arguments.scene
        self._meant: dict[Noun, list[Argument]] = {}
        """What each noun of the request turned out to mean, for later pronouns."""

    def goals(self, command: Command) -> list[Goal]:
        if command.action == "prepare":
            return list(self._prepare(command))
        return [goal for noun in command.things for goal in self._goals_for(noun, command)]

    def _goals_for(self, noun: Noun, command: Command) -> Iterator[Goal]:
        action = self._fitted_action(noun, command.action)
        if action in PREDICATES:
            yield from self._set_state(noun, action, "everywhere" in command.particles)
            return
        subjects = self._meant[noun] = self._meant.get(noun) or self._movable(noun, command)
        for subject in subjects:
            if action == "hold":
                yield Goal(Predicate.HOLDING, (subject,))
            elif action == "put away" and not command.destination:
                yield Goal(Predicate.INSIDE, (subject, USUAL_PLACE))
            else:
                yield self.placed(subject, self._host(command, subject), command.relation)
        if action == "heat" and subjects:
            yield Goal(Predicate.SWITCHED_ON, (self._host(command, subjects[0]),))

    def _fitted_action(self, noun: Noun, action: str) -> str:
        """Settle a loose verb by what the thing affords and the state it is in."""
        things = self.references.find(noun).things
        opens, switches = (any(map(suits(verb), things)) for verb in ("open", "switch on"))
        fixed = bool(things) and not any(map(is_portable, things))
        if action in _SAID_FOR and switches and not opens:
            return _SAID_FOR[action]
        if action == "switch off" and opens and not switches and "appliance" not in things[0].tags:
            return "close"
        if fixed and (action, opens) == ("hold", True):
            return "open"
        if fixed and (action, switches) == ("heat", True):
            return "switch on"
        gets_lights = action == "fetch" and fixed and "lighting" in things[0].tags
        if action not in ("switch", "draw") and not gets_lights:
            return action
        if action == "draw":
            return (
                "open"
                if things and all(t.is_("closed") for t in self.situation.in_context(things))
                else "close"
            )
        states = {
            t.states.get(State.ON)
            for t in self.situation.in_context(things)
            if suits("switch on")(t)
        }
        if len(states) != 1 or None in states:
            raise Undecided(
                Status.NEEDS_CLARIFICATION, f"Should I switch the {noun.text} on or off?"
            )
        return "switch off" if True in states else "switch on"

    def _set_state(self, noun: Noun, action: str, everywhere: bool) -> Iterator[Goal]:
        state, value = STATES[PREDICATES[action]]
        meant = replace(noun, determiners=noun.determiners | {"each"}) if everywhere else noun
        is_lights = self.references.split_room(noun.words)[1] in (["light"], ["lights"])
        if action == "switch off" and is_lights and noun.determiners & {"all", "every"}:
            # "All the lights" takes in the lamps; "all the ceiling lights" does not.
            meant = replace(meant, words=[*noun.words[:-1], "lighting"])
        # To do the laundry is to wash what is dirty, not all that is not known to be clean.
        only_dirty = action == "clean" and any(
            thing.is_("dirty") for thing in self.references.find(noun).things
        )

        def needs_it(thing: Thing) -> bool:
            return thing.is_("dirty") if only_dirty else thing.states.get(state) is not value

        if noun not in self._meant:
            self._meant[noun] = self.arguments.subjects(meant, suits(action), needs_it)
        yield from (Goal(PREDICATES[action], (subject,)) for subject in self._meant[noun])

    def _movable(self, noun: Noun, command: Command) -> list[Argument]:
        if command.action == "put away" and self.references.find(noun, is_carrier).things:
            # To tidy a table is to put away what lies on it.
            noun = Noun(["everything"], host=noun)
        hosts = self.references.find(command.destination).things if command.destination else []
        to_wash = any(not host.tags.isdisjoint(_FOR_WASHING) for host in hosts)
        if (
            to_wash
            and self.situation.complete
            and {"dirty", "clean", "both"}.isdisjoint((*noun.words, *noun.determiners))
        ):
            dirty = replace(noun, words=["dirty", *noun.words])
            noun = dirty if any(t.is_("dirty") for t in self.references.find(noun).things) else noun
        if any("washing appliance" in host.tags for host in hosts):
            noun = self._as_detergent(noun, hosts[0])
        there = {host.id for host in hosts} if len(hosts) == 1 else set()
        return self.arguments.subjects(
            noun, is_portable, lambda thing: there.isdisjoint(p.host for p in thing.places)
        )

    def _as_detergent(self, noun: Noun, machine: Thing) -> Noun:
        """The "tablet" that goes in a dishwasher is no computer."""
        if noun.head not in _DOSES or len(noun.words) > 1:
            return noun
        chemicals = (t for t in self.scene.tagged("chemical") if is_portable(t))
        doses = [t for t in chemicals if t.kind.endswith((noun.head, f"{noun.head}s", "detergent"))]
        for_dishes = "dishwasher" in machine.tags
        doses = prefer(doses, lambda dose: ("dish" in dose.kind) == for_dishes)
        doses = [dose for dose in doses if for_dishes or "dish" not in dose.kind]
        return replace(noun, words=doses[0].kind.split()) if doses else noun

    def _host(self, command: Command, subject: Argument) -> Argument:
        if command.destination:
            settled = self._meant.get(command.destination, [])
            if len(settled) == 1 and settled[0] != subject:
                return settled[0]
            host = self.arguments.host(command.destination, subject)
            self._meant[command.destination] = [host]
            return host
        if command.action not in _IMPLIED_HOSTS:
            if command.action in _TO_THE_PERSON or command.for_speaker:
                return self.situation.beside_person()
            raise Undecided(Status.NEEDS_CLARIFICATION, "Where should I put it?")
        kinds = _HOSTS_OF_VERBS.get(command.verb) or _IMPLIED_HOSTS[command.action]
        return self.any_of(kinds, subject)

    def any_of(self, kinds: tuple[str, ...], subject: Argument) -> Argument:
        """A container of the first of these kinds that the home has."""
        for kind in kinds:
            if hosts := [t for t in self.scene.tagged(kind) if Affordance.CONTAIN in t.can]:
                hosts = prefer(
                    hosts, lambda host: any(t.id == subject for t in self.scene.children(host.id))
                )
                return among(kind, hosts, Quantity.ANY)
        raise Undecided(Status.CANNOT, f"I know of no {kinds[0]} in this home.")

    def placed(self, subject: Argument, host: Argument, relation: Relation | None = None) -> Goal:
        """The relation that was said, unless the host only affords the other."""
        ids = [host] if isinstance(host, str) else host.among
        can = self.scene[ids[0]].can if ids else frozenset(Affordance)
        supports, contains = Affordance.SUPPORT in can, Affordance.CONTAIN in can
        stores = relation is None and Affordance.OPEN in can and bool(ids)
        inside = contains and (relation is Relation.INSIDE or stores or not supports)
        return Goal(Predicate.INSIDE if inside else Predicate.ON, (subject, host))

    def _prepare(self, command: Command) -> Iterator[Goal]:
        """Ready means: devices on, furniture and dishes clean, and the things set out on it."""
        surface: Argument | None = None
        portable: list[Argument] = []
        for noun in command.things:
            for subject in self.arguments.subjects(noun, lambda _: True, lambda _: True):
                known = [subject] if isinstance(subject, str) else subject.among
                thing: Thing | None = self.scene[known[0]] if known else None
                if thing and Affordance.SWITCH in thing.can:
                    yield Goal(Predicate.SWITCHED_ON, (subject,))
                elif thing and not is_portable(thing):
                    surface = subject
                    yield Goal(Predicate.CLEAN, (subject,))
                else:
                    portable.append(subject)
        for subject in portable:
            words = self.scene[subject].kind if isinstance(subject, str) else subject.words
            if "dish" in self.references.matcher.wider_kinds(words):
                yield Goal(Predicate.CLEAN, (subject,))
            yield self.placed(
                subject, surface or self._host(replace(command, action="fetch"), subject)
            )
