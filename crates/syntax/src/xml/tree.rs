//! Parsing a document, and the tree that results.

use std::sync::OnceLock;

use memchr::memmem;
use roxmltree::{Document, ParsingOptions};

use super::diagnose::diagnose;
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
    pub(super) mentions_xmlns: bool,
    /// Of the text after the XML declaration, some legal forms of which roxmltree refuses.
    document: Document<'t>,
    /// The CDATA sections, in order.
    cdata: OnceLock<Vec<Span>>,
}

/// Parses a document, stopping at its first fault.
pub fn parse(source: &str) -> Result<Tree<'_>, XmlError> {
    super::size::check(source)?;
    let prolog = Prolog::parse(source)?;
    prolog.entities.check_expansion(source, Span::new(prolog.end, source.len()))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&source[prolog.declaration_end..], options)
        .map_err(|error| diagnose(source, &prolog, &error))?;
    let mentions_xmlns = memmem::find(source.as_bytes(), b"xmlns").is_some();
    let tree = Tree { source, prolog, mentions_xmlns, document, cdata: OnceLock::new() };
    tree.check_nodes()?;
    Ok(tree)
}

impl<'t> Tree<'t> {
    /// The text that was parsed. Every span counts from its start.
    pub fn source(&self) -> &'t str {
        self.source
    }

    pub fn root(&self) -> Element<'_> {
        Element { tree: self, node: self.document.root_element() }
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

    #[inline]
    pub(super) fn span(&self, range: std::ops::Range<usize>) -> Span {
        Span::new(range.start + self.prolog.declaration_end, range.end + self.prolog.declaration_end)
    }

    fn check_tag_names(&self, element: Element, has_empty_prefix: bool) -> Result<(), XmlError> {
        if !is_plain_name(element.name()) {
            let message = "this name holds a symbol or an invisible character";
            return Err(XmlError::new(XmlErrorKind::Malformed, element.name_span(), message));
        }
        // roxmltree takes `:Name` and `Name` for the same.
        if !has_empty_prefix {
            return Ok(());
        }
        let end = element.span().end as usize;
        let start = memchr::memrchr(b'<', &self.source.as_bytes()[..end]).unwrap_or(end);
        let mut tag = Cursor::new(self.source, start);
        if tag.eat("</") && tag.token() != element.name() {
            let message = format!("this end tag does not match `<{}>`", element.name());
            return Err(XmlError::new(XmlErrorKind::MismatchedTag, start..end, message));
        }
        Ok(())
    }

    /// Finds what roxmltree lets through: deep nesting, and some malformed names.
    fn check_nodes(&self) -> Result<(), XmlError> {
        let mut open = Vec::new();
        let has_empty_prefix =
            ["<:", "</:"].iter().any(|it| memmem::find(self.source.as_bytes(), it.as_bytes()).is_some());
        for node in self.document.descendants() {
            if node.is_element() {
                self.check_tag_names(Element { tree: self, node }, has_empty_prefix)?;
                let parent = node.parent().map(|parent| parent.id());
                while open.pop_if(|id| Some(*id) != parent).is_some() {}
                open.push(node.id());
                if open.len() > MAX_DEPTH {
                    let message = format!("elements nest deeper than the limit of {MAX_DEPTH}");
                    let span = Element { tree: self, node }.name_span();
                    return Err(XmlError::new(XmlErrorKind::TooDeep, span, message));
                }
            } else if let Some(instruction) = node.pi() {
                let span = self.span(node.range());
                let mut after = Cursor::new(self.source, span.start as usize + 2 + instruction.target.len());
                if !is_plain_name(instruction.target) || !(after.spaces() || after.eat("?>")) {
                    return Err(super::diagnose::malformed(Kind::Instruction, span));
                }
            }
        }
        Ok(())
    }
}

/// The JDK keeps to the older rule for names, which has no room for symbols or a byte-order mark.
fn is_plain_name(name: &str) -> bool {
    name.is_ascii()
        || name
            .chars()
            .all(|c| c.is_ascii() || c.is_alphanumeric() || matches!(c, '\u{B7}' | '\u{300}'..='\u{361}'))
}
