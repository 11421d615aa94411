"""One English request: commands are read by grammar, and statements by their meaning."""

from collections.abc import Callable
from dataclasses import dataclass

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.arguments import Arguments
from taskground_ros.reasoning.embedded.chunks import chunk
from taskground_ros.reasoning.embedded.clauses import Clause, gives_order, split
from taskground_ros.reasoning.embedded.conditions import is_due
from taskground_ros.reasoning.embedded.discourse import relate
from taskground_ros.reasoning.embedded.enquiries import enquired_about, tell_about
from taskground_ros.reasoning.embedded.grammar import (
    ADVERBS,
    AUXILIARIES,
    LEAD_INS,
    SUBJECTS,
    Noun,
    Verb,
)
from taskground_ros.reasoning.embedded.lexicon import Lexicon
from taskground_ros.reasoning.embedded.names import with_spoken_names
from taskground_ros.reasoning.embedded.needs import Help, Needs
from taskground_ros.reasoning.embedded.orders import PREDICATES, Orders, suits
from taskground_ros.reasoning.embedded.references import References
from taskground_ros.reasoning.embedded.roles import LOCATES, Command
from taskground_ros.reasoning.embedded.situation import Situation, Undecided
from taskground_ros.reasoning.embedded.stance import (
    CONTENT,
    IRONIC,
    UNDERHAND,
    UNSAID,
    is_about_another_time,
)
from taskground_ros.reasoning.embedded.text import correct, tokenise
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.words import FUNCTION_WORDS, word_set
from taskground_ros.world.goals import Goal
from taskground_ros.world.scene import Scene

_OFFER_FROM = 0.12
"""The score from which a need is at least worth a question."""
_BESIDE_AN_ORDER = 0.35
"""How much more sure a need must be when the person has also said what to do."""
_OUT_OF_CONTEXT = 0.1
_NOT_FOR_NOW = 0.2
_MAX_STATEMENTS = 12
_TELLING = word_set(
    "left got like love about see know hate bought made took found saw spilt broke lost forgot ate "
    "drank met spent won sold gave built wrote caught heard felt kept brought"
)
_NO_VERBS = FUNCTION_WORDS | ADVERBS | AUXILIARIES | SUBJECTS | _TELLING
_ABILITIES = "I can only carry, open, close, switch, plug, wipe and wash"

Scorer = Callable[[str], dict[str, float]]


@dataclass(frozen=True)
class Models:
    matcher: Matcher
    score_needs: Scorer
    score_actions: Scorer


class Interpretation:
    def __init__(
        self, request: str, scene: Scene, models: Models, complete: bool, act_from: float
    ) -> None:
        self._request, self._models, self._act_from = request, models, act_from
        self._certainty = 1.0
        self._guesses: dict[Clause, float] = {}
        scene = with_spoken_names(scene, complete)
        lexicon = Lexicon(models.matcher.household, scene)
        words = correct(tokenise(request), lexicon.words, models.matcher.embedder.knows_word)
        self.clauses = split(chunk(words, lexicon))
        for clause in self.clauses:
            self._guess_verb(clause)
        self.references = References(scene, models.matcher, lexicon)
        self.discourse = relate(self.clauses, self.references)
        sources = [noun.host for command in self.discourse.commands for noun in command.things]
        situation = Situation(self.references, complete, sources)
        for clause in self.clauses:
            if not any(noun in self.discourse.spared for noun in clause.nouns):
                situation.note(clause, clause in self.discourse.statements)
        self._orders = Orders(Arguments(situation, self.discourse.spared))
        self._needs = Needs(self._orders)

    @property
    def certainty(self) -> float:
        """That of the weakest step in finding the goals."""
        return min(self._certainty, self._orders.arguments.certainty)

    @property
    def may_harm(self) -> bool:
        """Known once the goals have been sought."""
        return self._orders.arguments.may_harm

    @property
    def is_ordered(self) -> bool:
        return gives_order(self.clauses)

    @property
    def sounds_unmeant(self) -> bool:
        """Whether it is ironic or underhand, or hints at a thing that it does not name."""
        said = " ".join(word for c in self.clauses for word in (*sorted(c.joiners), *c.words))
        ironic = IRONIC.search(self._request.lower())
        return bool(ironic or UNSAID.search(said) or UNDERHAND.search(said))

    def goals(self) -> list[Goal]:
        if self.discourse.obstacle:
            raise self.discourse.obstacle
        goals: list[Goal] = []
        obstacles = []
        for command in self.discourse.commands:
            try:
                goals += self._obey(command)
            except Undecided as obstacle:
                if not command.is_implied or self._is_a_step(command):
                    raise
                obstacles.append(obstacle)
                self.discourse.statements.append(command.clause)
        if goals and (unread := next(filter(self._is_unread_order, self.clauses), None)):
            question = f'I did not follow "{unread.text}". How else can you put that?'
            raise Undecided(Status.NEEDS_CLARIFICATION, question)
        if not goals and self._guesses:
            # There was an order of some sort, and other help is no answer to it.
            self._certainty = 0.0
        goals = self._with_remedies(goals)
        if obstacles and not goals:
            raise obstacles[0]
        if not goals and any(c.verb and c.verb.action == "go" for c in self.clauses[-1:]):
            raise Undecided(Status.NEEDS_CLARIFICATION, "What should I do there?")
        if not goals and (asked := next(filter(None, map(enquired_about, self.clauses)), None)):
            raise Undecided(Status.NOTHING_TO_DO, tell_about(asked, self.references))
        if self.sounds_unmeant:
            self._certainty = 0.0
        return [goal for goal in goals if not self.is_banned(goal)]

    def _is_a_step(self, command: Command) -> bool:
        """In "socks in the machine, and start it", the second half must not be done alone."""
        commands, sentence = self.discourse.commands, command.clause.sentence
        is_among = any(c is not command and c.clause.sentence == sentence for c in commands)
        return is_among and command.destination is not None and command.clause.is_fragment

    def _is_unread_order(self, clause: Clause) -> bool:
        """Doing only the rest of a sequence, such as starting an empty machine, can do harm."""
        if clause not in self.discourse.statements or clause.verb:
            return False
        about_things = any(n.known and not self.references.is_room(n) for n in clause.nouns)
        is_step = "then" in clause.joiners or not {"first", "finally"}.isdisjoint(clause.loose)
        is_step |= self._is_listed_order(clause)
        has_subject = not (SUBJECTS - {"you", "me"}).isdisjoint(clause.loose)
        return about_things and is_step and not has_subject

    def _is_listed_order(self, clause: Clause) -> bool:
        """Such as the end of "eggs in the fridge, and the thingy in the drawer"."""
        follows = any(c.clause.sentence == clause.sentence for c in self.discourse.commands)
        says_where = isinstance(clause.chunks[0], Noun) and not LOCATES.isdisjoint(clause.loose)
        return follows and clause.is_fragment and says_where and "and" in clause.joiners

    def _guess_verb(self, clause: Clause) -> None:
        """Give an action to an unlisted verb, as in "degrease the pan"."""
        start = next((i for i, c in enumerate(clause.chunks) if c not in LEAD_INS), 0)
        word, *rest = clause.chunks[start:]
        if clause.verb or not isinstance(word, str) or word in _NO_VERBS:
            return
        inflected = word.endswith(("ing", "ed", "s")) and not word.endswith("ss")
        thing = next((c for c in rest[:2] if c not in ("up", "down", "out", "off", "me")), None)
        has_subject = not (AUXILIARIES | {"i", "we"}).isdisjoint(rest)
        if inflected or has_subject or not isinstance(thing, Noun) or not thing.determiners:
            return
        bare = (c if isinstance(c, str) else "it" if c is thing else "there" for c in (word, *rest))
        scores = self._models.score_actions(" ".join(bare))
        action = max(scores, key=scores.__getitem__)
        clause.chunks[start] = Verb(action, word, is_guess=True)
        self._guesses[clause] = scores[action] - 0.2

    def _obey(self, command: Command) -> list[Goal]:
        if not is_due(command, self.clauses, self.discourse.statements, self.references):
            return []
        try:
            goals = self._literally(command)
        except Undecided:
            # "Put some music on" and "I need some air" name no thing, but they do tell of a need.
            named = [n for n in command.things if n.known and not self.references.is_room(n)]
            literal = (
                any(n.determiners & {"the", "my"} for n in named) and command.action != "switch on"
            )
            found = None if literal or command.is_implied else self._help_for([command.clause])
            if not (found and found.goals and found.score >= self._act_from + 0.1):
                raise
            goals = found.goals
        in_doubt = command.is_reported or _is_sweeping(command)
        doubt = 0.0 if in_doubt else self._guesses.get(command.clause, 1.0)
        self._certainty = min(self._certainty, doubt)
        return goals

    def _literally(self, command: Command) -> list[Goal]:
        if command.action == "unable":
            raise Undecided(Status.CANNOT, f"I cannot {command.clause.text}: {_ABILITIES}.")
        if not command.things:
            raise Undecided(
                Status.NEEDS_CLARIFICATION, f"What should I {command.verb or 'do that to'}?"
            )
        if sum(word in ("goes", "belongs") for word in command.clause.words) > 1:
            raise Undecided(Status.NEEDS_CLARIFICATION, "Please tell me one thing at a time.")
        able = suits(command.action)
        for noun in command.things if command.is_implied else ():
            if self.references.find(noun).things and not self.references.find(noun, able).things:
                raise Undecided(Status.CANNOT, f"I cannot do that to the {noun.text}.")
        return self._orders.goals(command)

    def _help_for(self, clauses: list[Clause], text: str | None = None) -> Help | None:
        spoken = " ".join(w for c in clauses for w in (*sorted(c.joiners - {"."}), *c.words)).strip(
            ", "
        )
        nouns = [noun for clause in clauses for noun in clause.nouns]
        found = self._needs.best_help(self._models.score_needs(text or spoken), nouns)
        sentences = {clause.sentence for clause in clauses}
        around = " ".join(c.text for c in self.clauses if c.sentence in sentences)
        supposed = any("if" in c.joiners and c.sentence in sentences for c in self.clauses[:1])
        if found and (supposed or is_about_another_time(around)):
            found.score -= _NOT_FOR_NOW
        return found if found and found.score >= _OFFER_FROM else None

    def _with_remedies(self, goals: list[Goal]) -> list[Goal]:
        """Add help for what was stated. Beside an order, a statement is mostly just its reason."""
        discourse = self.discourse
        statements = list(filter(self._may_tell_a_need, discourse.statements))[-_MAX_STATEMENTS:]
        if (
            not statements
            or discourse.taken_back
            or any(CONTENT.search(c.text) for c in statements)
        ):
            return goals
        whole = self._help_for(
            statements, self._request if len(statements) == len(self.clauses) else None
        )
        parts = [
            self._help_for([c]) for c in statements if len(c.words) > 2 and len(statements) > 1
        ]
        for part in filter(None, parts):
            # Out of its context, a clause sounds more like a need than it is.
            part.score -= 0.0 if whole and whole.goals == part.goals else _OUT_OF_CONTEXT
        for found in sorted(filter(None, [whole, *parts]), key=lambda found: -found.score):
            leads = not goals and not discourse.bans
            if leads and found.obstacle and found.score >= self._act_from:
                raise found.obstacle
            bar = (
                _OFFER_FROM
                if leads
                else self._act_from + (0.0 if found.is_urgent else _BESIDE_AN_ORDER)
            )
            sweeping = not leads and not found.is_urgent and len(found.goals) > 2
            if (
                found.goals
                and found.score >= bar
                and not (sweeping or self._needs.is_answered_by(found, goals))
            ):
                self._certainty = min(self._certainty, found.score)
                goals = [*found.goals, *goals] if found.is_urgent else [*goals, *found.goals]
        return goals

    def _may_tell_a_need(self, statement: Clause) -> bool:
        """A question does not, nor does the condition of an order."""
        ordered_in = {command.clause.sentence for command in self.discourse.commands}
        is_condition = statement.joiners & {"if", "unless"} and statement.sentence in ordered_in
        return not (is_condition or enquired_about(statement))

    def is_banned(self, goal: Goal) -> bool:
        bans = (ban for ban in self.discourse.bans if PREDICATES.get(ban.action) is goal.predicate)
        found = (self.references.find(noun).things for ban in bans for noun in ban.things)
        return any(thing.id == goal.args[0] for things in found for thing in things)


def _is_sweeping(command: Command) -> bool:
    """To "turn on everything in the kitchen" would include the stove and the tap."""
    whole_room = any(n.words == ["everything"] and n.room and not n.host for n in command.things)
    return whole_room and command.action not in ("switch off", "close")
