//! The baseline file.

use std::fs;

use serde_json::json;

use super::{check, read, rule, write};
use crate::harness::folder;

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
        ("# iiq-ground baseline, version 2\n", "another version"),
        ("# iiq-ground baseline, version 1\n<<<<<<< HEAD\n", "known.txt:2"),
    ] {
        write(&project, "known.txt", text);
        check(&project, &[]).assert_refused(complaint);
        check(&project, &["--write-baseline"]).assert_refused(complaint);
        assert_eq!(read(&project, "known.txt"), text);
    }
}
