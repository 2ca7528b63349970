//! Turns roxmltree's terse error into the cause, at its place. Only failed parses pay for this.

use roxmltree::{Error, TextPos};

use super::prolog::Prolog;
use super::{XmlError, XmlErrorKind, raw_script};
use crate::markup::{CDATA_CLOSE, CDATA_OPEN, Cursor, Kind, Piece, Reference, reference};
use crate::text::LineIndex;
use crate::{Edit, Span};

pub(super) fn diagnose(text: &str, prolog: &Prolog, error: &Error) -> XmlError {
    let offset = match error {
        Error::NoRootNode | Error::UnclosedRootNode | Error::UnexpectedEndOfStream => text.len(),
        Error::NodesLimitReached | Error::AttributesLimitReached | Error::NamespacesLimitReached => {
            let message = "the document has too many elements, attributes or namespaces";
            return XmlError::new(XmlErrorKind::TooLarge, Span::default(), message);
        }
        _ => prolog.declaration_end + offset_of(&text[prolog.declaration_end..], error.pos()),
    };
    let site = Fault::find(text, prolog, offset);
    if let Error::NonXmlChar(c, _) = error {
        let message = format!("XML does not allow the character U+{:04X}, even in CDATA", u32::from(*c));
        return XmlError::new(XmlErrorKind::IllegalCharacter, site.character(), message);
    }
    raw_script::diagnose(text, &prolog.entities, &site.open, offset).unwrap_or_else(|| site.explain(error))
}

/// roxmltree counts rows by LF alone, and columns in characters.
fn offset_of(text: &str, position: TextPos) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
    line + text[line..].chars().take(position.col as usize - 1).map(char::len_utf8).sum::<usize>()
}

pub(super) fn malformed(kind: Kind, span: Span) -> XmlError {
    let message = match kind {
        Kind::Comment => "a comment may not hold `--`, so comments cannot nest",
        Kind::Instruction => "`<?` must be followed by a name and a space",
        Kind::Declaration => "`<!` must begin a comment `<!--`, a section `<![CDATA[` or the one `<!DOCTYPE`",
        Kind::EndTag => "an end tag holds only a name, as in `</Name>`",
        _ => "the XML is malformed here",
    };
    XmlError::new(XmlErrorKind::Malformed, span, message)
}

/// The surroundings of a fault.
struct Fault<'t> {
    text: &'t str,
    prolog: &'t Prolog<'t>,
    offset: usize,
    /// The start tags of the elements that are open there, outermost first.
    open: Vec<Piece>,
    /// The piece that holds the fault, unless the text ends cleanly before it.
    piece: Option<Piece>,
    root_closed: bool,
}

impl<'t> Fault<'t> {
    fn find(text: &'t str, prolog: &'t Prolog, offset: usize) -> Self {
        let mut site = Self { text, prolog, offset, open: Vec::new(), piece: None, root_closed: false };
        let mut cursor = Cursor::new(text, if offset < prolog.end { 0 } else { prolog.end });
        while let Some(piece) = cursor.piece() {
            if piece.span.end as usize > offset || !piece.closed {
                site.piece = Some(piece);
                break;
            }
            match piece.kind {
                Kind::StartTag => site.open.push(piece),
                Kind::EndTag => drop(site.open.pop()),
                _ => {}
            }
            site.root_closed = site.open.is_empty()
                && (site.root_closed || matches!(piece.kind, Kind::EndTag | Kind::EmptyTag));
        }
        site
    }

    fn explain(&self, error: &Error) -> XmlError {
        let Some(piece) = self.piece.filter(|_| self.offset < self.text.len()) else { return self.cut_off() };
        match error {
            Error::UnexpectedCloseTag(..) => self.mismatch(piece),
            Error::UnknownEntityReference(..) | Error::MalformedEntityReference(_) => self.ampersand(),
            Error::EntityReferenceLoop(_) => {
                self.here(XmlErrorKind::EntityLimit, "an entity holds too many references to other entities")
            }
            Error::InvalidCharacterData(_) => self.stray_cdata_end(piece),
            Error::DuplicatedAttribute(..) | Error::DuplicatedNamespace(..) => {
                let message = format!("the attribute `{}` is given twice", &self.text[self.word().range()]);
                XmlError::new(XmlErrorKind::DuplicateAttribute, self.word(), message)
            }
            Error::UnknownNamespace(..)
            | Error::InvalidXmlPrefixUri(_)
            | Error::UnexpectedXmlUri(_)
            | Error::UnexpectedXmlnsUri(_)
            | Error::InvalidElementNamePrefix(_) => {
                let message = "this name has a namespace prefix that is undeclared or reserved";
                XmlError::new(XmlErrorKind::Namespace, self.word(), message)
            }
            _ if piece.kind == Kind::Instruction && piece.name(self.text).eq_ignore_ascii_case("xml") => {
                let message = "an XML declaration is written `<?xml`, once, at the very start of the file";
                XmlError::new(XmlErrorKind::MisplacedDeclaration, opener(piece, "<?xml"), message)
            }
            Error::InvalidComment(_) => {
                let inside = self.offset + "<!--".len();
                let at = inside + self.text[inside..].find("--").unwrap_or(0);
                malformed(Kind::Comment, Span::new(at, at + 2))
            }
            _ if self.offset < self.prolog.end && piece.kind != Kind::Instruction => {
                self.here(XmlErrorKind::InvalidDoctype, "this declaration in the DOCTYPE is malformed")
            }
            _ if self.open.is_empty() && (self.root_closed || piece.kind == Kind::Text) => {
                self.outside_root(piece)
            }
            _ => match piece.kind {
                Kind::StartTag | Kind::EmptyTag => self.broken_tag(piece),
                Kind::Declaration => malformed(piece.kind, opener(piece, "<!")),
                kind => malformed(kind, self.character()),
            },
        }
    }

    fn cut_off(&self) -> XmlError {
        let (span, what) = match (self.piece, self.open.last()) {
            (Some(piece), _) => match piece.kind {
                Kind::Cdata => (opener(piece, CDATA_OPEN), "this CDATA section is closed with `]]>`".into()),
                Kind::Comment => (opener(piece, "<!--"), "this comment is closed with `-->`".into()),
                _ => (opener(piece, "<"), "this tag is closed".into()),
            },
            (None, Some(&tag)) => {
                let end = Span::empty_at(self.text.trim_end().len());
                (end, format!("`<{}>`, opened on line {}, is closed", tag.name(self.text), self.line(tag)))
            }
            (None, None) => {
                return XmlError::new(XmlErrorKind::NoRoot, Span::default(), "the file holds no XML element");
            }
        };
        XmlError::new(XmlErrorKind::Truncated, span, format!("the file ends before {what}"))
    }

    fn mismatch(&self, end_tag: Piece) -> XmlError {
        let Some((&innermost, outer)) = self.open.split_last() else {
            return malformed(Kind::Text, end_tag.span);
        };
        let (found, expected, line) =
            (end_tag.name(self.text), innermost.name(self.text), self.line(innermost));
        let error = |message: String| XmlError::new(XmlErrorKind::MismatchedTag, end_tag.span, message);
        if outer.iter().any(|tag| tag.name(self.text) == found) {
            error(format!(
                "`</{found}>` comes before `<{expected}>`, opened on line {line}, is closed \
                 with `</{expected}>` or `/>`"
            ))
        } else {
            error(format!("`</{found}>` does not match `<{expected}>`, opened on line {line}"))
                .suggesting(&format!("</{expected}>"))
        }
    }

    fn ampersand(&self) -> XmlError {
        let span = |length: usize| Span::new(self.offset, self.offset + length);
        match reference(&self.text[self.offset..]) {
            Some((Reference::Entity(name), length)) => {
                let message = "this entity is not defined: XML knows only `&lt;`, `&gt;`, `&amp;`, `&quot;` \
                               and `&apos;`; write a literal `&` as `&amp;`";
                let error = XmlError::new(XmlErrorKind::UndefinedEntity, span(length), message);
                if name == "nbsp" { error.suggesting("&#160;") } else { error }
            }
            Some((Reference::Character('\u{1}'..' '), length)) if self.prolog.xml_1_1 => {
                let message = "control characters, which only XML 1.1 allows, are not supported";
                XmlError::new(XmlErrorKind::Unsupported, span(length), message)
            }
            Some((Reference::Character(_), length)) => {
                let message = "this reference stands for a character that XML does not allow";
                XmlError::new(XmlErrorKind::IllegalCharacter, span(length), message)
            }
            None => self
                .here(XmlErrorKind::UnescapedCharacter, "a literal `&` must be escaped")
                .suggesting("&amp;"),
        }
    }

    /// roxmltree reports this at the end of the text that holds it.
    fn stray_cdata_end(&self, next: Piece) -> XmlError {
        let at = self.text[..next.span.start as usize].rfind(CDATA_CLOSE).unwrap_or(self.offset);
        let message =
            "`]]>` closes no CDATA section here: a section ends at its first `]]>`, and cannot nest";
        let span = Span::new(at, self.text.ceil_char_boundary(at + CDATA_CLOSE.len()));
        XmlError::new(XmlErrorKind::UnescapedCharacter, span, message)
    }

    fn outside_root(&self, piece: Piece) -> XmlError {
        let message = match piece.kind {
            _ if !self.root_closed => "text stands before the first XML element",
            Kind::StartTag | Kind::EmptyTag => "a file has one root element, and this is a second",
            Kind::EndTag => "this end tag has no start tag: the root element is already closed",
            _ => "only comments may follow the root element",
        };
        self.here(XmlErrorKind::OutsideRoot, message)
    }

    fn broken_tag(&self, tag: Piece) -> XmlError {
        let mut cursor = Cursor::new(self.text, tag.span.start as usize + 1);
        let unescaped = |span: Span, message: &str| {
            XmlError::new(XmlErrorKind::UnescapedCharacter, span, message).suggesting("&lt;")
        };
        if cursor.name().is_none() {
            return unescaped(
                opener(tag, "<"),
                "a literal `<` must be escaped, or its text wrapped in CDATA",
            );
        }
        while let Some((_, value)) = cursor.attribute() {
            if value.range().contains(&self.offset) {
                let message =
                    "an attribute value may not hold `<`: escape it, or add the missing closing quote";
                return unescaped(self.character(), message);
            }
        }
        let spaced = cursor.spaces();
        let named = cursor.name().is_some();
        let fault = |message: &str| self.here(XmlErrorKind::Malformed, message);
        cursor.spaces();
        match (named, spaced) {
            _ if self.text[self.offset..].starts_with('<') => {
                fault("the tag before this `<` lacks its `>` or a quote")
            }
            (true, false) => {
                let error =
                    fault("attributes need a space between them; write a quote in a value as `&quot;`");
                let is_attribute = cursor.eat("=") && cursor.quoted().is_some();
                let edits = vec![Edit::new(Span::empty_at(self.offset), " ")];
                if is_attribute { error.with_fix("add a space", edits, false) } else { error }
            }
            (true, true) if cursor.eat("=") => fault("an attribute value must stand in straight quotes"),
            (true, true) => fault("an attribute is written `name=\"value\"`"),
            (false, _) => fault("a tag continues with an attribute, `>` or `/>`"),
        }
    }

    fn here(&self, kind: XmlErrorKind, message: &str) -> XmlError {
        XmlError::new(kind, self.character(), message)
    }

    fn character(&self) -> Span {
        Span::new(self.offset, self.text.ceil_char_boundary(self.offset + 1))
    }

    fn word(&self) -> Span {
        Span::new(self.offset, self.offset + Cursor::new(self.text, self.offset).token().len())
    }

    fn line(&self, piece: Piece) -> u32 {
        LineIndex::new(self.text).position(piece.span.start).line
    }
}

fn opener(piece: Piece, opening: &str) -> Span {
    Span { start: piece.span.start, end: piece.span.start + opening.len() as u32 }
}
