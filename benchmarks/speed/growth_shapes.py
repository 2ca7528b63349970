"""Made-up projects that grow in one direction, for growth.py. Most give a finding for each thing in them."""

from collections.abc import Callable

from growth_parts import (
    SSB,
    Files,
    each,
    filled,
    identity_attributes,
    library,
    many_files,
    name,
    one_file,
    references,
    rule,
    script,
    source,
    template,
    workflow,
    xml,
)

Shape = Callable[[int], Files]

SHAPES: dict[str, Shape] = {}


def shape(files: Shape) -> Shape:
    SHAPES[files.__name__] = files
    return files


@shape
def dangling_references(n: int) -> Files:
    return many_files(n, rule("NAME", "return 1;", "TYPO"))


@shape
def references_in_one_file(n: int) -> Files:
    return one_file(each(n, rule("NAME", "return 1;", "TYPO")))


@shape
def duplicate_objects(n: int) -> Files:
    return many_files(n, rule("Same", "return INDEX;"))


@shape
def rules_that_call_rules(n: int) -> Files:
    code = 'Map given = new HashMap(); given.put("NEXT", 1); NAME.toString();\n'
    return many_files(
        n, rule("NAME", code + 'context.runRule(context.getObject(Rule.class, "NEXT"), given);')
    )


@shape
def callers_of_one_rule(n: int) -> Files:
    code = 'Map given = new HashMap(); given.put("NAME", 1);\n'
    caller = rule("NAME", code + 'context.runRule(context.getObject(Rule.class, "Called"), given);')
    return many_files(n, caller) | one_file(rule("Called", each(n, "TYPO.toString();")))


@shape
def rules_that_lack_a_variable(n: int) -> Files:
    return many_files(n, rule("NAME", "return TYPO.toString();"))


@shape
def chained_libraries(n: int) -> Files:
    return many_files(n, rule("NAME", "NAME() { return NEXT(); } lacksINDEX();", "NEXT"))


@shape
def rules_times_library_methods(n: int) -> Files:
    return library(n) | many_files(n, rule("Use NAME", 'return NAME("a").length();', "Library"))


@shape
def steps_times_library_methods(n: int) -> Files:
    steps = each(n, f'<Step name="NAME"><Script>{source("NAME(null).length();")}</Script></Step>')
    loaded = f"<RuleLibraries>{references('Rule', ['Library'])}</RuleLibraries>"
    return library(n) | workflow(loaded + steps)


@shape
def misspelt_steps(n: int) -> Files:
    steps = each(n, '<Step name="NAME"><Transition to="TYPO"/></Step>')
    return workflow(steps)


@shape
def steps_times_variables(n: int) -> Files:
    step = '<Step name="NAME" action="script:return NAME + TYPO;" resultVariable="NEXT">'
    steps = each(n, step + '<Arg name="value" value="ref:TYPO"/><Transition to="NEXT"/></Step>')
    variables = each(n, '<Variable name="NAME" input="true"/>')
    return workflow(variables + steps)


@shape
def subprocesses(n: int) -> Files:
    called = f"<WorkflowRef>{references('Workflow', ['NEXT'])}</WorkflowRef>"
    step = f'<Step name="Call"><Arg name="given" value="script:return TYPO;"/>{called}</Step>'
    return many_files(n, f'<Workflow name="NAME"><Variable name="given" input="true"/>{step}</Workflow>')


@shape
def fields_that_read_unknown_names(n: int) -> Files:
    fields = each(n, f'<Field name="NAME" type="string"><Script>{source("return TYPO;")}</Script></Field>')
    return one_file(f'<Form name="Long" type="Workflow"><Section>{fields}</Section></Form>')


@shape
def missing_tokens(n: int) -> Files:
    tokens = {"dev.target.properties": each(n, "%%NAME%%=1")}
    return SSB | tokens | many_files(n, rule("NAME", 'return "%%TYPO%%";'))


@shape
def tokens_in_one_file(n: int) -> Files:
    tokens = {"dev.target.properties": each(n, "%%NAME%%=1")}
    return SSB | tokens | script(each(n, 'log.debug("%%NAME%% %%TYPO%%");'))


@shape
def ignore_patterns(n: int) -> Files:
    patterns = each(n // 3, "custom/old/NAME.xml\n**/NAME*.xml\nNAME/**")
    target = {"dev.target.properties": "%%A%%=1", "dev.ignorefiles.properties": patterns}
    return SSB | target | many_files(n, rule("NAME", "return 1;"))


@shape
def targets(n: int) -> Files:
    tokens = {f"{name(index)}.target.properties": f"%%HOST%%=host{index}" for index in range(n)}
    return SSB | tokens | many_files(50, rule("NAME", 'return "%%HOST%%".lenght() + "%%NAME%%";'))


@shape
def templates(n: int) -> Files:
    return many_files(n, template("NAME", "Dear $who.displayNam, $TYPO"))


@shape
def one_long_template(n: int) -> Files:
    body = each(n, "#set($ownINDEX = $NAME.trim()) $TYPO $who.displayNam")
    return one_file(template("Long", body, each(n, '<Argument name="NAME" type="string"/>')))


@shape
def filters(n: int) -> Files:
    code = 'QueryOptions NAME = new QueryOptions(); NAME.addFilter(Filter.eq("TYPO", 1));\n'
    code += "context.countObjects(Identity.class, NAME);"
    return identity_attributes(n) | script(each(n, code))


@shape
def attributes(n: int) -> Files:
    code = 'return identity.getAttribute("TYPO") + identity.getAttribute("NAME");'
    return identity_attributes(n) | many_files(n, rule("NAME", code, kind="IdentityCreation"))


@shape
def custom_keys(n: int) -> Files:
    entries = each(n, '<entry key="NAME" value="1"/>')
    custom = one_file(f'<Custom name="Settings"><Attributes><Map>{entries}</Map></Attributes></Custom>')
    return custom | many_files(n, rule("NAME", 'context.getObject(Custom.class, "Settings").get("TYPO");'))


@shape
def applications(n: int) -> Files:
    attribute = '<AttributeDefinition name="NAME" type="string"/>'
    schema = f'<Schemas><Schema objectType="account" identityAttribute="TYPO">{attribute}</Schema></Schemas>'
    application = f'<Application name="NAME" type="DelimitedFile">{schema}</Application>'
    code = 'Link link = new Link(); link.getAttribute("TYPO"); context.getObject(Application.class, "NAME");'
    return many_files(n, application + rule("NAME", code))


@shape
def roles_that_inherit(n: int) -> Files:
    parent = f"<Inheritance>{references('Bundle', ['NEXT'])}</Inheritance>"
    return many_files(n, f'<Bundle name="NAME" type="business">{parent}</Bundle>')


@shape
def one_long_script(n: int) -> Files:
    block = "Identity NAME = context.getObjectById(Identity.class, all); "
    block += "if (NAME != null) all += NAME.getName();"
    return script('String all = "";\n' + each(n, block))


@shape
def slips_in_one_script(n: int) -> Files:
    return script(each(n, 'String NAME = "a"; NAME.lenght(); TYPO.trim(); TYPO(); Missing_INDEX.of();'))


@shape
def methods_in_one_script(n: int) -> Files:
    method = "NAME(text) { Map seen = new HashMap(); seen.put(text, 1); return NEXT(text.trim()); }"
    return script(each(n, method) + filled('NAME("a");', 0))


@shape
def steps_times_library_variables(n: int) -> Files:
    steps = each(n, f'<Step name="NAME"><Script>{source("NAME.length();")}</Script></Step>')
    loaded = f"<RuleLibraries>{references('Rule', ['Library'])}</RuleLibraries>"
    constants = xml(rule("Library", each(n, 'String NAME = "INDEX";')))
    return {"config/library.xml": constants} | workflow(loaded + steps)


@shape
def steps_that_call_missing_methods(n: int) -> Files:
    steps = each(n, f'<Step name="NAME"><Script>{source("TYPO(null);")}</Script></Step>')
    loaded = f"<RuleLibraries>{references('Rule', ['Library'])}</RuleLibraries>"
    return library(n) | workflow(loaded + steps)


@shape
def rules_that_call_missing_methods(n: int) -> Files:
    return library(n) | many_files(n, rule("Use NAME", 'return TYPO("a");', "Library", kind="Correlation"))


@shape
def filters_in_many_files(n: int) -> Files:
    code = 'context.getUniqueObject(Identity.class, Filter.eq("TYPO", 1));'
    return identity_attributes(n) | many_files(n, rule("NAME", code))


@shape
def merged_attributes(n: int) -> Files:
    fragment = '<ObjectConfig name="Identity"><ObjectAttribute name="extra"/></ObjectConfig>'
    return attributes(n) | {"config/merge.xml": xml(f'<ImportAction name="merge">{fragment}</ImportAction>')}


@shape
def merge_fragments(n: int) -> Files:
    fragment = '<ObjectConfig name="Identity"><ObjectAttribute name="NAME" type="string"/></ObjectConfig>'
    return identity_attributes(1) | many_files(n, f'<ImportAction name="merge">{fragment}</ImportAction>')


@shape
def one_wide_schema(n: int) -> Files:
    columns = each(n, '<AttributeDefinition name="NAME" type="string"/>')
    schema = f'<Schemas><Schema objectType="account">{columns}</Schema></Schemas>'
    fields = each(n, '<Field name="TYPO" type="string" value="a"/>')
    form = f'<Form name="New" objectType="account" type="Create">{fields}</Form>'
    policy = f"<ProvisioningForms>{form}</ProvisioningForms>"
    return one_file(f'<Application name="Wide" type="DelimitedFile">{policy}{schema}</Application>')


@shape
def roles_with_entitlements(n: int) -> Files:
    columns = each(n, '<AttributeDefinition name="NAME" type="string" entitlement="true"/>')
    schema = f'<Schemas><Schema objectType="account">{columns}</Schema></Schemas>'
    held = '<Constraints><Filter operation="EQ" property="TYPO" value="a"/></Constraints>'
    target = references("Application", ["Wide"])
    profile = f"<Profile><ApplicationRef>{target}</ApplicationRef>{held}</Profile>"
    roles = many_files(n, f'<Bundle name="NAME" type="it"><Profiles>{profile}</Profiles></Bundle>')
    return roles | one_file(f'<Application name="Wide" type="DelimitedFile">{schema}</Application>')


@shape
def includes(n: int) -> Files:
    actions = each(n, '<ImportAction name="include" value="WEB-INF/config/custom/0/TYPO.xml"/>')
    return SSB | many_files(n, rule("NAME", "return 1;")) | one_file(actions)


@shape
def names_with_tokens(n: int) -> Files:
    return SSB | many_files(n, rule("NAME %%SITE%%", "return 1;", "TYPO"))


@shape
def imports_in_one_script(n: int) -> Files:
    return script(each(n, "import com.example.Missing_INDEX;") + each(n, "new Missing_INDEX();"))


@shape
def one_long_map(n: int) -> Files:
    return script("Map all = new HashMap();" + each(n, 'all.put("NAME", all.get("NEXT"));'))


@shape
def one_long_chain_of_branches(n: int) -> Files:
    return script('String key = "";' + each(n, 'if ("NAME".equals(key)) { key = "NEXT"; }', " else "))


@shape
def queries_in_one_script(n: int) -> Files:
    code = 'context.getConnection().prepareStatement("select TYPO from spt_identity where id = ?");'
    return script(each(n, code))


@shape
def invalid_elements(n: int) -> Files:
    return one_file(each(n, '<Rule name="NAME" TYPO="a"><NEXT/></Rule>'))


@shape
def syntax_errors(n: int) -> Files:
    return script(each(n, 'String NAME = "a"'))


@shape
def rules_of_one_workflow(n: int) -> Files:
    steps = each(n, '<Variable name="NAME"/>') + each(n, '<Step name="NAME" action="rule:NAME"/>')
    return workflow(steps) | many_files(n, rule("NAME", "return NAME + TYPO;"))


@shape
def forms_of_one_workflow(n: int) -> Files:
    steps = each(n, '<Step name="NAME"><Approval><Arg name="workItemForm" value="NAME"/></Approval></Step>')
    field = f'<Field name="a" type="string"><Script>{source("return TYPO;")}</Script></Field>'
    return workflow(steps) | many_files(
        n, f'<Form name="NAME" type="Workflow"><Section>{field}</Section></Form>'
    )


@shape
def templates_of_one_workflow(n: int) -> Files:
    sent = '<Arg name="template" value="NAME"/><Arg name="NAME" value="a"/>'
    steps = each(n, f'<Step name="NAME" action="call:sendEmail">{sent}</Step>')
    return workflow(steps) | many_files(n, template("NAME", "$NAME $TYPO"))


@shape
def senders_of_one_template(n: int) -> Files:
    step = '<Step name="Send" action="call:sendEmail"><Arg name="template" value="Long"/></Step>'
    senders = many_files(n, f'<Workflow name="NAME"><Variable name="NAME"/>{step}</Workflow>')
    return senders | one_file(template("Long", each(n, "$NAME")))


@shape
def rules_of_one_configuration(n: int) -> Files:
    origin = (
        f'<AttributeSource name="NAME"><RuleRef>{references("Rule", ["NAME"])}</RuleRef></AttributeSource>'
    )
    attributes = each(n, f'<ObjectAttribute name="NAME" type="string">{origin}</ObjectAttribute>')
    rules = many_files(n, rule("NAME", "return TYPO;"))
    return rules | one_file(f'<ObjectConfig name="Identity">{attributes}</ObjectConfig>')


@shape
def rules_of_one_form(n: int) -> Files:
    fields = each(
        n, f'<Field name="NAME" type="string"><RuleRef>{references("Rule", ["NAME"])}</RuleRef></Field>'
    )
    rules = many_files(n, rule("NAME", "return NEXT + TYPO;", kind="FieldValue"))
    return rules | one_file(f'<Form name="Long" type="Workflow"><Section>{fields}</Section></Form>')


@shape
def rules_that_one_rule_runs(n: int) -> Files:
    calls = each(n, 'context.runRule(context.getObject(Rule.class, "NAME"), given);')
    return script("Map given = new HashMap();" + calls) | many_files(n, rule("NAME", "return TYPO;"))


@shape
def rules_in_their_callers_file(n: int) -> Files:
    steps = each(n, '<Step name="NAME" action="rule:NAME"/>')
    return one_file(f'<Workflow name="Long">{steps}</Workflow>' + each(n, rule("NAME", "return TYPO;")))


@shape
def unassigned_outputs(n: int) -> Files:
    steps = each(n, '<Step name="NAME" action="script:return NEXT;"/>')
    return workflow(each(n, '<Variable name="NAME" output="true"/>') + steps)


@shape
def steps_times_libraries(n: int) -> Files:
    steps = each(n, f'<Step name="NAME"><Script>{source("NAME();")}</Script></Step>')
    loaded = f"<RuleLibraries>{references('Rule', map(name, range(n)))}</RuleLibraries>"
    return workflow(loaded + steps) | many_files(n, rule("NAME", "NAME() { return 1; }"))


@shape
def fragments_times_readers(n: int) -> Files:
    attribute = '<ObjectAttribute name="NAME" type="string"/>'
    merge = (
        f'<ImportAction name="merge"><ObjectConfig name="Identity">{attribute}</ObjectConfig></ImportAction>'
    )
    readers = many_files(n, rule("NAME", 'return identity.getAttribute("TYPO");', kind="IdentityCreation"))
    return (
        identity_attributes(1)
        | readers
        | {f"config/merge/{it}.xml": xml(filled(merge, it)) for it in range(n)}
    )


@shape
def java_sources(n: int) -> Files:
    code = "package com.example; public class ClassINDEX { public void NAME() {} }"
    sources = {f"src/com/example/Class{it}.java": filled(code, it) for it in range(n)}
    return SSB | sources | many_files(n, rule("NAME", "return context.TYPO();"))


@shape
def returns_of_one_method(n: int) -> Files:
    returns = each(n, 'if ("NAME".equals(key)) return "NEXT";')
    return script(f"pick(key) {{ {returns} return null; }}" + each(n, 'pick("NAME").length();'))


@shape
def declared_inputs(n: int) -> Files:
    inputs = each(n, '<Argument name="NAME" type="string"/>')
    code = source(each(n, "NAME.lenght(); TYPO.trim(); TYPO();"))
    return one_file(f'<Rule name="Long"><Signature><Inputs>{inputs}</Inputs></Signature>{code}</Rule>')


@shape
def inputs_that_a_caller_passes(n: int) -> Files:
    code = "Map given = new HashMap();" + each(n, 'given.put("NAME", "a");')
    caller = rule("Caller", code + 'context.runRule(context.getObject(Rule.class, "Called"), given);')
    return one_file(caller + rule("Called", each(n, "NAME.trim();")))


@shape
def arguments_of_one_step(n: int) -> Files:
    arguments = each(n, '<Arg name="NAME" value="script:return NEXT;"/>')
    return workflow(f'<Step name="Wide">{arguments}<Script>{source(each(n, "NAME.trim();"))}</Script></Step>')
