use files::{File, Folder};
use java::javadoc::Javadoc;
use java::{Classpath, Lookup, Origin, Type};

use super::{LAYOUTS, agreement, docs, fixture, method, open};

fn differences(javadoc: &Javadoc, jar: &str) -> Vec<String> {
    let classpath = Classpath::builder().jar(File::on_disk(jar), "lib").build();
    let names = javadoc.class_names().unwrap();
    assert!(names.len() >= 7, "{names:?}");
    let classes = names.iter().map(|name| javadoc.class(name).unwrap().unwrap());
    classes.flat_map(|class| agreement::differences(&class, &classpath)).collect()
}

#[test]
fn every_layout_agrees_with_the_bytecode() {
    assert_eq!(differences(&open("jdk25"), &fixture("classes")), [""; 0]);
    // These print no type parameters on a constructor, which leaves only the erasure of their bounds.
    for layout in ["jdk8", "jdk11", "jdk17"] {
        let rest = r#"Box(S, int) throws java.io.IOException ["shapes.Source"]"#;
        let expected = [
            format!("only in Javadoc: protected <S extends shapes.Source> {rest}"),
            format!("only in bytecode: protected <S extends shapes.Source<T>> {rest}"),
        ];
        assert_eq!(differences(&open(layout), &fixture("classes")), expected, "{layout}");
    }
}

#[test]
fn the_javadoc_of_the_demo_agrees_with_its_jar() {
    let install = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/demo/install");
    let javadoc = Javadoc::open(Folder::on_disk(install).join("doc/javadoc")).unwrap();
    assert_eq!(differences(&javadoc, &format!("{install}/WEB-INF/lib/identityiq.jar")), [""; 0]);
}

#[test]
fn lists_packages_and_classes() {
    for layout in LAYOUTS {
        let javadoc = open(layout);
        assert_eq!(javadoc.packages().collect::<Vec<_>>(), ["shapes", "shapes.Odd"]);
        assert!(javadoc.has_package("shapes") && !javadoc.has_package("unlisted"));
        assert_eq!(javadoc.classes_in("shapes.Odd").unwrap(), ["shapes.Odd.Tag"]);
        assert!(javadoc.class_names().unwrap().contains(&"shapes.Box$Kind".into()));
        assert_eq!(javadoc.class("shapes.Hidden"), Ok(None));
        assert_eq!(javadoc.class("unlisted.Base"), Ok(None));
    }
}

#[test]
fn keeps_parameter_names_and_the_origin() {
    for layout in LAYOUTS {
        let class = open(layout).class("shapes.Box").unwrap().unwrap();
        assert_eq!(
            format!("{:#}", method(&class, "find", 2)),
            "public static <E extends Box<?>> E find(Class<E> type, String... names) \
             throws IOException, IllegalStateException"
        );
        assert!(
            matches!(&class.origin, Origin::Javadoc { source } if source.ends_with(&format!("{layout}.jar")))
        );
    }
}

#[test]
fn knows_what_lies_beyond_a_superclass_with_no_page() {
    for layout in LAYOUTS {
        let docs = docs(layout, "shapes.Crushed");
        assert_eq!(
            docs.class().supertypes().filter_map(Type::class_name).collect::<Vec<_>>(),
            [
                "unlisted.Base",
                "java.lang.Exception",
                "java.lang.Throwable",
                "java.lang.Object",
                "java.io.Serializable",
                "java.lang.Cloneable"
            ],
            "{layout}"
        );
        assert_eq!(docs.inherited_method_names("unlisted.Base"), ["explain", "retry"], "{layout}");
        assert_eq!(super::docs(layout, "shapes.Box").class().indirect_supertypes, []);
    }
}

#[test]
fn qualifies_bare_names() {
    let crushed = docs("jdk11-noqualifier", "shapes.Crushed");
    assert_eq!(
        method(crushed.class(), "cause", 1).to_string(),
        "public java.lang.String cause(java.lang.String prefix)"
    );
    assert_eq!(crushed.class().indirect_supertypes[0], Type::class("java.lang.Exception"));
    let boxed = docs("jdk11-noqualifier", "shapes.Box");
    assert_eq!(method(boxed.class(), "untidy", 2).params[1].ty, Type::class("unlisted.Base$Part"));
}

#[test]
fn lookup_steps_over_a_superclass_with_no_page() {
    let classpath = Classpath::builder().javadoc(open("jdk11")).build();
    let crushed = classpath.class("shapes.Crushed").found().unwrap();
    assert!(classpath.methods(crushed, "getStackTrace").is_found());
    assert!(classpath.is_subtype("shapes.Crushed", "java.lang.Exception").is_found());
    assert!(matches!(classpath.methods(crushed, "explain"), Lookup::Unknown(_)));
}
