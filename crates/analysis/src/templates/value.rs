//! What is known of a value in a template.

use beanshell::{STRING, Ty};
use java::Type;
use smol_str::SmolStr;

const MAX_CLASSES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    /// The types that it may have. None is primitive.
    pub types: Vec<Type>,
    pub(crate) trust: Trust,
    pub(super) special: Option<Special>,
}

/// How far the types cover what the value can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trust {
    /// It depends on something that has a finding, so its uses get none.
    Reported,
    /// It may be anything else too.
    #[default]
    Open,
    /// A `Signature` or a sender says so, and nothing enforces it.
    Stated,
    /// By a literal or by the declaration of a Java method.
    Declared,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Special {
    /// IdentityIQ's `$spTools`.
    Tools,
    /// Velocity's `$foreach`.
    Loop,
    /// A `java.lang.reflect.Method`, with what its `invoke` returns.
    Method(Box<Value>),
    /// A string literal, which reflection may take for a name.
    Literal(SmolStr),
}

impl Value {
    pub(super) fn reported() -> Self {
        Self { trust: Trust::Reported, ..Self::default() }
    }

    pub(super) fn special(special: Special) -> Self {
        Self { types: Vec::new(), trust: Trust::Stated, special: Some(special) }
    }

    pub(super) fn of_class(name: &str) -> Self {
        Self::declared(Type::class(name))
    }

    pub(super) fn string() -> Self {
        Self::of_class(STRING)
    }

    /// Velocity prints nothing for a `void` method, by giving the empty string.
    pub(super) fn declared(ty: Type) -> Self {
        let is_a_bound = matches!(ty, Type::Variable { .. });
        let ty = match ty {
            Type::Void => Type::class(STRING),
            Type::Primitive(primitive) => Type::class(primitive.boxed()),
            ty => ty,
        };
        Self::of_script(&Ty::declared(ty), if is_a_bound { Trust::Open } else { Trust::Declared })
    }

    pub(crate) fn of_script(ty: &Ty, trust: Trust) -> Self {
        let types: Vec<_> = ty.candidates.iter().map(|candidate| candidate.ty.clone()).collect();
        Self { trust: if types.is_empty() { Trust::Open } else { trust }, types, special: None }
    }

    pub(super) fn at_most(self, trust: Trust) -> Self {
        Self { trust: self.trust.min(trust), ..self }
    }

    /// Either value.
    pub(super) fn joined(mut self, other: &Self) -> Self {
        self.trust = self.trust.min(other.trust);
        self.special = self.special.filter(|special| other.special.as_ref() == Some(special));
        for ty in &other.types {
            if !self.types.contains(ty) {
                self.types.push(ty.clone());
            }
        }
        if self.types.len() > MAX_CLASSES || self.types.is_empty() && self.special.is_none() {
            self.types.truncate(MAX_CLASSES);
            self.trust = self.trust.min(Trust::Open);
        }
        self
    }

    /// Two accounts of the same value, of which one may say nothing.
    pub(crate) fn with_account(self, other: &Self) -> Self {
        let trust = self.trust.max(other.trust);
        Self { trust, ..self.joined(&Self { trust, ..other.clone() }) }
    }

    /// As a message names it.
    pub fn label(&self) -> String {
        match &self.special {
            Some(Special::Tools) => format!("${}", deployment::facts::TEXTS.tools.name),
            Some(Special::Loop) => "$foreach".to_owned(),
            _ => self.types.first().map_or_else(|| "?".to_owned(), |ty| ty.erasure().to_string()),
        }
    }
}
