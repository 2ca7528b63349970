//! `get_iiq_examples`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::reference::Section;

use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A rule type, a kind such as `Workflow` or `reports`, or an example's name. Leave it out for the index.
    key: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_examples",
        "Shows the vendor's own objects of every kind: rules, workflows, reports, tasks, applications, forms, \
         templates, ObjectConfigs and more. Ask by rule type, kind or name; a kind gives one short example, \
         and the names of the rest. Each example comes with its file, its line and the \
         gate's verdict on it: some of the vendor's are refuted, and must not be copied as they stand.",
        run,
    )
    .example(json!({ "key": "Correlation" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Markdown, ToolError> {
    super::answer(workspace, Section::Examples, ("key", arguments.key.as_deref()), arguments.page)
}
