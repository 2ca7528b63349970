//! Handles on the elements and attributes of a parsed document.

use std::borrow::Cow;
use std::fmt;

use roxmltree::Node;

use super::{Tree, content};
use crate::Span;
use crate::markup::{Cursor, Piece, is_space};
use crate::source_map::Mapped;

#[derive(Clone, Copy)]
pub struct Element<'t> {
    pub(super) tree: &'t Tree<'t>,
    pub(super) node: Node<'t, 't>,
}

impl<'t> Element<'t> {
    pub fn tree(self) -> &'t Tree<'t> {
        self.tree
    }

    /// The name as written, with any prefix.
    #[inline]
    pub fn name(self) -> &'t str {
        let (local, start) = (self.node.tag_name().name(), self.span().start as usize + 1);
        let has_no_prefix = local.as_ptr() == self.tree.source.as_ptr().wrapping_add(start);
        if has_no_prefix { local } else { Cursor::new(self.tree.source, start).token() }
    }

    /// The name in the start tag.
    pub fn name_span(self) -> Span {
        let start = self.span().start as usize + 1;
        Span::new(start, start + self.name().len())
    }

    /// The name in the end tag, which `<Name/>` lacks.
    pub fn end_name_span(self) -> Option<Span> {
        let start = self.content_span().end as usize + "</".len();
        (self.start_tag_span() != self.span()).then(|| Span::new(start, start + self.name().len()))
    }

    /// From the start tag to the end tag, both included.
    #[inline]
    pub fn span(self) -> Span {
        self.tree.span(self.node.range())
    }

    pub fn start_tag_span(self) -> Span {
        let start = self.span().start as usize;
        let mut cursor = Cursor::new(self.tree.source, start);
        cursor.skip_past_tag_end();
        Span::new(start, cursor.at)
    }

    /// What lies between the tags. For `<Name/>`, the empty span after it.
    pub fn content_span(self) -> Span {
        let rest = self.start_tag_span().end as usize..self.span().end as usize;
        let length = self.tree.source.get(rest.clone()).and_then(|rest| rest.rfind('<')).unwrap_or(0);
        Span::new(rest.start, rest.start + length)
    }

    pub fn attribute(self, name: &str) -> Option<&'t str> {
        self.find_attribute(name).map(|attribute| attribute.value)
    }

    pub fn find_attribute(self, name: &str) -> Option<Attribute<'t>> {
        // roxmltree's name is the part after any prefix.
        let alike = self.node.attributes().filter(|attribute| name.ends_with(attribute.name()));
        let found = alike.map(|attribute| Attribute::of(self.tree, attribute)).find(|it| it.name == name);
        found.or_else(|| self.namespace_declarations().find(|it| it.name == name))
    }

    /// In written order, with namespace declarations last.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'t>> {
        let plain = self.node.attributes().map(move |attribute| Attribute::of(self.tree, attribute));
        plain.chain(self.namespace_declarations())
    }

    /// To a DTD these are attributes like any other, but roxmltree keeps them apart.
    fn namespace_declarations(self) -> impl Iterator<Item = Attribute<'t>> {
        let source = self.tree.source;
        let mut cursor = self.tree.mentions_xmlns.then(|| Cursor::new(source, self.name_span().end as usize));
        std::iter::from_fn(move || cursor.as_mut()?.attribute())
            .filter(|(name, _)| source[name.range()].split(':').next() == Some("xmlns"))
            .map(move |(name, value)| Attribute::new(self.tree, name, value, &source[value.range()]))
    }

    pub fn parent(self) -> Option<Self> {
        self.node.parent_element().map(|node| Self { node, ..self })
    }

    /// From the parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |element| element.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// The first child of that name.
    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    /// Every element below this one, in document order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        self.node.descendants().skip(1).filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// The element's own text and CDATA, joined, with references replaced and line breaks as LF.
    pub fn text(self) -> Cow<'t, str> {
        // roxmltree mishandles a carriage return next to a reference.
        let raw = &self.tree.source[self.content_span().range()];
        if [b'\r', b'&'].iter().all(|&byte| memchr::memchr(byte, raw.as_bytes()).is_some()) {
            return self.mapped_text().text.into();
        }
        let mut parts = self.node.children().filter(Node::is_text).filter_map(|node| node.text());
        let first = Cow::Borrowed(parts.next().unwrap_or_default());
        parts.fold(first, |text, part| text + part)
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
}

impl PartialEq for Element<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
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
    fn of(tree: &'t Tree<'t>, parsed: roxmltree::Attribute<'t, 't>) -> Self {
        Self::new(tree, tree.span(parsed.range_qname()), tree.span(parsed.range_value()), parsed.value())
    }

    fn new(tree: &'t Tree<'t>, name_span: Span, value_span: Span, value: &'t str) -> Self {
        let span = Span { start: name_span.start, end: value_span.end + 1 };
        Self { name: &tree.source[name_span.range()], value, name_span, value_span, span, tree }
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
