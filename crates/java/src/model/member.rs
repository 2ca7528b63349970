//! Methods, constructors and fields. They print as declarations; `{:#}` leaves out packages.

use std::fmt;

use smol_str::SmolStr;

use super::types::write_list;
use super::{Modifiers, Releases, Type, TypeParam};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method {
    /// For a constructor, the simple name of its class.
    pub name: SmolStr,
    pub constructor: bool,
    pub modifiers: Modifiers,
    pub type_params: Vec<TypeParam>,
    /// As the JVM sees them: a varargs parameter is an array, and the constructor of an inner class
    /// takes the enclosing instance first.
    pub params: Vec<Param>,
    pub returns: Type,
    pub throws: Vec<Type>,
    pub varargs: bool,
    pub bridge: bool,
    pub synthetic: bool,
    pub deprecated: bool,
    /// Set for members of JDK classes only.
    pub releases: Option<Releases>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Param {
    pub ty: Type,
    pub name: Option<SmolStr>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub name: SmolStr,
    pub modifiers: Modifiers,
    pub ty: Type,
    pub enum_constant: bool,
    pub constant: Option<Constant>,
    pub synthetic: bool,
    pub deprecated: bool,
    /// Set for members of JDK classes only.
    pub releases: Option<Releases>,
}

/// The value of a compile-time constant.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Boolean(bool),
    /// A UTF-16 code unit.
    Char(u16),
    /// A `byte`, `short`, `int` or `long`.
    Integer(i64),
    Float(f32),
    Double(f64),
    String(SmolStr),
}

impl Method {
    /// Whether the compiler made it, so that no source or Javadoc shows it.
    pub fn is_generated(&self) -> bool {
        self.bridge || self.synthetic
    }

    /// Whether the parameters erase to the same types.
    pub fn same_params(&self, other: &Self) -> bool {
        self.params.len() == other.params.len()
            && self.params.iter().zip(&other.params).all(|(left, right)| left.ty.same_erasure(&right.ty))
    }
}

fn write_modifiers(f: &mut fmt::Formatter<'_>, modifiers: Modifiers) -> fmt::Result {
    modifiers.keywords().try_for_each(|word| write!(f, "{word} "))
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_modifiers(f, self.modifiers)?;
        write_list(f, "<", &self.type_params, ", ", "> ")?;
        if !self.constructor {
            self.returns.fmt(f)?;
            f.write_str(" ")?;
        }
        write!(f, "{}(", self.name)?;
        for (index, param) in self.params.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            match &param.ty {
                Type::Array(element) if self.varargs && index + 1 == self.params.len() => {
                    element.fmt(f)?;
                    f.write_str("...")?;
                }
                ty => ty.fmt(f)?,
            }
            if let Some(name) = &param.name {
                write!(f, " {name}")?;
            }
        }
        f.write_str(")")?;
        write_list(f, " throws ", &self.throws, ", ", "")
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_modifiers(f, self.modifiers)?;
        self.ty.fmt(f)?;
        write!(f, " {}", self.name)
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(value) => write!(f, "{value}"),
            Self::Char(unit @ 0x20..0x7f) => write!(f, "{:?}", char::from(*unit as u8)),
            Self::Char(unit) => write!(f, "'\\u{unit:04x}'"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Double(value) => write!(f, "{value:?}"),
            Self::String(value) => write!(f, "{value:?}"),
        }
    }
}
