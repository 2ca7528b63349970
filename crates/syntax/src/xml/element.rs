//! Handles on the elements and attributes of a parsed document.

use std::borrow::Cow;
use std::fmt;

use super::nodes::{AttributeNode, ElementNode};
use super::{Tree, content};
use crate::Span;
use crate::markup::{Cursor, Piece, is_space};
use crate::source_map::Mapped;

#[derive(Clone, Copy)]
pub struct Element<'t> {
    pub(super) tree: &'t Tree<'t>,
    pub(super) index: u32,
}

/// Names an element in any tree of the same text, and borrows none. Ids sort in document order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(u32);

impl<'t> Element<'t> {
    pub fn tree(self) -> &'t Tree<'t> {
        self.tree
    }

    pub fn id(self) -> ElementId {
        ElementId(self.index)
    }

    /// Another element of the same tree.
    pub fn other(self, id: ElementId) -> Self {
        Self { index: id.0, ..self }
    }

    /// The name as written, with any prefix.
    #[inline]
    pub fn name(self) -> &'t str {
        &self.tree.source[self.name_span().range()]
    }

    /// The name in the start tag.
    #[inline]
    pub fn name_span(self) -> Span {
        Span { start: self.span().start + 1, end: self.node().name_end }
    }

    /// The name in the end tag, which `<Name/>` lacks.
    pub fn end_name_span(self) -> Option<Span> {
        let start = self.content_span().end as usize + "</".len();
        (self.start_tag_span() != self.span()).then(|| Span::new(start, start + self.name().len()))
    }

    /// From the start tag to the end tag, both included.
    #[inline]
    pub fn span(self) -> Span {
        self.node().span
    }

    pub fn start_tag_span(self) -> Span {
        let known = self.attribute_nodes().last().map_or(self.node().name_end, |it| it.name.start);
        let mut cursor = Cursor::new(self.tree.source, known as usize);
        cursor.skip_past_tag_end();
        Span::new(self.span().start as usize, cursor.at)
    }

    /// What lies between the tags. For `<Name/>`, the empty span after it.
    pub fn content_span(self) -> Span {
        let rest = self.start_tag_span().end as usize..self.span().end as usize;
        let length = self.tree.source.get(rest.clone()).and_then(|rest| rest.rfind('<')).unwrap_or(0);
        Span::new(rest.start, rest.start + length)
    }

    #[inline]
    pub fn attribute(self, name: &str) -> Option<&'t str> {
        self.attribute_node(name).map(|it| self.tree.nodes.value_of(it, self.tree.source))
    }

    pub fn find_attribute(self, name: &str) -> Option<Attribute<'t>> {
        self.attribute_node(name).map(|it| Attribute::of(self.tree, it))
    }

    /// In written order, with namespace declarations last.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'t>> {
        self.attribute_nodes().iter().map(move |it| Attribute::of(self.tree, it))
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self { index: self.node().parent, ..self })
    }

    /// From the parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |element| element.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.node().after;
        let at = move |index| (index < end).then_some(Self { index, ..self });
        std::iter::successors(at(self.index + 1), move |child| at(child.node().after))
    }

    /// The first child of that name.
    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    /// Every element below this one, in document order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index + 1..self.node().after).map(move |index| Self { index, ..self })
    }

    /// The element's own text and CDATA, joined, with references replaced and line breaks as LF.
    pub fn text(self) -> Cow<'t, str> {
        let raw = &self.tree.source[self.content_span().range()];
        match memchr::memchr3(b'<', b'&', b'\r', raw.as_bytes()) {
            Some(_) => self.mapped_text().text.into(),
            None => raw.into(),
        }
    }

    /// [`Self::text`], mapped to the document.
    pub fn mapped_text(self) -> Mapped {
        content::element_text(self)
    }

    /// Whether text inserted at `offset` would stand inside a CDATA section within this element.
    pub fn is_in_cdata(self, offset: u32) -> bool {
        self.content_span().range().contains(&(offset as usize)) && self.tree.is_in_cdata(offset)
    }

    /// Whether nothing but white space is written between its children.
    pub(crate) fn holds_only_elements(self) -> bool {
        let (source, content) = (self.tree.source.as_bytes(), self.content_span());
        let mut from = content.start;
        self.children().map(Self::span).chain([Span::empty_at(content.end as usize)]).all(|next| {
            let gap = source.get(std::mem::replace(&mut from, next.end) as usize..next.start as usize);
            gap.is_some_and(|gap| gap.iter().all(|&byte| is_space(byte.into())))
        })
    }

    /// The text, CDATA sections, comments and instructions written directly in this element.
    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        content::pieces(self, self.content_span())
    }

    #[inline]
    fn node(self) -> &'t ElementNode {
        &self.tree.nodes.elements[self.index as usize]
    }

    #[inline]
    fn attribute_nodes(self) -> &'t [AttributeNode] {
        let range = &self.node().attributes;
        &self.tree.nodes.attributes[range.start as usize..range.end as usize]
    }

    #[inline]
    fn attribute_node(self, name: &str) -> Option<&'t AttributeNode> {
        let source = self.tree.source.as_bytes();
        self.attribute_nodes().iter().find(|it| source[it.name.range()] == *name.as_bytes())
    }
}

impl PartialEq for Element<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Element<'_> {}

impl fmt::Debug for Element<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "<{}> at {:?}", self.name(), self.span().range())
    }
}

#[derive(Clone, Copy)]
pub struct Attribute<'t> {
    pub name: &'t str,
    /// With references replaced, and line breaks and tabs as spaces.
    pub value: &'t str,
    pub name_span: Span,
    /// Between the quotes.
    pub value_span: Span,
    /// From the name to the closing quote.
    pub span: Span,
    tree: &'t Tree<'t>,
}

impl<'t> Attribute<'t> {
    #[inline]
    fn of(tree: &'t Tree<'t>, node: &AttributeNode) -> Self {
        let (name_span, value_span) = (node.name, node.value);
        let span = Span { start: name_span.start, end: value_span.end + 1 };
        let (name, value) = (&tree.source[name_span.range()], tree.nodes.value_of(node, tree.source));
        Self { name, value, name_span, value_span, span, tree }
    }

    /// The value, mapped to the document.
    pub fn mapped_value(&self) -> Mapped {
        content::attribute_value(self.tree, self.value_span)
    }
}

impl fmt::Debug for Attribute<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} at {:?}", self.name, self.span.range())
    }
}
