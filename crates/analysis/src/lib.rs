//! The one analysis: sites and their environments, the checks, and the way out for their findings.
//!
//! It knows nothing of MCP or of the terminal.

mod analyzer;
mod callers;
pub mod checks;
mod context;
mod finding;
mod overrides;
mod pipeline;
mod references;
mod report;
pub mod run;
mod scripts;
mod sites;
mod templates;
mod way_out;

pub use analyzer::Analyzer;
pub use finding::{Diagnostic, Lack, Rank, Rating, Ruleset, Severity, Stage, Subject, Topic, score};
pub use overrides::{Ban, Overrides};
pub use pipeline::{
    RobustnessFlag, analyze, analyze_in_full, known_names, names_in_script, read, read_as_built,
    robustness_flags, unknown_properties_in, unknown_properties_in_script,
};
pub use references::{Certainty, Deployment, Followed, Obstacle, Reader, Reason};
pub use report::{AnalysedScript, Analysis, Counts, DefinedObject};
pub use sites::Position;
pub use templates::{AnalysedTemplate, Members, Value};
pub use way_out::SILENCING_MARK;
