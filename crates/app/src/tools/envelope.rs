//! The envelope that every verification tool answers in. Nothing else builds one.

use serde::Serialize;
use serde_json::{Value, json};
use syntax::Verdict;

use super::ToolError;
use super::budget::Budget;

/// What a verification tool found.
pub(crate) struct Report {
    pub(super) verdict: Verdict,
    /// Boxed so that a report is cheap to return early, as the error of a `Result`.
    result: Box<Value>,
    warnings: Vec<String>,
    limits: Vec<Value>,
    /// For a lookup, how to get what does not fit in a short answer.
    way_on: Option<&'static str>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, result: impl Serialize) -> Self {
        Self {
            verdict,
            result: Box::new(json!(result)),
            warnings: Vec::new(),
            limits: Vec::new(),
            way_on: None,
        }
    }

    /// Keeps the answer short enough for every client to show. `way_on` says how to get what is cut.
    pub(crate) fn lookup(self, way_on: &'static str) -> Self {
        Self { way_on: Some(way_on), ..self }
    }

    pub(super) fn budget(&self) -> Budget {
        self.way_on.map_or(Budget::ANY_ANSWER, Budget::of_lookup)
    }

    /// Adds something the caller should know that does not change the verdict.
    pub(crate) fn warning(mut self, warning: impl Into<String>) -> Self {
        self.warnings.push(warning.into());
        self
    }

    /// Names a bound on the answer, such as `truncated`. `detail` says how to get the rest.
    pub(crate) fn limit(mut self, name: &str, detail: impl AsRef<str>) -> Self {
        self.limits.push(limit(name, detail.as_ref()));
        self
    }
}

pub(super) fn limit(name: &str, detail: &str) -> Value {
    json!({ "name": name, "detail": detail })
}

pub(super) fn license() -> Value {
    json!({ "mode": "open-source" })
}

pub(super) fn wrap(tool: &str, grounding: Value, outcome: Result<Report, ToolError>) -> Value {
    let (report, error) = match outcome {
        Ok(report) => (report, None),
        Err(error) => (Report::new(Verdict::Unverifiable, ()), Some(error)),
    };
    // Built from pairs because `json!` would copy the result.
    Value::from_iter([
        ("server", json!({ "name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION") })),
        ("tool", tool.into()),
        ("verdict", json!(report.verdict)),
        ("grounding", grounding),
        ("license", license()),
        ("result", *report.result),
        ("warnings", report.warnings.into()),
        ("limits", report.limits.into()),
        ("error", json!(error)),
    ])
}
