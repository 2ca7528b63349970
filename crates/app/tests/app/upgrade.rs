//! `upgrade` and `iiq_upgrade_impact`, between the demo install and edited copies of it.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Run, Session, demo, folder, program, run};

/// A copy of the demo install. `edit` gets each file's path and text, and returns None to leave it out.
fn install(edit: impl Fn(&str, String) -> Option<String>) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for (path, file) in files::Folder::on_disk(demo().join("install")).walk().unwrap() {
        let bytes = file.read().unwrap();
        let edited = match String::from_utf8(bytes.clone()) {
            Ok(text) => edit(&path, text).map(String::into_bytes),
            Err(_) => edit(&path, String::new()).map(|_| bytes),
        };
        let Some(edited) = edited else { continue };
        fs::create_dir_all(copy.path().join(&path).parent().unwrap()).unwrap();
        fs::write(copy.path().join(path), edited).unwrap();
    }
    copy
}

fn javadoc_only(edit: impl Fn(&str, String) -> Option<String>) -> TempDir {
    install(|path, text| edit(path, text).filter(|_| !path.ends_with(".jar")))
}

fn rule(attributes: &str, source: &str) -> String {
    format!(
        "<!DOCTYPE Rule PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">\n<Rule name=\"R\" {attributes}><Source>\n{source}</Source></Rule>"
    )
}

fn upgrade(from: &Path, to: &Path, rule: &str, format: &str) -> Run {
    let project = folder(&[("R.xml", rule)]);
    run(program(&project).args(["upgrade", "--format", format, "--iiq"]).arg(from).arg("--to").arg(to))
}

/// Each impact as `line effect code`.
fn impacts(run: &Run) -> Vec<String> {
    let impacts = run.json()["impacts"].as_array().unwrap().clone();
    impacts
        .iter()
        .map(|it| format!("{} {} {}", it["line"], it["effect"], it["code"]).replace('"', ""))
        .collect()
}

#[test]
fn the_same_version_changes_nothing_and_old_faults_are_left_to_check() {
    let same = demo().join("install");
    let found = upgrade(&same, &same, &rule("", "return \"a\".lenght();"), "json");
    assert_eq!((found.code, impacts(&found)), (0, vec![]));
}

#[test]
fn a_removed_class_attribute_or_column_breaks() {
    let to = install(|path, text| match path {
        "sailpoint.dtd" => Some(text.replace("  language CDATA #IMPLIED\n", "")),
        _ if path.contains("create_identityiq") => Some(text.replace("language ", "tongue ")),
        _ => Some(text).filter(|_| !path.contains("webservices")),
    });
    let source = "import sailpoint.connector.webservices.EndPoint;\nEndPoint point = null;\n\
        context.getJdbcConnection().prepareStatement(\"select language from spt_rule\");";
    let rule = rule("language=\"beanshell\"", source);
    let found = upgrade(&demo().join("install"), to.path(), &rule, "json");
    assert_eq!(
        impacts(&found),
        ["2 breaks dtd-violation", "3 breaks removed-class", "4 breaks removed-class", "5 breaks sql-schema"]
    );
    assert_eq!(found.code, 1);
    let text = upgrade(&demo().join("install"), to.path(), &rule, "text").stdout;
    assert!(text.contains("EndPoint`\n  --> R.xml:3:8\n  --> R.xml:4:1\n"), "{text}");
}

#[test]
fn a_member_that_the_jars_lack_breaks() {
    let from = javadoc_only(|_, text| Some(text.replace("getFirstname", "getGivenName")));
    let rule = rule("", "return new sailpoint.object.Identity().getGivenName();");
    let found = upgrade(from.path(), &demo().join("install"), &rule, "json");
    assert_eq!((found.code, impacts(&found)), (1, vec!["3 breaks removed-member".to_owned()]));
}

#[test]
fn javadoc_proves_no_absence() {
    let from = javadoc_only(|_, text| Some(text));
    let to = javadoc_only(|path, text| {
        Some(text.replace("getFirstname", "getGivenName")).filter(|_| !path.ends_with("/Custom.html"))
    });
    let rule = rule("", "new sailpoint.object.Custom();\nnew sailpoint.object.Identity().getFirstname();");
    let found = upgrade(from.path(), to.path(), &rule, "json");
    assert_eq!(impacts(&found), ["3 review undocumented-class", "4 review undocumented-member"]);
    assert!(found.stdout.contains("`Identity.getFirstname()` is no longer documented"), "{found:?}");
    assert_eq!(found.code, 3);
}

#[test]
fn a_new_deprecation_comes_with_its_note() {
    let from = javadoc_only(|_, text| Some(text.replace("Deprecat", "Remark").replace("deprecat", "remark")));
    let rule = rule("", "new sailpoint.object.Identity().setLinks(null);");
    let found = upgrade(from.path(), &demo().join("install"), &rule, "json");
    assert_eq!((found.code, impacts(&found)), (0, vec!["3 deprecated deprecated-member".to_owned()]));
    assert!(found.stdout.contains("Add each account"), "{found:?}");
}

#[test]
fn an_input_that_the_registry_drops_is_reported_where_it_is_read() {
    let from = install(|path, text| {
        let with_extra = || text.replace("<Inputs>", "<Inputs><Argument name=\"batchId\"/>");
        Some(if path.ends_with("/rules.xml") { with_extra() } else { text })
    });
    let rule = rule("type=\"IdentityAttribute\"", "return batchId;");
    let found = upgrade(from.path(), &demo().join("install"), &rule, "json");
    assert_eq!(impacts(&found), ["3 review changed-input"]);
}

#[test]
fn the_tool_chooses_a_configured_version_and_sees_jakarta() {
    let to = javadoc_only(|_, text| Some(text));
    fs::copy(to.path().join("sailpoint.dtd"), to.path().join("sailpoint.9.0.dtd")).unwrap();
    let mut session = Session::start(program(demo()).arg("serve").arg("--compare-iiq").arg(to.path()));
    let xml = rule("", "import javax.servlet.http.HttpSession;\nimport javax.naming.Context;");
    let found = session.json("iiq_upgrade_impact", json!({ "to_version": "9.0", "xml": xml }));
    let impacts = found["result"]["impacts"].as_array().unwrap();
    assert_eq!(
        (impacts.len(), &impacts[0]["code"], &impacts[0]["line"]),
        (1, &json!("javax-to-jakarta"), &json!(3))
    );

    let whole = session.json("iiq_upgrade_impact", json!({}));
    assert!(whole["result"]["summary"]["files"].as_u64().unwrap() > 10, "{whole}");
    let refused = session.call("iiq_upgrade_impact", json!({ "to_version": to.path() }));
    assert!(refused.to_string().contains("must be a configured version: 9.0"), "{refused}");
    assert_eq!(Session::demo().json("iiq_upgrade_impact", json!({}))["verdict"], "unverifiable");
}

#[test]
fn both_installs_are_needed() {
    let project = folder(&[("R.xml", &rule("", ""))]);
    run(program(&project).args(["upgrade", "--to"]).arg(demo().join("install"))).assert_refused("--iiq");
    run(program(demo()).args(["upgrade", "--to", "nowhere"])).assert_refused("--to: nowhere does not exist");
}

#[test]
fn a_copy_of_a_vendors_object_breaks_unless_the_other_version_ships_the_same_fault() {
    let rule = rule("language=\"beanshell\"", "return \"a\".lenght();");
    let shipping = |copy: &str, dtd_has_language: bool| {
        install(|path, text| match path {
            "WEB-INF/config/examplerules.xml" => Some(copy.to_owned()),
            "sailpoint.dtd" if !dtd_has_language => Some(text.replace("  language CDATA #IMPLIED\n", "")),
            _ => Some(text),
        })
    };
    let from = shipping(&rule, true);
    let to = |install: TempDir| impacts(&upgrade(from.path(), install.path(), &rule, "json"));
    let mended = rule.replace("language=\"beanshell\"", "").replace("lenght", "length");
    assert_eq!(to(shipping(&mended, false)), ["2 breaks dtd-violation"]);
    assert_eq!(to(shipping(&rule, false)), [""; 0]);
}
