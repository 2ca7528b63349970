//! Members, subtyping and generics over a hierarchy.

use java::{Classpath, Lookup, Type};

use crate::archives::{class, zoo};

fn overloads(classpath: &Classpath, owner: &str, name: &str) -> Vec<String> {
    let found = classpath.methods(class(classpath, owner), name).found().unwrap();
    found.public().map(|method| format!("{}: {:#}", method.class.simple_name(), *method)).collect()
}

fn generic(name: &str, arg: Type) -> Type {
    Type::Class { name: name.into(), args: vec![arg] }
}

#[test]
fn superclasses_come_before_interfaces() {
    let zoo = zoo();
    let names = |name| {
        zoo.ancestors(class(&zoo, name)).classes().map(|class| class.simple_name()).collect::<Vec<_>>()
    };
    assert_eq!(names("zoo.Cat"), ["Cat", "Animal", "Living", "Object", "Pet", "Comparable"]);
    assert_eq!(names("java.util.Set"), ["Set", "Collection", "Iterable", "Object"]);
}

#[test]
fn overridden_methods_drop_out_and_bridges_stand_apart() {
    let zoo = zoo();
    assert_eq!(overloads(&zoo, "zoo.Cat", "parent"), ["Cat: public Cat parent()"]);
    assert_eq!(
        overloads(&zoo, "zoo.Cat", "feed"),
        [
            "Cat: public void feed(Integer amount)",
            "Animal: public void feed(long time, String... foods) throws IOException"
        ]
    );
    assert_eq!(overloads(&zoo, "zoo.Cat", "compareTo"), ["Animal: public int compareTo(Animal<F> other)"]);
    let bridges = zoo.methods(class(&zoo, "zoo.Cat"), "feed").found().unwrap().generated;
    assert!(matches!(&bridges[..], [only] if only.bridge));
    assert_eq!(
        zoo.all_methods(class(&zoo, "zoo.Cat")).iter().filter(|method| method.name == "feed").count(),
        2
    );
}

#[test]
fn public_members_of_a_hidden_superclass_count() {
    let zoo = zoo();
    assert_eq!(overloads(&zoo, "zoo.Cat", "pulse"), ["Living: public int pulse()"]);
    assert_eq!(overloads(&zoo, "java.lang.StringBuilder", "length").len(), 1);
    assert_eq!(zoo.field(class(&zoo, "zoo.Cat"), "name").found().unwrap().class.name, "zoo.Living");
}

#[test]
fn private_members_are_found_but_not_public() {
    let zoo = zoo();
    assert!(overloads(&zoo, "zoo.Cat", "digest").is_empty());
    assert!(zoo.field(class(&zoo, "zoo.Cat"), "age").found().unwrap().modifiers.is_private());
}

#[test]
fn interfaces_answer_the_methods_of_object() {
    assert_eq!(overloads(&zoo(), "zoo.Pet", "hashCode"), ["Object: public int hashCode()"]);
}

#[test]
fn only_a_whole_ancestry_proves_absence() {
    let zoo = zoo();
    let (cat, stray) = (class(&zoo, "zoo.Cat"), class(&zoo, "zoo.Stray"));
    assert!(zoo.methods(cat, "bark").is_absent() && zoo.field(cat, "bark").is_absent());
    assert!(
        matches!(zoo.methods(stray, "bark"), Lookup::Unknown(reason) if reason.contains("optional.Collar"))
    );
    assert!(matches!(zoo.field(stray, "bark"), Lookup::Unknown(_)));
    assert!(!zoo.methods(stray, "roam").found().unwrap().complete);
    assert_eq!(zoo.ancestors(stray).missing(), ["optional.Collar"]);
}

#[test]
fn subtyping_has_three_answers() {
    let zoo = zoo();
    assert!(zoo.is_subtype("zoo.Cat", "java.lang.Comparable").is_found());
    assert!(zoo.is_subtype("zoo.Stray", "optional.Collar").is_found());
    assert!(zoo.is_subtype("zoo.Cat", "java.util.List").is_absent());
    assert!(zoo.is_subtype("zoo.Stray", "java.lang.String").is_absent());
    assert!(matches!(zoo.is_subtype("zoo.Stray", "zoo.Pet"), Lookup::Unknown(_)));
    assert!(matches!(zoo.is_subtype("zoo.Unicorn", "zoo.Pet"), Lookup::Unknown(_)));
}

#[test]
fn type_arguments_travel_up() {
    let zoo = zoo();
    let view = |ty: Type, ancestor| zoo.as_supertype(&ty, ancestor).map(|view| format!("{view:#}"));
    let strings = generic("java.util.ArrayList", Type::class("java.lang.String"));
    assert_eq!(view(strings.clone(), "java.lang.Iterable").unwrap(), "Iterable<String>");
    assert_eq!(view(strings, "java.util.Map"), None);
    assert_eq!(view(Type::class("java.util.ArrayList"), "java.lang.Iterable").unwrap(), "Iterable<Object>");
    assert_eq!(view(Type::class("zoo.Cat"), "java.lang.Comparable").unwrap(), "Comparable<Animal<Integer>>");
}
