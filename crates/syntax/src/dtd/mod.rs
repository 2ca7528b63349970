//! A DTD to look things up in and to validate against.
//!
//! IdentityIQ's has over a thousand elements and a document uses a handful, so parsing only indexes the
//! declarations; each is compiled when first asked for.

mod attributes;
mod automaton;
mod check_attributes;
mod check_content;
mod declaration;
mod index;
mod model;
mod skeleton;
mod validate;
mod violation;

pub use attributes::{AttributeDecl, AttributeDefault, AttributeType};
pub use declaration::ElementDecl;
pub use index::{Dtd, DtdError};
pub use model::{ContentModel, Particle, Repeat, Term};
pub use violation::{MAX_VIOLATIONS, Violation, ViolationKind};
