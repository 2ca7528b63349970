//! A class and where it came from. Names are binary: dotted, with `$` before a nested class.

use std::borrow::Cow;
use std::fmt;

use smol_str::SmolStr;

use super::types::write_list;
use super::{Field, Method, Modifiers, OBJECT, Type, TypeParam};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub name: SmolStr,
    pub kind: ClassKind,
    /// As declared in source, also for a nested class.
    pub modifiers: Modifiers,
    pub type_params: Vec<TypeParam>,
    /// None for `Object` and for interfaces.
    pub superclass: Option<Type>,
    pub interfaces: Vec<Type>,
    /// From Javadoc only: the raw ancestors that lie beyond a supertype with no page.
    pub indirect_supertypes: Vec<Type>,
    /// Declared here, of every visibility that the source shows, with bridges flagged.
    pub methods: Vec<Method>,
    pub constructors: Vec<Method>,
    pub fields: Vec<Field>,
    /// Binary names of the member classes declared here.
    pub nested: Vec<SmolStr>,
    pub deprecated: bool,
    pub origin: Origin,
    /// Set for JDK classes only.
    pub releases: Option<Releases>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Annotation,
    Record,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Origin {
    /// `jar` is the display path of the jar or class folder; `group` is the tag it was added with.
    Bytecode { jar: SmolStr, group: SmolStr },
    /// `source` is the display path of the Javadoc folder or jar.
    Javadoc { source: SmolStr },
    #[default]
    Jdk,
}

/// The Java releases that have a JDK class or member, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Releases {
    pub first: u8,
    pub last: u8,
}

impl Releases {
    /// The releases that the embedded table covers.
    pub const ALL: Self = Self { first: 8, last: 25 };

    pub fn contains(self, release: u8) -> bool {
        (self.first..=self.last).contains(&release)
    }
}

impl Origin {
    /// Whether a member that this source does not list is certainly not there.
    pub fn proves_absence(&self) -> bool {
        !matches!(self, Self::Javadoc { .. })
    }
}

impl ClassKind {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Interface => "interface",
            Self::Enum => "enum",
            Self::Annotation => "@interface",
            Self::Record => "record",
        }
    }
}

impl Class {
    pub fn package(&self) -> &str {
        package_of(&self.name)
    }

    pub fn simple_name(&self) -> &str {
        simple_name_of(&self.name)
    }

    /// The name as source code writes it: `java.util.Map.Entry`.
    pub fn source_name(&self) -> Cow<'_, str> {
        source_name_of(&self.name)
    }

    pub fn is_interface(&self) -> bool {
        matches!(self.kind, ClassKind::Interface | ClassKind::Annotation)
    }

    /// The superclass, then the interfaces, then any indirect supertypes.
    pub fn supertypes(&self) -> impl Iterator<Item = &Type> {
        self.superclass.iter().chain(&self.interfaces).chain(&self.indirect_supertypes)
    }
}

/// `java.util` for `java.util.Map$Entry`; empty in the default package.
pub fn package_of(binary_name: &str) -> &str {
    binary_name.rsplit_once('.').map_or("", |(package, _)| package)
}

/// `Entry` for `java.util.Map$Entry`.
pub fn simple_name_of(binary_name: &str) -> &str {
    // By bytes, since a search asks this of every class, and a string search is slow to start.
    let ends_a_prefix = |byte| byte == b'.' || byte == b'$' && !binary_name.ends_with('$');
    &binary_name[binary_name.bytes().rposition(ends_a_prefix).map_or(0, |at| at + 1)..]
}

pub(super) fn source_name_of(binary_name: &str) -> Cow<'_, str> {
    if binary_name.contains('$') { binary_name.replace('$', ".").into() } else { binary_name.into() }
}

/// The declaration's header; `{:#}` leaves out packages.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.kind == ClassKind::Class;
        let implied =
            if plain { Modifiers::NONE } else { Modifiers::ABSTRACT | Modifiers::FINAL | Modifiers::STATIC };
        self.modifiers.without(implied).keywords().try_for_each(|word| write!(f, "{word} "))?;
        write!(f, "{} ", self.kind.keyword())?;
        Type::class(self.name.clone()).fmt(f)?;
        write_list(f, "<", &self.type_params, ", ", ">")?;
        if let Some(parent) =
            self.superclass.as_ref().filter(|parent| plain && parent.class_name() != Some(OBJECT))
        {
            f.write_str(" extends ")?;
            parent.fmt(f)?;
        }
        write_list(
            f,
            if self.is_interface() { " extends " } else { " implements " },
            &self.interfaces,
            ", ",
            "",
        )
    }
}
