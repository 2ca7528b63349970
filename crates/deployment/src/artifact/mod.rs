//! The one model of an XML document: its objects, and what is nested in them.

mod markup;
mod mentions;
mod names;
mod nesting;
mod slots;
pub mod workflow;
mod writes;

use std::ops::Deref;

use syntax::Span;
use syntax::xml::{Attribute, Element, Escaping, Tree};

pub use markup::{
    children_named, comma_separated, entries_of, is_set, key_of, key_or_name, libraries_in, listed_maps,
    lists_libraries, settings_of, value_span,
};
pub use mentions::{
    CALLED_CLASSES, Mention, Purpose, TEMPLATE, form_named_by, mentions_in, names_a_template,
};
pub use names::{Name, NameInMarkup, Scope, names_in};
pub use nesting::Role;
pub(crate) use nesting::{Container, INCLUDE};
pub use slots::rules_in_slot;
pub use writes::{Store, Writes};

pub struct Artifact<'t> {
    pub tree: &'t Tree<'t>,
    /// The root, or what stands under `<sailpoint>` and its `ImportAction`s, in document order.
    pub objects: Vec<Object<'t>>,
    pub actions: Vec<Element<'t>>,
    /// The root and everything below it, in document order.
    pub elements: Vec<Element<'t>>,
    /// Of `elements`, since many checks go through them all.
    names: Vec<&'t str>,
}

#[derive(Clone, Copy, Debug)]
pub struct Object<'t> {
    pub element: Element<'t>,
    pub role: Role,
}

impl<'t> Artifact<'t> {
    pub fn of(tree: &'t Tree<'t>) -> Self {
        let elements: Vec<_> = std::iter::once(tree.root()).chain(tree.root().descendants()).collect();
        let names = elements.iter().map(|element| element.name()).collect();
        let mut artifact = Self { tree, objects: Vec::new(), actions: Vec::new(), elements, names };
        artifact.add(tree.root(), Role::Whole);
        artifact
    }

    fn add(&mut self, element: Element<'t>, role: Role) {
        let name = || element.attribute("name").unwrap_or_default().as_bytes();
        let Some(container) = Container::of(element.name().as_bytes(), name()) else {
            return self.objects.push(Object { element, role });
        };
        self.actions.extend((container != Container::Bundle).then_some(element));
        element.children().for_each(|child| self.add(child, container.role_of_children()));
    }

    pub fn objects_of(&self, class: &str) -> impl Iterator<Item = Object<'t>> {
        self.objects.iter().copied().filter(move |object| object.class() == class)
    }

    /// The elements of one name, at any depth.
    pub fn named(&self, name: &str) -> impl Iterator<Item = Element<'t>> {
        self.names
            .iter()
            .zip(&self.elements)
            .filter(move |(own, _)| **own == name)
            .map(|(_, &element)| element)
    }

    /// Those that are objects, and those nested in one, as a `WorkflowCase` nests its copy.
    pub fn workflows(&self) -> impl Iterator<Item = Element<'t>> {
        self.named("Workflow")
    }

    pub fn object_at(&self, span: Span) -> Option<Object<'t>> {
        let started = self.objects.partition_point(|object| object.span().start <= span.start);
        self.objects[..started].last().copied().filter(|object| object.span().contains(span))
    }

    pub fn is_object(&self, element: Element<'t>) -> bool {
        self.object_at(element.span()).is_some_and(|object| object.element == element)
    }

    /// The innermost element that holds the span, in its tags or between them.
    pub fn element_at(&self, span: Span) -> Option<Element<'t>> {
        let started = self.elements.partition_point(|element| element.span().start < span.start);
        let latest = *self.elements[..started].last()?;
        std::iter::once(latest).chain(latest.ancestors()).find(|element| span.end < element.span().end)
    }

    /// What lies in neither a value nor text is markup.
    pub fn escaping_at(&self, span: Span) -> Escaping {
        match self.element_at(span) {
            Some(element) if element.attributes().any(|it| it.value_span.contains(span)) => {
                Escaping::Attribute
            }
            Some(element) if element.is_in_cdata(span.start) => Escaping::Cdata,
            Some(element) if element.content_span().contains(span) => Escaping::Text,
            _ => Escaping::None,
        }
    }

    /// Each `include` action's file.
    pub fn includes(&self) -> impl Iterator<Item = Attribute<'t>> {
        let includes = self.actions.iter().filter(|action| action.attribute("name") == Some(INCLUDE));
        includes.filter_map(|action| action.find_attribute("value"))
    }
}

/// The top-level object that holds an element, or that it is.
pub fn object_around(element: Element<'_>) -> Element<'_> {
    let is_inside = |it: &Element<'_>| Container::of(it.name().as_bytes(), b"").is_none();
    element.ancestors().take_while(is_inside).last().unwrap_or(element)
}

impl<'t> Object<'t> {
    /// The simple name.
    pub fn class(&self) -> &'t str {
        self.element.name()
    }
}

impl<'t> Deref for Object<'t> {
    type Target = Element<'t>;

    fn deref(&self) -> &Element<'t> {
        &self.element
    }
}
