//! `iiq_implementations_of`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::classes::Implementations;

use super::{find, name_in, room_for};
use crate::tools::budget::filling;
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
        Err(report) => return Ok(report),
    };
    let prefix = arguments.package_prefix.unwrap_or_default();
    let found = Implementations::of(workspace, class, prefix.trim());
    let total = found.binary_names.len();
    let names = found.binary_names.iter().take(arguments.limit).map(|it| it.replace('$', "."));
    let names = filling(room_for(arguments.limit, default_limit()), names);
    let is_cut = names.len() < total;
    let result = json!({ "interface_fqn": class.source_name(), "total": total, "implementations": names });
    let mut report = Report::new(found.verdict(), result).limit(
        "scan_scope",
        "Named classes on this classpath only: not anonymous classes, the server's or other plugins'.",
    );
    if is_cut {
        report = report
            .limit("truncated", format!("{total} were found; raise `limit` or narrow `package_prefix`."));
    }
    Ok(found
        .gap
        .into_iter()
        .fold(report, |report, gap| report.limit("partial_classpath", format!("There may be more: {gap}."))))
}
