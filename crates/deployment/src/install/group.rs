//! The parts of a classpath.

use java::{Class, Origin};

/// Where a jar or class folder comes from, in the order of searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// An SSB project's `web/WEB-INF`, or a plugin's `lib`.
    Project,
    Classes,
    Lib,
    /// Named in the settings.
    Extra,
    /// `lib-connectors` and `classes-connectors`, which only connectors and the rules that they run can see.
    Connectors,
}

impl Group {
    const ALL: [Self; 5] = [Self::Project, Self::Classes, Self::Lib, Self::Extra, Self::Connectors];

    /// None for a class of the JDK, or one known only from Javadoc.
    pub fn of(class: &Class) -> Option<Self> {
        let Origin::Bytecode { group, .. } = &class.origin else { return None };
        Self::ALL.into_iter().find(|known| known.tag() == group)
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Project => "project",
            Self::Classes => "classes",
            Self::Lib => "lib",
            Self::Extra => "extra",
            Self::Connectors => "lib-connectors",
        }
    }
}
