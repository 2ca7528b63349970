//! The one table of tools. It drives listing, dispatch, `call` and `docs/tools.md`.
//!
//! A tool is a file in its toolset's folder and an entry in that folder's list:
//!
//! ```text
//! #[derive(Deserialize, JsonSchema)]
//! struct Arguments {
//!     /// The fully qualified class name.
//!     class_fqn: String,
//! }
//!
//! pub(super) fn tool() -> Tool {
//!     Tool::new("iiq_class_lookup", "One sentence for lists. Then the rest.", run)
//!         .example(json!({ "class_fqn": "sailpoint.object.Identity" }))
//! }
//!
//! fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> { … }
//! ```
//!
//! What the handler returns picks the answer's shape: [`Report`], [`Markdown`] or [`Json`].
//! `INSTA_UPDATE=always cargo test --workspace --test app generated` then records its schema and its page.

mod answer;
mod budget;
mod envelope;
mod error;
mod reference;
mod schema;
mod search;
mod tool;
mod toolbox;
mod verify;
mod workers;

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;

pub(crate) use answer::{Answer, Json, Markdown};
pub(crate) use budget::ANSWER_CHARACTERS;
pub(crate) use envelope::Report;
pub(crate) use error::ToolError;
pub(crate) use schema::NoArguments;
pub(crate) use tool::Tool;
pub(crate) use toolbox::Toolbox;
pub(crate) use workers::Bounds;
pub(crate) use workers::Shares;

use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Toolset {
    Verify,
    Reference,
    Search,
}

impl Toolset {
    pub(crate) const ALL: [Self; 3] = [Self::Verify, Self::Reference, Self::Search];

    fn tools(self, settings: &Settings) -> Result<Vec<Tool>> {
        match self {
            Self::Verify => Ok(verify::tools()),
            Self::Reference => Ok(reference::tools()),
            Self::Search => search::tools(settings),
        }
    }
}
