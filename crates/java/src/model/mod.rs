//! What is known of a class, whichever source it was read from. Plain data: no I/O and no lookup.

mod class;
mod member;
mod modifiers;
mod types;

pub use class::{Class, ClassKind, Origin, Releases, package_of, simple_name_of};
pub use member::{Constant, Field, Method, Param};
pub use modifiers::Modifiers;
pub use types::{Bound, OBJECT, Primitive, Type, TypeParam};
