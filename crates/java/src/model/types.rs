//! Java types with their generics. `{}` prints the source form with packages, `{:#}` without.

use std::fmt;

use smol_str::SmolStr;

pub const OBJECT: &str = "java.lang.Object";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Char,
        Self::Short,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub(crate) fn keyword(self) -> &'static str {
        ["boolean", "byte", "char", "short", "int", "long", "float", "double"][self as usize]
    }

    /// The wrapper class, such as `java.lang.Integer`.
    pub fn boxed(self) -> &'static str {
        match self {
            Self::Boolean => "java.lang.Boolean",
            Self::Byte => "java.lang.Byte",
            Self::Char => "java.lang.Character",
            Self::Short => "java.lang.Short",
            Self::Int => "java.lang.Integer",
            Self::Long => "java.lang.Long",
            Self::Float => "java.lang.Float",
            Self::Double => "java.lang.Double",
        }
    }

    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.keyword() == word)
    }

    pub fn from_boxed(class_name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.boxed() == class_name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Type {
    #[default]
    Void,
    Primitive(Primitive),
    /// `name` is a binary name; `args` is empty for a raw or plain class.
    Class {
        name: SmolStr,
        args: Vec<Type>,
    },
    Array(Box<Type>),
    /// `erasure` is the binary name of the class that the variable's first bound erases to.
    Variable {
        name: SmolStr,
        erasure: SmolStr,
    },
    Wildcard(Bound),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    Any,
    Extends(Box<Type>),
    Super(Box<Type>),
}

/// A declared type variable. `bounds` is empty when its only bound is `Object`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeParam {
    pub name: SmolStr,
    pub bounds: Vec<Type>,
}

impl Type {
    /// A class without type arguments, by binary name.
    pub fn class(name: impl Into<SmolStr>) -> Self {
        Self::Class { name: name.into(), args: Vec::new() }
    }

    pub fn object() -> Self {
        Self::class(SmolStr::new_static(OBJECT))
    }

    pub fn array_of(element: Self) -> Self {
        Self::Array(Box::new(element))
    }

    /// The type as the JVM sees it.
    pub fn erasure(&self) -> Self {
        match self {
            Self::Void | Self::Primitive(_) => self.clone(),
            Self::Class { name, .. } | Self::Variable { erasure: name, .. } => Self::class(name.clone()),
            Self::Array(element) => Self::array_of(element.erasure()),
            Self::Wildcard(Bound::Extends(bound)) => bound.erasure(),
            Self::Wildcard(_) => Self::object(),
        }
    }

    /// The binary name of the class this erases to; none for `void`, primitives and arrays.
    pub fn class_name(&self) -> Option<&str> {
        match self {
            Self::Void | Self::Primitive(_) | Self::Array(_) => None,
            Self::Class { name, .. } | Self::Variable { erasure: name, .. } => Some(name),
            Self::Wildcard(Bound::Extends(bound)) => bound.class_name(),
            Self::Wildcard(_) => Some(OBJECT),
        }
    }

    /// The primitive that this is, or wraps.
    pub fn unboxed(&self) -> Option<Primitive> {
        match self {
            Self::Primitive(primitive) => Some(*primitive),
            _ => self.class_name().and_then(Primitive::from_boxed),
        }
    }

    pub fn args(&self) -> &[Type] {
        match self {
            Self::Class { args, .. } => args,
            _ => &[],
        }
    }

    pub fn same_erasure(&self, other: &Self) -> bool {
        match (self.class_name(), other.class_name(), self, other) {
            (Some(left), Some(right), ..) => left == right,
            (.., Self::Array(left), Self::Array(right)) => left.same_erasure(right),
            _ => self == other,
        }
    }

    /// Replaces each variable that `binding` knows, and leaves the others.
    pub fn substitute(&self, binding: &dyn Fn(&str) -> Option<Type>) -> Self {
        match self {
            Self::Void | Self::Primitive(_) | Self::Wildcard(Bound::Any) => self.clone(),
            Self::Variable { name, .. } => binding(name).unwrap_or_else(|| self.clone()),
            Self::Class { name, args } => Self::Class {
                name: name.clone(),
                args: args.iter().map(|arg| arg.substitute(binding)).collect(),
            },
            Self::Array(element) => Self::array_of(element.substitute(binding).upper_bound()),
            Self::Wildcard(Bound::Extends(bound)) => {
                Self::Wildcard(Bound::Extends(Box::new(bound.substitute(binding).upper_bound())))
            }
            Self::Wildcard(Bound::Super(bound)) => match bound.substitute(binding) {
                lower @ Self::Wildcard(Bound::Super(_)) => lower,
                Self::Wildcard(_) => Self::Wildcard(Bound::Any),
                lower => Self::Wildcard(Bound::Super(Box::new(lower))),
            },
        }
    }

    /// What a value of this type is sure to be: a wildcard's upper bound, otherwise the type itself.
    pub fn upper_bound(self) -> Self {
        match self {
            Self::Wildcard(Bound::Extends(bound)) => *bound,
            Self::Wildcard(_) => Self::object(),
            other => other,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Primitive(primitive) => f.write_str(primitive.keyword()),
            Self::Class { name, args } => {
                let shown = if f.alternate() { name.rsplit('.').next().unwrap_or(name) } else { name };
                f.write_str(&super::class::source_name_of(shown))?;
                write_list(f, "<", args, ", ", ">")
            }
            Self::Array(element) => element.fmt(f).and_then(|()| f.write_str("[]")),
            Self::Variable { name, .. } => f.write_str(name),
            Self::Wildcard(Bound::Any) => f.write_str("?"),
            Self::Wildcard(Bound::Extends(bound)) => f.write_str("? extends ").and_then(|()| bound.fmt(f)),
            Self::Wildcard(Bound::Super(bound)) => f.write_str("? super ").and_then(|()| bound.fmt(f)),
        }
    }
}

impl fmt::Display for TypeParam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        write_list(f, " extends ", &self.bounds, " & ", "")
    }
}

/// Writes nothing for an empty list. The items inherit the `#` flag.
pub(super) fn write_list<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    open: &str,
    items: &[T],
    separator: &str,
    close: &str,
) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        f.write_str(if index == 0 { open } else { separator })?;
        item.fmt(f)?;
    }
    if items.is_empty() { Ok(()) } else { f.write_str(close) }
}
