//! Why a script does not parse, and how to repair it.

use crate::Span;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    /// Replacements in the script's text, in order and not overlapping.
    pub edits: Vec<(Span, String)>,
    /// Whether the edits certainly keep what the author meant.
    pub safe: bool,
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
    Record,
    ArrowSwitch,
    InstanceOfPattern,
    StaticInitializer,
    Assert,
    FinalParameter,
    ArrayBracketsAfterName,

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
}
