//! The deployment's Java API as tools ask about it: whether a class exists, and what is near a name
//! that does not.

mod search;
mod standing;
mod versions;
mod vouching;

pub use search::{
    ClassHit, MatchKind, MethodHit, classes_named, classes_starting_with, is_within, nearest_classes,
    search_classes, search_methods,
};
pub use standing::{Standing, Uncertainty, standing_of, uncertainty};
pub use versions::connector_version;
pub use vouching::{Testimony, is_called_by_vendor, testimony_on_call, testimony_on_class};
