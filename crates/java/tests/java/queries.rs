//! Questions about the whole classpath, and their index on disk.

use std::fs;
use std::path::Path;

use java::MemberKind::{Field, Method};
use java::{Classpath, Listed, Matches};

use crate::archives::{class, jar_bytes, zoo, zoo_sources};
use crate::writing::write;

fn names(matches: Matches<Listed<'_>>) -> Vec<&str> {
    assert_eq!(matches.gap, None);
    matches.items.iter().map(|class| class.name).collect()
}

#[test]
fn subtypes_cross_jars_and_the_jdk() {
    for classpath in [zoo(), zoo_sources().application_package("zoo").build()] {
        assert_eq!(names(classpath.subtypes("zoo.Pet")), ["farm.Barn", "farm.Barn$Loft", "zoo.Cat"]);
        assert!(names(classpath.subtypes("zoo.Cat")).is_empty());
        let lists = classpath.subtypes("java.util.List").items;
        let is_concrete = |name| lists.iter().find(|class| class.name == name).unwrap().is_concrete();
        assert!(
            is_concrete("farm.Barn$Loft")
                && is_concrete("java.util.LinkedList")
                && !is_concrete("java.util.AbstractList")
        );
    }
}

#[test]
fn a_subtype_may_inherit_the_member_from_elsewhere() {
    for classpath in [zoo(), zoo_sources().application_package("zoo").build()] {
        let pets_with = |kind, name| names(classpath.subtypes_with("zoo.Pet", kind, name));
        assert_eq!(pets_with(Method, "purr"), ["zoo.Cat"]);
        assert_eq!(pets_with(Field, "meals"), ["zoo.Cat"]);
        for name in ["stackHay", "lockKennel", "ensureCapacity"] {
            assert_eq!(pets_with(Method, name), ["farm.Barn", "farm.Barn$Loft"], "{name}");
        }
        for name in ["roam", "digest", "onlyAnonymous", "imaginary"] {
            assert!(pets_with(Method, name).is_empty(), "{name}");
        }
    }
}

#[test]
fn a_name_is_found_anywhere_or_nowhere() {
    let zoo = zoo();
    class(&zoo, "zoo.Pet");
    // Enough rounds to pass from searching the text to the hashed names.
    for _ in 0..10 {
        for name in ["owner", "purr", "lockKennel", "ensureCapacity"] {
            assert!(zoo.any_class_has(Method, name).is_found(), "{name}");
        }
        for name in ["lockKenne", "ockKennel", "meals", "onlyAnonymous", "<init>", ""] {
            assert!(zoo.any_class_has(Method, name).is_absent(), "{name}");
        }
        assert!(zoo.any_class_has(Field, "meals").is_found());
    }
}

#[test]
fn member_search_ignores_case_and_class_names() {
    let zoo = zoo();
    let search = |kind, fragment| {
        let found = zoo.search_members(kind, fragment).items;
        found.into_iter().map(|(class, member)| (class.name, member)).collect::<Vec<_>>()
    };
    assert_eq!(search(Method, "KENNEL"), [("org.apache.pets.Kennel", "lockKennel")]);
    assert_eq!(search(Field, "kingdo"), [("zoo.Animal", "KINGDOM")]);
    for nothing in ["kingdo", "kennel(", "( ", " ", "\t", "\n", "é", ""] {
        assert_eq!(search(Method, nothing), [], "{nothing:?}");
    }
}

fn has_stack_hay(jar: &Path, cache: &Path, after_opening: impl FnOnce()) -> bool {
    let classpath = Classpath::builder().path(jar, "").cache_folder(cache).build();
    classpath.jar_count();
    after_opening();
    classpath.any_class_has(Method, "stackHay").is_found()
}

#[test]
fn the_cache_spares_the_scan_and_follows_the_jar() {
    let temp = tempfile::tempdir().unwrap();
    let (jar, cache) = (write(temp.path(), "x.jar", &jar_bytes("farm")), temp.path().join("cache"));
    assert!(has_stack_hay(&jar, &cache, || ()));
    assert!(has_stack_hay(&jar, &cache, || fs::remove_file(&jar).unwrap()));
    write(temp.path(), "x.jar", &jar_bytes("zoo"));
    assert!(!has_stack_hay(&jar, &cache, || ()));
}

#[test]
fn a_damaged_or_unwritable_cache_changes_no_answer() {
    let temp = tempfile::tempdir().unwrap();
    let (jar, cache) = (write(temp.path(), "x.jar", &jar_bytes("farm")), temp.path().join("cache"));
    assert!(has_stack_hay(&jar, &cache, || ()));
    let file = fs::read_dir(&cache).unwrap().next().unwrap().unwrap().path();
    let good = fs::read(&file).unwrap();
    let misspelt: Vec<_> = good.iter().map(|&byte| if byte == b'H' { b'h' } else { byte }).collect();
    for damaged in [&misspelt[..], &good[..10], &[]] {
        fs::write(&file, damaged).unwrap();
        assert!(has_stack_hay(&jar, &cache, || ()));
        assert_eq!(fs::read(&file).unwrap(), good);
    }
    assert!(has_stack_hay(&jar, &jar.join("under-a-file"), || ()));
}

#[test]
fn a_part_of_a_class_name_is_sought_in_the_package_only_with_a_dot() {
    let zoo = zoo();
    let holding =
        |part| Vec::from_iter(zoo.classes_holding(part).into_iter().filter(|it| it.starts_with("zoo.")));
    assert_eq!(holding("DIE"), ["zoo.Animal$Diet"]);
    assert_eq!(holding("animal.d"), ["zoo.Animal$Den", "zoo.Animal$Diet"]);
    assert_eq!(holding("oo.Cat"), ["zoo.Cat"]);
    for nothing in ["zoo", "den\nzoo.", "é"] {
        assert!(holding(nothing).is_empty(), "{nothing:?}");
    }
}
