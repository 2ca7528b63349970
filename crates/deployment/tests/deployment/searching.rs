//! Searching a file's text before parsing it loses no caller and no write.

use deployment::Snapshot;
use deployment::artifact::Store;

use crate::fixture::Fixture;

fn caller(name: &str, called: &str) -> String {
    let reference = format!("<Reference class='sailpoint.object.Rule' name='{called}'/>");
    format!("<Rule name='{name}'><ReferencedRules>{reference}</ReferencedRules></Rule>")
}

fn callers(snapshot: &Snapshot, rule: &str) -> Vec<String> {
    let found = snapshot.objects().naming("Rule", &[rule]);
    found.iter().map(|it| it.name.as_deref().unwrap().to_owned()).collect()
}

#[test]
fn a_caller_is_found_however_it_writes_the_name_and_however_many_were_asked_for() {
    let fixture = Fixture::with(&[
        ("project/a.xml", &caller("Plain", "R&amp;D library é")),
        ("project/b.xml", &caller("Escaped", "R&#38;D libr&#x61;ry &#233;")),
        ("project/e.xml", &caller("Token", "%%LIBRARY%%")),
        ("project/f.xml", &caller("Other", "R&amp;D library")),
    ]);
    let wide = format!("\u{feff}{}", caller("Wide", "R&amp;D library é"));
    fixture.write("project/c.xml", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let latin =
        format!("<?xml version='1.0' encoding='ISO-8859-1'?>{}", caller("Latin", "R&amp;D library é"));
    fixture.write("project/d.xml", latin.chars().map(|c| c as u8).collect::<Vec<_>>());

    let all = ["Plain", "Escaped", "Wide", "Latin", "Token"];
    assert_eq!(callers(&fixture.snapshot(), "R&D library é"), all);
    let snapshot = fixture.snapshot();
    (0..2000).for_each(|number| assert_eq!(callers(&snapshot, &format!("Rule {number}")), ["Token"]));
    assert_eq!(callers(&snapshot, "R&D library é"), all);
}

#[test]
fn a_write_is_found_through_a_constant_in_another_file() {
    let fixture = Fixture::with(&[
        (
            "project/a.xml",
            r#"<Rule name='A'><Source>String BADGE = "badge"; String IDLE = "idle";</Source></Rule>"#,
        ),
        ("project/b.xml", "<Rule name='B'><Source>identity.setAttribute(BADGE, 1);</Source></Rule>"),
    ]);
    for earlier_questions in [0, 2000] {
        let snapshot = fixture.snapshot();
        let is_written = |name: &str| snapshot.objects().is_written(Store::Attribute, name, &[]);
        assert!((0..earlier_questions).all(|number| !is_written(&format!("name{number}"))));
        assert!(is_written("badge") && !is_written("idle"));
    }
}
