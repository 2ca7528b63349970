//! `iiq_search_api`.

use deployment::api::{search_classes, search_methods};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use syntax::Verdict;
use views::Workspace;

use super::{name_in, room_for};
use crate::tools::budget::{filling, size_of};
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// Part of a class or method name, in any letter case.
    keyword: String,
    /// The most classes to list, and the most methods.
    #[serde(default = "default_limit")]
    limit: usize,
    /// Only classes in this package or below it, such as `sailpoint`.
    package_prefix: Option<String>,
}

fn default_limit() -> usize {
    25
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_search_api",
        "Finds classes and public methods by part of their name, IdentityIQ's own first. An entry whose \
         `match_kind` is `fuzzy` is a suggestion for a misspelt keyword, not a hit. The verdict is always \
         confirmed.",
        run,
    )
    .example(json!({ "keyword": "ProvisioningResult", "limit": 3 }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let (keyword, limit) = (name_in("keyword", &arguments.keyword)?, arguments.limit);
    if limit == 0 {
        return Err(ToolError::argument("limit", "must be at least 1"));
    }
    let prefix = arguments.package_prefix.as_deref().unwrap_or_default().trim();
    let classes = search_classes(workspace.classpath(), keyword, prefix);
    let methods = search_methods(workspace.classpath(), keyword, prefix);
    let class = |hit: &deployment::api::ClassHit<'_>| json!({ "fqn": hit.binary_name.replace('$', "."), "match_kind": hit.kind });
    let method = |hit: &deployment::api::MethodHit<'_>| json!({ "class_fqn": hit.class.replace('$', "."), "method_name": hit.name, "match_kind": hit.kind });
    let room = room_for(limit, default_limit());
    let shown_classes = filling(room / 2, classes.iter().take(limit).map(class));
    let room = room.saturating_sub(size_of(&shown_classes));
    let shown_methods = filling(room, methods.iter().take(limit).map(method));
    let is_cut = shown_classes.len() < classes.len() || shown_methods.len() < methods.len();
    let result = json!({ "matches": shown_classes, "methods": shown_methods });
    let mut report = Report::new(Verdict::Confirmed, result);
    if is_cut {
        let (classes, methods) = (classes.len(), methods.len());
        let detail =
            format!("{classes} classes and {methods} methods match; raise `limit` or set `package_prefix`.");
        report = report.limit("truncated", detail);
    }
    if let Err(gap) = workspace.classpath_completeness() {
        report = report.limit("partial_classpath", format!("There may be more: {gap}."));
    }
    Ok(report)
}
