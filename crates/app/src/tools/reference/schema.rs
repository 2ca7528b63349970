//! `get_iiq_schema`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::reference::Section;

use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A table's name in any letter case, such as `spt_link`. Leave it out for the list of tables.
    table: Option<String>,
    /// Which page of a long answer, from 1.
    page: Option<usize>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "get_iiq_schema",
        "Shows the install's database schema, from its own create and patch scripts. With no table: every \
         table, and common queries. With one: its columns and their type on each database, keys, indexes, \
         what patches and other versions changed, and which columns need UPPER() to use their index. Call it \
         before writing SQL, then check the query with iiq_verify_sql.",
        run,
    )
    .example(json!({ "table": "spt_link" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Markdown, ToolError> {
    super::answer(workspace, Section::Schema, ("table", arguments.table.as_deref()), arguments.page)
}
