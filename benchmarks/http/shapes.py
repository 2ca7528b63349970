"""Documents that cost the most for their size. Each shape fills about as many bytes as it is given."""

from collections.abc import Callable
from itertools import count


def repeated(size: int, piece: Callable[[int], str]) -> str:
    pieces = []
    for number in count():
        pieces.append(piece(number))
        size -= len(pieces[-1])
        if size < 0:
            break
    return "".join(pieces[:-1])


# Single quotes and no line breaks, so that JSON adds nothing.
def document(*objects: str) -> str:
    doctype = "<!DOCTYPE sailpoint PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>"
    return f"{doctype}<sailpoint>{''.join(objects)}</sailpoint>"


def rule(script: str, name: str = "Large") -> str:
    return f"<Rule name='{name}' type='IdentityAttribute'><Source>{script}</Source></Rule>"


def huge_script(size: int) -> str:
    return document(rule(repeated(size, lambda n: f"String v{n} = identity.getName().trim() + {n}; ")))


def dense_script(size: int) -> str:
    return document(rule("a=1;" + repeated(size, lambda _: "a=a+a;")))


def many_findings(size: int) -> str:
    return document(rule(repeated(size, lambda n: f"identity.getNme{n}(u{n});")))


def many_rules(size: int) -> str:
    return document(repeated(size, lambda n: rule("return identity.getNme();", f"R{n}")))


def steps_times_methods(size: int) -> str:
    def step(n: int) -> str:
        return f"<Step name='s{n}' action='script:return m{n}(1);'><Transition to='s{n + 1}'/></Step>"

    library = rule(repeated(size // 2, lambda n: f"int m{n}(int a) {{ return a; }} "), "Library")
    reference = "<RuleLibraries><Reference class='sailpoint.object.Rule' name='Library'/></RuleLibraries>"
    return document(library, f"<Workflow name='Large'>{reference}{repeated(size // 2, step)}</Workflow>")


def steps_times_variables(size: int) -> str:
    variables = repeated(size // 2, lambda n: f"<Variable name='v{n}' initializer='script:return {n};'/>")
    steps = repeated(size // 2, lambda n: f"<Step name='s{n}' action='script:return w{n};'/>")
    return document(f"<Workflow name='Large'>{variables}{steps}</Workflow>")


def undefined_references(size: int) -> str:
    steps = repeated(size, lambda n: f"<Step name='s{n}'><Transition to='s0' when='ref:v{n}'/></Step>")
    return document(f"<Workflow name='Large'>{steps}</Workflow>")


def steps_times_inputs(size: int) -> str:
    inputs = repeated(size // 2, lambda n: f"<Variable name='v{n}' input='true'/>")
    call = "<WorkflowRef><Reference class='sailpoint.object.Workflow' name='Called'/></WorkflowRef>"
    steps = repeated(size // 2, lambda n: f"<Step name='s{n}'>{call}</Step>")
    called = f"<Workflow name='Called'>{inputs}<Step name='s' action='script:1'/></Workflow>"
    return document(called, f"<Workflow name='Large'>{steps}</Workflow>")


def declared_inputs(size: int) -> str:
    inputs = repeated(size, lambda n: f"<Argument name='a{n}' type='string'/>")
    signature = f"<Signature><Inputs>{inputs}</Inputs></Signature>"
    return document(f"<Rule name='Large'>{signature}<Source>return a0;</Source></Rule>")


def many_methods(size: int) -> str:
    return document(rule(repeated(size, lambda n: f"int m{n}() {{ return {n}; }} ")))


def unknown_elements(size: int) -> str:
    return document(repeated(size, lambda _: "<a/>"))


ALL = [
    huge_script,
    dense_script,
    many_findings,
    many_rules,
    steps_times_methods,
    steps_times_variables,
    undefined_references,
    steps_times_inputs,
    declared_inputs,
    many_methods,
    unknown_elements,
]
