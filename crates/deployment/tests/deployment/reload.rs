//! A running server follows the files under it.

use std::sync::Arc;
use std::time::Duration;
use std::{fs, ptr, thread};

use deployment::{Grounding, Snapshot};

use crate::fixture::{Fixture, resolve};

fn served() -> (Fixture, Grounding) {
    let fixture =
        Fixture::with(&[("export/a.xml", "<Rule name='A'/>"), ("project/p.xml", "<Rule name='P'/>")]);
    fixture.install("iiq");
    let grounding = Grounding::new(fixture.sources());
    grounding.current().warm();
    (fixture, grounding)
}

fn eventually(grounding: &Grounding, holds: impl Fn(&Snapshot) -> bool) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds(&grounding.current())
    })
}

#[test]
fn without_a_change_the_snapshot_stays() {
    let (_fixture, grounding) = served();
    assert!(Arc::ptr_eq(&grounding.current(), &grounding.refresh()));
}

#[test]
fn a_changed_project_keeps_the_classpath_and_the_dtd() {
    let (fixture, grounding) = served();
    let before = grounding.current();
    fixture.write("project/p.xml", "<Rule name='Renamed'/>");
    assert!(eventually(&grounding, |snapshot| resolve(snapshot, "Rule", "Renamed") == "Project"));
    let after = grounding.current();
    assert!(
        ptr::eq(before.classpath(), after.classpath())
            && ptr::eq(before.dtd().unwrap(), after.dtd().unwrap())
    );
    assert_eq!(before.stamp(), after.stamp());
}

#[test]
fn a_changed_jar_dtd_or_export_changes_its_own_fingerprint() {
    let (fixture, grounding) = served();
    let changes = |path: &str, content: &str| {
        let before = grounding.current().stamp().clone();
        fixture.write(path, content);
        let after = grounding.refresh().stamp().clone();
        [before.jar != after.jar, before.dtd != after.dtd, before.export != after.export]
    };
    assert_eq!(changes("iiq/WEB-INF/lib/new.jar", "1"), [true, false, false]);
    assert_eq!(changes("iiq/WEB-INF/lib/logging-stubs.jar", "overwritten"), [true, false, false]);
    assert_eq!(changes("iiq/sailpoint.dtd", "<!ELEMENT Rule EMPTY>"), [false, true, false]);
    assert_eq!(changes("export/deep/b.xml", "<Rule name='B'/>"), [false, false, true]);
    assert_eq!(resolve(&grounding.current(), "Rule", "B"), "Export");
}

#[test]
fn a_snapshot_refuses_a_file_that_changed_under_its_fingerprint() {
    let fixture =
        Fixture::with(&[("export/a.xml", "<Rule name='A'/>"), ("export/b.xml", "<Rule name='B'/>")]);
    let snapshot = fixture.snapshot();
    snapshot.stamp();
    fixture.write("export/b.xml", "<Rule name='Newer'/>");
    assert_eq!(resolve(&snapshot, "Rule", "Newer"), "Unreadable");
    fixture.write("export/a.xml", "<Rule name='A'>newer</Rule>");
    assert!(snapshot.objects().get("Rule", "A").unwrap().text().unwrap_err().cause.contains("changed"));
}

#[test]
fn an_install_that_is_rebuilt_comes_back() {
    let (fixture, grounding) = served();
    fs::remove_dir_all(fixture.path("iiq")).unwrap();
    assert!(!grounding.refresh().stamp().markers_ok);
    fixture.install("iiq");
    let snapshot = grounding.refresh();
    assert!(snapshot.stamp().markers_ok && snapshot.dtd().is_some());
}

#[test]
fn an_edit_inside_a_very_large_export_is_noticed_in_the_background() {
    let fixture = Fixture::new();
    (0..4100).for_each(|number| {
        drop(fixture.write(&format!("export/Identity/{number}.xml"), "<Identity name='x'/>"))
    });
    let grounding = Grounding::new(fixture.sources());
    assert_eq!(resolve(&grounding.current(), "Identity", "Ada"), "Absent");
    fixture.write("export/Identity/4000.xml", "<Identity name='Ada'/>");
    assert!(eventually(&grounding, |snapshot| resolve(snapshot, "Identity", "Ada") == "Export"));
}

#[test]
fn a_changed_database_script_is_read_again() {
    let (fixture, grounding) = served();
    let length = |snapshot: &Snapshot| snapshot.schema().column_length("spt_new", "name");
    assert_eq!(length(&grounding.current()), None);
    let script = "iiq/WEB-INF/database/create_identityiq_tables-8.5.mysql";
    fixture.write(script, "create table spt_new (name varchar(7));");
    assert_eq!(length(&grounding.refresh()), Some(7));
}
