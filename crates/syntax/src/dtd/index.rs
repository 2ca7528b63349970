//! One fast pass that finds each element's declarations without reading them.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::ElementDecl;
use super::declaration::Slot;
use crate::Span;
use crate::markup::{Cursor, Kind};

#[derive(Debug)]
pub struct Dtd {
    pub(super) text: String,
    /// In order of first mention.
    slots: Vec<Slot>,
    by_name: FxHashMap<SmolStr, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct DtdError {
    pub span: Span,
    pub message: &'static str,
}

/// Roughly what a generated DTD spends on one element, to size the index.
const BYTES_PER_ELEMENT: usize = 256;

impl Dtd {
    /// Indexes a DTD. A fault inside a declaration shows only when that element is used.
    pub fn parse(text: impl Into<String>) -> Result<Self, DtdError> {
        let dtd = Self::index(text.into())?;
        if dtd.elements().next().is_none() {
            return Err(DtdError { span: Span::default(), message: "it declares no elements" });
        }
        Ok(dtd)
    }

    pub fn element(&self, name: &str) -> Option<ElementDecl<'_>> {
        ElementDecl::new(self, &self.slots[*self.by_name.get(name)?])
    }

    pub fn elements(&self) -> impl Iterator<Item = ElementDecl<'_>> {
        self.slots.iter().filter_map(|slot| ElementDecl::new(self, slot))
    }

    pub fn element_names(&self) -> impl Iterator<Item = &str> {
        self.elements().map(ElementDecl::name)
    }

    /// An element that a content model names and that nothing declares. Compiles no declaration.
    pub fn first_undeclared(&self) -> Option<&str> {
        let groups = self.elements().map(ElementDecl::model_text).filter(|model| model.starts_with('('));
        let is_separator =
            |c| matches!(c, '(' | ')' | '|' | ',' | '?' | '*' | '+' | ' ' | '\t' | '\r' | '\n');
        let mut names = groups.flat_map(|model| model.split(is_separator));
        names.find(|name| !matches!(*name, "" | "#PCDATA") && self.element(name).is_none())
    }

    /// The last element, when no attribute list follows it: a file that was cut there looks whole.
    pub fn open_ended(&self) -> Option<&str> {
        let last = self.slots.last().filter(|slot| slot.attribute_spans.is_empty())?;
        Some(ElementDecl::new(self, last)?.name())
    }

    pub(super) fn index(text: String) -> Result<Self, DtdError> {
        let capacity = text.len() / BYTES_PER_ELEMENT;
        let mut slots = Vec::with_capacity(capacity);
        let mut by_name = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        let mut cursor = Cursor::new(&text, 0);
        cursor.eat("\u{FEFF}");
        while let Some(Declaration { is_element, name, body }) = next_declaration(&mut cursor)? {
            let index = *by_name.entry(SmolStr::new(name)).or_insert_with(|| {
                slots.push(Slot::new(name));
                slots.len() - 1
            });
            let slot = &mut slots[index];
            if is_element {
                slot.model_span.get_or_insert(body);
            } else {
                slot.attribute_spans.push(body);
            }
        }
        Ok(Self { text, slots, by_name })
    }
}

/// An `<!ELEMENT>` or an `<!ATTLIST>`.
struct Declaration<'t> {
    is_element: bool,
    name: &'t str,
    body: Span,
}

fn next_declaration<'t>(cursor: &mut Cursor<'t>) -> Result<Option<Declaration<'t>>, DtdError> {
    loop {
        cursor.spaces();
        let mut inside = *cursor;
        let span = Span::empty_at(cursor.at);
        let fail = |message| Err(DtdError { span, message });
        let Some(piece) = cursor.piece() else { return Ok(None) };
        match piece.kind {
            _ if !piece.closed => return fail("it is cut off inside a declaration"),
            Kind::Comment | Kind::Instruction => continue,
            Kind::Declaration => inside.eat("<!"),
            _ => return fail("it holds something other than declarations, so it is not a DTD"),
        };
        let keyword = inside.token();
        inside.spaces();
        match (keyword, inside.name()) {
            ("ENTITY" | "NOTATION", Some(_)) => {}
            ("ELEMENT" | "ATTLIST", Some(name)) => {
                let body = Span::new(inside.at, cursor.at - 1);
                return Ok(Some(Declaration { is_element: keyword == "ELEMENT", name, body }));
            }
            ("ENTITY" | "", _) => {
                return fail("parameter entities and conditional sections are not supported");
            }
            _ => return fail("a declaration is malformed"),
        }
    }
}
