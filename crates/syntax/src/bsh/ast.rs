//! The nodes of a BeanShell script. They live in the arenas of a [`Script`](super::Script).

use smol_str::SmolStr;

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExprId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StmtId(pub(super) u32);

impl ExprId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl StmtId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ident {
    pub text: SmolStr,
    pub span: Span,
}

impl Ident {
    /// Whether the name is yet to be typed, as after `identity.`. Its span is then empty too.
    pub fn is_missing(&self) -> bool {
        self.text.is_empty()
    }
}

/// A dotted name in a type, an import or a `throws` clause. It has at least one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QualifiedName {
    pub parts: Vec<Ident>,
    pub span: Span,
}

impl QualifiedName {
    /// The parts joined by dots, without the spaces or comments that the source may have.
    pub fn dotted(&self) -> String {
        self.parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(".")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeRef {
    /// For a primitive type, its keyword.
    pub name: QualifiedName,
    pub primitive: Option<Primitive>,
    /// The `String` of `List<String>`. BeanShell never resolves or checks it.
    pub argument: Option<Ident>,
    pub dims: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Boolean,
    Char,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    /// Only as a method's return type.
    Void,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    Literal(Literal),
    /// One identifier. To BeanShell, `this`, `super` and `global` are names like any other.
    Name(Ident),
    /// `target.name`: a field, a bean property, a nested class or a part of a package name.
    /// The name [may be missing](Ident::is_missing).
    Field {
        target: ExprId,
        name: Ident,
    },
    Call {
        receiver: Option<ExprId>,
        name: Ident,
        args: Vec<ExprId>,
    },
    /// `body` is the block of an anonymous class.
    New {
        ty: Box<TypeRef>,
        args: Vec<ExprId>,
        body: Option<StmtId>,
    },
    /// `ty` is the type of the array, with all its dimensions; `init` is an `ArrayInit`.
    NewArray {
        ty: Box<TypeRef>,
        lengths: Vec<ExprId>,
        init: Option<ExprId>,
    },
    /// `{a, b}`
    ArrayInit(Vec<ExprId>),
    Index {
        target: ExprId,
        index: ExprId,
    },
    /// `target{key}`: a map entry or a bean property.
    Property {
        target: ExprId,
        key: ExprId,
    },
    ClassLiteral(Box<TypeRef>),
    Cast {
        ty: Box<TypeRef>,
        operand: ExprId,
    },
    InstanceOf {
        operand: ExprId,
        ty: Box<TypeRef>,
    },
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    Binary {
        op: BinaryOp,
        op_span: Span,
        left: ExprId,
        right: ExprId,
    },
    /// `op` is the `+` of `+=`, and `None` for a plain assignment.
    Assign {
        op: Option<BinaryOp>,
        op_span: Span,
        target: ExprId,
        value: ExprId,
    },
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    Paren(ExprId),
    /// IdentityIQ's `$(path)`, holding the text between the parentheses.
    ModelPath(SmolStr),
    /// An unresolved `%%TOKEN%%`, holding the text between the percent signs.
    Hole(SmolStr),
    /// An expression that was skipped, such as a lambda, or that is missing.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// With its escapes decoded.
    String(SmolStr),
    /// A UTF-16 code unit.
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Bool(bool),
    Null,
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    BitNot,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

/// Word operators such as `@and` and `@gt` are the same operators as their symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Eq,
    Ne,
    Lt,
    Gt,
    Le,
    Ge,
    Shl,
    Shr,
    UnsignedShr,
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StmtKind {
    /// `name` leaves out the `.*`. It is `None` for `import *;`, which imports the whole class path.
    Import {
        name: Option<QualifiedName>,
        wildcard: bool,
        is_static: bool,
    },
    Package(QualifiedName),
    /// A typed declaration. `var x = 1` is one, of a type named `var`.
    Variables {
        modifiers: Modifiers,
        ty: Box<TypeRef>,
        declarators: Vec<Declarator>,
    },
    Method(Box<Method>),
    Class(Box<Class>),
    Block(Vec<StmtId>),
    /// Also stands, with an `Unknown` condition, for a body whose header could not be read.
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    Do {
        body: StmtId,
        condition: ExprId,
    },
    /// `init` is one `Variables` statement, or any number of `Expr` statements.
    For {
        init: Vec<StmtId>,
        condition: Option<ExprId>,
        update: Vec<ExprId>,
        body: StmtId,
    },
    ForEach {
        ty: Option<Box<TypeRef>>,
        name: Ident,
        iterable: ExprId,
        body: StmtId,
    },
    Switch {
        value: ExprId,
        cases: Vec<Case>,
    },
    Try {
        body: StmtId,
        catches: Vec<Catch>,
        finally: Option<StmtId>,
    },
    Throw(ExprId),
    Return(Option<ExprId>),
    Break(Option<Ident>),
    Continue(Option<Ident>),
    Synchronized {
        lock: ExprId,
        body: StmtId,
    },
    Labelled {
        label: Ident,
        body: StmtId,
    },
    Expr(ExprId),
    Empty,
    /// Text that was skipped, or a body that is missing.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Declarator {
    pub name: Ident,
    pub init: Option<ExprId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub modifiers: Modifiers,
    /// `None` for a loosely typed method or a constructor.
    pub return_type: Option<TypeRef>,
    pub name: Ident,
    pub params: Vec<Param>,
    pub throws: Vec<QualifiedName>,
    /// `None` where a semicolon stands for the block.
    pub body: Option<StmtId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub ty: Option<TypeRef>,
    pub name: Ident,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub modifiers: Modifiers,
    pub is_interface: bool,
    pub name: Ident,
    pub extends: Option<QualifiedName>,
    pub implements: Vec<QualifiedName>,
    /// A block: BeanShell allows any statement in a class body.
    pub body: StmtId,
}

/// One label of a `switch` and the statements up to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// `None` for `default`.
    pub label: Option<ExprId>,
    pub body: Vec<StmtId>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Catch {
    pub param: Param,
    pub body: StmtId,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modifier {
    Public,
    Protected,
    Private,
    Static,
    Final,
    Abstract,
    Synchronized,
    Native,
    Transient,
    Volatile,
    Strictfp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(u16);

impl Modifiers {
    pub fn has(self, modifier: Modifier) -> bool {
        self.0 & (1 << modifier as u16) != 0
    }

    pub fn with(self, modifier: Modifier) -> Self {
        Self(self.0 | 1 << modifier as u16)
    }
}
