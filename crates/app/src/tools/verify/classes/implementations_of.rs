//! `iiq_implementations_of`.

use deployment::api::is_within;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use syntax::Verdict;
use views::Workspace;

use super::{find, name_in};
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The fully qualified name of an interface or a class.
    interface_fqn: String,
    /// Only classes in this package or below it, such as `sailpoint`.
    package_prefix: Option<String>,
    /// The most classes to list.
    #[serde(default = "default_limit")]
    limit: usize,
}

fn default_limit() -> usize {
    100
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_implementations_of",
        "Lists the concrete classes that implement or extend a type, at any depth. confirmed: some were found. \
         unverifiable: none were, which does not prove that production has none. refuted: the type itself is \
         not on the classpath.",
        run,
    )
    .example(json!({ "interface_fqn": "sailpoint.connector.Connector", "package_prefix": "sailpoint" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    if arguments.limit == 0 {
        return Err(ToolError::argument("limit", "must be at least 1"));
    }
    let class = match find(workspace, name_in("interface_fqn", &arguments.interface_fqn)?) {
        Ok(class) => class,
        Err(miss) => return Ok(miss.into()),
    };
    let prefix = arguments.package_prefix.unwrap_or_default();
    let mut found = workspace.classpath().subtypes(&class.name);
    found.items.retain(|subtype| subtype.is_concrete() && is_within(subtype.name, prefix.trim()));
    found.items.sort_by_key(|subtype| !subtype.name.starts_with("sailpoint."));
    let total = found.items.len();
    let names: Vec<_> =
        found.items.iter().take(arguments.limit).map(|subtype| subtype.name.replace('$', ".")).collect();
    let verdict = if total == 0 { Verdict::Unverifiable } else { Verdict::Confirmed };
    let result = json!({ "interface_fqn": class.source_name(), "total": total, "implementations": names });
    let mut report = Report::new(verdict, result).limit(
        "scan_scope",
        "Named classes on this classpath only: not anonymous classes, the server's or other plugins'.",
    );
    if total > arguments.limit {
        report = report
            .limit("truncated", format!("{total} were found; raise `limit` or narrow `package_prefix`."));
    }
    let gap =
        found.gap.map(String::from).or(workspace.classpath_completeness().err().map(ToString::to_string));
    Ok(gap
        .into_iter()
        .fold(report, |report, gap| report.limit("partial_classpath", format!("There may be more: {gap}."))))
}
