//! Finding classes and resources among the sources.

use files::{File, Folder};
use java::javadoc::Javadoc;
use java::{Classpath, Lookup, MemberKind, Origin};

use crate::archives::{class, class_bytes, fixture, jar_bytes, zoo, zoo_sources};
use crate::writing::{write, zip};

fn group_of(classpath: &Classpath, name: &str) -> String {
    match &class(classpath, name).origin {
        Origin::Bytecode { group, .. } => group.to_string(),
        other => format!("{other:?}"),
    }
}

fn javadoc() -> Javadoc {
    Javadoc::open(Folder::open(fixture("javadoc/jdk17.jar")).unwrap()).unwrap()
}

#[test]
fn names_resolve_in_source_and_binary_form() {
    let zoo = zoo();
    let resolved = |name| zoo.resolve(name).map(|class| class.name.as_str());
    assert_eq!(resolved("zoo.Animal.Diet"), Lookup::Found("zoo.Animal$Diet"));
    assert_eq!(resolved("zoo.Animal$Diet"), Lookup::Found("zoo.Animal$Diet"));
    assert_eq!(
        resolved("java.lang.ProcessBuilder.Redirect.Type"),
        Lookup::Found("java.lang.ProcessBuilder$Redirect$Type")
    );
    for missing in ["zoo.Cat.Diet", "zoo.cat", "zoo", "", ".", "zoo..Cat", "zoo/Cat", "../zoo.Cat"] {
        assert_eq!(resolved(missing), Lookup::Absent, "{missing}");
    }
}

#[test]
fn listings_leave_out_anonymous_classes() {
    let zoo = zoo();
    let locals = ["Animal", "Animal$Den", "Animal$Diet", "Animal$Tag", "Cat", "Living", "Pet", "Stray"];
    assert_eq!(zoo.classes_in("zoo"), locals.map(|local| format!("zoo.{local}")));
    assert!(zoo.has_package("zoo") && zoo.has_package("java.util") && !zoo.has_package("org.apache"));
    assert_eq!(zoo.classes_named("Date"), ["java.sql.Date", "java.util.Date"]);
    assert_eq!(zoo.classes_named("Animal.Diet"), ["zoo.Animal$Diet"]);
}

#[test]
fn the_first_source_wins_and_a_jar_replaces_what_the_jdk_dropped() {
    let classpath = zoo_sources().path(&fixture("bytecode/zoo.jar"), "later").build();
    assert_eq!(group_of(&classpath, "zoo.Cat"), "zoo");
    assert_eq!(group_of(&classpath, "javax.xml.bind.JAXB"), "jaxb");
    assert_eq!(group_of(&classpath, "javax.xml.bind.JAXBContext"), "Jdk");
}

#[test]
fn a_path_may_be_a_class_folder_a_folder_of_jars_or_a_plugin() {
    let temp = tempfile::tempdir().unwrap();
    write(temp.path(), "classes/zoo/Pet.class", &class_bytes("zoo/Pet.class"));
    write(temp.path(), "jars/deep/ZOO.JAR", &jar_bytes("zoo"));
    let plugin: [(&str, &[u8]); 3] =
        [("manifest.xml", b""), ("lib/zoo.jar", &jar_bytes("zoo")), ("__MACOSX/lib/._zoo.jar", b"")];
    write(temp.path(), "plugin.zip", &zip(&plugin, true));
    for (path, jars) in [("classes", 0), ("jars", 1), ("plugin.zip", 1)] {
        let classpath = Classpath::builder().path(&temp.path().join(path), "extra").build();
        assert_eq!(group_of(&classpath, "zoo.Pet"), "extra");
        assert!(
            classpath
                .search_members(MemberKind::Method, "owner")
                .items
                .iter()
                .any(|(class, _)| class.name == "zoo.Pet")
        );
        assert_eq!((classpath.jar_count(), classpath.problems()), (jars, vec![]), "{path}");
    }
}

#[test]
fn resources_come_out_of_jars() {
    let zoo = zoo();
    assert_eq!(zoo.resource("zoo/Animal.hbm.xml").found().unwrap().read().unwrap(), b"<mapping/>\n");
    assert!(zoo.resource("zoo/Cat.hbm.xml").is_absent());
    assert_eq!(zoo.resources_in("zoo").iter().map(File::name).collect::<Vec<_>>(), ["Animal.hbm.xml"]);
}

#[test]
fn the_fingerprint_follows_content_and_not_place() {
    let temp = tempfile::tempdir().unwrap();
    let fingerprint = |name, jar| {
        Classpath::builder().path(&write(temp.path(), name, &jar_bytes(jar)), "").build().fingerprint()
    };
    assert_eq!(fingerprint("a.jar", "zoo"), fingerprint("b.jar", "zoo"));
    assert_ne!(fingerprint("a.jar", "zoo"), fingerprint("a.jar", "farm"));
}

#[test]
fn javadoc_proves_presence_and_never_absence() {
    let documented = Classpath::builder().javadoc(javadoc()).build();
    let names = documented.classes_in("shapes");
    assert!(!names.is_empty());
    for name in names {
        let class = class(&documented, &name);
        assert!(matches!(documented.methods(class, "imaginary"), Lookup::Unknown(_)), "{name}");
        assert!(
            documented.subtypes("java.lang.Object").items.iter().any(|listed| listed.name == name),
            "{name}"
        );
    }
    assert!(matches!(documented.class("shapes.Imaginary"), Lookup::Unknown(_)));
}

#[test]
fn bytecode_comes_before_javadoc() {
    let both = Classpath::builder().javadoc(javadoc()).path(&fixture("javadoc/classes.jar"), "jar").build();
    let name = &javadoc().classes_in("shapes").unwrap()[0];
    assert_eq!(group_of(&both, name), "jar");
    assert!(both.docs(name).unwrap().is_some());
    assert!(both.class("shapes.Imaginary").is_absent());
}

#[test]
fn many_threads_share_one_cold_classpath() {
    let zoo = zoo();
    let answers =
        files::parallel::map(&[(); 64], |()| (class(&zoo, "zoo.Cat"), zoo.subtypes("zoo.Pet").items.len()));
    assert!(answers.iter().all(|(cat, pets)| std::ptr::eq(*cat, answers[0].0) && *pets == 3));
}
