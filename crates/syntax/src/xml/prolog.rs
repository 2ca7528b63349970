//! What precedes the root element: the XML declaration and the DOCTYPE, which roxmltree skips over.

use super::entities::Entities;
use super::{XmlError, XmlErrorKind};
use crate::markup::{Cursor, Kind, is_legal, is_space};
use crate::text::is_encoding_name;
use crate::{Edit, Span};

pub(super) const DOCTYPE: &str = "<!DOCTYPE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doctype<'t> {
    /// The root element that it announces.
    pub name: &'t str,
    pub name_span: Span,
    pub public_id: Option<&'t str>,
    pub system_id: Option<&'t str>,
    /// The declarations between `[` and `]`.
    pub internal_subset: Option<&'t str>,
    pub span: Span,
}

#[derive(Debug, Default)]
pub(super) struct Prolog<'t> {
    /// Where the XML declaration ends, or the start of the document when it has none.
    pub declaration_end: usize,
    pub xml_1_1: bool,
    pub standalone: Option<Span>,
    pub doctype: Option<Doctype<'t>>,
    pub entities: Entities<'t>,
    /// Where the root element should start.
    pub end: usize,
}

impl<'t> Prolog<'t> {
    pub fn parse(text: &'t str) -> Result<Self, XmlError> {
        let mut cursor = Cursor::new(text, 0);
        // Text that reaches us already decoded, from an editor say, may still carry its byte-order mark.
        cursor.eat("\u{FEFF}");
        let start = cursor.at;
        let mut prolog = Self::default();
        if at_declaration(cursor) {
            prolog.declaration(&mut cursor)?;
        }
        prolog.declaration_end = cursor.at;
        loop {
            cursor.spaces();
            prolog.end = cursor.at;
            if at_declaration(cursor) {
                return Err(misplaced_declaration(text, start, cursor.at));
            } else if cursor.rest().starts_with(DOCTYPE) && prolog.doctype.is_none() {
                prolog.doctype = Some(doctype(&mut cursor, &mut prolog.entities)?);
            } else if cursor.rest().starts_with('\u{FEFF}') {
                let span = Span::new(cursor.at, cursor.at + '\u{FEFF}'.len_utf8());
                let message = "a stray byte-order mark stands before the root element";
                let error = XmlError::new(XmlErrorKind::OutsideRoot, span, message);
                return Err(error.with_fix("remove it", vec![Edit::new(span, "")], false));
            } else if !skip_remark(&mut cursor) {
                return Ok(prolog);
            }
        }
    }

    fn declaration(&mut self, cursor: &mut Cursor<'t>) -> Result<(), XmlError> {
        let invalid = |span: Span| {
            let message = "the XML declaration is malformed; write `<?xml version='1.0' encoding='UTF-8'?>`";
            XmlError::new(XmlErrorKind::InvalidDeclaration, span, message)
        };
        cursor.eat("<?xml");
        let mut expected = ["version", "encoding", "standalone"].into_iter();
        let mut has_version = false;
        while let Some((name_span, value_span)) = cursor.attribute() {
            let (name, value) = (&cursor.text[name_span.range()], &cursor.text[value_span.range()]);
            has_version |= name == "version";
            if !has_version || !expected.any(|next| next == name) {
                return Err(invalid(name_span));
            }
            match (name, value) {
                ("version", "1.0" | "1.1") => self.xml_1_1 = value == "1.1",
                ("encoding", _) if is_encoding_name(value) => {}
                ("standalone", "yes" | "no") => self.standalone = (value == "yes").then_some(value_span),
                _ => return Err(invalid(value_span)),
            }
        }
        cursor.spaces();
        if has_version && cursor.eat("?>") { Ok(()) } else { Err(invalid(Span::empty_at(cursor.at))) }
    }
}

pub(super) fn at_declaration(mut cursor: Cursor) -> bool {
    cursor.eat("<?") && cursor.token() == "xml"
}

/// Skips one whole comment or processing instruction.
fn skip_remark(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let starts = ["<!--", "<?"].iter().any(|opener| cursor.rest().starts_with(opener));
    let skipped = starts && ahead.piece().is_some_and(|piece| piece.closed);
    if skipped {
        *cursor = ahead;
    }
    skipped
}

fn misplaced_declaration(text: &str, start: usize, at: usize) -> XmlError {
    let error = |what: &str| {
        let message = format!("the XML declaration must be the very first thing in the file, but {what}");
        XmlError::new(XmlErrorKind::MisplacedDeclaration, at..at + "<?xml".len(), message)
    };
    if text[start..at].chars().all(is_space) {
        let edits = vec![Edit::new(start..at, "")];
        error("a blank line or a space precedes it").with_fix(
            "remove the white space before it",
            edits,
            false,
        )
    } else {
        error("a comment or a declaration precedes it")
    }
}

pub(super) fn doctype<'t>(
    cursor: &mut Cursor<'t>,
    entities: &mut Entities<'t>,
) -> Result<Doctype<'t>, XmlError> {
    let (text, start) = (cursor.text, cursor.at);
    let invalid = |cursor: &Cursor, expected: &str| {
        let kind =
            if cursor.rest().is_empty() { XmlErrorKind::Truncated } else { XmlErrorKind::InvalidDoctype };
        XmlError::new(kind, Span::empty_at(cursor.at), format!("the DOCTYPE needs {expected} here"))
    };
    let literal = |cursor: &mut Cursor<'t>, expected: &str, legal: fn(char) -> bool| {
        let span = cursor.spaces().then(|| cursor.quoted()).flatten();
        let range = span.ok_or_else(|| invalid(cursor, expected))?.range();
        match text[range.clone()].find(|c| !legal(c)) {
            Some(at) => {
                Err(invalid(&Cursor::new(text, range.start + at), "a plain character or the closing quote"))
            }
            None => Ok(&text[range]),
        }
    };
    cursor.eat(DOCTYPE);
    let name = cursor.spaces().then(|| cursor.name()).flatten();
    let name = name.ok_or_else(|| invalid(cursor, "a space and the name of the root element"))?;
    let name_span = Span::new(cursor.at - name.len(), cursor.at);
    cursor.spaces();
    let (mut public_id, mut system_id, mut internal_subset) = (None, None, None);
    if cursor.eat("PUBLIC") {
        let legal = |c: char| c.is_ascii_alphanumeric() || " \r\n-'()+,./:=?;!*#@$_%".contains(c);
        public_id = Some(literal(cursor, "a space and a quoted public identifier", legal)?);
    }
    if public_id.is_some() || cursor.eat("SYSTEM") {
        system_id = Some(literal(cursor, "a space and the quoted name of the DTD", is_legal)?);
    }
    cursor.spaces();
    if cursor.eat("[") {
        internal_subset = Some(subset(cursor, entities)?);
        if !cursor.eat("]") {
            return Err(invalid(cursor, "a declaration or `]`"));
        }
        cursor.spaces();
    }
    if !cursor.eat(">") {
        return Err(invalid(cursor, if system_id.is_some() { "`>`" } else { "`PUBLIC`, `SYSTEM` or `>`" }));
    }
    Ok(Doctype { name, name_span, public_id, system_id, internal_subset, span: Span::new(start, cursor.at) })
}

fn subset<'t>(cursor: &mut Cursor<'t>, entities: &mut Entities<'t>) -> Result<&'t str, XmlError> {
    let start = cursor.at;
    loop {
        cursor.spaces();
        let mut declaration = *cursor;
        if declaration.eat("%") {
            let message = "the DOCTYPE uses a parameter entity, which is never expanded";
            return Err(XmlError::new(XmlErrorKind::Unsupported, cursor.at..cursor.at + 1, message));
        }
        if declaration.eat("<!ENTITY") {
            entities.declare(declaration);
        }
        if !cursor.rest().starts_with("<!") && !cursor.rest().starts_with("<?") {
            return Ok(&cursor.text[start..cursor.at]);
        }
        cursor.piece();
    }
}

/// What the start of a file says it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RootName<'t> {
    /// The first element.
    pub element: Option<&'t str>,
    /// The root that the DOCTYPE announces.
    pub doctype: Option<&'t str>,
    /// The DTD that the DOCTYPE names.
    pub system_id: Option<&'t str>,
}

/// Reads no further than the first element, and makes what it can of a malformed file.
pub fn root_name(text: &str) -> RootName<'_> {
    let mut found = RootName::default();
    let mut cursor = Cursor::new(text, 0);
    while found.element.is_none() {
        let mut ahead = cursor;
        if ahead.eat("<!") && ahead.token().eq_ignore_ascii_case("DOCTYPE") {
            ahead.spaces();
            found.doctype = ahead.name();
            while let Some(literal) = ahead.quoted().or_else(|| literal_after_keyword(&mut ahead)) {
                found.system_id = Some(&text[literal.range()]);
            }
            // The declarations of an internal subset are passed over one by one.
            cursor = ahead;
        } else if cursor.rest().starts_with("<?xml") {
            cursor.skip_past(">");
        } else {
            let start = cursor.at;
            match cursor.piece().map(|piece| piece.kind) {
                Some(Kind::StartTag | Kind::EmptyTag) => found.element = Cursor::new(text, start + 1).name(),
                Some(_) => {}
                None => break,
            }
        }
    }
    found
}

fn literal_after_keyword(cursor: &mut Cursor) -> Option<Span> {
    cursor.spaces();
    cursor.token();
    cursor.spaces();
    cursor.quoted()
}
