//! The one analysis: sites and their environments, the checks, and the way out for their findings.

mod analysis;
mod analyzer;
mod checks;
mod diagnostic;
mod positions;
mod stage;

pub mod reviews;
pub mod run;
pub mod workflow;

pub use analysis::{AnalysedScript, Analysis, Counts, DefinedObject, analyze};
pub use analyzer::Analyzer;
pub use diagnostic::{Check, Diagnostic, Lack};
pub use positions::Position;
pub use stage::Stage;
