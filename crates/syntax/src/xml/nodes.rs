//! The elements and attributes of a document as flat tables of offsets.
//!
//! They take a tenth of the memory of roxmltree's tree, are quicker to walk, and borrow nothing.

use roxmltree::Node;

use crate::Span;
use crate::markup::Cursor;

#[derive(Debug, Default)]
pub(super) struct Nodes {
    /// In document order, so the root comes first.
    pub elements: Vec<ElementNode>,
    pub attributes: Vec<AttributeNode>,
    /// The attributes' values that differ from what is written.
    decoded: String,
}

#[derive(Debug)]
pub(super) struct ElementNode {
    pub span: Span,
    pub name_end: u32,
    /// The root is its own parent.
    pub parent: u32,
    /// The index after that of its last descendant.
    pub after: u32,
    pub attributes: std::ops::Range<u32>,
}

#[derive(Debug)]
pub(super) struct AttributeNode {
    pub name: Span,
    pub value: Span,
    decoded: Option<Span>,
}

impl Nodes {
    /// `node` was parsed from `source` after `offset`. To a DTD, namespace declarations are attributes like any
    /// other, but roxmltree keeps them apart, so with `mentions_xmlns` they are read again.
    pub fn push(&mut self, source: &str, offset: usize, node: Node, parent: u32, mentions_xmlns: bool) {
        let placed = |range: std::ops::Range<usize>| Span::new(range.start + offset, range.end + offset);
        let (span, first) = (placed(node.range()), self.attributes.len() as u32);
        let (local, start) = (node.tag_name().name(), span.start as usize + 1);
        let has_no_prefix = local.as_ptr() == source.as_ptr().wrapping_add(start);
        let name_end = start + if has_no_prefix { local } else { Cursor::new(source, start).token() }.len();
        for attribute in node.attributes() {
            let (name, value) = (placed(attribute.range_qname()), placed(attribute.range_value()));
            let is_as_written =
                source.get(value.range()).is_some_and(|it| std::ptr::eq(it, attribute.value()));
            let decoded = (!is_as_written).then(|| {
                self.decoded.push_str(attribute.value());
                Span::new(self.decoded.len() - attribute.value().len(), self.decoded.len())
            });
            self.attributes.push(AttributeNode { name, value, decoded });
        }
        let mut cursor = mentions_xmlns.then(|| Cursor::new(source, name_end));
        let written = std::iter::from_fn(|| cursor.as_mut()?.attribute());
        let declarations =
            written.filter(|(name, _)| source[name.range()].split(':').next() == Some("xmlns"));
        self.attributes.extend(declarations.map(|(name, value)| AttributeNode {
            name,
            value,
            decoded: None,
        }));
        let (after, attributes) = (self.elements.len() as u32 + 1, first..self.attributes.len() as u32);
        self.elements.push(ElementNode { span, name_end: name_end as u32, parent, after, attributes });
    }

    /// Once every element has been pushed.
    pub fn close(&mut self) {
        for index in (1..self.elements.len()).rev() {
            let ElementNode { parent, after, .. } = self.elements[index];
            let parent = &mut self.elements[parent as usize];
            parent.after = parent.after.max(after);
        }
        self.elements.shrink_to_fit();
        self.attributes.shrink_to_fit();
    }

    #[inline]
    pub fn value_of<'t>(&'t self, attribute: &AttributeNode, source: &'t str) -> &'t str {
        attribute.decoded.map_or_else(|| &source[attribute.value.range()], |it| &self.decoded[it.range()])
    }
}
