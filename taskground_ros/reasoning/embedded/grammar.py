"""The closed word classes that the shallow grammar relies on, and the pieces that it builds."""

from dataclasses import dataclass, field, replace

from taskground_ros.reasoning.words import word_set

BREAKS = word_set(", . ; : ? !")
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "couple": 2}
NUMBERS |= {str(number): number for number in range(1, 10)}
PRONOUNS = word_set("it them him they mine")
JOINERS = word_set(
    "and then but so or before after once until when while because if since as though unless except"
)
AUXILIARIES = word_set(
    "is are was were am be been has have had do does did will would can could should must may "
    "might shall need needs goes go belongs belong wants"
)
ADVERBS = word_set(
    "up down back away again too here there now first next also still very already instead alone "
    "everywhere somewhere anywhere later today tonight tomorrow yesterday earlier soon right not "
    "never around round across through straight properly yet asap ready anymore no well dear love "
    "mate darling beforehand obviously second last lastly"
)
SUBJECTS = word_set(
    "i you we me us she he myself who what which where why how whichever whatever somebody someone "
    "nobody anybody anyone everybody everyone"
)
LEAD_INS = word_set(
    "you can could would will to do not never mind now first firstly next also finally lastly "
    "second secondly third try let us may should must have having is it possible no need there "
    "help me remember forget be sure why and then so well right actually still only instead "
    "an awful bother trouble like yeah last by"
)
"""Words that may come before the verb of a command."""
RESULTS = {
    **dict.fromkeys(("on", "running", "going", "started"), "switch on"),
    **dict.fromkeys(("off", "stopped"), "switch off"),
    **dict.fromkeys(("open", "opened", "opening"), "open"),
    **dict.fromkeys(("closed", "shut", "closing", "shutting", "drawn"), "close"),
    **dict.fromkeys(("clean", "cleaned", "cleaning", "washed", "washing", "wash"), "clean"),
    **dict.fromkeys(("wiped", "wiping", "wipe", "rinse", "rinsed", "scrub", "scrubbed"), "clean"),
    **dict.fromkeys(
        ("heated", "heating", "warmed", "warming", "reheated", "reheating", "microwaved"), "heat"
    ),
    **dict.fromkeys(("unplugged", "unplugging", "disconnected"), "unplug"),
    **dict.fromkeys(("plugged", "plugging"), "plug in"),
    **dict.fromkeys(("chilled", "chilling", "refrigerated", "refrigerating"), "chill"),
    "once-over": "clean",
    "ready": "prepare",
}
"""Words that say how a thing should end up, as in "I want the window open", and their actions."""
VAGUE = word_set(
    "thing things stuff everything something anything items objects gadget whatever whatsit thingy "
    "place spot"
)
MOVES = word_set("place throw fetch want")
"""The actions whose verbs may go on to say where a thing goes."""


@dataclass(eq=False)
class Noun:
    """One mention of something, and what the words after it say about where it is."""

    words: list[str]
    """Empty for a pronoun."""
    determiners: set[str] = field(default_factory=set)
    known: bool = False
    """Whether the lexicon has a noun among the words."""
    is_plural: bool = False
    described: list[str] = field(default_factory=list)
    """Free description after the noun, such as "with a black handle"."""
    room: "Noun | None" = None
    host: "Noun | None" = None
    near: "Noun | None" = None
    hinted_room: "Noun | None" = None
    """A room that was mentioned with it in passing, and so only breaks ties."""
    besides: "Noun | None" = None
    """For "the other one": what it is other than."""

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def phrase(self) -> str:
        return " ".join([*self.words, *self.described]).replace(" ,", ",").replace(" ;", ";")

    @property
    def head(self) -> str:
        return self.words[-1] if self.words else ""

    def surroundings(self, depth: int = 3) -> "Noun":
        """A copy whose chain of places is cut short, since pronouns can tie it in a loop."""
        places = {"room": self.room, "host": self.host, "near": self.near, "besides": self.besides}
        cut = {
            role: n.surroundings(depth - 1) if n and depth else None for role, n in places.items()
        }
        return replace(self, **cut)  # type: ignore[arg-type]

    @property
    def is_pronoun(self) -> bool:
        return not self.words

    @property
    def is_elliptical(self) -> bool:
        """Such as "the kitchen one"."""
        return self.head in ("one", "ones")


@dataclass(frozen=True)
class Verb:
    action: str
    text: str
    is_guess: bool = False


Chunk = str | Noun | Verb
