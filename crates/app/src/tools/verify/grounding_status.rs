//! `iiq_grounding_status`.

use serde_json::json;
use syntax::Verdict;
use views::Workspace;

use crate::tools::{NoArguments, Report, Tool, ToolError, envelope};

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_grounding_status",
        "Reports the install, classpath, DTD and export that answers are checked against. Call it when something is unverifiable. \
         `degradations` names each missing source, what is unverifiable without it, and how the user can \
         supply it; an empty list means fully grounded. The verdict is always confirmed.",
        run,
    )
}

fn run(workspace: &Workspace, _: NoArguments) -> Result<Report, ToolError> {
    let mut status = json!(workspace.status());
    status["license"] = envelope::license();
    Ok(Report::new(Verdict::Confirmed, status))
}
