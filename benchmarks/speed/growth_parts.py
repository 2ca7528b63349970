"""The names, objects and files that the growth shapes are made of."""

from collections.abc import Iterable

# The text of each file, by its path in the project.
Files = dict[str, str]

# 32, so that five bits choose one.
WORDS = (
    "account alert badge branch budget campus client country desk device domain grade group hire ledger "
    "leave mail office owner payroll phone plant region review risk salary shift site team title vendor zone"
)
SSB = {"build.xml": "<project/>"}


def name(index: int) -> str:
    """Four words, as in `mailSiteHireOwner`. Names that differ by a number would not be taken for slips."""
    words = WORDS.split()
    mixed = index * 648_391
    first, *rest = (words[mixed >> 5 * place & 31] for place in range(4))
    return first + "".join(map(str.title, rest))


def each(count: int, text: str, separator: str = "\n") -> str:
    return separator.join(filled(text, index) for index in range(count))


def filled(text: str, index: int) -> str:
    """NAME, NEXT and TYPO are the index's name, the following one and a slip; INDEX is the number."""
    word = name(index)
    for marker, value in ("NAME", word), ("NEXT", name(index + 1)), ("TYPO", word[:2] + word[3:]):
        text = text.replace(marker, value)
    return text.replace("INDEX", str(index))


def xml(body: str) -> str:
    return f'<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">\n<sailpoint>\n{body}\n</sailpoint>\n'


def one_file(body: str) -> Files:
    return {"config/all.xml": xml(body)}


def many_files(count: int, body: str) -> Files:
    return {f"config/{index % 20}/{index}.xml": xml(filled(body, index)) for index in range(count)}


def source(code: str) -> str:
    return f"<Source><![CDATA[import sailpoint.object.*;\n{code}]]></Source>"


def references(kind: str, names: Iterable[str]) -> str:
    return "".join(f'<Reference class="sailpoint.object.{kind}" name="{it}"/>' for it in names)


def rule(title: str, code: str, *libraries: str, kind: str = "") -> str:
    loaded = f"<ReferencedRules>{references('Rule', libraries)}</ReferencedRules>" if libraries else ""
    typed = f' type="{kind}"' if kind else ""
    return f'<Rule name="{title}" language="beanshell"{typed}>{loaded}{source(code)}</Rule>'


def script(code: str) -> Files:
    return one_file(rule("Long", code, kind="Correlation"))


def library(methods: int) -> Files:
    code = each(methods, "String NAME(String text) { return text.trim(); }")
    return {"config/library.xml": xml(rule("Library", code))}


def template(title: str, body: str, arguments: str = "") -> str:
    inputs = f'<Inputs><Argument name="who" type="sailpoint.object.Identity"/>{arguments}</Inputs>'
    return f'<EmailTemplate name="{title}"><Body>{body}</Body><Signature>{inputs}</Signature></EmailTemplate>'


def identity_attributes(count: int) -> Files:
    attributes = each(count, '<ObjectAttribute name="NAME" type="string"/>')
    return {"config/identity.xml": xml(f'<ObjectConfig name="Identity">{attributes}</ObjectConfig>')}


def workflow(body: str) -> Files:
    return one_file(f'<Workflow name="Long">{body}</Workflow>')
