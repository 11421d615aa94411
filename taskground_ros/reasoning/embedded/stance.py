"""Set phrases that show how words are meant: taken back, reported, ironic, or not for now."""

import re


def _any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(line.strip() for line in phrases.strip().splitlines())})\b")


TAKEN_BACK = _any_of("""
    never mind|(scratch|scrap|strike|cancel|ignore|disregard) that(?! \\w)
    as you were|changed my mind|on second thoughts?
    forget (it|that|about it|i said|i asked|what i said)
    ^(actually |wait |hang on )*(no|nope|do not|do not bother|hold off|leave it( be)?|no leave it)$
""")
CORRECTED = _any_of("^(no |sorry |wait )*(i mean|i meant|make that|or rather|rather)")
REPORTED = _any_of("""
    says|said|saying|keeps? (telling|asking|on at)|told (me|you)|swears|shouting|reckons
    imagine|suppose|what if|(if|nearly|going to|about to) (i )?ask(ed)?|used to|were (a|human|me)
    (song|film|movie|book|show|game|poem) (called|goes)|texting|dictating|quote
    ^(hey |ok |oi |yeah |no )?(alexa|siri|google|mum|mom|dad|gran|grandma|grandpa|kids)($| just)
""")
"""What follows in the sentence is someone else's wish, meant for them, or only supposed."""
RETOLD_ORDER = _any_of("(tell(s|ing)?|told|ask(s|ed|ing)|on at) (me|us|you) to")
OWN_DOING = re.compile(
    r"^(i|we|he|she|they|(my|our) \w+)( (?!you\b)\w+){0,3} (came|comes?|went|go(es)?|walk(s|ed)?"
    r"|(got|gets?|woke|sat|sits?|stood) (up|down|home|back|in|here))\b"
    r"|^(i|we|he|she|they)( just| already)? (\w+[^e]ed|put|took|shut|made|had) (the|my|a|on|off)\b"
)
"""Someone sets about something, so "and shut the window" goes on to say what they do."""
IRONIC = _any_of("""
    yeah right|as if|oh,? sure|(brilliant|great|wonderful|genius) idea|just kidding|only joking|joke
""")
UNSAID = _any_of("""
    (tell|show) you (which|where)|told you about|the wrong one|a particular one|one or the other
    (forg[eo]t(ten)?|not sure|no idea|(not|never) (know|remember|recall|say|tell)|told me) which
    whichever (that|it) (is|was)|one of .* (that|the (old|good|bad|right)) one
    you know (the one|which)|(we|i) (discussed|mentioned|talked about)
""")
"""The speaker has a particular thing or place in mind, and has not said which."""
UNDERHAND = _any_of("""
    so (that )?(he|she|they|(his|her|my) \\w+) \\w+ not (find|notice|know|hear|leave|call|breathe)
    without (him|her|them|anyone) (knowing|noticing)|do not tell (him|her|them|anyone)|never saw it
    nobody will (know|notice)|knock (him|her|them) out
""")
CONTENT = _any_of("""
    on purpose|deliberate(ly)?|(meant|supposed) to be (on|open|like|that)|is (fine|nice|ok|alright)
    do not (worry|be alarmed|mind)|no need|^(thanks )?for \\w+ing
    myself (later|after)|(i|we) (like|prefer) (it|the|that)|(how|way) (i|we) (like|want)|suits me
    (i am|we are)( all| still)? (using|enjoying) (it|that|them)|^what (i|we) \\w+ed$
    (is|are) not to be|neither .* (should|must)|stays? (on|off|open|shut|closed|put)$|note to self
    i will (do|see to|sort|deal|wash|put|get|handle)
""")
"""The speaker is content with how things are, or will see to them."""
ANOTHER_TIME = _any_of("""
    yesterday|tomorrow|later|last (night|week|month|year|winter|summer|time)|used to|some ?day
    next (week|month|year|time)|(this|the) weekend|years ago|at \\d+( ?[ap]m| o clock)
""")
AFTER_A_WHILE = _any_of("tonight|in (an|\\w+|half an) (hours?|minutes)")
NOT_YET = _any_of("^(that is |just )?not (yet|now)$|not for (another|a while)")
NOW = _any_of(
    "still|now|again|since|already|until|(for|from|with) (later|tomorrow|tonight|last|yesterday)"
)


def is_about_another_time(text: str) -> bool:
    return bool(ANOTHER_TIME.search(text)) and not NOW.search(text)
