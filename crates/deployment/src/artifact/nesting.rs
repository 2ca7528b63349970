//! What makes an element a top-level object. The parsed model and the streaming index both ask here.

/// The action that imports another file.
pub(crate) const INCLUDE: &str = "include";

/// What the importer does with an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is stored under its name.
    Whole,
    /// It is merged into the stored object of that name.
    Fragment,
    /// It is a template or an argument of an action, and is not stored.
    Argument,
}

/// An element that holds objects, and is none itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Bundle,
    Merge,
    OtherAction,
}

impl Container {
    /// By an element's own name and its `name` attribute.
    pub(crate) fn of(element: &[u8], name: &[u8]) -> Option<Self> {
        match element {
            b"sailpoint" => Some(Self::Bundle),
            b"ImportAction" if name.starts_with(b"merge") => Some(Self::Merge),
            b"ImportAction" => Some(Self::OtherAction),
            _ => None,
        }
    }

    pub(crate) fn role_of_children(self) -> Role {
        match self {
            Self::Bundle => Role::Whole,
            Self::Merge => Role::Fragment,
            Self::OtherAction => Role::Argument,
        }
    }
}
