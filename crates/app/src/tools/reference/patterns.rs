//! `get_iiq_patterns`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;

use crate::team;
use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A pattern's name, or words in it, such as `locking`. Leave it out for the topics, and then all patterns.
    topic: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_patterns",
        "Shows how everyday IdentityIQ code is written: logging, searching, saving, locking, plans, tasks, \
         plugins, workflows and BeanShell's limits. The team's own patterns are included. Each snippet is \
         checked against this install and carries its verdict; one that is refuted is named and withheld. \
         Read the one for your task before writing.",
        run,
    )
    .example(json!({ "topic": "locking" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Markdown, ToolError> {
    let topic = super::within_limit("topic", arguments.topic.as_deref())?;
    super::one_page(&team::patterns(workspace, topic.unwrap_or_default()), super::as_it_is, arguments.page)
}
