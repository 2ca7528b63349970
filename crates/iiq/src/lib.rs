//! Everything that knows IdentityIQ: grounding, the one analysis, and the reference views.

mod verdict;

pub use verdict::{Stage, Verdict};

pub mod contracts;
pub mod grounding;
pub mod properties;
pub mod reference;
pub mod schema;
pub mod sql;
pub mod ssb;
