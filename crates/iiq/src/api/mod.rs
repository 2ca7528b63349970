//! The deployment's Java API as tools ask about it: whether a class exists, what is near a name that
//! does not, and what its Javadoc says in brief.

mod notes;
mod search;
mod standing;

pub use notes::{ClassNotes, Note, notes_on};
pub(crate) use search::everyday_classes_named;
pub use search::{
    ClassHit, MatchKind, MethodHit, classes_named, is_within, nearest_classes, search_classes, search_methods,
};
pub(crate) use standing::uncertainty;
pub use standing::{Standing, Uncertainty, standing_of};
