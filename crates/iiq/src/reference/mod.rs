//! Markdown views of the user's install, for the reference tools.

mod markdown;
mod schema;

pub use schema::schema;

/// One answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub markdown: String,
    /// The proper name of the one thing shown; `None` for an index, and when nothing was found.
    pub subject: Option<String>,
}
