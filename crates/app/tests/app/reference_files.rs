//! A team's notes, and the reference written as files.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::harness::{Run, Session, assert_has, demo, folder, program, run};

#[test]
fn notes_show_in_the_matching_answers_and_follow_edits() {
    let project = folder(&[
        ("iiq-notes/tables/LINK.md", "on the table"),
        ("iiq-notes/classes/Identity.md", "on the class\r\n```\r\nleft open"),
        ("iiq-notes/elements/rule.md", "on the element"),
    ]);
    let mut session = Session::start(program(&project).args(["serve", "--iiq"]).arg(demo().join("install")));
    assert_has(&session.text("get_iiq_schema", json!({ "table": "spt_link" })), &["> on the table"]);
    assert_has(&session.text("get_iiq_dtd", json!({ "element": "Rule" })), &["> on the element"]);
    for name in ["Identity", "Identity#getManager"] {
        assert_has(
            &session.text("get_iiq_api", json!({ "name": name })),
            &["> on the class\n> ```\n> left open"],
        );
    }
    assert!(!session.text("get_iiq_api", json!({ "name": "Link" })).contains("Team note"));

    fs::create_dir(project.path().join("iiq-notes/rule-types")).unwrap();
    for note in ["first wording", "second wording"] {
        fs::write(project.path().join("iiq-notes/rule-types/Correlation.md"), note).unwrap();
        assert_has(&session.text("get_iiq_examples", json!({ "key": "Correlation" })), &[note]);
        assert_has(&session.text("iiq_rule_signature", json!({ "rule_type": "Correlation" })), &[note]);
    }
}

#[test]
fn status_lists_notes_whose_subject_is_gone() {
    let kept = ["classes/sailpoint.object.Rule.Type.md", "elements/rule.md", "tables/link.md", "README.md"];
    let gone =
        ["classes/Gone.md", "elements/Gone.md", "rule-types/Gone.md", "tables/spt_gone.md", "loose.md"];
    let notes = folder(&kept.iter().chain(&gone).map(|path| (*path, "text")).collect::<Vec<_>>());
    let status =
        |format| run(program(demo()).args(["status", "--format", format, "--notes"]).arg(notes.path()));
    let listed = status("json").json();
    assert_eq!(
        listed["stray_notes"].as_array().unwrap().iter().map(|it| &it["path"]).collect::<Vec<_>>(),
        gone
    );
    assert_has(&status("text").stdout, &["tables/spt_gone.md: the schema has no such table"]);
}

#[test]
fn a_settings_file_that_was_only_found_reads_no_notes_beyond_its_folder() {
    let disk =
        folder(&[("checkout/iiq-ground.toml", "notes = '../private'"), ("private/patterns/a.md", "a")]);
    let checkout = disk.path().join("checkout");
    run(program(&checkout).arg("status")).assert_refused("reaches beyond");
    assert_eq!(run(program(&checkout).args(["status", "--config", "iiq-ground.toml"])).code, 0);
    run(program(demo()).args(["status", "--notes", "nowhere"])).assert_refused("does not exist");
}

fn write_reference(project: &Path, out: &str) -> Run {
    run(program(project).args(["reference", "--out", out, "--iiq"]).arg(demo().join("install")))
}

#[test]
fn written_pages_are_linked_and_a_second_run_spares_the_users_work() {
    let project = folder(&[("iiq-notes/tables/spt_link.md", "old note"), ("out/dtd/Rule.md", "mine")]);
    let out = project.path().join("out");
    let read = |path: &str| fs::read_to_string(out.join(path)).unwrap();
    assert_has(&write_reference(project.path(), "out").stdout, &["Left alone", "dtd/Rule.md"]);
    assert_has(&read("schema/spt_link.md"), &["> old note"]);
    assert_has(&read("api/sailpoint.object.md"), &["[`Identity`](sailpoint.object.Identity.md)"]);
    assert_has(&read("dtd/Workflow.md"), &["[`Step`](Step.md)"]);
    for section in ["", "api", "dtd", "examples", "schema"].map(|section| out.join(section)) {
        for file in
            fs::read_dir(&section).unwrap().map(|entry| entry.unwrap().path()).filter(|it| it.is_file())
        {
            for link in fs::read_to_string(&file).unwrap().split("](").skip(1) {
                let target = link.split(')').next().unwrap();
                assert!(section.join(target).is_file(), "{target} in {file:?}");
            }
        }
    }

    fs::write(out.join("dtd/Step.md"), "edited").unwrap();
    fs::write(project.path().join("iiq-notes/tables/spt_link.md"), "new note").unwrap();
    assert_has(&write_reference(project.path(), "out").stdout, &[": 1 written", "dtd/Step.md"]);
    assert_has(&read("schema/spt_link.md"), &["> new note"]);

    let bare = folder(&[("WEB-INF/config/init.xml", "<sailpoint/>")]);
    fs::write(out.join("dtd/Form.md"), "edited too").unwrap();
    assert_eq!(run(program(&project).args(["reference", "--out", "out", "--iiq"]).arg(bare.path())).code, 0);
    assert!(!out.join("dtd/Workflow.md").exists());
    assert_eq!(["dtd/Rule.md", "dtd/Step.md", "dtd/Form.md"].map(read), ["mine", "edited", "edited too"]);
}

#[test]
fn the_reference_is_not_written_over_notes_or_without_an_install() {
    let project = folder(&[("iiq-notes/tables/spt_link.md", "note")]);
    write_reference(project.path(), "iiq-notes").assert_refused("notes folder");
    run(program(&project).args(["reference", "--out", "out"])).assert_refused("--iiq");
}
