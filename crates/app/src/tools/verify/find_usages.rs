//! `iiq_find_usages`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::usages::{Query, Usages};

use crate::output::{DelayedBar, survey};
use crate::tools::budget::{LOOKUP_RESULT_CHARACTERS, filling};
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// An object's exact name, a class, a script method, `Class#method` or `Library Name#method`.
    name: String,
    /// How many usages to skip, for the next page.
    #[serde(default)]
    offset: usize,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_find_usages",
        "Lists who uses a rule, application, form or other object, a class or a method, across the project \
         and the export's configuration. Each usage has its file, line and holding object, and is a \
         reference, a string, a script's use or the definition. Call it before renaming, deleting or changing \
         something shared. Confirmed: it is used. Unverifiable: no use was found, which does not prove that \
         there is none.",
        run,
    )
    .example(json!({ "name": "Demo Library" }))
}

fn run(workspace: &Workspace, Arguments { name, offset }: Arguments) -> Result<Report, ToolError> {
    let query =
        Query::new(workspace, &name).ok_or_else(|| ToolError::argument("name", "must not be empty"))?;
    let found = Usages::of(&survey(workspace, &DelayedBar::start()), &query);
    let page = filling(LOOKUP_RESULT_CHARACTERS, found.usages.iter().skip(offset));
    let result = json!({
        "uses": found.uses(),
        "files_searched": found.files_searched,
        "exported_objects_searched": found.exported_objects_searched,
        "usages": page,
    });
    let mut report = Report::new(found.verdict(), result).limit(
        "literal_names",
        "Names that are built at run time or come from a token, Java sources, vendor config and data such as \
         identities are not searched.",
    );
    let next = offset.saturating_add(page.len());
    if next < found.usages.len() {
        report = report.limit("truncated", format!("Ask again with offset {next} for more."));
    }
    if workspace.sources().export.is_empty() {
        report = report
            .warning("there is no export, so objects that exist only in the deployment were not searched");
    }
    Ok(found.unread.iter().map(|problem| format!("not searched: {problem}")).fold(report, Report::warning))
}
