//! Well-formed XML as a tree with exact positions. Nothing outside the text is ever loaded.

mod content;
mod diagnose;
mod element;
mod entities;
mod error;
mod escape;
mod excerpt;
mod nodes;
mod prolog;
mod raw_script;
mod repair;
mod size;
mod surroundings;
mod tree;

pub use element::{Attribute, Element, ElementId};
pub use entities::{MAX_ENTITY_BYTES, MAX_ENTITY_EXPANSIONS};
pub use error::{XmlError, XmlErrorKind};
pub use escape::{Escaping, escape_attribute, escape_text};
pub use excerpt::leaves_named;
pub use prolog::{Doctype, RootName, root_name};
pub use repair::{Repaired, repair};
pub use surroundings::{Spot, Surroundings};
pub use tree::{Kept, MAX_DEPTH, Tree, parse};
