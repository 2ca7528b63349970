//! The project around the checked files, and what the Services Standard Build (SSB) does to them:
//! which files it imports for each target, and with what token values.

mod exclusion;
mod files;
mod inner;
mod pattern;
mod project;
mod source_classes;
mod target;
mod tokens;

pub use exclusion::{Cause, Exclusion};
pub use files::{Input, Inputs, files, includes};
pub use inner::{inner_root, inner_sources};
pub(crate) use project::is_ssb_root;
pub use project::{Layout, Project};
pub use target::Target;
pub(crate) use tokens::could_become;
pub use tokens::{Substituted, Token, has_token, substitute};
