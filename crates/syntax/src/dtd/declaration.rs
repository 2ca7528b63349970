//! Everything a DTD says of one element, compiled on first use.

use std::sync::OnceLock;

use smol_str::SmolStr;

use super::automaton::Automaton;
use super::{AttributeDecl, ContentModel, Dtd, attributes};
use crate::Span;

#[derive(Debug, Default)]
pub(super) struct Slot {
    name: SmolStr,
    /// Absent when the element has an attribute list and nothing more.
    pub model_span: Option<Span>,
    pub attribute_spans: Vec<Span>,
    compiled: OnceLock<Option<Box<Compiled>>>,
}

impl Slot {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

#[derive(Debug)]
pub(super) struct Compiled {
    pub model: ContentModel,
    pub automaton: Automaton,
    attributes: Vec<AttributeDecl>,
}

#[derive(Clone, Copy)]
pub struct ElementDecl<'d> {
    pub(super) dtd: &'d Dtd,
    slot: &'d Slot,
    model_span: Span,
}

impl<'d> ElementDecl<'d> {
    pub(super) fn new(dtd: &'d Dtd, slot: &'d Slot) -> Option<Self> {
        Some(Self { dtd, slot, model_span: slot.model_span? })
    }

    pub fn name(self) -> &'d str {
        &self.slot.name
    }

    /// The content model as the DTD writes it.
    pub fn model_text(self) -> &'d str {
        self.dtd.text[self.model_span.range()].trim()
    }

    /// `None` when the element's declarations are malformed.
    pub fn model(self) -> Option<&'d ContentModel> {
        self.compiled().map(|compiled| &compiled.model)
    }

    /// The elements that may stand in this one, in the model's order.
    pub fn children(self) -> Vec<&'d str> {
        match self.model() {
            Some(ContentModel::Any) => self.dtd.element_names().collect(),
            Some(model) => model.names(),
            None => Vec::new(),
        }
    }

    pub fn allows_child(self, name: &str) -> bool {
        self.compiled().is_some_and(|compiled| match compiled.model {
            ContentModel::Any => self.dtd.element(name).is_some(),
            _ => compiled.automaton.mentions(name),
        })
    }

    /// The elements whose content model names this one. Compiles none of them.
    pub fn parents(self) -> Vec<&'d str> {
        let finder = memchr::memmem::Finder::new(self.name());
        let names_us = |model: &[u8]| {
            finder.find_iter(model).any(|at| {
                let delimits = |byte: Option<&u8>| byte.is_some_and(|byte| b"(|,)?*+ \t\r\n".contains(byte));
                delimits(model[..at].last()) && delimits(model.get(at + self.name().len()))
            })
        };
        self.dtd
            .elements()
            .filter(|parent| names_us(parent.model_text().as_bytes()))
            .map(Self::name)
            .collect()
    }

    pub fn attributes(self) -> &'d [AttributeDecl] {
        self.compiled().map_or(&[], |compiled| &compiled.attributes)
    }

    pub fn attribute(self, name: &str) -> Option<&'d AttributeDecl> {
        self.attributes().iter().find(|attribute| attribute.name == name)
    }

    /// The attribute of that name in any case: `<Name>` is usually meant as `name`.
    pub(super) fn attribute_like(self, name: &str) -> Option<&'d AttributeDecl> {
        self.attributes().iter().find(|attribute| attribute.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn compiled(self) -> Option<&'d Compiled> {
        let compile = || {
            let model = ContentModel::parse(self.model_text())?;
            let mut attributes = Vec::new();
            for span in &self.slot.attribute_spans {
                attributes::parse_list(&self.dtd.text[span.range()], &mut attributes)?;
            }
            Some(Box::new(Compiled { automaton: Automaton::new(&model), model, attributes }))
        };
        self.slot.compiled.get_or_init(compile).as_deref()
    }
}
