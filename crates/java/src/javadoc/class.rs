//! Builds a `Class` from a page, filling in what Java implies and Javadoc leaves unprinted.

use smol_str::SmolStr;

use super::names::{Names, binary_name};
use super::page::Detail;
use super::prose::{Prose, deprecation_note};
use super::signature::{DeclarationParser, Variable};
use super::tokens::{HtmlToken, links, tokenize};
use crate::{Class, ClassKind, Field, Method, Modifiers, Param, Type};

/// A class without its members.
pub(super) struct Header {
    pub class: Class,
    /// The type variables that its members can use.
    pub variables: Vec<Variable>,
}

pub(super) enum DocumentedMember {
    Method(Method),
    Field(Field),
}

/// `enclosing` is asked only for an inner class, which shares the type variables of the class around it.
pub(super) fn header(
    names: Names,
    package: &str,
    enclosing: impl FnOnce() -> Vec<Variable>,
) -> Option<Header> {
    let page = names.page;
    let signature = tokenize(page.text(&page.declaration.signature));
    let mut parser = DeclarationParser::new(&signature.tokens, names, &[]);
    let (modifiers, _) = parser.modifiers();
    let kind = kind(parser.word()?)?;
    let mut class = Class { name: binary_name(package, parser.word()?), kind, modifiers, ..Class::default() };
    class.modifiers |= implied_modifiers(&class);
    if enclosing_instance(&class).is_some() {
        parser.variables = enclosing();
    }
    class.type_params = parser.type_params()?;
    if parser.at_parameters() {
        parser.parameters()?;
    }
    let extends = parser.clause("extends")?;
    match kind {
        ClassKind::Interface => class.interfaces = extends,
        ClassKind::Annotation => class.interfaces = vec![Type::class("java.lang.annotation.Annotation")],
        _ => {
            (class.superclass, class.interfaces) = (extends.into_iter().next(), parser.clause("implements")?)
        }
    }
    class.deprecated = signature.deprecated
        || [&page.preamble, &page.declaration.prose]
            .iter()
            .any(|html| deprecation_note(page.text(html)).is_some());
    class.nested = nested(page.nested_summary(), &class);
    class.indirect_supertypes = indirect_supertypes(names, &signature.tokens, &class);
    Some(Header { class, variables: parser.variables })
}

impl Header {
    pub fn member(&self, names: Names, entry: &Detail) -> Option<DocumentedMember> {
        let signature = tokenize(names.page.text(&entry.signature));
        let mut parser = DeclarationParser::new(&signature.tokens, names, &self.variables);
        let (mut modifiers, default) = parser.modifiers();
        let in_interface = self.class.is_interface();
        if in_interface && !modifiers.is_private() {
            modifiers |= Modifiers::PUBLIC;
        }
        let deprecated = signature.deprecated || self.has_own_deprecation(names.page.text(&entry.prose));
        let mut type_params = parser.type_params()?;
        let constructor = parser.at_constructor();
        if constructor && type_params.is_empty() {
            type_params = parser.unprinted_type_params();
        }
        let returns = if constructor { Type::Void } else { parser.ty()? };
        let name = SmolStr::from(parser.word()?);
        let is_element = self.class.kind == ClassKind::Annotation && !modifiers.is_static();
        if !parser.at_parameters() && !is_element {
            let enum_constant = names.page.is_enum_constant(entry);
            let field = Field { name, modifiers, ty: returns, enum_constant, deprecated, ..Field::default() };
            return Some(DocumentedMember::Field(field));
        }
        let (mut params, varargs) = if is_element { Default::default() } else { parser.parameters()? };
        if constructor && let Some(outer) = enclosing_instance(&self.class) {
            params.insert(0, Param { ty: Type::class(outer), name: None });
        }
        if in_interface && !default && !modifiers.is_static() && !modifiers.is_private() {
            modifiers |= Modifiers::ABSTRACT;
        }
        Some(DocumentedMember::Method(Method {
            name,
            constructor,
            modifiers,
            type_params,
            params,
            returns,
            throws: parser.clause("throws")?,
            varargs,
            deprecated,
            ..Method::default()
        }))
    }

    /// Every member of a deprecated class gets a bare label.
    fn has_own_deprecation(&self, prose: &str) -> bool {
        deprecation_note(prose).is_some()
            && (!self.class.deprecated || Prose::new("", prose).has_deprecation_text())
    }
}

pub(super) fn with_members(mut class: Class, members: impl Iterator<Item = DocumentedMember>) -> Class {
    for member in members {
        match member {
            DocumentedMember::Method(method) if method.constructor => class.constructors.push(method),
            DocumentedMember::Method(method) => class.methods.push(method),
            DocumentedMember::Field(field) => class.fields.push(field),
        }
    }
    if class.kind == ClassKind::Enum && class.methods.iter().any(|method| method.modifiers.is_abstract()) {
        class.modifiers = class.modifiers.without(Modifiers::FINAL) | Modifiers::ABSTRACT;
    }
    class
}

fn kind(keyword: &str) -> Option<ClassKind> {
    use ClassKind::{Annotation, Class, Enum, Interface, Record};
    [Class, Interface, Enum, Annotation, Record].into_iter().find(|kind| kind.keyword() == keyword)
}

fn implied_modifiers(class: &Class) -> Modifiers {
    let nesting = if class.name.contains('$') { Modifiers::STATIC } else { Modifiers::NONE };
    match class.kind {
        ClassKind::Class => Modifiers::NONE,
        ClassKind::Interface | ClassKind::Annotation => Modifiers::ABSTRACT | nesting,
        ClassKind::Enum | ClassKind::Record => Modifiers::FINAL | nesting,
    }
}

fn enclosing_instance(class: &Class) -> Option<&str> {
    class.name.rsplit_once('$').filter(|_| !class.modifiers.is_static()).map(|(outer, _)| outer)
}

fn nested(summary: &str, class: &Class) -> Vec<SmolStr> {
    let mut nested: Vec<_> = links(summary)
        .map(|(package, name)| binary_name(package, name))
        .filter(|name| name.rsplit_once('$').is_some_and(|(outer, _)| outer == class.name))
        .collect();
    nested.sort_unstable();
    nested.dedup();
    nested
}

/// When an ancestor has no page, nothing else tells what lies beyond it: so all are kept, nearest first.
fn indirect_supertypes(names: Names, declaration: &[HtmlToken], class: &Class) -> Vec<Type> {
    let is_linked = |name: &str| {
        declaration.iter().any(|token| {
            matches!(token, HtmlToken::Linked { package, name: local } if binary_name(package, local) == name)
        })
    };
    let is_readable = |name: &str| name.starts_with("java.") || is_linked(name);
    if class.supertypes().filter_map(Type::class_name).all(is_readable) {
        return Vec::new();
    }
    let (chain, interfaces) = names.page.ancestors();
    let mut ancestors = raw_types(names, chain);
    ancestors.pop();
    ancestors.reverse();
    ancestors.extend(raw_types(names, interfaces));
    ancestors.retain(|ancestor| !class.supertypes().any(|direct| direct.same_erasure(ancestor)));
    ancestors
}

/// Arguments are dropped, since old doclets print each ancestor's own variables for them.
fn raw_types(names: Names, html: &str) -> Vec<Type> {
    let tokens = tokenize(html).tokens;
    let mut parser = DeclarationParser::new(&tokens, names, &[]);
    std::iter::from_fn(|| {
        parser.eat(HtmlToken::Symbol(b','));
        parser.ty().map(|ty| ty.erasure())
    })
    .collect()
}
