//! The hook that checks an assistant's edits.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Run, assert_has, demo, folder, program, run};

fn after_edit(project: &Path, file: &str) -> Run {
    let event = json!({ "hook_event_name": "PostToolUse", "cwd": project, "tool_input": { "file_path": project.join(file) } });
    let scratch = folder(&[("event.json", &event.to_string())]);
    run(program(project).arg("hook").stdin(File::open(scratch.path().join("event.json")).unwrap()))
}

#[test]
fn a_refutation_goes_to_the_model_and_nothing_else_does() {
    let refuted = after_edit(&demo(), "drafts/InventedMethod.xml");
    assert_eq!((refuted.code, refuted.stdout.as_str()), (2, ""));
    assert_has(
        &refuted.stderr,
        &["drafts/InventedMethod.xml", "line 10, refuted[unknown-method]", "use `getEmail`"],
    );

    let project = folder(&[
        ("pom.xml", "<project><a></project>"),
        ("A.java", "class A { List<> x; }"),
        ("a.bsh", "x.y();"),
    ]);
    let quiet = ["pom.xml", "A.java", "a.bsh", "Missing.xml"].map(|file| after_edit(project.path(), file));
    for it in quiet.into_iter().chain([after_edit(&demo(), "config/Rule/Library.xml")]) {
        assert_eq!((it.code, it.stdout + &it.stderr), (0, String::new()));
    }
}

#[test]
fn the_baseline_applies_and_wrong_settings_go_to_the_user() {
    let project = folder(&[("iiq-ground.toml", "baseline = 'known.txt'"), ("a.bsh", "\"a\".lenght();")]);
    assert_eq!(after_edit(project.path(), "a.bsh").code, 2);
    run(program(&project).args(["check", "--write-baseline"]));
    assert_eq!(after_edit(project.path(), "a.bsh").code, 0);
    fs::write(project.path().join("iiq-ground.toml"), "iiqq = 1").unwrap();
    let failed = after_edit(project.path(), "a.bsh");
    assert!(failed.code == 1 && failed.stderr.contains("iiqq"), "{failed:?}");
}

#[test]
fn init_offers_the_hook_and_keeps_other_hooks() {
    let theirs = json!({ "matcher": "Bash", "hooks": [{ "type": "command", "command": "true" }] });
    let project =
        folder(&[(".claude/settings.json", &json!({ "hooks": { "PostToolUse": [theirs] } }).to_string())]);
    let init = |more: &[&str]| {
        run(program(&project).args(["init", "--client", "claude-code", "--write"]).args(more))
    };
    let hooks = || {
        let settings: Value =
            serde_json::from_slice(&fs::read(project.path().join(".claude/settings.json")).unwrap()).unwrap();
        settings["hooks"]["PostToolUse"].as_array().unwrap().clone()
    };
    assert!(init(&[]).stdout.contains("--hook"));
    assert_eq!(hooks().len(), 1);
    init(&["--hook"]);
    assert!(init(&["--hook"]).stdout.contains("already has the hook"));
    let [first, ours] = &hooks()[..] else { panic!("{:?}", hooks()) };
    assert_eq!((first, &ours["matcher"]), (&theirs, &json!("Write|Edit")));
    assert!(ours["hooks"][0]["command"].as_str().unwrap().ends_with(" hook"), "{ours}");
}
