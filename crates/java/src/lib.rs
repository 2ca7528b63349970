//! Jars, bytecode, Javadoc and the JDK, read into one class model. Knows nothing of IdentityIQ.

pub mod files;
pub mod javadoc;
mod lookup;
mod model;

pub use lookup::Lookup;
pub use model::*;
