//! What one class file yields.

use java::{ClassKind, Constant, Origin};

use crate::archives::{class, zoo};

#[test]
fn declarations_read_as_their_source() {
    let zoo = zoo();
    let animal = class(&zoo, "zoo.Animal");
    assert_eq!(
        format!("{animal:#}"),
        "public abstract class Animal<F extends Number> extends Living implements Comparable<Animal<F>>"
    );
    let written = animal.methods.iter().filter(|method| !method.is_generated());
    assert_eq!(
        written.map(|method| format!("{method:#}")).collect::<Vec<_>>(),
        [
            "public abstract Animal<F> parent()",
            "public void feed(F amount)",
            "public void feed(long time, String... foods) throws IOException",
            "public <F extends CharSequence> F echo(F text)",
            "public Map<String, ? extends List<F>> diary()",
            "public void pet()",
            "public int compareTo(Animal<F> other)",
            "private void digest()",
        ]
    );
    let deprecated: Vec<_> =
        animal.methods.iter().filter(|method| method.deprecated).map(|method| &method.name).collect();
    assert_eq!(deprecated, ["pet"]);
    assert!(
        matches!(&animal.origin, Origin::Bytecode { jar, group } if jar.ends_with("zoo.jar") && group == "zoo")
    );
}

#[test]
fn constants_keep_their_values() {
    let zoo = zoo();
    let constants: Vec<_> =
        class(&zoo, "zoo.Animal").fields.iter().filter_map(|field| field.constant.clone()).collect();
    let text = Constant::String("Animalia é".into());
    assert_eq!(
        constants,
        [text, Constant::Char(97), Constant::Boolean(true), Constant::Integer(-5_000_000_000)]
    );
}

#[test]
fn nested_classes_have_their_declared_modifiers() {
    let zoo = zoo();
    let mut nested = class(&zoo, "zoo.Animal").nested.clone();
    nested.sort();
    assert_eq!(nested, ["zoo.Animal$Den", "zoo.Animal$Diet", "zoo.Animal$Tag"]);
    assert_eq!(class(&zoo, "zoo.Animal$Den").modifiers.to_string(), "protected static");
    assert!(class(&zoo, "zoo.Cat").nested.is_empty());

    let diet = class(&zoo, "zoo.Animal$Diet");
    let constants: Vec<_> =
        diet.fields.iter().filter(|field| field.enum_constant).map(|field| &field.name).collect();
    assert_eq!(diet.kind, ClassKind::Enum);
    assert_eq!(constants, ["PLANTS", "MEAT"]);
}

#[test]
fn an_inner_class_takes_its_outer_instance_and_erases_its_variables() {
    let zoo = zoo();
    let tag = class(&zoo, "zoo.Animal$Tag");
    let params: Vec<_> = tag.constructors[0].params.iter().map(|param| format!("{:#}", param.ty)).collect();
    assert_eq!(params, ["Animal", "List<String>"]);
    assert_eq!(tag.methods[0].returns.class_name(), Some("java.lang.Number"));
}
