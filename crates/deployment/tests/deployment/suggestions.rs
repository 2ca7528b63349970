//! Which class is offered first for a simple name.

use deployment::api::classes_named;
use files::Folder;

use crate::fixture::{Fixture, demo_install};

#[test]
fn a_class_of_its_own_comes_before_one_inside_a_helper() {
    // Names of one length, so that a class file can be renamed in place.
    let (old, new) = ("sailpoint/object/Filter$MatchMode", "sailpoint/tools/Ut$ParseException");
    let jar = Folder::open(demo_install().join("WEB-INF/lib/identityiq.jar")).unwrap();
    let mut class = jar.file(&format!("{old}.class")).read().unwrap();
    while let Some(at) = memchr::memmem::find(&class, old.as_bytes()) {
        class[at..][..new.len()].copy_from_slice(new.as_bytes());
    }
    let fixture = Fixture::new();
    fixture.install("iiq");
    fixture.write(&format!("iiq/WEB-INF/classes/{new}.class"), class);
    assert_eq!(
        classes_named(fixture.snapshot().classpath(), "ParseException"),
        ["java.text.ParseException", "sailpoint.tools.Ut.ParseException"]
    );
}
