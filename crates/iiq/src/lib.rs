//! Everything that knows IdentityIQ: grounding, the one analysis, and the reference views.

mod analysis;
mod cache;
mod checks;
mod diagnostic;
mod document;
mod memo;
mod positions;
mod verdict;

pub mod api;
pub mod contracts;
pub mod grounding;
pub mod infer;
pub mod properties;
pub mod reference;
pub mod reviews;
pub mod schema;
pub mod sql;
pub mod ssb;
pub mod upgrade;
pub mod usages;
pub mod workflow;

pub use analysis::{
    AnalysedScript, Analysis, Counts, DefinedObject, analyze, escape_attribute, is_identityiq,
};
pub use diagnostic::{Check, Diagnostic, Edit, Fix, Lack, apply_edits};
pub use document::{BareScript, Document, Kind, MAX_DOCUMENT_BYTES};
pub use positions::Position;
pub use verdict::{Stage, Verdict};
