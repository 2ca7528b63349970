//! The project around the checked files, and what the Services Standard Build (SSB) does to them:
//! which files it imports for each target, and with what token values.

mod exclusion;
mod found;
mod pattern;
mod project;
mod properties;
mod recipe;
mod sieve;
mod source_classes;
mod stripping;
mod switches;
mod target;
mod tokens;

pub use exclusion::{Cause, Exclusion};
pub(crate) use found::is_logging_file;
pub use found::{FoundFile, FoundFiles, files};
pub use project::{Layout, Project};
pub(crate) use project::{is_plugin_root, is_ssb_root};
pub use properties::read_properties;
pub use sieve::Sieve;
pub use stripping::{Cut, Stripped};
pub use target::Target;
pub use tokens::{Flaw, Substituted, Token, could_become, has_token, substitute};
