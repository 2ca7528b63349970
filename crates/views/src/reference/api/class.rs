//! One class: its declaration, its own members, and the names of those that it inherits.

use std::collections::BTreeSet;

use deployment::{Group, Snapshot};
use java::javadoc::Docs;
use java::{Class, Classpath, Field, Method, OBJECT, Origin};

use super::member::Entry;
use crate::reference::markdown::{block, code, code_list, message, quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Names,
    /// The first sentence of each member's comment.
    Brief,
    Whole,
}

pub(super) fn page(snapshot: &Snapshot, class: &Class, detail: Detail) -> String {
    let classpath = snapshot.classpath();
    let (docs, problem) = match classpath.docs(&class.name) {
        Ok(docs) => (docs, String::new()),
        Err(error) => (None, format!(" Its Javadoc cannot be read: {}.", message(&error.to_string()))),
    };
    let mut text = format!("# {}\n\n{}", code(&class.source_name()), block("java", &class.to_string()));
    text += &format!("\n{}{problem}\n", origin(class));
    let overview = docs.as_ref().map(Docs::overview);
    let deprecation = overview.and_then(|prose| prose.deprecation());
    if class.deprecated || deprecation.is_some() {
        text += &format!("\n{}", quote(&format!("**Deprecated.** {}", deprecation.unwrap_or_default())));
    }
    if let Some(description) = overview.map(|prose| prose.description()).filter(|it| !it.is_empty()) {
        text += &format!("\n{}", quote(&description));
    }
    if detail != Detail::Whole {
        let example = code(&format!("{}#member", class.simple_name()));
        text += &format!("\nMembers are public unless marked. Ask for {example} for one in full.\n");
    }
    let is_visible =
        |name: &&smol_str::SmolStr| classpath.class(name).found().is_none_or(|it| it.modifiers.is_api());
    let nested: Vec<_> = class.nested.iter().filter(is_visible).map(|name| name.replace('$', ".")).collect();
    if !nested.is_empty() {
        text += &format!("\nNested: {}\n", code_list(&nested, usize::MAX));
    }
    let members = match detail {
        Detail::Names => member_names(class),
        _ => members(class, docs.as_ref(), detail),
    };
    text + &members + &inherited(classpath, class, docs.as_ref())
}

fn member_names(class: &Class) -> String {
    let methods = class.methods.iter().filter(|it| is_shown_method(it)).map(|it| it.name.as_str());
    let fields = class.fields.iter().filter(|it| is_shown_field(it)).map(|it| it.name.as_str());
    let section = |title: &str, names: BTreeSet<&str>| match Vec::from_iter(names).join(" ") {
        names if names.is_empty() => names,
        names => format!("\n## {title}\n\n{}", block("text", &names)),
    };
    let constructors = class.constructors.iter().any(is_shown_method).then(|| class.simple_name());
    section("Constructors", constructors.into_iter().collect())
        + &section("Methods", methods.collect())
        + &section("Fields and constants", fields.collect())
}

pub(super) fn origin(class: &Class) -> String {
    match &class.origin {
        Origin::Bytecode { jar, .. } if Group::of(class) == Some(Group::Connectors) => {
            format!("From {}, which only connectors and the rules that they run can see.", code(jar))
        }
        Origin::Bytecode { jar, .. } => format!("From {}.", code(jar)),
        Origin::Javadoc { source } => {
            format!("From the Javadoc at {} alone, so it may have more members than it shows.", code(source))
        }
        Origin::Jdk => format!("From the JDK.{}", super::member::releases(class.releases)),
    }
}

pub(super) fn is_shown_method(method: &Method) -> bool {
    method.modifiers.is_api() && !method.is_generated()
}

pub(super) fn is_shown_field(field: &Field) -> bool {
    field.modifiers.is_api() && !field.synthetic
}

fn members(class: &Class, docs: Option<&Docs>, detail: Detail) -> String {
    let methods = |all: &[Method]| {
        let mut shown: Vec<_> = all.iter().filter(|method| is_shown_method(method)).collect();
        shown.sort_by_key(|method| (&method.name, method.params.len()));
        shown.into_iter().map(|method| Entry::of_method(method, docs)).collect::<Vec<_>>()
    };
    let fields = |constants: bool| {
        let shown = class.fields.iter().filter(|it| is_shown_field(it) && it.enum_constant == constants);
        shown.map(|field| Entry::of_field(field, docs)).collect::<Vec<_>>()
    };
    let groups = [
        ("Constants", fields(true)),
        ("Constructors", methods(&class.constructors)),
        ("Methods", methods(&class.methods)),
        ("Fields", fields(false)),
    ];
    let mut text = String::new();
    for (title, entries) in groups.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        text += &format!("\n## {title}\n");
        match detail {
            Detail::Names | Detail::Brief => {
                text.extend(["\n".to_owned()].into_iter().chain(entries.iter().map(Entry::line)))
            }
            Detail::Whole => text.extend(entries.iter().map(Entry::in_full)),
        }
    }
    text
}

fn inherited(classpath: &Classpath, class: &Class, docs: Option<&Docs>) -> String {
    let (ancestry, methods) = (classpath.ancestors(class), classpath.all_methods(class));
    let mut lines = String::new();
    for ancestor in ancestry.classes().skip(1).filter(|ancestor| ancestor.name != OBJECT) {
        let methods = methods.iter().filter(|it| it.class.name == ancestor.name && is_shown_method(it));
        let fields = ancestor.fields.iter().filter(|field| is_shown_field(field));
        let names: BTreeSet<_> =
            methods.map(|it| format!("{}()", it.name)).chain(fields.map(|it| it.name.to_string())).collect();
        if !names.is_empty() {
            let names = code_list(&Vec::from_iter(names), usize::MAX);
            lines += &format!("- From {}: {names}\n", code(&ancestor.source_name()));
        }
    }
    for missing in ancestry.missing() {
        let names = docs.map(|docs| docs.inherited_method_names(missing)).unwrap_or_default();
        let known = if names.is_empty() { "unknown".to_owned() } else { code_list(&names, usize::MAX) };
        lines += &format!("- From {}, which is not on the classpath: {known}\n", code(missing));
    }
    if lines.is_empty() { lines } else { format!("\n## Inherited\n\n{lines}") }
}
