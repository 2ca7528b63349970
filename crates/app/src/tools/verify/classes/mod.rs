//! The tools that ask about the classpath.

mod class_lookup;
mod implementations_of;
mod member;
mod method_signature;
mod search_api;
mod verify_class_references;

use java::{Class, Origin};
use serde_json::{Value, json};
use syntax::Verdict;
use views::{NotFound, Workspace, classes};

use crate::output::remedy;
use crate::tools::budget::LOOKUP_RESULT_CHARACTERS;
use crate::tools::{Report, Tool, ToolError};

/// The JVM's own limit on a class name is far higher, and no real name comes near this.
const MAX_NAME_BYTES: usize = 1000;

pub(super) fn tools() -> Vec<Tool> {
    vec![
        class_lookup::tool(),
        method_signature::tool(),
        implementations_of::tool(),
        search_api::tool(),
        verify_class_references::tool(),
    ]
}

fn name_in<'v>(argument: &str, value: &'v str) -> Result<&'v str, ToolError> {
    match value.trim() {
        "" => Err(ToolError::argument(argument, "must not be empty")),
        name if name.len() > MAX_NAME_BYTES => {
            Err(ToolError::argument(argument, "is too long to be a Java name"))
        }
        name => Ok(name),
    }
}

/// The class, or the answer that says why there is none.
fn find<'s>(workspace: &'s Workspace, name: &str) -> Result<&'s Class, Report> {
    classes::class(workspace, name).map_err(|miss| {
        let remedies = miss.lacks.map(|lack| remedy(lack, workspace));
        remedies.into_iter().fold(Report::new(miss.verdict, missed(name, &miss)), Report::warning)
    })
}

/// A class that was not found, or could not be inspected.
fn missed(name: &str, miss: &NotFound) -> Value {
    let status = if miss.verdict == Verdict::Refuted { "missing" } else { "uninspectable" };
    json!({ "fqn": name, "status": status, "reason": miss.reason, "suggestions": miss.suggestions })
}

fn origin(class: &Class) -> String {
    match &class.origin {
        Origin::Bytecode { jar, .. } => {
            format!("bytecode in {}", jar.rsplit(['/', '\\']).next().unwrap_or(jar))
        }
        Origin::Javadoc { .. } => "Javadoc".to_owned(),
        Origin::Jdk => "the JDK".to_owned(),
    }
}

/// Names the bound on an answer that leans on Javadoc or on a class that is missing.
fn with_ancestry_limit(report: Report, workspace: &Workspace, class: &Class) -> Report {
    if workspace.classpath().ancestors(class).proves_absence() {
        return report;
    }
    report.limit(
        "partial_members",
        "The class or an ancestor has no bytecode here, so it may have more members.",
    )
}

/// A list stays short unless its caller has raised `limit`.
fn room_for(limit: usize, default: usize) -> usize {
    if limit > default { usize::MAX } else { LOOKUP_RESULT_CHARACTERS }
}
