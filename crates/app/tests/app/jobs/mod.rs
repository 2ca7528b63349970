//! Five everyday jobs, done over MCP in the order that the server's instructions teach.
//!
//! The first draft of each has a slip, which the verdict must name. No model takes part.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use crate::harness::{Session, assert_has, demo, program};

const ALL_ANSWERS: usize = 50_000;
const ONE_LOOKUP: usize = 8_000;

/// What the jobs touch in one project. Files are named from its root.
struct Subjects {
    application: &'static str,
    account_attribute: &'static str,
    workflow: (&'static str, &'static str),
    library: (&'static str, &'static str),
    method: &'static str,
}

struct Assistant {
    session: Session,
    root: PathBuf,
    subjects: Subjects,
    /// The size of each answer so far.
    answers: Vec<usize>,
}

impl Assistant {
    fn ask(&mut self, tool: &str, arguments: Value) -> String {
        let answer = self.session.text(tool, arguments);
        self.answers.push(answer.chars().count());
        answer
    }

    #[track_caller]
    fn look_up(&mut self, tool: &str, arguments: Value, expected: &str) {
        let answer = self.ask(tool, arguments);
        assert_has(&answer, &[expected]);
        assert!(answer.chars().count() < ONE_LOOKUP, "{answer}");
    }

    #[track_caller]
    fn deployed(&mut self, kind: &str, name: &str, expected: &str) {
        self.look_up("get_iiq_deployment", json!({ "kind": kind, "name": name }), expected);
    }

    fn verify(&mut self, xml: &str) -> Value {
        serde_json::from_str(&self.ask("iiq_verify_artifact", json!({ "artifact_xml": xml }))).unwrap()
    }

    /// Verifies the draft with `slip` in the place of `right`, and then as it should be.
    #[track_caller]
    fn mend(&mut self, draft: &str, (right, slip): (&str, &str), code: &str) {
        let code = format!(r#""code":"{code}""#);
        assert_has(&self.verify(&draft.replacen(right, slip, 1)).to_string(), &[&code]);
        let mended = self.verify(draft);
        assert!(mended["verdict"] != "refuted" && !mended.to_string().contains(&code), "{mended}");
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    fn add_an_attribute_and_its_rule(&mut self) {
        let Subjects { application, account_attribute, .. } = self.subjects;
        self.look_up("get_iiq_deployment", json!({}), application);
        self.deployed("attributes", "Identity", "`lastname`");
        self.deployed("applications", application, account_attribute);
        self.look_up("iiq_rule_signature", json!({ "rule_type": "IdentityAttribute" }), "oldValue");
        let draft = include_str!("attribute.xml").replace("ACCOUNT_ATTRIBUTE", account_attribute);
        self.mend(&draft.replace("APPLICATION", application), ("lastname", "lastnme"), "unknown-attribute");
    }

    fn repair_a_workflow(&mut self) {
        let (name, file) = self.subjects.workflow;
        self.deployed("workflows", name, "Inputs");
        self.mend(&self.read(file), ("<Transition to=\"", "<Transition to=\"To "), "missing-step");
    }

    fn write_a_report(&mut self) {
        self.look_up("get_iiq_examples", json!({ "key": "reports" }), "<ReportColumnConfig");
        self.deployed("properties", "Identity", "`manager`");
        self.mend(include_str!("report.xml"), ("header=", "heading="), "dtd-violation");
    }

    fn change_a_library_method(&mut self) {
        let Subjects { library: (name, file), method, .. } = self.subjects;
        self.deployed("libraries", name, method);
        let saved = self.read(file);
        let widened = saved.replacen(&format!(" {method}("), &format!(" {method}(boolean strict, "), 1);
        assert_has(&self.verify(&widened)["result"]["callers"]["broken"].to_string(), &[method]);
        let declaration = saved.lines().find(|line| line.contains(&format!(" {method}("))).unwrap();
        let overload = format!("Object {method}() {{ return null; }}\n{declaration}");
        let overloaded = saved.replacen(declaration, &overload, 1);
        assert_eq!(self.verify(&overloaded)["result"]["callers"]["broken"], json!([]));
    }

    fn write_and_send_an_email(&mut self) {
        self.look_up("get_iiq_patterns", json!({ "topic": "sending-email" }), "EmailOptions");
        self.look_up("iiq_rule_signature", json!({ "rule_type": "IdentityCreation" }), "identity");
        self.mend(
            include_str!("email.xml"),
            ("\"Welcome Aboard\");", "\"Welcome Abroad\");"),
            "dangling-reference",
        );
    }
}

fn do_every_job(root: &Path, install: &Path, subjects: Subjects) {
    let session = Session::start(program(root).args(["serve", "--iiq"]).arg(install));
    let mut assistant = Assistant { session, root: root.to_owned(), subjects, answers: Vec::new() };
    let mut total = 0;
    for (title, job) in [
        ("Add an attribute and its rule", Assistant::add_an_attribute_and_its_rule as fn(&mut Assistant)),
        ("Repair a workflow", Assistant::repair_a_workflow),
        ("Write a report", Assistant::write_a_report),
        ("Change a library method", Assistant::change_a_library_method),
        ("Write and send an email", Assistant::write_and_send_an_email),
    ] {
        job(&mut assistant);
        let answers = std::mem::take(&mut assistant.answers);
        let characters: usize = answers.iter().sum();
        println!("{title}: {characters} characters in {answers:?}");
        total += characters;
    }
    println!("All: {total} characters");
    assert!(total <= ALL_ANSWERS);
}

#[test]
fn on_the_demo() {
    let subjects = Subjects {
        application: "HR Feed",
        account_attribute: "firstName",
        workflow: ("Demo Leaver", "config/Workflow/Leaver.xml"),
        library: ("Demo Library", "config/Rule/Library.xml"),
        method: "setting",
    };
    do_every_job(&demo(), &demo().join("install"), subjects);
}

#[test]
#[ignore = "a measurement: CORPUS names the folder that docs/measurements.md describes"]
fn on_the_corpus() {
    let corpus = PathBuf::from(env::var_os("CORPUS").expect("CORPUS is not set"));
    let subjects = Subjects {
        application: "IdentityIQ Access",
        account_attribute: "firstname",
        workflow: ("Provision with retries", "config/Workflow/ACG_Workflow_Provision_with_retries.xml"),
        library: (
            "Rule-Framework-NotificationRuleLibrary",
            "config/Rule/ACG_Rule_Rule-Framework-NotificationRuleLibrary.xml",
        ),
        method: "getProvisioningStatusMap",
    };
    do_every_job(&corpus.join("project-large"), &corpus.join("install-8.5"), subjects);
}
