//! An edit, saved or not, costs the reading of its own file. A definition that keeps its address was not read again.

use std::sync::Arc;
use std::{fs, ptr};

use deployment::{Definition, Grounding, Snapshot, Sources};

use crate::fixture::{Fixture, entries, resolve, zip};

const RULES: [&str; 5] = ["P", "Q", "Rule dev", "A", "B"];

fn served() -> (Fixture, Grounding) {
    let fixture = Fixture::with(&[
        ("project/dev.target.properties", "%%ENV%%=dev"),
        ("project/config/p.xml", "<Rule name='P'/>"),
        ("project/config/q.xml", "<Rule name='Q'/>"),
        ("project/config/token.xml", "<Rule name='Rule %%ENV%%'/>"),
        ("project/src/Tool.java", "package saved;"),
        ("export/a.xml", "<Rule name='A'/>"),
        ("export/b.xml", "<Rule name='B'/>"),
        ("export/Identity/ada.xml", "<Identity name='Ada'/>"),
    ]);
    let grounding = Grounding::new(fixture.sources());
    rules(&grounding.current());
    (fixture, grounding)
}

fn rules(snapshot: &Snapshot) -> [Option<&Definition>; 5] {
    RULES.map(|name| snapshot.objects().get("Rule", name))
}

/// The rules that `change` takes away, or has read again.
fn lost_by(grounding: &Grounding, change: impl FnOnce()) -> Vec<&'static str> {
    let before = grounding.current();
    let old = rules(&before);
    change();
    let after = grounding.refresh();
    let is_kept = |at: usize| old[at].map(ptr::from_ref) == rules(&after)[at].map(ptr::from_ref);
    (0..RULES.len()).filter(|&at| !is_kept(at)).map(|at| RULES[at]).collect()
}

fn text(snapshot: &Snapshot, rule: &str) -> String {
    snapshot.objects().get("Rule", rule).unwrap().text().unwrap()
}

#[test]
fn a_saved_added_or_removed_file_leaves_the_others_unread() {
    let (fixture, grounding) = served();
    let saving = |path, text| lost_by(&grounding, || drop(fixture.write(path, text)));
    assert_eq!(saving("project/config/p.xml", "<Rule name='P'>new</Rule>"), ["P"]);
    assert_eq!(saving("export/a.xml", "<Rule name='A'>new</Rule>"), ["A"]);
    assert_eq!(saving("project/config/deep/added.xml", "<Rule name='Added'/>"), [""; 0]);
    assert_eq!(lost_by(&grounding, || fs::remove_file(fixture.path("export/b.xml")).unwrap()), ["B"]);

    let snapshot = grounding.current();
    assert_eq!(
        [text(&snapshot, "P"), text(&snapshot, "Q")],
        ["<Rule name='P'>new</Rule>", "<Rule name='Q'/>"]
    );
    assert_eq!([resolve(&snapshot, "Rule", "Added"), resolve(&snapshot, "Rule", "B")], ["Project", "Absent"]);
}

#[test]
fn a_file_that_was_kept_is_still_watched() {
    let (fixture, grounding) = served();
    assert_eq!(
        lost_by(&grounding, || drop(fixture.write("project/config/p.xml", "<Rule name='P' />"))),
        ["P"]
    );
    fixture.write("project/config/q.xml", "<Rule name='Renamed'/>");
    assert_eq!(resolve(&grounding.refresh(), "Rule", "Renamed"), "Project");
}

#[test]
fn a_snapshot_that_nobody_asked_passes_on_what_was_read_before_it() {
    let (fixture, grounding) = served();
    let before = grounding.current();
    let ada = before.objects().get("Identity", "Ada").unwrap();
    for text in ["<Rule name='One'/>", "<Rule name='Second'/>"] {
        grounding.set_buffer(&fixture.path("export/a.xml"), Some(text.into()));
        assert!(!Arc::ptr_eq(&before, &grounding.current()));
    }
    assert!(ptr::eq(ada, grounding.current().objects().get("Identity", "Ada").unwrap()));
}

#[test]
fn the_project_is_read_again_only_when_its_targets_say_something_else() {
    let (fixture, grounding) = served();
    let saving = |path, text| lost_by(&grounding, || drop(fixture.write(path, text)));
    assert_eq!(saving("project/dev.target.properties", "# A comment\n%%ENV%%=dev"), [""; 0]);
    assert_eq!(saving("project/dev.target.properties", "%%ENV%%=test"), ["P", "Q", "Rule dev"]);
    assert_eq!(resolve(&grounding.current(), "Rule", "Rule test"), "Project");
    saving("project/dev.ignorefiles.properties", "q.xml");
    assert_eq!(resolve(&grounding.current(), "Rule", "Q"), "NotImported");
}

#[test]
fn an_unchanged_entry_of_a_replaced_zip_can_still_be_read() {
    let fixture = Fixture::new();
    let write = |other| fixture.write("export.zip", zip(&entries(&[("a.xml", "<Rule name='A'/>"), other])));
    let grounding = Grounding::new(Sources { export: vec![write(("b.xml", ""))], ..Sources::default() });
    text(&grounding.current(), "A");
    write(("b.xml", "<Rule name='B'/>"));
    assert_eq!(text(&grounding.refresh(), "A"), "<Rule name='A'/>");
}

#[test]
fn a_buffer_stands_in_for_its_file_until_it_is_dropped() {
    let (fixture, grounding) = served();
    for (path, rule) in [("project/config/p.xml", "P"), ("export/a.xml", "A")] {
        let (path, unsaved) = (fixture.path(path), format!("<Rule name='{rule}'>unsaved</Rule>"));
        assert_eq!(lost_by(&grounding, || grounding.set_buffer(&path, Some(unsaved.clone()))), [rule]);
        let edited = grounding.current();
        assert_eq!(lost_by(&grounding, || grounding.set_buffer(&path, None)), [rule]);
        assert_eq!(text(&grounding.current(), rule), format!("<Rule name='{rule}'/>"));
        assert_eq!(text(&edited, rule), unsaved);
        assert!(edited.has_classpath_of(&grounding.current()));
    }
}

#[test]
fn a_buffer_needs_no_file_and_is_text_whatever_it_declares() {
    let (fixture, grounding) = served();
    let unsaved = "<?xml version='1.0' encoding='ISO-8859-1'?>\n<Rule name='Été'/>";
    grounding.set_buffer(&fixture.path("project/config/new/folder/n.xml"), Some(unsaved.into()));
    let snapshot = grounding.current();
    assert_eq!(resolve(&snapshot, "Rule", "Été"), "Project");
    assert_eq!(text(&snapshot, "Été"), "<Rule name='Été'/>");
}

#[test]
fn tokens_targets_and_java_classes_follow_their_buffers() {
    let (fixture, grounding) = served();
    assert!(grounding.current().has_source_class("saved.Tool"));
    for (path, text) in [
        ("project/dev.target.properties", "%%ENV%%=edited"),
        ("project/prod.target.properties", "%%ENV%%=new"),
        ("project/src/Tool.java", "package unsaved;"),
    ] {
        grounding.set_buffer(&fixture.path(path), Some(text.into()));
    }
    let snapshot = grounding.current();
    let verdicts = ["Rule edited", "Rule new", "Rule dev"].map(|name| resolve(&snapshot, "Rule", name));
    assert_eq!(verdicts, ["Project", "Project", "Absent"]);
    assert!(snapshot.has_source_class("unsaved.Tool") && !snapshot.has_source_class("saved.Tool"));
}

#[test]
fn a_buffer_elsewhere_or_set_to_the_same_text_keeps_the_snapshot() {
    let (fixture, grounding) = served();
    let set = |path| {
        grounding.set_buffer(&fixture.path(path), Some("<Rule name='Same'/>".into()));
        grounding.current()
    };
    let edited = set("project/config/p.xml");
    assert!(Arc::ptr_eq(&edited, &set("project/config/p.xml")));
    assert!(Arc::ptr_eq(&edited, &set("project-2/p.xml")));
}
