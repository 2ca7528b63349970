//! `get_iiq_deployment`, through MCP.

use serde_json::json;

use crate::harness::{Session, assert_has, folder, program};

fn ask(session: &mut Session, kind: &str, name: &str) -> String {
    session.text("get_iiq_deployment", json!({ "kind": kind, "name": name }))
}

#[test]
fn each_kind_is_in_the_overview_and_has_a_list_and_a_page() {
    let mut session = Session::demo();
    let overview = ask(&mut session, "", "");
    for (kind, name, expected) in [
        (
            "applications",
            "HR Feed",
            &["DelimitedFile", "buildMapRule: `HR Trim Columns`", "`employeeId` (identity)"][..],
        ),
        (
            "attributes",
            "Identity",
            &[
                "`department` (extended2)",
                "Not searchable: `managerName`",
                "Free columns: `extended3`",
                "`employeeId` of `HR Feed`",
            ],
        ),
        ("custom", "Demo Settings", &["`leaversUnit`"]),
        ("libraries", "Demo Library", &["`String setting(String key, String fallback)`", "Library.xml:3"]),
        ("workflows", "Demo Leaver", &["Inputs: `identityName` (required)", "`approver`"]),
        ("templates", "Mover Notice", &["Inputs: `identityName`"]),
        ("forms", "Leaver Approval Form", &["`reason`"]),
        ("properties", "Identity", &["`manager` (Identity)", "`department`"]),
        ("connectors", "DelimitedFile", &["`delimiter`", "- `filetransport`: `local`, `sftp`"]),
        (
            "calls",
            "sendEmail",
            &["StandardWorkflowHandler", "Arguments that it needs: `template`, `to`", "`cc`"],
        ),
        ("calls", "provisionProject", &["`libraries` must hold: `Identity`"]),
        ("tasks", "Run Rule", &["`ruleName` (Rule, required)"]),
    ] {
        assert_has(&overview, &[&format!("- `{kind}`: ")]);
        assert_has(&ask(&mut session, kind, ""), &[&format!("`{name}`")]);
        assert_has(&ask(&mut session, kind, name), expected);
    }
}

#[test]
fn a_name_is_found_in_any_case_by_its_words_and_without_its_kind() {
    let mut session = Session::demo();
    assert_has(&ask(&mut session, "Application", "hr feed"), &["# Application `HR Feed`"]);
    assert_has(&ask(&mut session, "", "Demo Settings"), &["# Custom `Demo Settings`"]);
    assert_has(&ask(&mut session, "", "leaver"), &["- `workflows`: `Demo Leaver`", "- `forms`: "]);
    assert_has(&ask(&mut session, "applications", "payroll"), &["- `Payroll Database` (JDBC)"]);
    assert_has(&ask(&mut session, "applications", "HR Fed"), &["Nearest: `HR Feed`"]);
    assert_has(&ask(&mut session, "people", ""), &["Error: `kind` must be one of applications, "]);
}

#[test]
fn a_long_answer_starts_with_an_index_and_its_pages_hold_the_rest() {
    let methods: String = (0..300)
        .map(|n| format!("String method{n}(String first, String second) {{ return first; }}\n"))
        .collect();
    let library = format!("<Rule name='Large'><Source>{methods}</Source></Rule>");
    let project = folder(&[("build.xml", "<project/>"), ("config/Large.xml", &library)]);
    let mut session = Session::start(program(&project).arg("serve"));
    let pages = session.pages("get_iiq_deployment", json!({ "kind": "libraries", "name": "Large" }));
    assert_has(&pages[0], &["`method299`", "This is an index", "`page` 2"]);
    assert_eq!(pages.concat().matches("String second)").count(), 300);
}

#[test]
fn with_no_sources_it_says_what_to_supply() {
    let empty = folder(&[]);
    assert_has(
        &ask(&mut Session::start(program(&empty).arg("serve")), "", ""),
        &["`applications`: none", "--iiq"],
    );
}
