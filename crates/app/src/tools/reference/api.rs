//! `get_iiq_api`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::reference::Section;

use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A package, a class or `Class#member`, in any letter case. Leave it out for the list of packages.
    name: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_api",
        "Shows the Java API, merged from the install's jars and every Javadoc. With a package: its classes. \
         With a class, by simple or qualified name: its members with their signatures and summaries, and \
         what it inherits. With `Class#member`: every overload, with its whole comment. Each answer names \
         the jar or Javadoc that it came from.",
        run,
    )
    .example(json!({ "name": "SailPointContext#search" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Markdown, ToolError> {
    super::answer(workspace, Section::Api, ("name", arguments.name.as_deref()), arguments.page)
}
