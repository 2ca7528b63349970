//! Compares a class read from Javadoc with the same class read from bytecode.

use std::collections::BTreeSet;

use java::{Class, Classpath, Field, Method, Modifiers, Type};

/// The declarations that only one of the two has, each marked with its side.
pub fn differences(documented: &Class, classpath: &Classpath) -> Vec<String> {
    let Some(compiled) = classpath.class(&documented.name).found() else {
        return vec![format!("only in Javadoc: {documented}")];
    };
    let (left, right) = (declarations(documented), declarations(&as_documented(compiled, classpath)));
    let only_documented = left.difference(&right).map(|line| format!("only in Javadoc: {line}"));
    only_documented.chain(right.difference(&left).map(|line| format!("only in bytecode: {line}"))).collect()
}

/// Javadoc leaves out classes that are not public, and shows their members on their subclasses.
fn as_documented(compiled: &Class, classpath: &Classpath) -> Class {
    let hidden = |name: &str| classpath.class(name).found().filter(|class| !class.modifiers.is_api());
    let mut class = compiled.clone();
    class.methods.retain(|method| !method.is_generated());
    class.nested.retain(|name| hidden(name).is_none());
    while let Some(parent) = class.superclass.as_ref().and_then(Type::class_name).and_then(hidden) {
        for method in &parent.methods {
            if !class.methods.iter().any(|own| own.name == method.name && own.same_params(method)) {
                class.methods.push(method.clone());
            }
        }
        class.fields.extend(parent.fields.iter().cloned());
        class.superclass = parent.superclass.clone();
    }
    class
}

/// One line for the header, and for each public or protected member.
pub fn declarations(class: &Class) -> BTreeSet<String> {
    let superclass = class.superclass.as_ref().map(Type::to_string);
    let header = format!("{class} (superclass {superclass:?}){}", flag(class.deprecated, "deprecated"));
    let methods = class.methods.iter().chain(&class.constructors);
    let methods = methods.filter(|method| method.modifiers.is_api() && !method.is_generated());
    let fields = class.fields.iter().filter(|field| field.modifiers.is_api() && !field.synthetic);
    let nested = class.nested.iter().map(|name| format!("nested {name}"));
    methods
        .map(|method| method_line(class, method))
        .chain(fields.map(field_line))
        .chain(nested)
        .chain([header])
        .collect()
}

fn method_line(class: &Class, method: &Method) -> String {
    let mut method = method.clone();
    // Bytecode has names only when compiled with an option.
    method.params.iter_mut().for_each(|param| param.name = None);
    // Javadoc never prints `final` on the generated methods of a record.
    if class.modifiers.is_final() {
        method.modifiers = method.modifiers.without(Modifiers::FINAL);
    }
    let erased: Vec<_> =
        method.params.iter().map(|param| param.ty.erasure()).chain([method.returns.erasure()]).collect();
    format!("{method} {}{}", binary_names(&erased), flag(method.deprecated, "deprecated"))
}

fn field_line(field: &Field) -> String {
    let flags = flag(field.deprecated, "deprecated") + &flag(field.enum_constant, "enum constant");
    format!("{field} {}{flags}", binary_names(&[field.ty.erasure()]))
}

/// Printing hides the difference between a package and an enclosing class.
fn binary_names(types: &[Type]) -> String {
    format!("{:?}", types.iter().filter_map(Type::class_name).collect::<Vec<_>>())
}

fn flag(set: bool, name: &str) -> String {
    if set { format!(" ({name})") } else { String::new() }
}
