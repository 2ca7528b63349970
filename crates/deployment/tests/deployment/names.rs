//! The table of where names stand.

use deployment::artifact::{Scope, names_in};
use deployment::facts::{NAMES, NameTable};

/// Each name as `kind: the text at its span`, with its scope.
fn found(table: &NameTable, text: &str) -> Vec<String> {
    let tree = syntax::xml::parse(text).unwrap();
    let show = |it: &deployment::artifact::NameInMarkup<'_>| {
        let scope = match &it.name.scope {
            Scope::Unknown => String::new(),
            Scope::Named(name) | Scope::UsersOf(_, name) => format!(" of {name}"),
        };
        format!("{}: {}{scope}", it.name.kind.label(), &text[it.span.range()])
    };
    names_in(table, tree.root()).iter().map(show).collect()
}

#[test]
fn a_new_row_needs_no_code() {
    let row = r#"
        [[markup]]
        kind = "account-attribute"
        list = true
        scope = ["/Gadget/Home/@name"]
        at = ["/Gadget//Part[@role=sort*|key][@off!=true][!Script]/@by"]
    "#;
    let text = "<sailpoint><Gadget><Home name='Feed'/><Box><Part role='sortOrder' by='a , b&amp;c'/></Box>\
        <Part role='other' by='d'/><Part role='key' off='true' by='e'/><Part role='key' by='f'><Script/></Part>\
        </Gadget><Shelf><Gadget><Part role='key' by='g'/></Gadget></Shelf></sailpoint>";
    let table: NameTable = toml::from_str(row).unwrap();
    assert_eq!(found(&table, text), ["account attribute: a of Feed", "account attribute: b&amp;c of Feed"]);
    assert_eq!(found(&NAMES, text), [""; 0]);
}

#[test]
fn a_row_with_a_mistake_is_refused() {
    for row in [
        "markup = [{ kind = 'class', at = ['A[@b'] }]",
        "markup = []\ncalls = [{ kind = 'class', at = ['A.b(nmae)'] }]",
    ] {
        assert!(toml::from_str::<NameTable>(row).err().unwrap().to_string().contains("is not a"), "{row}");
    }
}

#[test]
fn lists_prefixes_and_variables_are_read_and_computed_names_are_not() {
    let workflow = r#"<Workflow><Variable name="mail" initializer="string:Welcome"/>
        <Step action="call:sendEmail"><Arg name="template" value="$(mail)"/></Step>
        <Step action="sendEmail"><Arg name="template" value="Note $(kind)"/></Step>
        <Step action="sendEmail"><Arg name="template" value="Unused"><Script/></Arg></Step>
        <Step><Approval owner='Desk, "Doe, Jo"'><Arg name="workItemForm" value="rule:Pick"/></Approval></Step>
        </Workflow>"#;
    assert_eq!(
        found(&NAMES, workflow),
        ["EmailTemplate: Welcome", "Identity: Desk", "Identity: Doe, Jo", "Rule: Pick"]
    );

    let task = "<TaskDefinition><Attributes><Map><entry key='applications'><value><List><String>A, B</String></List>\
        </value></entry></Map></Attributes><Parent><Reference class='sailpoint.object.TaskDefinition' name='P'/></Parent></TaskDefinition>";
    assert_eq!(found(&NAMES, task), ["Application: A, B", "TaskDefinition: P"]);
}
