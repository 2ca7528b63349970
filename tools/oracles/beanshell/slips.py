"""Makes one everyday slip in a working script. It reads only the text, and knows nothing of the checks."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

# Where a slip starts and ends, and what is written there.
Edit = tuple[int, int, str]
Slip = Callable[[str, Random], Iterator[Edit]]

STRING = r'"(?:[^"\\\n]|\\.)*"'
TYPE = r"(?:[A-Z][\w.]*|int|long|double|boolean|char|byte)(?:<\w+>)?(?:\[\])*"
TYPES = [
    "String",
    "int",
    "long",
    "double",
    "boolean",
    "Integer",
    "Long",
    "List",
    "Map",
    "Set",
    "Date",
    "String[]",
    "StringBuilder",
    "ArrayList",
]
VALUES = ['"1"', "1", "1.5", "1L", "true", "'c'", "null", "new ArrayList()", "new Date()"]
WRAPPERS = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean", "char": "Character"}
MIXED_UP = [
    "size length count getSize",
    "add put append push set",
    "get charAt getValue elementAt",
    "contains containsKey includes has",
    "isEmpty isBlank empty",
    "keySet keys values entrySet",
    "substring subString subList slice",
    "toString asString toText",
    "trim strip chomp",
    "equals equalsIgnoreCase is",
    "remove delete",
    "parse format valueOf",
    "next nextElement hasNext",
    "getTime getTimeInMillis toEpochMilli",
]
READ_AS_A_PATTERN = (
    r"\b(?:split|matches|replaceAll|replaceFirst|compile|format|\w+Format|ofPattern|forPattern)\("
)
READ_AS_A_NAME = r"\b(?:forName|valueOf|getMethod|getField)\("


def masked(script: str) -> str:
    """The script with the insides of its strings and its imports blanked, at the same offsets."""
    text = re.sub(STRING + r"|'.'", lambda it: '"' + "~" * (len(it[0]) - 2) + '"', script)
    return re.sub(r"^import .*", lambda it: " " * len(it[0]), text, flags=re.M)


def found(pattern: str, script: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, masked(script), re.M)


def variables(script: str) -> list[str]:
    return sorted({it[1] for it in found(r"\b([a-z]\w*) [=:] ", script)}) or ["unset"]


def argument_lists(script: str) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """For each call, the offset of its closing parenthesis and the span of each argument."""
    text = masked(script)
    for call in found(r"(?:\.\w+|new [\w.]+|(?:[=(,+] ?|return |^ *)[a-z]\w*)\(", script):
        depth, start, spans = 0, call.end(), []
        for at in range(call.end(), len(text)):
            if depth == 0 and text[at] in ",)":
                spans += [(start, at)] if at > start else []
                start = at + 2
                if text[at] == ")":
                    if not text.startswith(" {", at + 1):
                        yield at, spans
                    break
            depth += (text[at] in "({[") - (text[at] in ")}]")


def arguments(script: str) -> Iterator[tuple[int, int]]:
    return (span for _, spans in argument_lists(script) for span in spans)


def replacing(pattern: str, choices: Callable[[str, str], list[str]]) -> Slip:
    """Writes one of the choices, which depend on the old text and the script, in place of group 1."""

    def slip(script: str, random: Random) -> Iterator[Edit]:
        for it in found(pattern, script):
            if options := choices(script[it.start(1) : it.end(1)], script):
                yield it.start(1), it.end(1), random.choice(options)

    return slip


def passing(choices: Callable[[str, str], list[str]]) -> Slip:
    def slip(script: str, random: Random) -> Iterator[Edit]:
        return ((at, end, random.choice(choices(script[at:end], script))) for at, end in arguments(script))

    return slip


def in_strings_after(call: str, choices: Callable[[str], list[str]]) -> Slip:
    return replacing(call + r'"(~+)"', lambda old, _: choices(old))


def misspelt(name: str) -> list[str]:
    return [name[:-1], name + "s", name[0].swapcase() + name[1:], name[0] + name[2:3] + name[1:2] + name[3:]]


def garbled(pattern: str) -> list[str]:
    dropped = [pattern.replace(mark, "", 1) for mark in ("\\\\", ")", "]", "}", "'") if mark in pattern]
    swaps = [
        ("%s", "%d"),
        ("%d", "%f"),
        ("%", "%%%"),
        ("yyyy", "jjjj"),
        ("mm", "ii"),
        (" ", "T"),
        ("0", "0."),
    ]
    swapped = [pattern.replace(old, new, 1) for old, new in swaps if old in pattern]
    return [*dropped, *swapped, "*" + pattern, pattern + " %s"]


def argument_count(script: str, random: Random) -> Iterator[Edit]:
    for end, spans in argument_lists(script):
        yield end, end, (", " if spans else "") + random.choice(VALUES)
        if spans:
            yield (spans[-2][1] if spans[1:] else spans[0][0]), end, ""


def argument_order(script: str, _: Random) -> Iterator[Edit]:
    for _end, spans in argument_lists(script):
        for (start, middle), (later, end) in pairwise(spans):
            yield start, end, f"{script[later:end]}, {script[start:middle]}"


def dropped_import(script: str, _: Random) -> Iterator[Edit]:
    return ((it.start(), it.end(), "") for it in re.finditer(r"^import .*\n", script, re.M))


def moved_down(script: str, _: Random) -> Iterator[Edit]:
    for it in found(r"^(\w.* = .*;\n)(\w.*;\n)", script):
        yield it.start(), it.end(), script[it.start(2) : it.end()] + script[it.start() : it.end(1)]


def siblings(name: str, script: str) -> list[str]:
    groups = [group.split() for group in MIXED_UP if name in group.split()]
    return groups[0] if groups else [it[1] for it in found(r"\.(\w+)\(", script)]


def other_boxing(name: str, _: str) -> list[str]:
    return [other for pair in WRAPPERS.items() if name in pair for other in pair]


SLIPS: dict[str, Slip] = {
    "argument count": argument_count,
    "argument order": argument_order,
    "argument type": passing(lambda old, _: [*VALUES, f"String.valueOf({old})", f"Arrays.asList({old})"]),
    "argument variable": passing(lambda _, script: variables(script)),
    "assigned value": replacing(r"[\w\]] = ([^;{\n]+);", lambda *_: VALUES),
    "block scope": replacing(rf"^({TYPE} \w+ = .*;)$", lambda old, _: [f"if (true) {{ {old} }}"]),
    "boxing": replacing(r"\b(\w+) \w+ [=:]", other_boxing),
    "call as field": replacing(r"\.\w+(\(\))", lambda *_: [""]),
    "cast": replacing(rf"\(({TYPE})\) [\w(]", lambda *_: TYPES),
    "class name": replacing(r"\b([A-Z][a-z]\w+)\b", lambda old, _: misspelt(old)),
    "declared type": replacing(rf"(?:^ *|for \()({TYPE}) \w+ [=:]", lambda *_: TYPES),
    "dropped call": replacing(r"(\.\w+\([^()]*\))", lambda *_: [""]),
    "dropped import": dropped_import,
    "dropped new": replacing(r"\b(new )[A-Z]", lambda *_: [""]),
    "dropped return": replacing(r"^ +(return )", lambda *_: ["Object unused = "]),
    "field name": replacing(r"\w\.(\w+)\b(?![(.])", lambda old, _: [*misspelt(old), old + "()"]),
    "method declaration": replacing(r"^ *[\w ]*?\b([a-z]\w+)\(.*\) \{", lambda old, _: misspelt(old)),
    "method name": replacing(r"\.(\w+)\(", lambda old, script: siblings(old, script) + misspelt(old)[:1]),
    "name in a string": in_strings_after(READ_AS_A_NAME, misspelt),
    "operator": replacing(r" (==|!=|&&|\+|<|>|\+=) ", lambda *_: ["=", "-", "&&", "+", "<"]),
    "order": moved_down,
    "parameter type": replacing(rf"[(,] ?({TYPE}) \w+[,)]", lambda *_: TYPES),
    "pattern": in_strings_after(READ_AS_A_PATTERN, garbled),
    "receiver": replacing(r"(?<![\w.])([a-z]\w*)\.\w+\(", lambda _, script: variables(script)),
    "result type": replacing(rf"^ *(?:public |static )*({TYPE}|void) \w+\(", lambda *_: [*TYPES, "void"]),
    "static": replacing(r"\b((?:public |static )+)", lambda old, _: [old.partition(" ")[2], old + "static "]),
    "variable name": replacing(r"(?<![\w.])([a-z]\w+)(?=[.,)\[])", lambda old, _: misspelt(old)),
}


def mutants(scripts: list[str], seed: int, each: int) -> dict[str, str]:
    """Up to `each` distinct mutants for every kind of slip, with the kind."""
    random, made = Random(seed), {}
    for kind, slip in SLIPS.items():
        edited = {
            script[:at] + text + script[end:] for script in scripts for at, end, text in slip(script, random)
        }
        options = sorted(edited - set(scripts))
        made.update(dict.fromkeys(random.sample(options, min(each, len(options))), kind))
    return made
