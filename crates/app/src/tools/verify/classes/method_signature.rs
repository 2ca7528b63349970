//! `iiq_method_signature`.

use java::{Class, Member, Method};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::Verdict;
use views::{Workspace, classes};

use super::member::ShownMember;
use super::{find, name_in, with_ancestry_limit};
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The fully qualified name of the class.
    class_fqn: String,
    /// The method's name alone, with no parentheses.
    method_name: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_method_signature",
        "Gives every overload of a method that a class declares or inherits. Each has its parameters, return \
         type, declaring class and Javadoc summary. Bridges that the compiler made are kept apart in \
         `compiler_artifacts`: do not write against them. confirmed: it exists. refuted: neither the class nor \
         any ancestor has it. unverifiable: part of the hierarchy has no bytecode here. A miss suggests the \
         nearest real names.",
        run,
    )
    .example(json!({ "class_fqn": "sailpoint.api.SailPointContext", "method_name": "getObjectByName" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let name = name_in("method_name", arguments.method_name.trim().trim_end_matches("()"))?;
    let class = match find(workspace, name_in("class_fqn", &arguments.class_fqn)?) {
        Ok(class) => class,
        Err(report) => return Ok(report),
    };
    let mut result = json!({ "class_fqn": class.source_name(), "method_name": name, "overloads": [], "compiler_artifacts": [] });
    let found = match classes::overloads(workspace, class, name) {
        Ok(found) => found,
        Err(miss) => {
            result["reason"] = miss.reason.into();
            result["suggestions"] = json!(miss.suggestions);
            return Ok(Report::new(miss.verdict, result));
        }
    };
    let shown =
        |methods: &[Member<'_, Method>]| methods.iter().map(|&it| overload(workspace, class, it)).collect();
    result["overloads"] = shown(&found.methods);
    result["compiler_artifacts"] = shown(&found.generated);
    let report = Report::new(Verdict::Confirmed, result).lookup("Ask `get_iiq_api` for `Class#method`.");
    let report = with_ancestry_limit(report, workspace, class);
    let is_callable = found.public().next().is_some();
    Ok(if is_callable {
        report
    } else {
        report.warning("No overload is public, so a script cannot call it.")
    })
}

fn overload(workspace: &Workspace, asked_of: &Class, method: Member<'_, Method>) -> Value {
    let mut shown = json!(ShownMember::method(method.member, &workspace.classpath().notes_on(method.class)));
    shown["signature"] = format!("{:#}", method.member).into();
    shown["declared_on"] = method.class.source_name().into();
    shown["inherited"] = (method.class.name != asked_of.name).into();
    shown
}
