"""Sorts a request's clauses into orders, bans, exceptions and statements."""

from dataclasses import dataclass, field, replace

from taskground_ros.reasoning.embedded.clauses import Clause, in_doing_order
from taskground_ros.reasoning.embedded.commands import read_command
from taskground_ros.reasoning.embedded.grammar import MOVES, Noun
from taskground_ros.reasoning.embedded.orders import PREDICATES, suits
from taskground_ros.reasoning.embedded.pronouns import Pronouns
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.embedded.roles import Command
from taskground_ros.reasoning.embedded.situation import Undecided
from taskground_ros.reasoning.embedded.stance import CORRECTED, OWN_DOING, REPORTED, TAKEN_BACK
from taskground_ros.reasoning.matching import is_portable

_ERRANDS = ("find", "fetch", "hold", "want", "set out")


@dataclass
class Discourse:
    commands: list[Command] = field(default_factory=list)
    """In the order in which to do them."""
    bans: list[Command] = field(default_factory=list)
    statements: list[Clause] = field(default_factory=list)
    spared: list[Noun] = field(default_factory=list)
    """What is excepted, or to be left alone."""
    taken_back: bool = False
    obstacle: Undecided | None = None
    """Why the first order that could not be read was left among the statements."""


def relate(clauses: list[Clause], references: References) -> Discourse:
    return _Reader(clauses, references).run()


class _Reader:
    def __init__(self, clauses: list[Clause], references: References) -> None:
        self.clauses = clauses
        self.references = references
        self.discourse = Discourse()
        self.pronouns = Pronouns(references)
        self.previous: Command | None = None
        self.visited: Noun | None = None
        self.reported_in: int | None = None
        """The sentence that has gone over to someone else's words."""
        self.began_narrative = False
        self.in_narrative = False
        """Whether this clause goes on to tell what someone other than the robot does."""
        self.rest: list[Clause] = []

    def run(self) -> Discourse:
        for index, clause in enumerate(self.clauses):
            self.rest = self.clauses[index + 1 :]
            self.read(clause)
        order = in_doing_order(self.clauses)
        commands = _without_errands(self.discourse.commands)
        commands = [command for command in commands if not command.is_reported] or commands
        self.discourse.commands = sorted(commands, key=lambda command: order.index(command.clause))
        return self.discourse

    def read(self, clause: Clause) -> None:
        discourse = self.discourse
        if "so" in clause.joiners:
            self.reported_in = None
        if REPORTED.search(clause.text):
            self.reported_in = clause.sentence
        goes_on = clause.joiners in ({"and"}, {"and", "then"}) and clause.chunks[0] is clause.verb
        self.in_narrative = goes_on and (self.in_narrative or self.began_narrative)
        self.began_narrative = bool(OWN_DOING.search(clause.text))
        if self.previous and CORRECTED.search(clause.text) and clause.nouns:
            self.pronouns.note_statement(clause)
            corrected = replace(self.previous, things=clause.nouns[:1], clause=clause)
            discourse.commands = [
                *(c for c in discourse.commands if c is not self.previous),
                corrected,
            ]
        elif self.retracts(clause):
            self.take_back(clause)
        elif _is_exception(clause):
            places = self.pronouns.note_statement(clause)
            rooms_only = all(map(self.references.is_room, clause.nouns))
            discourse.spared += [n for n in clause.nouns if rooms_only or n not in places]
        elif not ((command := self.command_in(clause)) and self.take(command)):
            discourse.statements.append(clause)
            if {"stay", "stays"} & set(clause.loose) and "not" not in clause.loose:
                self.spare([noun for noun in clause.nouns[:1] if noun is clause.chunks[0]])
            if clause.words[0] == "in" and clause.nouns and not discourse.commands:
                # As in "In the bedroom, turn off all the lamps".
                self.visited = next(filter(self.references.is_room, clause.nouns[:1]), None)
            self.pronouns.note_statement(clause)

    def retracts(self, clause: Clause) -> bool:
        """Not "no, honey, not jam", nor the end of "that pot is hot, leave it"."""
        if not (TAKEN_BACK.search(clause.text) and (self.previous or len(clause.words) > 1)):
            return False
        if clause.words == ["no"]:
            same = [other for other in self.rest[:2] if other.sentence == clause.sentence]
            return not (len(same) == 2 and same[0].is_fragment and _is_exception(same[1]))
        told = [s for s in self.discourse.statements[-1:] if s.sentence == clause.sentence]
        subjects = (s.chunks[0] for s in told if isinstance(s.chunks[0], Noun))
        topics = [noun for noun in subjects if noun.known or noun.is_elliptical]
        ordered = {noun.head for command in self.discourse.commands for noun in command.things}
        return clause.words[0] != "leave" or all(noun.head in ordered for noun in topics)

    def take_back(self, clause: Clause) -> None:
        """A retraction covers the last sentence that held an order, unless it is about a thing."""
        last = self.previous
        if last and clause.words[:2] == ["leave", "it"] and clause.joiners & {"and", "if"}:
            return
        if last and last.clause.sentence >= clause.sentence - 2:
            commands = self.discourse.commands
            self.discourse.commands = [
                c for c in commands if c.clause.sentence != last.clause.sentence
            ]
        self.discourse.taken_back = True

    def command_in(self, clause: Clause) -> Command | None:
        """A clause without a verb may repeat the last action, ask for a thing, or name a topic."""
        command = read_command(clause, self.references, self.previous)
        if command is None or clause.verb or not clause.is_fragment or not command.things:
            return command
        if not all(
            self.is_known(noun) or noun.is_elliptical or "both" in noun.determiners
            for noun in command.things
        ):
            return None
        if command.action not in MOVES:
            return command
        following = self.rest[0] if self.rest else Clause()
        pronouns = [noun for noun in following.nouns[:1] if noun.is_pronoun]
        takes_it_up = following.verb and not all(map(self.references.is_person, pronouns))
        is_started = following.verb and following.verb.action in ("switch", "switch on")
        goes_further = command.destination and (is_started or following.joiners & {"and", "but"})
        if takes_it_up and "then" not in following.joiners and not goes_further:
            return None
        if command.destination or clause.chunks[-1] == "here":
            return command if self.is_portable(command.things) else None
        goes_on = clause.joiners & {"and", "then", ","} or "too" in clause.loose
        if self.previous and goes_on and self.previous.clause.sentence >= clause.sentence - 2:
            if self.previous.action not in PREDICATES and not self.is_portable(command.things):
                return replace(
                    command,
                    things=self.previous.things,
                    destination=command.things[0],
                    action="place",
                )
            suited = self.references.find(command.things[0], suits(self.previous.action)).things
            if not suited and "." in clause.joiners and self.is_portable(command.things):
                return command
            return replace(self.previous, things=command.things, clause=clause, is_implied=True)
        alone = (
            len(self.clauses) == 1
            or len(command.things) > 2
            or not following.joiners.isdisjoint(("!", ",", "so"))
        )
        return (
            command
            if alone and clause is self.clauses[0] and self.is_portable(command.things)
            else None
        )

    def is_known(self, noun: Noun) -> bool:
        return noun.known or (bool(noun.determiners) and self.references.is_shortened(noun))

    def is_portable(self, nouns: list[Noun]) -> bool:
        things = self.references.find_all(nouns)
        return not things or any(map(is_portable, things))

    def take(self, command: Command) -> bool:
        """Return False if what looked like an order is better read as a statement."""
        if command.action == "check":
            # It only brings a thing up, for the order that follows.
            return False
        if command.action == "go":
            self.visited = next(iter(command.things), None)
            return True
        is_about_a_room = all(map(self.references.is_room, command.things[:1]))
        if command.action == "prepare" and is_about_a_room and self.rest:
            return False  # What follows says how.
        is_a_reason = command.action == "want" and all(n.is_pronoun for n in command.things)
        if is_a_reason and self.previous and self.previous.forbidden:
            return False  # As in "leave the router, I need that".
        self.use_last_destination(command)
        try:
            self.pronouns.resolve(command, self.rest)
        except Undecided as obstacle:
            if not command.is_implied:
                self.discourse.obstacle = self.discourse.obstacle or obstacle
            return False
        if command.is_implied and not any(map(self.is_known, command.things)):
            return False
        # The robot owns nothing, so "your oven" is said to someone else.
        overheard = self.in_narrative or any("your" in n.determiners for n in command.things)
        command.is_reported = overheard or self.reported_in == command.clause.sentence
        self.use_visit(command)
        self.pronouns.note_command(command)
        self.previous = command
        # "Don't start it until you have shut the door" is an order with a delay, not a ban.
        delayed = bool(self.rest) and "until" in self.rest[0].joiners and self.rest[0].verb
        if command.forbidden and not delayed:
            self.ban(command)
        else:
            self.discourse.commands.append(command)
        return True

    def use_last_destination(self, command: Command) -> None:
        """After "put it in the oven", "the door" is the oven's."""
        host = self.previous.destination if self.previous else None
        if not host or command.action != "close" or len(command.things) != 1:
            return
        part = command.things[0]
        is_bare = part.words in (["door"], ["drawer"]) and part.determiners == {"the"}
        if is_bare and not part.room and self.references.find(host, suits("close")).things:
            command.things = [host]

    def use_visit(self, command: Command) -> None:
        """After "go to the desk", that is where things are taken from or put."""
        if self.visited and command.action == "place" and not command.destination:
            command.destination = self.visited
        elif self.visited:
            for noun in command.things:
                if self.references.is_room(self.visited):
                    noun.room = noun.room or self.visited
                elif command.action not in PREDICATES:
                    noun.host = noun.host or self.visited
        if command.action in (*_ERRANDS, "place"):
            self.visited = None

    def ban(self, command: Command) -> None:
        discourse = self.discourse
        discourse.bans.append(command)
        latest = discourse.commands[-1:]
        if not latest or command.action in ("any", latest[0].action):
            self.spare(command.things)

    def spare(self, nouns: list[Noun]) -> None:
        used = [noun for c in self.discourse.commands for noun in (*c.things, c.destination)]
        self.discourse.spared += [noun for noun in nouns if noun not in used]


def _is_exception(clause: Clause) -> bool:
    negated = "not" in clause.chunks[: 1 + 4 * ("but" in clause.joiners)]
    is_bare = clause.verb is None and {"i", "is", "are", "am", "do", "can", "will"}.isdisjoint(
        clause.loose
    )
    excepts = "except" in clause.joiners or (negated and "until" not in clause.joiners)
    return is_bare and bool(clause.nouns) and excepts


def _without_errands(commands: list[Command]) -> list[Command]:
    """In "get the mug and put it in the sink", getting it is no goal of its own."""
    kept = []
    for index, command in enumerate(commands):
        is_brought = command.for_speaker or command.verb == "bring"
        later = [c for c in commands[index + 1 :] if not (is_brought and c.action in PREDICATES)]
        moved = [noun for other in later for noun in other.things]
        if command.action in (*_ERRANDS, "place") and not command.destination and command.things:
            command.things = [noun for noun in command.things if noun not in moved]
            if not command.things:
                continue
        kept.append(command)
    return kept
