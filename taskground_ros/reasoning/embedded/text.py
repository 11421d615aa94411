"""From speech or hasty typing to plain words: contractions, fillers, shorthand and typos."""

import re
import unicodedata
from collections.abc import Callable, Collection

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from taskground_ros.reasoning.embedded.idioms import END, OBJECT, said_plainly
from taskground_ros.reasoning.words import word_set
from taskground_ros.world.kinds import singular

_STATE = r"(it|that|they|you|the \w+( \w+)?) (is|are|has|have)( been| both| all)? \w+( there)?"
_APOSTROPHES = str.maketrans("’‘`", "'''")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\by'?all\b", "you"),
        # Quoted speech is not an order, unless the quotes hold the whole request.
        (r"(?<=\w)(\W*)[\"“][^\"”]*\s[^\"”]*[\"”]", r"\1 so "),
        (r"\s[-–—]+\s|[–—()]|\bcomma\b", " , "),
        (r"\.{2,}|…|\bfull stop\b", " . "),
        (r"&|\+", " and "),
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|have|has|had|[cw]ould|should|need)n'?t\b", r"\1 not"),
        (r"\b(must|ought)n'?t\b", r"\1 not"),
        (r"\b(under no circumstances?|on no account|by no means)\b", "do not"),
        (r"\bi'?m\b", "i am"),
        (r"\bive\b", "i have"),
        (r"\blet'?s\b", "let us"),
        (
            r"\b(it|t?here|that|what|who|s?he|where|\w+body|\w+one|\w+thing)'s\b(?<!phone's)",
            r"\1 is",
        ),
        (r"\b(that|there|what)s\b", r"\1 is"),
        (r"'s(?=\s*([,.;!?]|$))", ""),
        (r"'re\b", " are"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"'d\b", " would"),
        (r"(\w{3})in'(?!\w)", r"\1ing"),
        (r"\btee ?vee\b", "tv"),
        (r"\ba/c\b", "air conditioner"),
        (r"\b(at once|right away|this instant|if only)\b", " "),
        (r"\b((last|next) \w+|yesterday|tomorrow|tonight)'s\b(?= (?!a\b|the\b))", " "),
        (rf"\bbefore you do( that)?{END}", "beforehand"),
        (r", all (?=(in|into|on|onto)\b)", " , "),
        (
            r"\b(when|once) (you|it|they) (is|are)( both| all)? (finished|done)\b(?! with)",
            " , then ",
        ),
        (r"\b(in|into) the wash\b", r"\1 the washing machine"),
        (r"\b(start|run) the wash\b", r"\1 it"),
        (r"\b(start|run|kick off|set off) (a|the) (cycle|program(me)?)\b(?! on)", "start it"),
        (r"(?<=\w) would be (great|nice|lovely|good|wonderful|ideal)(?=\s*([,.!]|$))", " ,"),
        (r"\b(hang|hold) on\b(?=\W*([,.!]|no\b|a (sec|min)))", "wait"),
        (r"\b(get|set) (it|them) (brewing|humming|spinning|playing)\b", r"start \2"),
        (r"\b(thank you|if you (please|would|could|can|(do|would) not mind))\b", " , "),
        (rf"(?<=\w) for (me|us){END}", " here"),
        (r"\b(both|two|three) (sets|pairs) of\b", r"\1"),
        (r"\bfor (me|us)\b|\bside by side\b|\bby hand\b", " "),
        (r"\bwhile you are (at it|up|(in |out |up |down )?there)\b", " , "),
        (r"\b(be a (dear|love|pal|darling)|go ahead|do me a favou?r)( and)?\b", " , "),
        (r"\b(when|if) you (get|have) a (chance|moment|minute|sec|second)\b", " , "),
        (r"\b(as well as|along with|together with|plus)\b", "and"),
        (r"\b(start|begin)( off)? by (?=\w+ing\b)", "first by "),
        (r"\b(followed|finish|end)( off| up)? by (?=\w+ing\b)", " , then by "),
        (r"\b(first of all|first off|to (begin|start) with|for starters)\b", "first"),
        (r"\b(last of all|at the (very )?end(?! of))\b", "finally"),
        (r"\b(the )?(first|next|last) thing( you do| to do)? is( to)?\b", r"\2"),
        # Speech leaves out the comma of "once it is hot, bring it".
        (rf"\b((once|when|after) {_STATE}) (?!(in|on|at|to|from)\w* )(?=\w+ {OBJECT})", r"\1 , "),
        (r"\b(after|following) that\b(?! \w+[.!?])", " , then "),
        (r"\b(afterwards?|only then|followed by)\b", " , then "),
        (r"\b(when|once) that is done\b", " , then "),
        (r"\bbefore (that|anything else)\b", " , first "),
        (r"\bprior to\b", "before"),
        (r"\bas soon as\b", "once"),
        (r"\b(apart|aside) from\b|\b(other than|except for|excluding|only not)\b", "except"),
        (r"\bbut not\b(?! until| before)", "except"),
        (r"\b((every|all)\w*( \w+){0,3}) but (?=(the|my)\b)", r"\1 except "),
        (r"\bin (every room|all( the)? rooms)\b", "everywhere"),
        (r"\b(back )?(in|to) (its|their) (usual |proper |right )?(place|spot)s?\b", "away"),
        (r"\bhands off\b", "do not touch"),
        (r"\b(next to|close to|in front of|alongside|nearest|closest to|opposite)\b", "near"),
        (r"\bon top of\b", "on"),
        (r"\b(on|in) to (?=the|my|a\b)", r"\1to "),
        (r"\b(out of|off of|out from)\b", "from"),
        (r"\binside of\b", "inside"),
        (r"\b(located|situated)\s+(?=(at|on|in)\b)", ""),
        (
            r"\b(in|around|all over) the (whole )?(house|home|flat|apartment)\b(?! office)",
            "everywhere",
        ),
    )
]
_SHORTHAND = {"u": "you", "ya": "you", "ur": "your", "n": "and", "em": "them", "da": "the"}
_SHORTHAND |= {"teh": "the", "thru": "through", "lite": "light", "lites": "lights", "b4": "before"}
_SHORTHAND |= {"gimme": "give me", "lemme": "let me", "wanna": "want to", "gonna": "going to"}
_SHORTHAND |= {"outta": "from", "till": "until", "til": "until", "upon": "on", "r": "are"}
_FILLERS = word_set(
    "um umm uh uhh er erm hmm hey hi hello yo oi ok okay oh please pls plz kindly thanks thx ta "
    "cheers robot just quickly quick gently carefully simply maybe perhaps possibly basically"
)
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*|'s\b|[,.;:?!]")


def tokenise(text: str) -> list[str]:
    """Lower-case words and punctuation, with contractions spelt out and fillers dropped."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = said_plainly(text.translate(_APOSTROPHES))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    words: list[str] = []
    for token in _WORD.findall(text):
        for word in _SHORTHAND.get(token, token).split():
            if word not in _FILLERS and [word] != words[-1:]:
                words.append(word)
    return words


def correct(
    words: list[str], vocabulary: Collection[str], is_word: Callable[[str], bool]
) -> list[str]:
    """Replace what is no known word by the closest word of the vocabulary, if one is close."""

    def corrected(word: str) -> str:
        stems = {
            word,
            singular(word),
            word.removesuffix("s"),
            word.removesuffix("ed"),
            word.removesuffix("ing"),
        }
        if (
            len(word) < 3
            or not word.isalpha()
            or any(s in vocabulary for s in stems)
            or is_word(word)
        ):
            return word
        return closest(word, vocabulary) or word

    return [corrected(word) for word in words]


def closest(word: str, vocabulary: Collection[str]) -> str | None:
    slips = 2 if len(word) > 7 else 1
    near = process.extract(word, vocabulary, scorer=DamerauLevenshtein.distance, score_cutoff=slips)
    # People rarely get the first letter wrong, and drop letters more often than they add them.
    ranked = sorted((cost, -len(match), match) for match, cost, _ in near if match[0] == word[0])
    return ranked[0][2] if ranked else None
