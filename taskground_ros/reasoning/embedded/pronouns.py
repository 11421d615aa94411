"""What "it", "them", "the kitchen one" and "there" stand for."""

from dataclasses import dataclass, replace
from itertools import pairwise

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.grammar import MOVES, Noun
from taskground_ros.reasoning.embedded.orders import PREDICATES, needed_for, suits
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.embedded.roles import Command
from taskground_ros.reasoning.embedded.situation import Undecided
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.reasoning.words import PREPOSITIONS
from taskground_ros.world.goals import STATES
from taskground_ros.world.scene import is_surface
from taskground_ros.world.things import Affordance, Relation

_REMEMBERED = 12


@dataclass(frozen=True)
class _Mention:
    nouns: list[Noun]
    is_place: bool = False
    """It followed a preposition, which makes it a less likely topic."""
    was_ordered: bool = False


class Pronouns:
    """Is told each clause in turn, and fills in the commands' pronouns from the earlier ones."""

    def __init__(self, references: References) -> None:
        self._references = references
        self._mentions: list[_Mention] = []
        self._loaded: Noun | None = None
        """Where the last order to move something put it."""

    def note_statement(self, clause: Clause) -> list[Noun]:
        """Let "my phone is on the bed" tell which phone. Return the nouns that are places."""
        places: list[Noun] = []
        topics: list[list[Noun]] = []
        for before, noun in pairwise(["", *clause.chunks]):
            if not isinstance(noun, Noun):
                continue
            if before in PREPOSITIONS:
                places.append(noun)
                self._place(topics[-1] if topics else [], str(before), noun)
            elif noun.is_pronoun or noun.is_elliptical:
                topics.append(self._topic())
            elif before == "and" and topics and not places:
                topics[-1].append(noun)
            else:
                topics.append([noun])
        self._mentions += [_Mention([noun], is_place=True) for noun in places if noun.words]
        self._mentions += [_Mention(group) for group in reversed(topics) if group]
        return places

    def note_command(self, command: Command) -> None:
        if command.destination:
            self._loaded = command.destination
            self._mentions.append(_Mention([command.destination], is_place=True))
        if command.things:
            self._mentions.append(_Mention(command.things, was_ordered=not command.is_implied))
        if command.destination and command.relation is Relation.INSIDE:
            holders = self._references.find(command.destination).things
            if holders and all(map(is_portable, holders)):
                # Once a bag is packed, "it" is the bag.
                self._mentions.append(_Mention([command.destination], was_ordered=True))

    def _topic(self) -> list[Noun]:
        topics = (m.nouns for m in self._recent() if not m.is_place)
        return next((nouns for nouns in topics if nouns[0].known), [])

    def _place(self, nouns: list[Noun], preposition: str, place: Noun) -> None:
        for noun in nouns:
            if self._references.is_room(place):
                holder = noun.host or noun
                holder.hinted_room = holder.hinted_room or place
            elif preposition in ("on", "in", "at", "inside") and place.known:
                noun.host = noun.host or place
            elif preposition in ("by", "near", "beside", "with") and place.known:
                noun.near = noun.near or place

    def resolve(self, command: Command, rest: list[Clause]) -> None:
        later = [noun for clause in rest[:3] for noun in clause.nouns if noun.known]
        if (
            not command.things
            and self._mentions
            and (command.action in PREDICATES or command.destination)
        ):
            command.things = [Noun([], {"it"})]
        things = []
        for noun in command.things:
            if not (noun.is_pronoun or noun.is_elliptical):
                things.append(self._as_before(noun))
            elif noun.is_elliptical and things:
                things += _standing_for(noun, things[-1:])
            elif group := self._antecedent(command, noun, later):
                things += _standing_for(noun, group)
            elif not command.forbidden and command.action != "unable":
                raise Undecided(Status.NEEDS_CLARIFICATION, "Which thing do you mean?")
        command.things = things
        self._resolve_destination(command, later)

    def _as_before(self, noun: Noun) -> Noun:
        """A noun that is said again keeps the place, and the longer name, that it was given."""
        if not (noun.host or noun.room or noun.near):
            said = {n.text for m in self._mentions for n in m.nouns if n.head == noun.head}
            is_bare = noun.determiners == {"the"} and len(noun.words) == 1 and not noun.described
            noun.words = said.pop().split() if is_bare and len(said) == 1 else noun.words
            for earlier in (n for m in self._mentions for n in m.nouns if n.words == noun.words):
                noun.host, noun.near = earlier.host or noun.host, earlier.near or noun.near
                noun.hinted_room = earlier.hinted_room or noun.hinted_room
        return noun

    def _antecedent(self, command: Command, pronoun: Noun, later: list[Noun]) -> list[Noun]:
        """The mention that the action suits best; among equals, the latest."""

        def promise(mention: _Mention) -> float:
            things = self._references.find(mention.nouns[0]).things
            suited = list(filter(suits(command.action), things))
            if not things:
                # It may be something not seen yet, which is still better than the wrong thing.
                carried = command.action not in PREDICATES or command.action == "clean"
                told_of = self._promise_unseen(mention.nouns[0], command.action)
                return (2.0 if mention.was_ordered and carried else told_of) - mention.is_place
            score = 2.0 * bool(suited) - 1.2 * mention.is_place
            if command.action in PREDICATES:
                state, value = STATES[PREDICATES[command.action]]
                score += 1.5 * any(thing.states.get(state) is (not value) for thing in suited)
            is_many = len(mention.nouns) > 1 or mention.nouns[0].is_plural
            score -= 0.5 * (("it" if is_many else "them") in pronoun.determiners)
            if command.action == "switch on" and suited and mention.nouns == [self._loaded]:
                score += 2.0
            wiped_down = command.action == "clean" and "down" in command.particles
            return score - 2 * (wiped_down and any(map(is_portable, things)))

        candidates = [*self._recent(), *(_Mention([n], True) for n in later)]
        things = (m for m in candidates if not self._references.is_room(m.nouns[0]))
        return max(things, key=promise, default=_Mention([])).nouns

    def _promise_unseen(self, noun: Noun, action: str) -> float:
        """Just above a suitable place, unless it is no household thing or its kind is unsuited."""
        kind = self._references.matcher.kind_of(noun.text) if noun.known else None
        needed = needed_for(action)
        return 0.9 if kind and (needed is None or needed in kind.can) else 0.7

    def _as_mentioned(self, destination: Noun) -> Noun:
        """Fill in "to her", "next to it" and "in the blue one"."""
        is_person, recent = self._references.is_person, self._recent()
        if destination.is_pronoun and is_person(destination):
            nouns = (n for m in recent for noun in m.nouns for n in (noun, noun.near))
            return next((n for n in nouns if n and n.words and is_person(n)), destination)
        is_beside_it = destination.near is not None and destination.near.is_pronoun
        if destination.words == ["surface"] and is_beside_it and self._loaded:
            has_room = self._references.find(self._loaded, is_surface).things
            return self._loaded if has_room else Noun(["surface"], near=self._loaded)
        places = [mention.nouns[0] for mention in recent if mention.is_place]
        if destination.is_elliptical and places:
            return _standing_for(destination, places[:1])[0]
        return self._as_before(destination) if destination.words else destination

    def _recent(self) -> list[_Mention]:
        """The latest first."""
        return self._mentions[: -_REMEMBERED - 1 : -1]

    def _resolve_destination(self, command: Command, later: list[Noun]) -> None:
        """Fill in "put it there" and "put the dishes in"."""
        recent = self._recent()
        if command.destination:
            command.destination = self._as_mentioned(command.destination)
            if self._references.is_person(command.destination):
                return
        elif command.action == "set out" and not command.for_speaker:
            # As in "wipe the table, then set out the cups".
            ordered = (noun for m in recent if m.was_ordered for noun in m.nouns)
            tables = (n for n in ordered if self._references.find(n, is_surface).things)
            command.destination = next(tables, None)
        inside = "in" in command.particles or command.verb.startswith(("load", "add"))
        unsaid = not command.destination and (inside or "there" in command.particles)
        pronoun = command.destination is not None and command.destination.is_pronoun
        if not (pronoun or (unsaid and command.action in MOVES)):
            return
        can = {Affordance.CONTAIN} if inside else {Affordance.CONTAIN, Affordance.SUPPORT}
        places = [mention.nouns[0] for mention in recent if mention.is_place and unsaid]
        others = [*places[:1], *(m.nouns[0] for m in recent), *later]
        hosts = (n for n in others if self._references.find(n, lambda t: bool(can & t.can)).things)
        command.destination = next((noun for noun in hosts if noun not in command.things), None)
        command.action = "place" if command.action in MOVES else command.action
        command.relation = command.relation or (Relation.INSIDE if inside else None)


def _standing_for(noun: Noun, group: list[Noun]) -> list[Noun]:
    if noun.is_pronoun and noun.determiners == {"one"}:
        return [replace(noun, words=group[0].words, determiners={"any"}, known=True)]
    if noun.is_pronoun and "other" not in noun.determiners:
        for meant in group:
            meant.host, meant.room = meant.host or noun.host, meant.room or noun.room
        return group
    if noun.words[:-1] or noun.host or noun.room or noun.near:
        return [replace(noun, words=[*noun.words[:-1], group[0].head], known=True)]
    if "other" in noun.determiners:
        return [Noun([group[0].head], known=True, besides=group[0])]
    return group if noun.determiners else [replace(group[0], determiners={"any"}, is_plural=False)]
