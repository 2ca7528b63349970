//! Why a text is not well-formed XML, and how to repair it.

use crate::{Edit, Fix, Span};

/// The message never repeats an attribute value or text, which may be a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct XmlError {
    pub kind: XmlErrorKind,
    pub span: Span,
    pub message: String,
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum XmlErrorKind {
    NoRoot,
    Truncated,
    /// Something stands before the XML declaration.
    MisplacedDeclaration,
    InvalidDeclaration,
    InvalidDoctype,
    OutsideRoot,
    MismatchedTag,
    /// A script holds `<` or `&` outside CDATA.
    RawScript,
    /// Other text, or an attribute value, holds `<`, `&` or `]]>`.
    UnescapedCharacter,
    IllegalCharacter,
    UndefinedEntity,
    DuplicateAttribute,
    Namespace,
    Malformed,
    /// The document may be right, but it includes another file.
    ExternalEntity,
    /// The document may be right, but it uses a part of XML that we do not read.
    Unsupported,
    EntityLimit,
    TooDeep,
    TooLarge,
}

impl XmlErrorKind {
    /// Whether the document is at fault. Otherwise we declined to read it, and it may well import.
    pub fn is_certain(self) -> bool {
        !self.is_limit() && !matches!(self, Self::ExternalEntity | Self::Unsupported)
    }

    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::EntityLimit | Self::TooDeep | Self::TooLarge)
    }
}

impl XmlError {
    pub(super) fn new(kind: XmlErrorKind, span: impl Into<Span>, message: impl Into<String>) -> Self {
        Self { kind, span: span.into(), message: message.into(), fix: None }
    }

    pub(super) fn with_fix(self, title: impl Into<String>, edits: Vec<Edit>, safe: bool) -> Self {
        Self { fix: Some(Fix { title: title.into(), edits, safe }), ..self }
    }

    /// Offers, with consent, to put `replacement` where the error is.
    pub(super) fn suggesting(self, replacement: &str) -> Self {
        Self { fix: Some(Fix::guess(format!("write `{replacement}`"), self.span, replacement)), ..self }
    }
}
