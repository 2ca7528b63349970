//! What a template does with values. Its plain text and its comments are left out.

use smol_str::SmolStr;

use crate::{ParseError, Span};

#[derive(Clone, Debug, Default)]
pub struct Template {
    pub body: Vec<Node>,
    pub errors: Vec<ParseError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: SmolStr,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Node {
    /// A reference in the text.
    Print(Reference),
    Set {
        target: Reference,
        value: Expr,
    },
    If(Vec<Branch>),
    /// Any other `#name`: `#foreach`, `#macro`, `#parse`, a call of a macro, or text such as `#fff`.
    Directive(Directive),
}

#[derive(Clone, Debug)]
pub struct Branch {
    /// None for `#else`.
    pub condition: Option<Expr>,
    pub body: Block,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub nodes: Vec<Node>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Directive {
    /// Without the `#`. A call with a body starts with `@`.
    pub name: Name,
    /// A macro's parameter stands here without its default value.
    pub arguments: Vec<Expr>,
    pub body: Block,
    /// The `#else` of a `#foreach`.
    pub otherwise: Block,
}

/// `$name`, and the members that are read from it.
#[derive(Clone, Debug)]
pub struct Reference {
    pub span: Span,
    pub name: Name,
    pub steps: Vec<Step>,
    /// `$!name` prints nothing where `$name` would print itself.
    pub quiet: bool,
    /// Whether it is written `${name}`.
    pub braced: bool,
    /// The value after `|` in `${name|value}`.
    pub fallback: Option<Box<Expr>>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Property(Name),
    Call(Name, Vec<Expr>),
    Index(Expr),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Reference(Reference),
    /// With what a double-quoted string interpolates.
    String(Vec<Node>),
    Integer,
    Float,
    Boolean,
    /// A name without `$`: the `in` of a `#foreach`, or the name of a macro.
    Word(SmolStr),
    List(Vec<Expr>),
    Range(Vec<Expr>),
    /// Keys and values in turn.
    Map(Vec<Expr>),
    /// The operands of operators that give a boolean.
    Test(Vec<Expr>),
    /// The operands of `+`, `-`, `*`, `/` and `%`.
    Arithmetic(Vec<Expr>),
    /// What could not be read.
    Broken,
}
