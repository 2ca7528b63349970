//! `get_iiq_dtd`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::reference::Section;

use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// An element's name in any letter case, such as `Workflow`. Leave it out for the list of elements.
    element: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_dtd",
        "Shows what the importer accepts, from the install's sailpoint.dtd. With an element: its children, \
         its attributes and their values, where it may stand, and its smallest valid form. Call it before \
         writing XML.",
        run,
    )
    .example(json!({ "element": "Transition" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Markdown, ToolError> {
    super::answer(workspace, Section::Dtd, ("element", arguments.element.as_deref()), arguments.page)
}
