//! The embedded JDK table.

use java::{Classpath, Constant, Lookup, Origin, Releases};

use crate::archives::class;

#[test]
fn every_class_decodes_and_has_all_its_ancestors() {
    let jdk = Classpath::default();
    assert!(jdk.class_names().len() > 5000);
    for name in jdk.class_names() {
        let class = class(&jdk, name);
        assert_eq!((&class.name, &class.origin), (name, &Origin::Jdk));
        assert_eq!(jdk.ancestors(class).missing(), [""; 0], "{name}");
    }
}

#[test]
fn classes_and_members_know_their_releases() {
    let jdk = Classpath::default();
    let span = |releases: Option<Releases>| releases.map(|releases| (releases.first, releases.last)).unwrap();
    let method =
        |owner, name| span(jdk.methods(class(&jdk, owner), name).found().unwrap().methods[0].releases);
    assert_eq!(span(class(&jdk, "java.net.http.HttpClient").releases), (11, 25));
    assert_eq!(span(class(&jdk, "javax.xml.bind.JAXBContext").releases), (8, 10));
    assert_eq!(method("java.lang.String", "isBlank"), (11, 25));
    assert_eq!(method("java.util.ArrayList", "getFirst"), (21, 25));
    assert_eq!(method("java.lang.Thread", "destroy"), (8, 10));
    // Declared since Java 9, inherited before.
    assert_eq!(method("java.nio.ByteBuffer", "flip"), (8, 25));
    // Public until Java 17; later releases inherit a protected one.
    assert_eq!(method("java.awt.image.ColorModel", "finalize"), (8, 17));
}

#[test]
fn signatures_keep_generics_and_constants() {
    let jdk = Classpath::default();
    let as_list = jdk.methods(class(&jdk, "java.util.Arrays"), "asList").found().unwrap().methods[0];
    assert_eq!(as_list.to_string(), "public static <T> java.util.List<T> asList(T...)");
    let minimum = jdk.field(class(&jdk, "java.lang.Long"), "MIN_VALUE").found().unwrap();
    assert_eq!(minimum.constant, Some(Constant::Integer(i64::MIN)));
}

#[test]
fn internals_are_unknown_rather_than_absent() {
    let jdk = Classpath::default();
    assert!(matches!(jdk.class("sun.misc.BASE64Encoder"), Lookup::Unknown(_)));
    assert!(matches!(jdk.class("com.sun.jndi.ldap.LdapCtxFactory"), Lookup::Unknown(_)));
    assert!(jdk.class("java.util.Imaginary").is_absent());
}

#[test]
fn observed_behaviour_is_found_by_class_and_parameters() {
    let classpath = Classpath::default();
    let of = |class: &str, name: &str, first: Option<&str>| {
        let methods = &classpath.class(class).found().unwrap().methods;
        let takes = |it: &&java::Method| it.params.first().map(|it| it.ty.to_string()).as_deref() == first;
        java::Behaviour::of(class, methods.iter().filter(|it| it.name == name).find(takes).unwrap())
    };
    let values = of("java.util.HashMap", "values", None).unwrap();
    let supertypes: Vec<_> = values.result_classes().flat_map(java::public_supertypes).collect();
    assert!(values.never_returns_null());
    assert_eq!(supertypes, ["java.util.AbstractCollection"]);

    let named_group = of("java.util.regex.Matcher", "group", Some("java.lang.String")).unwrap();
    assert!(named_group.rejects_null_at(0) && !named_group.never_returns_null());
    assert_eq!(of("java.util.regex.Matcher", "group", Some("int")), None);
}

#[test]
fn the_facts_are_sorted_so_that_they_can_be_bisected() {
    assert!(include_str!("../../data/jdk-facts.txt").lines().is_sorted());
}
