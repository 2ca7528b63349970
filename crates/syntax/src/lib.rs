//! Text as users save it, turned into trees that remember where everything came from.
//!
//! This crate does no I/O and knows nothing of Java classes or of an install.

pub mod bsh;
pub mod cron;
pub mod dtd;
mod fix;
mod markup;
mod parse_error;
pub mod properties;
pub mod query;
pub mod secrets;
pub mod source_map;
mod span;
pub mod suggest;
pub mod text;
pub mod velocity;
mod verdict;
pub mod xml;

pub use fix::{Edit, Fix, apply_edits};
pub use parse_error::ParseError;
pub use span::Span;
pub use verdict::Verdict;
