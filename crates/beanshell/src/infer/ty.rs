//! What is known of a value: the classes it may have at run time, and how sure that is.

use std::fmt;
use std::sync::Arc;

use java::{Behaviour, OBJECT, Primitive, Type};
use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;

pub const STRING: &str = "java.lang.String";

/// More possibilities than this say nothing useful, and would keep loops from settling.
const MAX_CANDIDATES: usize = 6;
const MAX_TYPE_DEPTH: usize = 6;

/// The default has no candidates and is not null: no value has been seen yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ty {
    pub candidates: SmallVec<[Candidate; 1]>,
    /// Set when the value may also be something that no candidate covers.
    pub unknown: Option<Unknown>,
    pub nullable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub ty: Type,
    pub certainty: Certainty,
    pub(super) unchecked_args: Unchecked,
    /// The run-time class, where the classpath does not list it. `ty` is then one of its supertypes.
    pub(super) actual: Option<Actual>,
}

/// BeanShell never checks the `String` of `List<String>`, so what follows from it is only a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unchecked {
    #[default]
    None,
    /// Only the arguments' own arguments: the `Set<Entry<K, V>>` of any map does hold entries.
    Nested,
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Actual {
    /// What a JDK method was seen to return: certain if the candidate is exact, and otherwise only usual.
    ResultOf(Behaviour),
    Scripted(Arc<ScriptedType>),
}

/// A class that a script declares, with a name or without.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct ScriptedType {
    /// Its own, then those of its scripted ancestors. Empty for an anonymous class.
    pub names: Vec<SmolStr>,
    /// Its Java superclass, then its interfaces.
    pub supertypes: Vec<SmolStr>,
}

impl Candidate {
    pub(super) fn new(ty: Type, certainty: Certainty) -> Self {
        Self { ty, certainty, unchecked_args: Unchecked::None, actual: None }
    }

    pub(super) fn scripted(&self) -> Option<&Arc<ScriptedType>> {
        match &self.actual {
            Some(Actual::Scripted(scripted)) => Some(scripted),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Good enough to find a member, never to refute one.
    Hinted,
    /// This type or a subtype.
    Bounded,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unknown {
    /// Nothing says what it is: an untyped input, or an `Object` out of a map.
    Untyped,
    /// An object that the script defines: `this`, or an instance of its own class.
    Scripted,
    /// It depends on something that already has a finding, so its uses get none.
    Reported,
}

impl Ty {
    pub(super) fn unknown(why: Unknown) -> Self {
        Self { unknown: Some(why), nullable: true, ..Self::default() }
    }

    pub fn untyped() -> Self {
        Self::unknown(Unknown::Untyped)
    }

    pub fn null() -> Self {
        Self { nullable: true, ..Self::default() }
    }

    /// A value that was just made, and so is not null.
    pub(super) fn exact(ty: Type) -> Self {
        Self::of(Candidate::new(ty, Certainty::Exact))
    }

    pub(super) fn of(candidate: Candidate) -> Self {
        Self { candidates: smallvec![candidate], unknown: None, nullable: false }
    }

    pub(super) fn primitive(primitive: Primitive) -> Self {
        Self::exact(Type::Primitive(primitive))
    }

    pub(super) fn string() -> Self {
        Self::exact(Type::class(STRING))
    }

    /// A value known only by a declaration.
    pub fn declared(ty: Type) -> Self {
        let ty = match ty.upper_bound() {
            variable @ Type::Variable { .. } => variable.erasure(),
            ty if depth(&ty) > MAX_TYPE_DEPTH => return Self::untyped(),
            ty => ty,
        };
        match ty {
            Type::Void | Type::Primitive(_) => Self::exact(ty),
            _ if ty.class_name() == Some(OBJECT) => Self::untyped(),
            _ => Self { nullable: true, ..Self::of(Candidate::new(ty, Certainty::Bounded)) },
        }
    }

    /// The same candidates, as likely rather than certain.
    pub fn hinted(mut self) -> Self {
        if self.candidates.iter().any(|candidate| candidate.scripted().is_some()) {
            self.unknown = self.unknown.max(Some(Unknown::Scripted));
        }
        self.candidates.retain(|candidate| candidate.ty != Type::Void && candidate.scripted().is_none());
        self.candidates.iter_mut().for_each(|candidate| candidate.certainty = Certainty::Hinted);
        self.unknown = self.unknown.or(Some(Unknown::Untyped));
        self.nullable = true;
        self
    }

    /// With each primitive as its wrapper.
    pub fn boxed(mut self) -> Self {
        for candidate in &mut self.candidates {
            if let Type::Primitive(primitive) = candidate.ty {
                candidate.ty = Type::class(primitive.boxed());
            }
        }
        self
    }

    pub(super) fn with_unchecked_args(mut self, unchecked: Unchecked) -> Self {
        self.candidates.iter_mut().for_each(|candidate| candidate.unchecked_args = unchecked);
        self
    }

    /// For a type that was read off a type argument.
    pub(super) fn taken_from(self, arguments: Unchecked) -> Self {
        match arguments {
            Unchecked::None => self,
            Unchecked::Nested => self.with_unchecked_args(Unchecked::All),
            Unchecked::All => self.hinted(),
        }
    }

    pub(super) fn join(&mut self, other: &Self) {
        self.unknown = self.unknown.max(other.unknown);
        self.nullable |= other.nullable;
        other.candidates.iter().for_each(|candidate| self.add(candidate));
    }

    pub fn joined(mut self, other: &Self) -> Self {
        self.join(other);
        self
    }

    pub(super) fn add(&mut self, candidate: &Candidate) {
        let is_alike = |known: &&mut Candidate| {
            known.ty == candidate.ty
                && known.scripted().map(Arc::as_ptr) == candidate.scripted().map(Arc::as_ptr)
        };
        if let Some(same) = self.candidates.iter_mut().find(is_alike) {
            if same.actual != candidate.actual {
                (same.actual, same.certainty) = (None, same.certainty.min(Certainty::Bounded));
            }
            same.certainty = same.certainty.min(candidate.certainty);
            same.unchecked_args = same.unchecked_args.max(candidate.unchecked_args);
        } else if self.candidates.len() < MAX_CANDIDATES {
            self.candidates.push(candidate.clone());
        } else {
            self.unknown = self.unknown.or(Some(Unknown::Untyped));
        }
    }

    /// Whether no object can be here: the value is null, or none has been seen yet.
    pub fn is_nothing(&self) -> bool {
        self.candidates.is_empty() && self.unknown.is_none()
    }

    /// Whether every candidate passes the test, and the value cannot be anything else.
    pub fn is_surely(&self, test: impl Fn(&Type) -> bool) -> bool {
        self.unknown.is_none()
            && !self.candidates.is_empty()
            && self.candidates.iter().all(|candidate| test(&candidate.ty))
    }

    pub fn never_null(self) -> Self {
        Self { nullable: false, ..self }
    }

    /// Whether there are candidates, and the value is one of them or null.
    pub fn is_known(&self) -> bool {
        self.is_surely(|ty| *ty != Type::Void)
            && self.candidates.iter().all(|it| it.certainty > Certainty::Hinted)
    }

    /// Whether it is a container whose very class the JDK chose.
    pub fn is_made_by_the_jdk(&self) -> bool {
        matches!(
            self.candidates[..],
            [Candidate { actual: Some(Actual::ResultOf(_)), certainty: Certainty::Exact, .. }]
        )
    }

    /// The value as each of its candidates in turn.
    pub fn alternatives(&self) -> impl Iterator<Item = Self> {
        self.candidates
            .iter()
            .map(|candidate| Self { nullable: self.nullable, ..Self::of(candidate.clone()) })
    }

    pub fn is_string(&self) -> bool {
        self.is_surely(|ty| ty.class_name() == Some(STRING))
    }
}

fn depth(ty: &Type) -> usize {
    1 + match ty {
        Type::Array(element)
        | Type::Wildcard(java::Bound::Extends(element) | java::Bound::Super(element)) => depth(element),
        _ => ty.args().iter().map(depth).max().unwrap_or(0),
    }
}

/// Without packages, as a message names it.
impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.candidates.is_empty() || self.unknown.is_some() {
            return f.write_str(if self.is_nothing() { "null" } else { "?" });
        }
        for (index, candidate) in self.candidates.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " or " })?;
            match candidate.scripted().and_then(|scripted| scripted.names.first()) {
                Some(name) => f.write_str(name)?,
                None => write!(f, "{:#}", candidate.ty.erasure())?,
            }
        }
        Ok(())
    }
}
