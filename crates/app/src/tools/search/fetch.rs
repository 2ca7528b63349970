//! `fetch_<product>_file`.

use std::sync::Arc;

use schemars::JsonSchema;
use search::{Excerpt, FileRequest};
use serde::Deserialize;
use serde_json::json;

use super::Code;
use crate::tools::{Json, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The project, as a hit names it.
    project: String,
    /// The file's path from the project's root.
    path: String,
    /// A branch, tag or commit; the default branch when left out. A local folder is read as it is on disk.
    #[serde(rename = "ref")]
    git_ref: Option<String>,
    /// The first line to return, counted from 1.
    start_line: Option<usize>,
    /// The last line to return.
    end_line: Option<usize>,
}

pub(super) fn tool(code: &Arc<Code>) -> Tool {
    let (name, title) = (&code.product.name, code.title());
    let description = format!(
        "Returns a file of the team's own {title} code, or some of its lines. It reads only the projects \
         that search_{name} covers, never files of secrets, and masks the secrets in others. A long file is cut at a line, and `limits` \
         says where to continue."
    );
    let code = code.clone();
    Tool::asynchronous(format!("fetch_{name}_file"), description, move |arguments| {
        run(code.clone(), arguments)
    })
    .example(json!({ "project": "demo", "path": "config/Rule/Library.xml", "start_line": 3, "end_line": 4 }))
}

async fn run(code: Arc<Code>, arguments: Arguments) -> Result<Json<Excerpt>, ToolError> {
    let Arguments { project, path, git_ref, start_line, end_line } = arguments;
    let request = FileRequest { project, path, git_ref, start_line, end_line };
    code.codebase()?.fetch(request).await.map(Json).map_err(ToolError::failed)
}
