use java::files::{File, Folder};
use java::javadoc::Javadoc;
use java::{Origin, Type};

use super::{LAYOUTS, docs, fixture, method, open};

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
    let boxed = docs("jdk11-noqualifier", "shapes.Box");
    assert_eq!(method(boxed.class(), "untidy", 2).params[1].ty, Type::class("unlisted.Base$Part"));
}
