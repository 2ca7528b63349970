//! What the gate says of the callers of an edited object.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Session, assert_has, demo, folder, program};

fn verify(session: &mut Session, xml: &str) -> Value {
    session.json("iiq_verify_artifact", json!({ "artifact_xml": xml }))
}

/// The gate's answer for a file of the demo's with each `from` made `to`.
fn edited(file: &str, from: &str, to: &str) -> Value {
    let saved = fs::read_to_string(demo().join(file)).unwrap();
    assert_has(&saved, &[from]);
    verify(&mut Session::demo(), &saved.replace(from, to))
}

/// The object and the code of each entry.
fn broken(answer: &Value) -> Vec<(&str, &str)> {
    let entries = answer["result"]["callers"]["broken"].as_array().unwrap_or_else(|| panic!("{answer}"));
    entries.iter().map(|it| (it["object"].as_str().unwrap(), it["code"].as_str().unwrap())).collect()
}

#[test]
fn a_renamed_library_method_names_each_caller_and_its_line() {
    let answer = edited("config/Rule/Library.xml", "String setting(", "String preference(");
    assert_eq!(answer["verdict"], "confirmed");
    assert_has(&answer["warnings"].to_string(), &["`callers`"]);
    let entries = answer["result"]["callers"]["broken"].as_array().unwrap();
    let leaver = entries.iter().find(|it| it["object"] == "Workflow/Demo Leaver").unwrap();
    assert_has(&leaver["path"].to_string(), &["Leaver.xml"]);
    assert_eq!(leaver["lines"], json!([23]));
}

#[test]
fn a_new_required_input_names_the_step_that_omits_it() {
    let variable = r#"<Variable name="reason" input="true" required="true"/><Step "#;
    let answer = edited("config/Workflow/Notify.xml", "<Step ", variable);
    assert_eq!(broken(&answer), [("Workflow/Demo Mover", "subprocess-mismatch")]);
}

#[test]
fn the_step_that_sends_an_edited_template_is_compared() {
    let answer = edited("config/EmailTemplate/MoverNotice.xml", "has moved", "moves");
    assert_eq!(answer["result"]["callers"], json!({ "checked": 1, "broken": [] }));
}

#[test]
fn a_renamed_custom_key_names_the_script_that_reads_it() {
    let custom = fs::read_to_string(demo().join("export/Custom.xml")).unwrap();
    let reader = fs::read_to_string(demo().join("drafts/WrongCustomKey.xml"))
        .unwrap()
        .replace("leaverUnit", "leaversUnit");
    let project = folder(&[
        ("build.xml", "<project/>"),
        ("config/Custom.xml", &custom),
        ("config/Reader.xml", &reader),
    ]);
    let mut session = Session::start(program(&project).args(["serve", "--iiq"]).arg(demo().join("install")));
    let answer = verify(&mut session, &custom.replace("leaversUnit", "archiveUnit"));
    assert_eq!(broken(&answer), [("Rule/Leavers Unit", "unknown-custom-key")]);
}

#[test]
fn a_harmless_edit_breaks_nobody_and_no_edit_is_not_compared() {
    let harmless = edited("config/Rule/Library.xml", "Helpers that", "Methods that");
    assert!(broken(&harmless).is_empty() && harmless["result"]["callers"]["checked"].as_u64() > Some(1));
    assert!(edited("config/Rule/Library.xml", "Helpers", "Helpers")["result"]["callers"].is_null());
}

#[test]
fn an_edit_reaches_into_the_export_and_old_faults_are_not_its_doing() {
    let rule = |name: &str, library: &str, script: &str| {
        let reference = format!(
            "<ReferencedRules><Reference class='sailpoint.object.Rule' name='{library}'/></ReferencedRules>"
        );
        let reference = if library.is_empty() { "" } else { &reference };
        format!(
            "<!DOCTYPE Rule PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><Rule name='{name}'>{reference}<Source>{script}</Source></Rule>"
        )
    };
    let base = rule("Base", "", "int twice(int n) { return 2 * n; }");
    let project = folder(&[
        ("build.xml", "<project/>"),
        ("config/Base.xml", &base),
        ("config/Faulty.xml", &rule("Faulty", "Base", "\"a\".lenght();")),
        ("config/Top.xml", &rule("Top", "Base", "\"a\".lenght(); return twice(1);")),
        ("export/Stored.xml", &rule("Stored", "Base", "return twice(2);")),
    ]);
    let mut session = Session::start(
        program(&project).args(["serve", "--export", "export", "--iiq"]).arg(demo().join("install")),
    );
    let answer = verify(&mut session, &base.replace("twice", "doubled"));
    let objects: Vec<_> = broken(&answer).into_iter().map(|(object, _)| object).collect();
    assert_eq!(objects, ["Rule/Top", "Rule/Stored"], "{answer}");
    assert_eq!(fs::read_to_string(project.path().join("config/Base.xml")).unwrap(), base);
    assert_eq!(verify(&mut session, &rule("New", "Base", "return twice(2);"))["verdict"], "confirmed");
}
