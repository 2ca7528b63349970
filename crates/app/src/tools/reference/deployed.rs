//! `get_iiq_deployment`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::reference::deployed;

use super::{as_it_is, one_page, within_limit};
use crate::output::short_path;
use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// `applications`, `attributes`, `custom`, `libraries`, `workflows`, `templates`, `forms`, `properties`,
    /// `connectors`, `tasks` or `calls`. Leave it out for an overview.
    kind: Option<String>,
    /// One of that kind, such as `Identity` for `attributes`. Part of a name lists those that have it.
    name: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_deployment",
        "Shows what exists in this deployment, from the project, the export and the install. Ask it instead of \
         guessing a name or reading XML: an application's schemas and rules, a class's attributes and free \
         columns, Custom keys, a library's methods, the inputs of a workflow, template, form, task or `call:`, \
         a connector's settings, and the properties that a filter or report may name. It gives names, types \
         and places, and never a setting's value.",
        run,
    )
    .example(json!({ "kind": "attributes", "name": "Identity" }))
}

fn run(workspace: &Workspace, Arguments { kind, name, page }: Arguments) -> Result<Markdown, ToolError> {
    let (kind, name) = (within_limit("kind", kind.as_deref())?, within_limit("name", name.as_deref())?);
    let view = deployed::view(workspace, short_path, kind, name)
        .map_err(|problem| ToolError::argument("kind", problem))?;
    one_page(&view, as_it_is, page)
}
