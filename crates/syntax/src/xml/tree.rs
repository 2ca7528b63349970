//! Parsing a document, and the tree that results.

use std::sync::{Arc, OnceLock};

use memchr::memmem;
use roxmltree::{Document, ParsingOptions};

use super::diagnose::diagnose;
use super::nodes::Nodes;
use super::prolog::Prolog;
use super::{Doctype, Element, XmlError, XmlErrorKind};
use crate::Span;
use crate::markup::{CDATA_CLOSE, CDATA_OPEN, Cursor, Kind};

/// How deep elements may nest, so that code which walks a tree can recurse.
pub const MAX_DEPTH: usize = 256;

#[derive(Debug)]
pub struct Tree<'t> {
    pub(super) source: &'t str,
    pub(super) prolog: Prolog<'t>,
    pub(super) nodes: Arc<Nodes>,
    /// The CDATA sections, in order.
    cdata: OnceLock<Vec<Span>>,
}

/// Parses a document, stopping at its first fault.
pub fn parse(source: &str) -> Result<Tree<'_>, XmlError> {
    super::size::check(source)?;
    let prolog = Prolog::parse(source)?;
    prolog.entities.check_expansion(source, Span::new(prolog.end, source.len()))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // roxmltree refuses some legal forms of the XML declaration.
    let document = Document::parse_with_options(&source[prolog.declaration_end..], options)
        .map_err(|error| diagnose(source, &prolog, &error))?;
    let nodes = nodes_of(source, prolog.declaration_end, &document)?;
    Ok(Tree::new(source, prolog, Arc::new(nodes)))
}

/// A text that is parsed when its tree is first asked for, and never again.
#[derive(Debug)]
pub struct Kept {
    text: String,
    nodes: OnceLock<Option<Arc<Nodes>>>,
}

impl Kept {
    pub fn new(text: String) -> Self {
        Self { text, nodes: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// None when the text is not well-formed.
    pub fn tree(&self) -> Option<Tree<'_>> {
        let nodes = self.nodes.get_or_init(|| Some(parse(&self.text).ok()?.nodes)).clone()?;
        Some(Tree::new(&self.text, Prolog::parse(&self.text).ok()?, nodes))
    }
}

impl<'t> Tree<'t> {
    fn new(source: &'t str, prolog: Prolog<'t>, nodes: Arc<Nodes>) -> Self {
        Self { source, prolog, nodes, cdata: OnceLock::new() }
    }

    /// The text that was parsed. Every span counts from its start.
    pub fn source(&self) -> &'t str {
        self.source
    }

    pub fn root(&self) -> Element<'_> {
        Element { tree: self, index: 0 }
    }

    pub fn doctype(&self) -> Option<&Doctype<'t>> {
        self.prolog.doctype.as_ref()
    }

    /// Where a missing DOCTYPE belongs: at whatever follows the XML declaration. Add a line break after it.
    pub fn doctype_insertion_point(&self) -> Span {
        let mut cursor = Cursor::new(self.source, self.prolog.declaration_end);
        cursor.spaces();
        Span::empty_at(cursor.at)
    }

    /// The `yes` of `standalone="yes"` in the XML declaration.
    pub(crate) fn standalone(&self) -> Option<Span> {
        self.prolog.standalone
    }

    /// Whether text inserted at `offset` would stand inside a CDATA section, and so need no escaping.
    pub fn is_in_cdata(&self, offset: u32) -> bool {
        let sections = self.cdata.get_or_init(|| {
            let pieces = [self.root()].into_iter().chain(self.root().descendants()).flat_map(Element::pieces);
            let mut sections: Vec<_> = pieces.filter(|it| it.kind == Kind::Cdata).map(|it| it.span).collect();
            sections.sort_unstable_by_key(|it| it.start);
            sections
        });
        let opened = sections.partition_point(|it| it.start + CDATA_OPEN.len() as u32 <= offset);
        sections[..opened].last().is_some_and(|it| offset <= it.end.saturating_sub(CDATA_CLOSE.len() as u32))
    }
}

/// Also finds what roxmltree lets through: deep nesting, and some malformed names.
fn nodes_of(source: &str, offset: usize, document: &Document<'_>) -> Result<Nodes, XmlError> {
    let has = |text: &str| memmem::find(source.as_bytes(), text.as_bytes()).is_some();
    let (mentions_xmlns, has_empty_prefix) = (has("xmlns"), has("<:") || has("</:"));
    let (mut nodes, mut open) = (Nodes::default(), Vec::new());
    for node in document.descendants() {
        if node.is_element() {
            let parent = node.parent().map(|parent| parent.id());
            while open.pop_if(|(id, _)| Some(*id) != parent).is_some() {}
            let index = nodes.elements.len();
            nodes.push(source, offset, node, open.last().map_or(0, |&(_, at)| at), mentions_xmlns);
            open.push((node.id(), index as u32));
            let span = nodes.elements[index].span;
            let name = Span { start: span.start + 1, end: nodes.elements[index].name_end };
            check_tag_names(source, span, name, has_empty_prefix)?;
            if open.len() > MAX_DEPTH {
                let message = format!("elements nest deeper than the limit of {MAX_DEPTH}");
                return Err(XmlError::new(XmlErrorKind::TooDeep, name, message));
            }
        } else if let Some(instruction) = node.pi() {
            let span = Span::new(node.range().start + offset, node.range().end + offset);
            let mut after = Cursor::new(source, span.start as usize + 2 + instruction.target.len());
            if !is_plain_name(instruction.target) || !(after.spaces() || after.eat("?>")) {
                return Err(super::diagnose::malformed(Kind::Instruction, span));
            }
        }
    }
    nodes.close();
    Ok(nodes)
}

fn check_tag_names(
    source: &str,
    element: Span,
    name_span: Span,
    has_empty_prefix: bool,
) -> Result<(), XmlError> {
    let name = &source[name_span.range()];
    if !is_plain_name(name) {
        let message = "this name holds a symbol or an invisible character";
        return Err(XmlError::new(XmlErrorKind::Malformed, name_span, message));
    }
    // roxmltree takes `:Name` and `Name` for the same.
    if !has_empty_prefix {
        return Ok(());
    }
    let end = element.end as usize;
    let start = memchr::memrchr(b'<', &source.as_bytes()[..end]).unwrap_or(end);
    let mut tag = Cursor::new(source, start);
    if tag.eat("</") && tag.token() != name {
        let message = format!("this end tag does not match `<{name}>`");
        return Err(XmlError::new(XmlErrorKind::MismatchedTag, start..end, message));
    }
    Ok(())
}

/// The JDK keeps to the older rule for names, which has no room for symbols or a byte-order mark.
fn is_plain_name(name: &str) -> bool {
    name.is_ascii()
        || name
            .chars()
            .all(|c| c.is_ascii() || c.is_alphanumeric() || matches!(c, '\u{B7}' | '\u{300}'..='\u{361}'))
}
