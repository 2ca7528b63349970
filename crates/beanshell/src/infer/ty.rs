//! What is known of a value: the classes it may have at run time, and how sure that is.

use std::fmt;

use java::{OBJECT, Primitive, Type};
use smallvec::{SmallVec, smallvec};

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
    /// BeanShell never checks the `String` of `List<String>`, so what follows from it is only a hint.
    pub(super) unchecked_args: bool,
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

    pub(super) fn null() -> Self {
        Self { nullable: true, ..Self::default() }
    }

    /// A value that was just made, and so is not null.
    pub(super) fn exact(ty: Type) -> Self {
        let candidate = Candidate { ty, certainty: Certainty::Exact, unchecked_args: false };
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
            _ => {
                let candidate = Candidate { ty, certainty: Certainty::Bounded, unchecked_args: false };
                Self { candidates: smallvec![candidate], unknown: None, nullable: true }
            }
        }
    }

    /// The same candidates, as likely rather than certain.
    pub fn hinted(mut self) -> Self {
        self.candidates.retain(|candidate| candidate.ty != Type::Void);
        self.candidates.iter_mut().for_each(|candidate| candidate.certainty = Certainty::Hinted);
        self.unknown = self.unknown.or(Some(Unknown::Untyped));
        self.nullable = true;
        self
    }

    pub(super) fn boxed(mut self) -> Self {
        for candidate in &mut self.candidates {
            if let Type::Primitive(primitive) = candidate.ty {
                candidate.ty = Type::class(primitive.boxed());
            }
        }
        self
    }

    pub(super) fn with_unchecked_args(mut self) -> Self {
        self.candidates.iter_mut().for_each(|candidate| candidate.unchecked_args = true);
        self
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
        if let Some(same) = self.candidates.iter_mut().find(|known| known.ty == candidate.ty) {
            same.certainty = same.certainty.min(candidate.certainty);
            same.unchecked_args |= candidate.unchecked_args;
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
            write!(f, "{}{:#}", if index == 0 { "" } else { " or " }, candidate.ty.erasure())?;
        }
        Ok(())
    }
}
