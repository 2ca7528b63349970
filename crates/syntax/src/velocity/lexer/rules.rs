//! Which tokens each release knows in each state of its lexer. The longest match wins, then the earlier row.

use super::patterns::Pattern::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::velocity) enum Kind {
    // These start a token that a later match finishes.
    Dollar,
    Hash,
    CommentStart,
    DocCommentStart,
    VerbatimStart,
    VerbatimText,
    // These give no token.
    CommentText,
    Terminator,

    IndexOpen,
    IndexClose,
    Pipe,
    /// `||` straight after a reference.
    AdjacentOr,
    ListOpen,
    ListClose,
    Comma,
    Range,
    Colon,
    MapOpen,
    MapClose,
    Open,
    Close,
    CallClose,
    Set,
    LineCommentStart,
    LineCommentEnd,
    CommentEnd,
    VerbatimEnd,
    Blank,
    Newline,
    /// The end of a line, or of the text, after a `$` or a `#`.
    LoneSign,
    String,
    Boolean,
    Minus,
    Arithmetic,
    Comparison,
    Not,
    Equals,
    End,
    If,
    ElseIf,
    Else,
    Stop,
    Integer,
    Float,
    Word,
    Identifier,
    Dot,
    BraceOpen,
    BraceClose,
    Text,
    /// Text at which no token starts.
    Illegal,
    Eof,
}

/// A set of the lexer's states, or one of them.
pub(super) type States = u16;

pub(super) const TEXT: States = 1;
pub(super) const AFTER_HASH: States = 1 << 1;
pub(super) const DIRECTIVE: States = 1 << 2;
pub(super) const AFTER_DOLLAR: States = 1 << 3;
pub(super) const REFERENCE: States = 1 << 4;
pub(super) const MEMBER: States = 1 << 5;
pub(super) const CALL: States = 1 << 6;
pub(super) const AFTER_CALL: States = 1 << 7;
pub(super) const INDEX: States = 1 << 8;
pub(super) const FALLBACK: States = 1 << 9;
pub(super) const LINE_COMMENT: States = 1 << 10;
pub(super) const COMMENT: States = 1 << 11;
pub(super) const DOC_COMMENT: States = 1 << 12;
pub(super) const VERBATIM: States = 1 << 13;

const ANY: States = States::MAX;
const COMMENTS: States = LINE_COMMENT | COMMENT | DOC_COMMENT;
const AFTER_SIGN: States = AFTER_HASH | AFTER_DOLLAR;
const NAMED: States = REFERENCE | MEMBER | AFTER_CALL;
const ARGUMENTS: States = DIRECTIVE | CALL | FALLBACK;
const VALUES: States = ARGUMENTS | INDEX;

/// The states in which a rule holds, for 1.5, 2.0 and 2.3.
type Where = [States; 3];

const fn all(states: States) -> Where {
    [states; 3]
}

const fn split(first: States, second: States) -> Where {
    [first, second, second]
}

const fn newest(states: States) -> Where {
    [0, 0, states]
}

const OPERATORS: Where = split(DIRECTIVE, VALUES);

/// Velocity 2.3 appends this character to the text.
pub(super) const END_MARK: &str = "\u{1c}";

pub(super) const RULES: &[(Kind, Pattern, Where)] = &[
    (Kind::LoneSign, OneOf(&[END_MARK]), newest(AFTER_SIGN)),
    (Kind::Text, OneOf(&[END_MARK]), newest(!(AFTER_SIGN | FALLBACK | COMMENT))),
    (Kind::IndexOpen, OneOf(&["["]), split(0, NAMED)),
    (Kind::AdjacentOr, OneOf(&["||"]), newest(NAMED)),
    (Kind::Pipe, OneOf(&["|"]), newest(NAMED)),
    (Kind::IndexClose, OneOf(&["]"]), all(INDEX)),
    (Kind::ListOpen, OneOf(&["["]), all(ARGUMENTS)),
    (Kind::ListClose, OneOf(&["]"]), all(ARGUMENTS)),
    (Kind::Comma, OneOf(&[","]), all(ARGUMENTS)),
    (Kind::Range, OneOf(&[".."]), all(ARGUMENTS)),
    (Kind::Colon, OneOf(&[":"]), all(ARGUMENTS)),
    (Kind::MapOpen, OneOf(&["{"]), all(ARGUMENTS)),
    (Kind::MapClose, OneOf(&["}"]), all(ARGUMENTS)),
    (Kind::Open, OneOf(&["("]), all(DIRECTIVE | MEMBER)),
    (Kind::Close, EndingLine(&[")"]), all(DIRECTIVE)),
    (Kind::CallClose, OneOf(&[")"]), all(CALL)),
    (Kind::Text, EscapedDirective, all(TEXT)),
    (
        Kind::Set,
        SetDirective,
        [TEXT, TEXT | AFTER_DOLLAR | REFERENCE | MEMBER | CALL, TEXT | AFTER_DOLLAR | NAMED | CALL],
    ),
    (Kind::Dollar, Dollar, all(ANY)),
    (Kind::VerbatimStart, OneOf(&["#[["]), split(0, ANY)),
    (Kind::DocCommentStart, DocCommentStart, all(ANY)),
    (Kind::CommentStart, OneOf(&["#*"]), all(ANY)),
    (Kind::Hash, OneOf(&["#"]), all(ANY)),
    (Kind::LineCommentStart, OneOf(&["##"]), split(ANY, TEXT | AFTER_SIGN | DIRECTIVE | NAMED | CALL)),
    (Kind::LineCommentEnd, LineBreak, all(LINE_COMMENT)),
    (Kind::CommentEnd, OneOf(&["*#"]), all(COMMENT | DOC_COMMENT)),
    (Kind::VerbatimEnd, OneOf(&["]]#"]), all(VERBATIM)),
    (Kind::CommentText, AnyCharacter, all(COMMENTS)),
    (Kind::VerbatimText, AnyCharacter, all(VERBATIM)),
    (Kind::Blank, Blanks, split(ARGUMENTS, TEXT | VALUES)),
    (Kind::Newline, LineBreak, split(0, TEXT | VALUES)),
    (Kind::LoneSign, RestOfLine, split(0, AFTER_SIGN)),
    (Kind::String, Quoted, all(VALUES)),
    (Kind::Boolean, OneOf(&["true", "false"]), all(REFERENCE | MEMBER | VALUES)),
    (Kind::Minus, OneOf(&["-"]), OPERATORS),
    (Kind::Arithmetic, OneOf(&["+", "*", "/", "%"]), OPERATORS),
    (Kind::Comparison, OneOf(&["&&", "||", "<=", ">=", "==", "!=", "<", ">"]), OPERATORS),
    (Kind::Comparison, OneOf(&["and", "or", "lt", "le", "gt", "ge", "eq", "ne"]), OPERATORS),
    (Kind::Not, OneOf(&["!", "not"]), OPERATORS),
    (Kind::Equals, OneOf(&["="]), OPERATORS),
    (Kind::End, EndingLine(&["end", "{end}"]), all(AFTER_HASH)),
    (Kind::If, OneOf(&["if", "{if}"]), all(AFTER_HASH)),
    (Kind::ElseIf, OneOf(&["elseif", "{elseif}"]), all(AFTER_HASH)),
    (Kind::Else, EndingLine(&["else", "{else}"]), all(AFTER_HASH)),
    (Kind::Stop, OneOf(&["stop", "{stop}"]), split(AFTER_HASH, 0)),
    (Kind::Integer, Integer, all(AFTER_HASH | VALUES)),
    (Kind::Float, Float, all(AFTER_HASH | VALUES)),
    (Kind::Word, Word, all(AFTER_HASH | DIRECTIVE)),
    (Kind::Identifier, Identifier, split(REFERENCE | MEMBER | CALL, AFTER_DOLLAR | MEMBER | CALL)),
    (Kind::Dot, Dot, all(NAMED | CALL)),
    (Kind::BraceOpen, OneOf(&["{"]), all(AFTER_DOLLAR | NAMED)),
    (Kind::BraceClose, OneOf(&["}"]), all(AFTER_DOLLAR | NAMED)),
    (Kind::Terminator, AnyCharacter, split(AFTER_HASH | NAMED | CALL, AFTER_SIGN | NAMED)),
    (Kind::Text, OneOf(&["\\\\", "\\"]), all(TEXT)),
    (Kind::Text, PlainText, all(TEXT)),
    (Kind::Text, OneOf(&["$[", "$![", "$\\![", "$."]), split(0, TEXT | AFTER_DOLLAR)),
];
