//! What a name in a document stands for.

use beanshell::VariableId;
use deployment::artifact::Scope;
use deployment::facts::{NAMES, NameKind};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::ExprId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbol {
    pub name: SmolStr,
    pub kind: Kind,
}

/// A script is given by its index in the analysis, and a workflow by its extent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A variable of a method or a block.
    Local(usize, VariableId),
    /// What IdentityIQ passes to the script.
    Input(usize),
    /// What a script declares at its top level, where libraries and their callers meet.
    Declared(Home, Member),
    /// A use that nothing resolves, with the script that holds it.
    Unresolved(Home, Member),
    WorkflowVariable(Span),
    Step(Span),
    /// One that the deployment defines.
    Named(NameKind, Scope),
    Token,
    Class,
    /// Of the Java class with this binary name.
    Java(SmolStr, Member),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Rule(SmolStr),
    /// A script that no other can load.
    Script(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Member {
    Variable,
    Method,
}

/// The sorts of thing that editors have icons for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Variable,
    Method,
    Field,
    Class,
    Package,
    Keyword,
    Object,
    Step,
    Element,
    Value,
}

#[derive(Clone, Debug)]
pub(crate) struct Occurrence {
    pub span: Span,
    pub symbol: Symbol,
    pub role: Role,
    pub spelling: Spelling,
    /// The script, and the expression in it.
    pub expression: Option<(usize, ExprId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Definition,
    Use,
    /// It may as well mean a namesake.
    Possible,
}

/// How the text under an occurrence gives the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Plain,
    InJavaString,
    /// A token, a constant or a concatenation stands for it.
    Indirect,
}

impl Symbol {
    pub fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.into(), kind }
    }

    pub fn object(class: &str, name: &str) -> Self {
        Self::new(name, Kind::Named(NameKind::Object(class.into()), Scope::Unknown))
    }

    /// Whether it can be meant in another document than the one that it was found in.
    pub fn is_global(&self) -> bool {
        matches!(
            self.kind,
            Kind::Declared(Home::Rule(_), _) | Kind::Named(..) | Kind::Token | Kind::Class | Kind::Java(..)
        )
    }

    /// A name whose application or Custom object is not known may be that of any.
    pub fn is(&self, other: &Self) -> bool {
        self.name == other.name
            && match (&self.kind, &other.kind) {
                (Kind::Named(kind, scope), Kind::Named(other_kind, other_scope)) => {
                    let differ = matches!((scope, other_scope), (Scope::Named(a), Scope::Named(b)) if a != b);
                    !differ && as_defined(kind, scope) == as_defined(other_kind, other_scope)
                }
                (kind, other) => kind == other,
            }
    }
}

/// The kind that a name has where it is defined.
pub(crate) fn as_defined(kind: &NameKind, scope: &Scope) -> NameKind {
    let is_of_identityiq = matches!(scope, Scope::Named(name) if NAMES.built_in.applications.contains(name));
    match kind {
        NameKind::CorrelationAttribute => NameKind::Attribute("Identity".into()),
        NameKind::RequestedAttribute if is_of_identityiq => NameKind::Attribute("Identity".into()),
        NameKind::RequestedAttribute => NameKind::AccountAttribute,
        other => other.clone(),
    }
}
