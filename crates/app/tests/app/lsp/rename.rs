//! Renaming, and its refusals.

use std::fs;

use tempfile::TempDir;
use url::Url;

use super::{LOADS_LIBRARY, edited, editor, named_rule, project, rule, workflow};
use crate::harness::{CURSOR, assert_has};

/// Saves `text` as A.xml, renames what its cursor is on, and saves the edits.
fn rename(project: &TempDir, text: &str, new_name: &str) -> Result<String, String> {
    super::write(project, "A.xml", &text.replace(CURSOR, ""));
    let mut editor = editor(project);
    let mut place = editor.show("A.xml", text);
    editor.request("textDocument/prepareRename", place.clone())?;
    place["newName"] = new_name.into();
    for (uri, edits) in editor.request("textDocument/rename", place)?["changes"].as_object().unwrap() {
        let path = Url::parse(uri).unwrap().to_file_path().unwrap();
        fs::write(&path, edited(&fs::read_to_string(&path).unwrap(), edits.as_array().unwrap())).unwrap();
    }
    Ok(read(project, "A.xml"))
}

fn read(project: &TempDir, name: &str) -> String {
    fs::read_to_string(project.path().join(name)).unwrap()
}

#[test]
fn a_library_method_changes_wherever_it_is_meant_and_nowhere_else() {
    let other = named_rule("Other", "tidy() {} tidy();").replace(LOADS_LIBRARY, "");
    let project = project(&[("B.xml", &named_rule("B", "tidy(\"tidy\"); // tidy")), ("Other.xml", &other)]);
    assert_has(
        &rename(&project, &rule("int tidy = 1; ti‸dy(null);"), "clean").unwrap(),
        &["int tidy = 1; clean(null);"],
    );
    assert_has(&read(&project, "B.xml"), &["clean(\"tidy\"); // tidy"]);
    assert_has(&read(&project, "Library.xml"), &["String clean(String text)"]);
    assert_eq!(read(&project, "Other.xml"), other);
}

#[test]
fn an_objects_name_is_escaped_for_each_place() {
    let loads = "<![CDATA[context.getObjectByName(sailpoint.object.Rule.class, \"R&D Library\");]]>";
    let project = project(&[("B.xml", &named_rule("B", loads))]);
    let renamed = rename(&project, &rule("").replace("D Library", "D ‸Library"), "\"A\" & B").unwrap();
    assert_has(&renamed, &["name='&quot;A&quot; &amp; B'"]);
    assert_has(&read(&project, "B.xml"), &[r#""\"A\" & B");]]>"#]);
    assert_has(&read(&project, "Library.xml"), &["name=\"&quot;A&quot; &amp; B\""]);
}

#[test]
fn variables_and_steps_change_within_their_scope() {
    let project = project(&[]);
    for (text, outcome) in [
        (rule("int a = 1; f(int a) { return ‸a + 1; } f(a);"), "int a = 1; f(int b) { return b + 1; } f(a);"),
        (rule("‸a = 1; f() { a++; } return a;"), "b = 1; f() { b++; } return b;"),
        (
            workflow("<Step name='‸a'/><Step name='c'><Transition to='a'/></Step>"),
            "'b'/><Step name='c'><Transition to='b'/>",
        ),
        (
            workflow(
                "<Variable name='‸a'/><Step resultVariable='a' condition='a != null' wait='ref:a.size'/>",
            ),
            "'b'/><Step resultVariable='b' condition='b != null' wait='ref:b.size'/>",
        ),
    ] {
        assert_has(&rename(&project, &text, "b").unwrap(), &[outcome]);
    }
}

#[test]
fn what_is_not_certain_is_refused_with_its_place() {
    let unloaded = |script| named_rule("B", script).replace(LOADS_LIBRARY, "");
    let custom = "<!DOCTYPE Custom PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><Custom name='C'><entry key='k' value='R&amp;D Library'/></Custom>";
    let (call, named) = (rule("ti‸dy(null);"), rule("").replace("D Library", "D ‸Library"));
    for (text, other, new_name, reason) in [
        (&call, unloaded("tidy(null);"), "clean", "B.xml:3 may use it"),
        (&call, named_rule("B", "eval(\"tidy(null)\");"), "clean", "B.xml:3 may use it"),
        (&call, named_rule("B", "tidy(null); <"), "clean", "B.xml:3 is not well-formed"),
        (&call, named_rule("B", "clean() {} tidy(null);"), "clean", "B.xml:3 already has the new name"),
        (&call, String::new(), "new", "not a name that BeanShell accepts"),
        (&named, custom.to_owned(), "Tools", "B.xml:1 may use it"),
        (&named, custom.replace("R&amp;D Library", "%%RULE%%"), "Tools", "B.xml:1 has a token"),
        (&named, String::new(), "Draft", "already a Rule"),
        (&rule("iden‸tity.getName();"), String::new(), "b", "IdentityIQ passes it"),
        (&rule("identity.get‸Name();"), String::new(), "b", "only variables"),
        (&rule("int ‸a; int b;"), String::new(), "b", "already has the new name"),
        (
            &workflow("<Step action='rule:Workflow ‸Library'/>"),
            String::new(),
            "b",
            "the install has an object",
        ),
        (
            &workflow("<Step name='‸a'><Transition to='ref:next'/></Step>"),
            String::new(),
            "b",
            "works out the name",
        ),
        (&workflow("<Variable name='‸a' input='true'/>"), String::new(), "b", "shares it"),
        (
            &workflow("<Variable name='‸a'/><Step action='script:workflow.get(\"a\")'/>"),
            String::new(),
            "b",
            "may use it",
        ),
    ] {
        let other = if other.is_empty() { "<project/>" } else { &other };
        let project = project(&[("B.xml", other), ("dev.target.properties", "%%RULE%%=R&D Library")]);
        assert_has(&rename(&project, text, new_name).expect_err(reason), &[reason]);
    }
}
