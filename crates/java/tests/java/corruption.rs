//! Damage never panics, names its file, and never turns into proof of absence.

use std::path::Path;

use fastrand::Rng;
use files::Folder;
use java::{Classpath, Lookup, MemberKind};

use crate::archives::{class, class_bytes, jar_bytes, zoo_sources};
use crate::writing::{write, zip};

fn classpath_of(folder: &Path, jar: &[u8]) -> Classpath {
    Classpath::builder().path(&write(folder, "damaged.jar", jar), "").build()
}

fn damage(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let at = rng.usize(..bytes.len());
    match rng.usize(..5) {
        0 => bytes.truncate(at),
        1 => bytes[at..].iter_mut().take(8).for_each(|byte| *byte = 0xff),
        2 => drop(bytes.remove(at)),
        _ => bytes[at] = rng.u8(..),
    }
    bytes
}

#[test]
fn an_unreadable_jar_leaves_the_rest_working_and_every_miss_unknown() {
    let temp = tempfile::tempdir().unwrap();
    for content in [&b""[..], b"not a zip", &jar_bytes("farm")[..500]] {
        let classpath = zoo_sources().path(&write(temp.path(), "broken.jar", content), "").build();
        assert!(matches!(classpath.unreadable_jars(), [only] if only.path.ends_with("broken.jar")));
        assert!(classpath.methods(class(&classpath, "zoo.Cat"), "purr").is_found());
        assert!(
            matches!(classpath.class("zoo.Dog"), Lookup::Unknown(reason) if reason.contains("broken.jar"))
        );
        assert!(matches!(classpath.any_class_has(MemberKind::Method, "bark"), Lookup::Unknown(_)));
        assert!(classpath.subtypes("zoo.Pet").gap.is_some());
    }
}

#[test]
fn an_unreadable_or_misplaced_class_is_unknown_and_listed() {
    let temp = tempfile::tempdir().unwrap();
    let jar = zip(&[("zoo/Cat.class", b"junk"), ("zoo/Dog.class", &class_bytes("zoo/Pet.class"))], true);
    let classpath = classpath_of(temp.path(), &jar);
    assert!(
        matches!(classpath.class("zoo.Cat"), Lookup::Unknown(reason) if reason.contains("!/zoo/Cat.class"))
    );
    assert!(matches!(classpath.class("zoo.Dog"), Lookup::Unknown(reason) if reason.contains("zoo.Pet")));
    assert!(matches!(classpath.any_class_has(MemberKind::Method, "purr"), Lookup::Unknown(_)));
    assert_eq!(classpath.problems().len(), 2);
}

#[test]
fn a_jar_replaced_while_in_use_gives_unknown() {
    let temp = tempfile::tempdir().unwrap();
    let classpath = classpath_of(temp.path(), &jar_bytes("zoo"));
    class(&classpath, "zoo.Pet");
    write(temp.path(), "damaged.jar", &jar_bytes("farm"));
    assert!(matches!(classpath.class("zoo.Cat"), Lookup::Unknown(_)));
}

#[test]
fn a_jar_replaced_before_its_directory_is_read_gives_unknown() {
    let temp = tempfile::tempdir().unwrap();
    let classpath =
        classpath_of(temp.path(), &zip(&[("zoo/Pet.class", &class_bytes("zoo/Pet.class"))], false));
    assert!(classpath.has_package("zoo"));
    write(temp.path(), "damaged.jar", &zip(&[("zoo/Other.class", b"")], false));
    assert!(matches!(classpath.class("zoo.Pet"), Lookup::Unknown(_)));
}

#[test]
fn a_class_that_extends_itself_ends() {
    let temp = tempfile::tempdir().unwrap();
    let mut bytes = class_bytes("zoo/Animal.class");
    while let Some(at) = bytes.windows(10).position(|window| window == b"zoo/Living") {
        bytes[at..at + 10].copy_from_slice(b"zoo/Animal");
    }
    let classpath = classpath_of(temp.path(), &zip(&[("zoo/Animal.class", &bytes)], true));
    assert!(classpath.methods(class(&classpath, "zoo.Animal"), "feed").is_found());
    assert_eq!(classpath.subtypes("zoo.Animal").items.len(), 1);
}

#[test]
fn a_damaged_archive_yields_the_true_bytes_or_an_error_that_names_it() {
    let temp = tempfile::tempdir().unwrap();
    let (jar, cat) = (jar_bytes("zoo"), class_bytes("zoo/Cat.class"));
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let path = write(temp.path(), "damaged.jar", &damage(&mut rng, &jar));
        match Folder::open(&path).and_then(|root| root.file("zoo/Cat.class").read()) {
            Ok(bytes) => assert_eq!(bytes, cat),
            Err(error) => assert!(error.path.contains("damaged.jar")),
        }
        let classpath = Classpath::builder().path(&path, "").application_package("zoo").build();
        let pets = classpath.subtypes("zoo.Pet");
        assert!(pets.gap.is_some() || pets.items.len() == 1 || classpath.class("zoo.Cat").is_absent());
    }
}

#[test]
fn a_damaged_class_loads_or_is_unknown() {
    let temp = tempfile::tempdir().unwrap();
    let animal = class_bytes("zoo/Animal.class");
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let jar = zip(&[("zoo/Animal.class", &damage(&mut rng, &animal))], false);
        let path = write(temp.path(), "damaged.jar", &jar);
        let classpath = Classpath::builder().path(&path, "").application_package("zoo").build();
        assert!(classpath.subtypes("zoo.Living").items.len() <= 1);
        match classpath.class("zoo.Animal") {
            Lookup::Found(class) => assert!(!classpath.all_methods(class).is_empty()),
            Lookup::Unknown(reason) => assert!(reason.contains("damaged.jar!/zoo/Animal.class")),
            Lookup::Absent => panic!("a damaged class is not absent"),
        }
    }
}
