//! The tokens of BeanShell, and the fixed spellings of keywords and operators.

use super::{BinaryOp, Modifier, Primitive};
use crate::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Empty for the semicolon that evaluation appends, and for the last token.
    pub span: Span,
    /// Whether a `/** */` comment comes just before. The parser clears this where one is legal.
    pub after_doc: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Ident,
    Integer,
    Float,
    Char,
    String,
    LongString,
    /// A literal that the lexer has reported.
    BadLiteral,
    ModelPath,
    Hole,

    Primitive(Primitive),
    Modifier(Modifier),
    Break,
    Case,
    Catch,
    Class,
    Continue,
    Default,
    Do,
    Else,
    Enum,
    Extends,
    False,
    Finally,
    For,
    If,
    Implements,
    Import,
    InstanceOf,
    Interface,
    New,
    Null,
    Package,
    Return,
    Switch,
    Throw,
    Throws,
    True,
    Try,
    Void,
    While,
    /// `const`, `goto`, `@and_assign` and `@or_assign`, which the grammar has no place for.
    Reserved,

    OpenParen,
    CloseParen,
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    Semicolon,
    Comma,
    Dot,
    Question,
    Colon,
    Not,
    Tilde,
    Increment,
    Decrement,
    Op(BinaryOp),
    /// `@lt` and its like. They cannot enclose type arguments.
    WordOp(BinaryOp),
    Assign(Option<BinaryOp>),

    // BeanShell reads these as sequences that are never valid.
    Arrow,
    DoubleColon,
    Ellipsis,
    At,
    /// What the lexer passed over after a fault that BeanShell stops at.
    Stray,

    /// The end of the text, or the place where the lexer gave up.
    End,
}

impl Kind {
    pub const LESS: Self = Self::Op(BinaryOp::Lt);
    pub const GREATER: Self = Self::Op(BinaryOp::Gt);
    pub const STAR: Self = Self::Op(BinaryOp::Mul);
    pub const FINAL: Self = Self::Modifier(Modifier::Final);
    pub const STATIC: Self = Self::Modifier(Modifier::Static);

    /// Whether this token is an operand all by itself, other than a name.
    pub fn is_atom(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Integer
                | Float
                | Char
                | String
                | LongString
                | BadLiteral
                | True
                | False
                | Null
                | Void
                | ModelPath
                | Hole
        )
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> Option<Self> {
        match self {
            Self::OpenParen => Some(Self::CloseParen),
            Self::OpenBrace => Some(Self::CloseBrace),
            Self::OpenBracket => Some(Self::CloseBracket),
            _ => None,
        }
    }
}

pub(super) fn word(text: &[u8]) -> Kind {
    match text {
        b"abstract" => Kind::Modifier(Modifier::Abstract),
        b"boolean" => Kind::Primitive(Primitive::Boolean),
        b"break" => Kind::Break,
        b"byte" => Kind::Primitive(Primitive::Byte),
        b"case" => Kind::Case,
        b"catch" => Kind::Catch,
        b"char" => Kind::Primitive(Primitive::Char),
        b"class" => Kind::Class,
        b"const" | b"goto" => Kind::Reserved,
        b"continue" => Kind::Continue,
        b"default" => Kind::Default,
        b"do" => Kind::Do,
        b"double" => Kind::Primitive(Primitive::Double),
        b"else" => Kind::Else,
        b"enum" => Kind::Enum,
        b"extends" => Kind::Extends,
        b"false" => Kind::False,
        b"final" => Kind::FINAL,
        b"finally" => Kind::Finally,
        b"float" => Kind::Primitive(Primitive::Float),
        b"for" => Kind::For,
        b"if" => Kind::If,
        b"implements" => Kind::Implements,
        b"import" => Kind::Import,
        b"instanceof" => Kind::InstanceOf,
        b"int" => Kind::Primitive(Primitive::Int),
        b"interface" => Kind::Interface,
        b"long" => Kind::Primitive(Primitive::Long),
        b"native" => Kind::Modifier(Modifier::Native),
        b"new" => Kind::New,
        b"null" => Kind::Null,
        b"package" => Kind::Package,
        b"private" => Kind::Modifier(Modifier::Private),
        b"protected" => Kind::Modifier(Modifier::Protected),
        b"public" => Kind::Modifier(Modifier::Public),
        b"return" => Kind::Return,
        b"short" => Kind::Primitive(Primitive::Short),
        b"static" => Kind::STATIC,
        b"strictfp" => Kind::Modifier(Modifier::Strictfp),
        b"switch" => Kind::Switch,
        b"synchronized" => Kind::Modifier(Modifier::Synchronized),
        b"throw" => Kind::Throw,
        b"throws" => Kind::Throws,
        b"transient" => Kind::Modifier(Modifier::Transient),
        b"true" => Kind::True,
        b"try" => Kind::Try,
        b"void" => Kind::Void,
        b"volatile" => Kind::Modifier(Modifier::Volatile),
        b"while" => Kind::While,
        _ => Kind::Ident,
    }
}

/// Each comes before its prefixes. No word boundary is needed: `@order` is `@or` and `der`.
const WORD_OPERATORS: [(&str, Kind); 16] = [
    ("@and_assign", Kind::Reserved),
    ("@and", Kind::WordOp(BinaryOp::And)),
    ("@or_assign", Kind::Reserved),
    ("@or", Kind::WordOp(BinaryOp::Or)),
    ("@gteq", Kind::WordOp(BinaryOp::Ge)),
    ("@gt", Kind::WordOp(BinaryOp::Gt)),
    ("@lteq", Kind::WordOp(BinaryOp::Le)),
    ("@lt", Kind::WordOp(BinaryOp::Lt)),
    ("@bitwise_and", Kind::WordOp(BinaryOp::BitAnd)),
    ("@bitwise_or", Kind::WordOp(BinaryOp::BitOr)),
    ("@left_shift_assign", Kind::Assign(Some(BinaryOp::Shl))),
    ("@left_shift", Kind::WordOp(BinaryOp::Shl)),
    ("@right_shift_assign", Kind::Assign(Some(BinaryOp::Shr))),
    ("@right_shift", Kind::WordOp(BinaryOp::Shr)),
    ("@right_unsigned_shift_assign", Kind::Assign(Some(BinaryOp::UnsignedShr))),
    ("@right_unsigned_shift", Kind::WordOp(BinaryOp::UnsignedShr)),
];

/// The longest operator or separator at the start of `rest`, and its length.
pub(super) fn punctuation(rest: &[u8]) -> Option<(Kind, usize)> {
    let or_assignment = |op, length| match rest.get(length) {
        Some(b'=') => (Kind::Assign(Some(op)), length + 1),
        _ => (Kind::Op(op), length),
    };
    Some(match rest {
        [b'(', ..] => (Kind::OpenParen, 1),
        [b')', ..] => (Kind::CloseParen, 1),
        [b'{', ..] => (Kind::OpenBrace, 1),
        [b'}', ..] => (Kind::CloseBrace, 1),
        [b'[', ..] => (Kind::OpenBracket, 1),
        [b']', ..] => (Kind::CloseBracket, 1),
        [b';', ..] => (Kind::Semicolon, 1),
        [b',', ..] => (Kind::Comma, 1),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, 3),
        [b'.', ..] => (Kind::Dot, 1),
        [b'?', ..] => (Kind::Question, 1),
        [b':', b':', ..] => (Kind::DoubleColon, 2),
        [b':', ..] => (Kind::Colon, 1),
        [b'~', ..] => (Kind::Tilde, 1),
        [b'!', b'=', ..] => (Kind::Op(BinaryOp::Ne), 2),
        [b'!', ..] => (Kind::Not, 1),
        [b'=', b'=', ..] => (Kind::Op(BinaryOp::Eq), 2),
        [b'=', ..] => (Kind::Assign(None), 1),
        [b'+', b'+', ..] => (Kind::Increment, 2),
        [b'+', ..] => or_assignment(BinaryOp::Add, 1),
        [b'-', b'-', ..] => (Kind::Decrement, 2),
        [b'-', b'>', ..] => (Kind::Arrow, 2),
        [b'-', ..] => or_assignment(BinaryOp::Sub, 1),
        [b'*', ..] => or_assignment(BinaryOp::Mul, 1),
        [b'/', ..] => or_assignment(BinaryOp::Div, 1),
        [b'%', ..] => or_assignment(BinaryOp::Rem, 1),
        [b'^', ..] => or_assignment(BinaryOp::BitXor, 1),
        [b'&', b'&', ..] => (Kind::Op(BinaryOp::And), 2),
        [b'&', ..] => or_assignment(BinaryOp::BitAnd, 1),
        [b'|', b'|', ..] => (Kind::Op(BinaryOp::Or), 2),
        [b'|', ..] => or_assignment(BinaryOp::BitOr, 1),
        [b'<', b'<', ..] => or_assignment(BinaryOp::Shl, 2),
        [b'<', b'=', ..] => (Kind::Op(BinaryOp::Le), 2),
        [b'<', ..] => (Kind::LESS, 1),
        [b'>', b'>', b'>', ..] => or_assignment(BinaryOp::UnsignedShr, 3),
        [b'>', b'>', ..] => or_assignment(BinaryOp::Shr, 2),
        [b'>', b'=', ..] => (Kind::Op(BinaryOp::Ge), 2),
        [b'>', ..] => (Kind::GREATER, 1),
        [b'@', ..] => WORD_OPERATORS
            .iter()
            .find(|(spelling, _)| rest.starts_with(spelling.as_bytes()))
            .map_or((Kind::At, 1), |&(spelling, kind)| (kind, spelling.len())),
        _ => return None,
    })
}

/// How many tokens the bracketed group at the start of `tokens` takes, if it is closed.
pub(super) fn group_length(tokens: &[Token]) -> Option<usize> {
    let opener = tokens.first()?.kind;
    let closer = opener.closer()?;
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += i32::from(token.kind == opener) - i32::from(token.kind == closer);
        depth == 0
    })?;
    Some(last + 1)
}
