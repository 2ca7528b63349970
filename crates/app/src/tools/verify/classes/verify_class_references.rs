//! `iiq_verify_class_references`.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use syntax::Verdict;
use views::{Workspace, classes};

use super::{missed, name_in, origin};
use crate::output::remedy;
use crate::tools::{Report, Tool, ToolError};

/// So that every name's answer fits the budget.
const MAX_NAMES: usize = 200;

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// Fully qualified class names: at least one, and at most 200.
    class_refs: Vec<String>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_class_references",
        "Checks that classes exist, many at a time. Each name comes back in order as `resolved`, `missing` or \
         `uninspectable`. refuted: one is certainly missing. unverifiable: one could not be inspected. \
         confirmed: all resolve.",
        run,
    )
    .example(json!({ "class_refs": ["sailpoint.object.Identity", "sailpoint.api.Identity"] }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    if !(1..=MAX_NAMES).contains(&arguments.class_refs.len()) {
        return Err(ToolError::argument("class_refs", format!("must list from 1 to {MAX_NAMES} names")));
    }
    let (mut entries, mut verdicts, mut warnings) = (Vec::new(), Vec::new(), BTreeSet::new());
    for name in &arguments.class_refs {
        let trimmed = name_in("class_refs", name)?;
        match classes::class(workspace, trimmed) {
            Ok(class) => entries.push(
                json!({ "fqn": name, "status": "resolved", "reason": format!("found as {}", origin(class)) }),
            ),
            Err(miss) => {
                entries.push(missed(trimmed, &miss));
                verdicts.push(miss.verdict);
                warnings.extend(miss.lacks.map(|lack| remedy(lack, workspace)));
            }
        }
    }
    let count = |status: &str| entries.iter().filter(|entry| entry["status"] == status).count();
    let summary = json!({
        "total": entries.len(),
        "resolved": count("resolved"),
        "missing": count("missing"),
        "uninspectable": count("uninspectable"),
    });
    let report = Report::new(Verdict::fold(verdicts), json!({ "summary": summary, "references": entries }));
    Ok(warnings.into_iter().fold(report, Report::warning))
}
