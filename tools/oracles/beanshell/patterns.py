"""One-line scripts that hand Java a pattern, put together at random from the pieces of its language."""

import json
from random import Random

DATE = (
    "y yyyy MM MMMMMM d ddd HH a aa T t X XXXX Z VV V u L ' ' - : [ ] # { B p pp O OO c cc v S SSSSSSSSSS n g"
)
REGEX = (
    r"a z 0 . * + ? ( ) ( ) [ ] [ ] [^ {{ }} {2} {2,} {3,1} { } | ^ $ - && , \ \d \b \. \y \1 \0 \07 \x4 "
    r"\x41 \u0041 \Q \E \p{L} \p{ \pL \k<n> \t \R (?: (?i) (?<n> (?<= (?P<n> (?x) # é "
    r"\p{Alpha} \p{Word} \p{IsLatin} \p{InNowhere} \p \cA \x{41} \x{ \0377 \v \uD83D \uDE00 (?- (?<! a-z"
)
LANGUAGES = {
    "java.util.regex.Pattern.compile({});": REGEX,
    'String.format({}, 1, "a", 2.5);': "% % % %s %d %f s d f x c b n t tY - 0 5 , + .2 . 1$ 3$ 4$ < # "
    "( i e g o a h",
    'java.text.MessageFormat.format({}, 1, "a");': "{ { } } {0} {1 {0 0 a ' '' , ,number ,date ,text -1 "
    "{0,number, {0,date, {0,choice, #.# .0 yy T 0#a | 1<b",
    "new java.text.DecimalFormat({});": "# # 0 0 , . ; ' - % E a",
    "new java.text.SimpleDateFormat({});": DATE,
    "java.time.format.DateTimeFormatter.ofPattern({});": DATE,
    "org.joda.time.format.DateTimeFormat.forPattern({});": DATE,
}


def random_patterns(seed: int, each: int) -> dict[str, str]:
    """Each script, with the call that it makes."""
    random = Random(seed)
    return {
        call.format(json.dumps("".join(random.choices(pieces.split(), k=random.randint(1, 6))))): call
        for call, pieces in LANGUAGES.items()
        for _ in range(each)
    }
