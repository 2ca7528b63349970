//! The baseline file.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use super::{check, command, read, rule, write};
use crate::harness::{folder, program, run};

const OLD: &str = "\"a\".lenght();";
const SETTINGS: (&str, &str) = ("iiq-ground.toml", "baseline = 'known.txt'");

#[test]
fn only_new_findings_fail_and_old_ones_confirm_nothing() {
    let project = folder(&[SETTINGS, ("rules/A.xml", &rule("A", OLD))]);
    check(&project, &[]).assert_refused("--write-baseline makes it");
    assert_eq!(check(&project, &["--write-baseline"]).code, 0);

    write(&project, "rules/A.xml", rule("A", &format!("int a = 1;\n\n\t{OLD}")).replace('\n', "\r\n"));
    write(&project, "known.txt", format!("\u{feff}{}", read(&project, "known.txt").replace('\n', "\r\n")));
    let moved = check(project.path().join("rules"), &["A.xml", "--format", "json"]);
    let file = &moved.json()["files"][0];
    assert_eq!((moved.code, &file["verdict"], &file["findings"]), (0, &json!("unverifiable"), &json!([])));
    assert_eq!(file["baselined"][0]["verdict"], "refuted");
    assert_eq!(check(&project, &["--no-baseline"]).code, 1);

    for (script, line) in [(format!("{OLD}\n{OLD}"), 4), ("\"b\".lenght();".to_owned(), 3)] {
        write(&project, "rules/A.xml", rule("A", &script));
        let checked = check(&project, &["--format", "gitlab", "--show", "refuted"]);
        assert_eq!((checked.code, checked.json().as_array().unwrap().len()), (1, 1));
        assert_eq!(checked.json()[0]["location"]["lines"]["begin"], line);
    }
}

#[test]
fn rewriting_prunes_and_keeps_what_was_not_checked() {
    let files = ["A", "B", "C"].map(|name| rule(name, OLD));
    let project = folder(&[SETTINGS, ("A.xml", &files[0]), ("B.xml", &files[1]), ("C.xml", &files[2])]);
    check(&project, &["--write-baseline"]);
    write(&project, "A.xml", rule("A", "return 1;"));
    fs::remove_file(project.path().join("C.xml")).unwrap();
    assert!(check(&project, &[]).stderr.contains("1 finding no longer found"));
    check(&project, &["A.xml", "--write-baseline"]);
    let baseline = read(&project, "known.txt");
    let lines: Vec<_> = baseline.lines().collect();
    assert!(lines.len() == 2 && lines[1].starts_with("B.xml\tunknown-method\trefuted\t"), "{baseline}");
}

#[test]
fn a_file_that_was_not_read_keeps_its_entries() {
    let project = folder(&[SETTINGS, ("A.xml", &rule("A", OLD))]);
    check(&project, &["--write-baseline"]);
    let past_a_limit = format!("{}1{};", "(".repeat(500), ")".repeat(500));
    write(&project, "A.xml", rule("A", &past_a_limit));
    assert!(!check(&project, &[]).stderr.contains("no longer found"));
    check(&project, &["--write-baseline"]);
    write(&project, "A.xml", rule("A", OLD));
    assert_eq!(check(&project, &[]).code, 0);
}

#[test]
fn the_file_does_not_depend_on_a_secret() {
    let baselines = ["Tr0ub4dor", "an0ther-0ne!"].map(|secret| {
        let script = format!("String password = \"{secret}\"; password.lenght();");
        let project = folder(&[SETTINGS, ("A.xml", &rule("A", &script))]);
        check(&project, &["--write-baseline"]);
        assert!(!format!("{:?}", check(&project, &["--show", "all"])).contains(secret));
        read(&project, "known.txt")
    });
    assert!(baselines[0].contains("literal-secret"));
    assert_eq!(baselines[0], baselines[1]);
}

#[test]
fn another_file_is_neither_read_nor_overwritten() {
    let project = folder(&[SETTINGS, ("A.xml", &rule("A", OLD))]);
    for (text, complaint) in [
        ("my notes\n", "is not a baseline"),
        ("# iiq-ground baseline, version 3\n", "another version"),
        ("# iiq-ground baseline, version 1\n<<<<<<< HEAD\n", "known.txt:2"),
    ] {
        write(&project, "known.txt", text);
        check(&project, &[]).assert_refused(complaint);
        check(&project, &["--write-baseline"]).assert_refused(complaint);
        assert_eq!(read(&project, "known.txt"), text);
    }
}

#[test]
fn parallel_runs_keep_every_entry() {
    let project = folder(&[SETTINGS]);
    let names: Vec<_> = (0..12).map(|number| format!("R{number}.xml")).collect();
    names.iter().for_each(|name| write(&project, name, rule(name, OLD)));
    let start = |name: &String| {
        let mut command = command(project.path(), &[name, "--write-baseline"]);
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for run in names.iter().map(start).collect::<Vec<_>>() {
        let output = run.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    assert_eq!(read(&project, "known.txt").lines().count(), 1 + names.len());
}

/// The first release wrote this baseline for this rule.
const RELEASED: [(&str, &str); 3] = [
    SETTINGS,
    ("Rule.xml", include_str!("first_release/Rule.xml")),
    ("known.txt", include_str!("first_release/known.txt")),
];

fn new_findings(project: &tempfile::TempDir) -> Vec<u64> {
    let report = check(project, &["Rule.xml", "--format", "json"]).json();
    report["files"][0]["findings"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

#[test]
fn a_released_baseline_accepts_its_findings_and_no_others() {
    let project = folder(&RELEASED);
    assert_eq!(new_findings(&project), [0; 0]);
    assert!(!check(&project, &[]).stderr.contains("no longer found"));

    // Writing the entries of another file keeps these as they are.
    write(&project, "B.xml", rule("B", OLD));
    check(&project, &["B.xml", "--write-baseline"]);
    assert!(read(&project, "known.txt").starts_with("# iiq-ground baseline, version 2"));
    assert_eq!(new_findings(&project), [0; 0]);

    for (old, new, line) in [("name.toString()", "name.sise()", 10), ("name.sise()", "name.trim().sise()", 9)]
    {
        write(&project, "Rule.xml", RELEASED[1].1.replace(old, new));
        assert_eq!(new_findings(&project), [line]);
    }
}

#[test]
fn a_released_entry_follows_a_finding_that_is_rated_named_or_placed_anew() {
    let project = folder(&RELEASED);
    let milder = RELEASED[2].1.replace("\trefuted\t", "\tunverifiable\t");
    write(&project, "known.txt", &milder);
    assert_eq!(new_findings(&project), [0; 0]);
    assert!(check(&project, &[]).stderr.contains("milder verdict"));

    // The line of the entry is as it was, and another now carries the finding.
    let moved = RELEASED[1]
        .1
        .replace("name.sise();", "/*\nname.sise();\n*/")
        .replace("name.toString()", "held.sise()");
    write(&project, "Rule.xml", moved);
    assert_eq!(new_findings(&project), [12]);
    write(&project, "known.txt", RELEASED[2].1);
    assert_eq!(new_findings(&project), [0; 0]);

    // The line of the entry is as it was, and its finding is about another name on it.
    let script = |class| rule("A", &format!("void f({class} a) {{\na.trim(); a.intValue();\n}}"));
    write(&project, "Rule.xml", script("String"));
    check(&project, &["--write-baseline"]);
    write(&project, "Rule.xml", script("Integer"));
    assert_eq!(new_findings(&project), [4]);
    write(&project, "known.txt", read(&project, "known.txt").replace("version 2", "version 1"));
    assert_eq!(new_findings(&project), [0; 0]);
}

#[test]
fn a_released_entry_for_a_fault_of_the_vendors_is_not_stale() {
    let project = folder(&RELEASED);
    let (_, stock) = RELEASED[1].1.split_once('\n').unwrap();
    write(&project, "install/WEB-INF/config/init.xml", format!("<sailpoint>{stock}</sailpoint>"));
    let checked = run(program(&project).args(["check", "Rule.xml", "--iiq", "install", "--format", "json"]));
    assert!(checked.json()["summary"]["vendor"].as_u64() >= Some(4), "{checked:?}");
    assert!(!checked.stderr.contains("no longer found"), "{checked:?}");
}
