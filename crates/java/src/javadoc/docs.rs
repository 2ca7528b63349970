//! The comments of one class page, found by the members of any source's `Class`.

use super::Javadoc;
use super::class::{DocumentedMember, Header, with_members};
use super::names::Names;
use super::page::{Detail, Page};
use super::prose::Prose;
use crate::{Class, Method};

#[derive(Debug)]
pub struct Docs {
    page: Page,
    class: Class,
    /// In the order of the class's own lists.
    methods: Vec<Detail>,
    constructors: Vec<Detail>,
    fields: Vec<Detail>,
}

impl Docs {
    pub(super) fn new(javadoc: &Javadoc, page: Page, header: Header) -> Self {
        let (mut methods, mut constructors, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        let members = page.members.iter().filter_map(|entry| {
            let member = header.member(Names { javadoc, page: &page }, entry)?;
            match &member {
                DocumentedMember::Method(method) if method.constructor => constructors.push(entry.clone()),
                DocumentedMember::Method(_) => methods.push(entry.clone()),
                DocumentedMember::Field(_) => fields.push(entry.clone()),
            }
            Some(member)
        });
        let class = with_members(header.class.clone(), members);
        Self { page, class, methods, constructors, fields }
    }

    /// The class as this page declares it, with the names of parameters.
    pub fn class(&self) -> &Class {
        &self.class
    }

    pub(super) fn into_class(self) -> Class {
        self.class
    }

    /// The comment on the class itself.
    pub fn overview(&self) -> Prose<'_> {
        Prose::new(self.page.text(&self.page.preamble), self.page.text(&self.page.declaration.prose))
    }

    /// The page's declaration and comment for a method or constructor, matched by name and erasure.
    pub fn method(&self, method: &Method) -> Option<(&Method, Prose<'_>)> {
        let (declared, entries) = if method.constructor {
            (&self.class.constructors, &self.constructors)
        } else {
            (&self.class.methods, &self.methods)
        };
        let (own, entry) = declared
            .iter()
            .zip(entries)
            .find(|(own, _)| own.name == method.name && own.same_params(method))?;
        Some((own, self.prose(entry)))
    }

    pub fn field(&self, name: &str) -> Option<Prose<'_>> {
        let (_, entry) = self.class.fields.iter().zip(&self.fields).find(|(field, _)| field.name == name)?;
        Some(self.prose(entry))
    }

    /// The names of the methods inherited from a supertype that has no page; Javadoc tells no more of them.
    pub fn inherited_method_names(&self, supertype: &str) -> Vec<&str> {
        let mut names: Vec<_> = self.page.inherited_methods(&supertype.replace('$', ".")).collect();
        names.dedup();
        names
    }

    fn prose(&self, entry: &Detail) -> Prose<'_> {
        Prose::new("", self.page.text(&entry.prose))
    }
}
