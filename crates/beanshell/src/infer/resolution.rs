//! The outcome of looking up one call, constructor or field.

use java::{Field, Member, Method, Type};
use smol_str::SmolStr;

pub type Overloads<'s> = Vec<Member<'s, Method>>;

#[derive(Clone, Debug)]
pub enum Resolution<'s> {
    /// The methods, constructors or bean accessors among which the run-time types choose.
    Methods(Overloads<'s>),
    Field(Member<'s, Field>),
    /// Declared by the script or one of its libraries.
    Scripted,
    /// Part of BeanShell: a command, an array's length, a primitive's few methods.
    Builtin,
    Missed(Box<Miss<'s>>),
    /// It depends on something that already has a finding.
    Unchecked,
}

impl<'s> Resolution<'s> {
    pub fn is_resolved(&self) -> bool {
        !matches!(self, Self::Missed(_) | Self::Unchecked)
    }

    pub fn methods(&self) -> &[Member<'s, Method>] {
        match self {
            Self::Methods(methods) => methods,
            _ => &[],
        }
    }

    pub(super) fn missed(owner: Option<Type>, problem: Problem<'s>, doubt: Option<Doubt>) -> Self {
        Self::Missed(Box::new(Miss { owner, problem, doubt }))
    }
}

#[derive(Clone, Debug)]
pub struct Miss<'s> {
    /// The type in which the member was sought. None for a bare call or a receiver of unknown type.
    pub owner: Option<Type>,
    pub problem: Problem<'s>,
    /// Why the miss might not be a fault. With none, it fails if reached.
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug)]
pub enum Problem<'s> {
    NoSuchMember,
    /// The name exists, and takes other arguments.
    NoOverload(Overloads<'s>),
    /// A script method or command exists with other parameters, shown as declared.
    NoScriptOverload(Vec<String>),
    NotStatic,
    NotPublic,
    NotInstantiable {
        is_interface: bool,
    },
    /// A script method is called above its declaration.
    TooEarly,
    /// This library declares the method below its `return`.
    AfterReturn(SmolStr),
    /// A script method is declared with `;` for a body.
    NoBody,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    UntypedReceiver,
    ScriptedReceiver,
    /// The class or an ancestor is known only from Javadoc, which leaves members out.
    Undocumented,
    /// A class that matters could not be loaded, for this reason.
    Unread(SmolStr),
    /// No known subtype has it, and not every class is known.
    IncompleteClasspath,
    /// A subtype may have it. On a complete classpath a scan settles this, once types are known.
    Subtypes,
    /// These subtypes have it; others do not.
    SomeSubtypes(Vec<SmolStr>),
    /// The call works while an argument is null.
    NullArgument,
    /// The call works only with an argument of an odd class, such as one that is both a `Set` and a `List`.
    FarFetchedArgument,
    /// The script, its class or a library that could not be read can define it at run time.
    DefinedAtRunTime,
    /// The code may be skipped until an earlier run has defined it.
    Conditional,
    /// Inside a loop, only some of the script's calls pass a value that lacks it.
    OneCallersLoop,
}
