//! Why a script does not parse, and how to repair it.

use crate::{Edit, Fix, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub kind: ErrorKind,
    pub span: Span,
    /// Never quotes the contents of a string literal, which may be a secret.
    pub message: String,
    pub fix: Option<Fix>,
    /// BeanShell parses one top-level statement at a time, so it never reaches an error that
    /// follows an unconditional top-level `return`.
    pub after_return: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    // Java that BeanShell does not have.
    Generics,
    Diamond,
    Lambda,
    MethodReference,
    TryWithResources,
    MultiCatch,
    ImportStatic,
    Varargs,
    Annotation,
    Enum,
    /// `case 1 ->`, `case 1, 2:` or a `switch` used as a value.
    ArrowSwitch,
    InstanceOfPattern,
    StaticInitializer,
    Assert,
    FinalParameter,
    ArrayBracketsAfterName,
    /// Old and ordinary Java that BeanShell's lookahead misreads, such as `?:` in a `for` initializer.
    Lookahead,

    // Faults within one token.
    NumberFormat,
    BadEscape,
    MultilineString,
    UnclosedString,
    CharLiteral,
    SmartQuote,
    InvisibleCharacter,
    IllegalCharacter,
    UnclosedComment,
    EmptyComment,
    MisplacedDocComment,
    /// A bare `%%TOKEN%%`, without [`Options::token_holes`](super::Options).
    UnresolvedToken,

    // Faults of structure.
    MissingSemicolon,
    UnbalancedBracket,
    Modifier,
    Unexpected,
    /// Past [`MAX_NESTING`](super::MAX_NESTING). This is our limit: BeanShell may accept the script.
    TooDeep,
    /// Past [`MAX_SCRIPT_BYTES`](super::MAX_SCRIPT_BYTES), which is our limit too.
    TooLong,
}

impl ErrorKind {
    /// Whether this is Java that BeanShell does not have, so that what the author meant is plain.
    pub fn is_ordinary_java(self) -> bool {
        use ErrorKind::*;
        matches!(
            self,
            Generics
                | Diamond
                | Lambda
                | MethodReference
                | TryWithResources
                | MultiCatch
                | ImportStatic
                | Varargs
                | Annotation
                | Enum
                | ArrowSwitch
                | InstanceOfPattern
                | StaticInitializer
                | Assert
                | FinalParameter
                | ArrayBracketsAfterName
        )
    }
}

impl SyntaxError {
    pub(super) fn new(kind: ErrorKind, span: Span, message: impl Into<String>) -> Self {
        Self { kind, span, message: message.into(), fix: None, after_return: false }
    }

    pub(super) fn with_safe_fix(self, title: &str, edits: Vec<Edit>) -> Self {
        Self { fix: Some(Fix { title: title.into(), edits, safe: true }), ..self }
    }

    /// Adds a fix that the author should look over.
    pub(super) fn with_fix(self, title: &str, edits: Vec<Edit>) -> Self {
        Self { fix: Some(Fix { title: title.into(), edits, safe: false }), ..self }
    }
}

pub(super) fn replace(span: Span, text: impl Into<String>) -> Edit {
    Edit::new(span, text)
}

pub(super) fn insert(offset: u32, text: impl Into<String>) -> Edit {
    replace(Span { start: offset, end: offset }, text)
}

pub(super) fn delete(span: Span) -> Edit {
    replace(span, "")
}
