//! What a reader is shown: likely mistakes, denied findings, and one entry for a fault that repeats.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{DOCTYPE, FORMATS, check, read, rule, write};
use crate::harness::{Session, assert_has, demo, folder, program, run};

const ADVISED: &str = "return context.getUserName() == \"ada\";";

fn referring(owner: &str, library: &str) -> String {
    let reference = format!(r#"<Reference class="sailpoint.object.Rule" name="{library}"/>"#);
    format!("{DOCTYPE}\n<Rule name=\"{owner}\"><ReferencedRules>{reference}</ReferencedRules></Rule>")
}

/// With no export, the misspelt library cannot be refuted.
fn with_likely_mistake() -> TempDir {
    folder(&[("A.xml", &referring("A", "Payroll Libary")), ("B.xml", &rule("Payroll Library", ""))])
}

#[test]
fn a_likely_mistake_is_a_warning_whatever_is_asked_for() {
    let project = with_likely_mistake();
    let marks = [
        "likely[dangling-reference]",
        r#""likely": true"#,
        r#""level": "warning""#,
        r#""severity": "minor""#,
        "::warning file=A.xml",
        "[dangling-reference] likely: ",
    ];
    for (format, mark) in FORMATS.into_iter().zip(marks) {
        let checked = check(&project, &["--format", format, "--show", "refuted"]);
        assert_has(&checked.stdout, &[mark, "use `Payroll Library`"]);
        assert_eq!(checked.code, 3);
    }
}

#[test]
fn a_name_that_may_be_a_sibling_is_suggested_and_not_likely() {
    for sibling in ["Payroll Librarys", "Payroll_Library"] {
        let project = with_likely_mistake();
        write(&project, "A.xml", referring("A", sibling));
        assert_has(
            &check(&project, &[]).stdout,
            &["unverifiable[dangling-reference]", "use `Payroll Library`"],
        );
    }
}

#[test]
fn a_poor_suggestion_is_not_offered() {
    let role = |name: &str, class: &str, wanted: &str| {
        let reference = format!(r#"<Reference class="sailpoint.object.{class}" name="{wanted}"/>"#);
        format!(r#"<Bundle name="{name}"><Requirements>{reference}</Requirements></Bundle>"#)
    };
    let objects = [
        role("Auditors", "Bundle", "Auditor"),
        role("Support Tier 10", "Identity", "maria.lopes"),
        role("Desk", "Bundle", "Support Tier 1"),
        role("Clerk", "Bundle", "Payroll Desk"),
        r#"<Identity name="maria.lopez"/>"#.to_owned(),
    ];
    let project = folder(&[("All.xml", &format!("<sailpoint>{}</sailpoint>", objects.concat()))]);
    let report = check(&project, &["--format", "json"]).json();
    let findings = report["files"][0]["findings"].as_array().unwrap().iter();
    let dangling = findings.filter(|finding| finding["code"] == "dangling-reference");
    let offers: Vec<_> = dangling.map(|it| [&it["valid_alternatives"], &it["likely"]]).collect();
    assert_eq!(offers, [[&Value::Null; 2]; 4]);
}

#[test]
fn a_denied_finding_is_shown_and_fails_the_run() {
    let project = folder(&[("A.xml", &rule("A", ADVISED))]);
    assert_eq!(check(&project, &["--deny", "likely,missing-return"]).code, 0);
    let marks = [
        "denied advisory[string-identity]",
        r#""denied": true"#,
        r#""level": "error""#,
        r#""severity": "critical""#,
        "::error file=A.xml",
        r#"<failure type="denied""#,
    ];
    for (format, mark) in FORMATS.into_iter().zip(marks) {
        for name in ["advisory", "string-identity"] {
            let checked = check(&project, &["--format", format, "--show", "refuted", "--deny", name]);
            assert_has(&checked.stdout, &[mark]);
            assert_eq!(checked.code, 1);
        }
    }
    assert_has(&check(&project, &["--format", "junit", "--deny", "advisory"]).stdout, &[r#"failures="1""#]);
    assert_eq!(check(with_likely_mistake(), &["--deny", "likely"]).code, 1);
}

#[test]
fn the_setting_denies_until_a_flag_or_a_baseline_says_otherwise() {
    let project = folder(&[("A.xml", &rule("A", ADVISED)), ("iiq-ground.toml", "deny = ['advisory']")]);
    assert_eq!(check(&project, &[]).code, 1);
    assert_eq!(check(&project, &["--deny", "likely"]).code, 0);
    assert_eq!(check(&project, &["--baseline", "old", "--write-baseline"]).code, 0);
    assert_eq!(check(&project, &["--baseline", "old"]).code, 0);
}

#[test]
fn a_denial_that_could_never_hold_is_refused() {
    let project = folder(&[("A.xml", &rule("A", ""))]);
    check(&project, &["--deny", "unknown-methd"]).assert_refused("did you mean `unknown-method`?");
    check(&project, &["--deny", "console-output"]).assert_refused("`console-output` is denied, but is off");
    write(&project, "iiq-ground.toml", "\ndeny = 'likley'");
    check(&project, &[]).assert_refused(":2: `deny`: there is no check `likley`; did you mean `likely`?");
}

#[test]
fn a_fault_that_repeats_is_one_entry_for_a_reader_and_many_for_a_machine() {
    let calls = "\"a\".lenght();\n".repeat(4);
    let other_class = format!("{calls}new StringBuilder().lenght();");
    let project = folder(&[("A.xml", &rule("A", &calls)), ("B.xml", &rule("B", &other_class))]);
    let text = check(&project, &[]).stdout;
    assert_eq!(text.matches("refuted[unknown-method]").count(), 2, "{text}");
    assert_has(&text, &["in 7 more places", "A.xml:4:5", "B.xml:4:5"]);
    assert!(!text.contains("B.xml:6:5") && check(&project, &["--show", "all"]).stdout.contains("B.xml:6:5"));
    assert_eq!(check(&project, &["--format", "gitlab"]).json().as_array().unwrap().len(), 9);
    assert_eq!(check(&project, &["--format", "json"]).json()["files"][0]["findings"][3]["line"], 6);

    let mut session = Session::start(program(&project).arg("serve").arg("--iiq").arg(demo().join("install")));
    let mut listed = |arguments| session.json("iiq_check_project", arguments)["result"]["findings"].clone();
    let grouped = listed(json!({ "path": "." }));
    assert_eq!((&grouped[0]["count"], &grouped[0]["also_at"][3]["line"]), (&json!(8), &json!(3)));
    assert_eq!(listed(json!({ "path": ".", "code": "unknown-method" })).as_array().unwrap().len(), 9);
    let answer = session.json("iiq_verify_beanshell_members", json!({ "source": calls }));
    let unresolved = answer["result"]["unresolved"].as_array().unwrap();
    assert_eq!((unresolved.len(), &unresolved[0]["also_at"][0]), (1, &json!({ "line": 2, "column": 5 })));
}

#[test]
fn the_vendors_findings_are_counted_and_listed_on_request_and_fail_nothing() {
    let stock = rule("Stock", "return 1 +;");
    let dtd = read(demo(), "install/sailpoint.dtd");
    let install = folder(&[("WEB-INF/config/init.xml", &stock), ("sailpoint.dtd", &dtd)]);
    let project = folder(&[("Stock.xml", &stock)]);
    let command = |name: &str| {
        let mut command = program(&project);
        command.arg(name).arg("--iiq").arg(install.path());
        command
    };
    let check = |arguments: &[&str]| run(command("check").args(["--deny", "syntax-error"]).args(arguments));
    for format in FORMATS.into_iter().filter(|&format| format != "json") {
        let (hidden, shown) =
            (check(&["--format", format]), check(&["--format", format, "--show", "vendor"]));
        assert!(!hidden.stdout.contains("syntax-error"), "{}", hidden.stdout);
        assert_has(&(hidden.stdout + &hidden.stderr), &["1 finding not shown", "--show vendor"]);
        assert_has(&shown.stdout, &["syntax-error", "vendor"]);
        assert_eq!((hidden.code, shown.code), (0, 0));
    }
    let report = check(&["--format", "json"]).json();
    let file = &report["files"][0];
    assert_eq!((&file["verdict"], &file["findings"]), (&json!("unverifiable"), &json!([])));
    assert_eq!(
        (&file["vendor"][0]["code"], &report["summary"]["vendor"]),
        (&json!("syntax-error"), &json!(1))
    );

    let mut session = Session::start(&mut command("serve"));
    let gate = session.json("iiq_verify_artifact", json!({ "artifact_xml": stock }));
    assert_has(&gate["limits"].to_string(), &["1 finding not shown"]);
    let listed = session.json("iiq_check_project", json!({ "path": ".", "vendor": true }));
    assert_eq!(listed["result"]["findings"][0]["code"], "syntax-error");
}
