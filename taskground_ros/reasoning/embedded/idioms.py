"""Set ways of asking for a chore, and the plain order that each one means."""

import re

OBJECT = r"(it|them|the|my|his|her|our|those|that|this|both)\b"
END = r"(?= *([,.;!?]|(and|then|after)\b|$))"
"""The clause ends here."""
_PULL = r"(take|pull|yank|get)( out)?"
_OUT = r"( out)?( (of|at|from) the (wall|socket|outlet))?"
_SCRUB = r"(wash|wipe|clean|scrub|rinse|brush)"
_DIRT = r"the (crumbs|mess|grease|mud|dust|dirt)"
_MACHINE = r"the (washer|washing machine|dishwasher|dryer)"

_MEANINGS = {
    rf"(set (it|her) (off|going)|let it run|start her( up)?|get that going){END}": "start it",
    rf"(give it (a whizz?|\w+ (minutes|seconds))|whizz? it){END}": "start it",
    rf"((fire|boot) it up|get it cooking|((?<=, )|(?<=then ))blend( it)?){END}": "start it",
    rf"(hit|press|push) (the (start )?button|brew|go){END}": "start it",
    r"(?<=toaster)(,| and|, then) ((push|put) it down|down with it)\b": " and start it",
    r"(start|run) the water\b(?! \w)": "turn on the tap",
    r"(close|shut) (the (lid|cover)|its (lid|cover|door))\b(?! of| on)": "shut it",
    rf"put (the|its) (lid|cover) (back )?(on|down){END}": "shut it",
    rf", (the )?lid (on|down){END}": " ",
    rf"{_PULL} (its|the) (plug|cord)\b{_OUT}{END}": "unplug it",
    rf"{_PULL} (both|their) (the |their )?(plugs|cords)\b{_OUT}": "unplug them",
    rf"{_PULL} (?P<owner>the \w+( \w+)?)'s (plug|cord)\b{_OUT}": r"unplug \g<owner>",
    rf"{_SCRUB} (all )?(the|that|those) [\w-]+( \w+)? (off( of)?|out of) (?={OBJECT})": "clean ",
    rf"({_SCRUB}|get|knock) {_DIRT} (off|from) (?={OBJECT})": "clean ",
    rf"{_SCRUB} (out |off |up )?{_DIRT}( out| off)?{END}": "clean it",
    rf"(run|put) ([^,.;]+) through ({_MACHINE})\b": r"put \2 in \3 and start \3",
    rf"hang on ?to (?={OBJECT})": "do not touch ",
    rf"{_SCRUB} the top of\b": "clean",
    r"tumble[ -]dry\b": "tumble",
    r"(on|in) there with it\b": r"\1 there",
    rf"(make sure of it|see to it|see that (it is|it's|they are)){END}": " ",
}
_IDIOMS = [(re.compile(rf"\b{idiom}"), meaning) for idiom, meaning in _MEANINGS.items()]


def said_plainly(text: str) -> str:
    """`text` is in lower case."""
    for idiom, meaning in _IDIOMS:
        text = idiom.sub(meaning, text)
    return text
