//! The three shapes of answer, and how a handler's outcome becomes what is sent.

use serde::Serialize;
use serde_json::{Value, json};
use syntax::Verdict;

use super::error::ErrorKind;
use super::{Report, ToolError, budget, envelope};
use crate::json::rewrite_strings;
use crate::settings::ServerPaths;

/// Sent as text alone, because some clients hide the text when there is structured content too.
pub(crate) struct Markdown(pub(crate) String);

/// A value that serializes as a JSON object, sent without the envelope.
pub(crate) struct Json<T>(pub(crate) T);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Envelope,
    Markdown,
    Json,
}

pub(crate) enum Output {
    Report(Report),
    Markdown(String),
    Json(Value),
}

/// What a handler may return. The shape belongs to the type, since errors take it too.
pub(crate) trait Shaped: 'static {
    const SHAPE: Shape;
    fn into_output(self) -> Output;
}

impl Shaped for Report {
    const SHAPE: Shape = Shape::Envelope;
    fn into_output(self) -> Output {
        Output::Report(self)
    }
}

impl Shaped for Markdown {
    const SHAPE: Shape = Shape::Markdown;
    fn into_output(self) -> Output {
        Output::Markdown(self.0)
    }
}

impl<T: Serialize + 'static> Shaped for Json<T> {
    const SHAPE: Shape = Shape::Json;
    fn into_output(self) -> Output {
        Output::Json(json!(self.0))
    }
}

pub(crate) enum Body {
    Text(String),
    /// Serialized, since parsing it again costs less than freeing a tree that another thread built.
    Json(String),
}

impl Body {
    pub(crate) fn structured(&self) -> Option<Value> {
        let Self::Json(text) = self else { return None };
        serde_json::from_str(text).ok()
    }

    pub(crate) fn into_text(self) -> String {
        let (Self::Text(text) | Self::Json(text)) = self;
        text
    }

    pub(super) fn shorten(&mut self, paths: &ServerPaths) {
        let change = |text: &str| paths.shortened(text);
        match self {
            Self::Text(text) => *text = change(text).unwrap_or_else(|| std::mem::take(text)),
            Self::Json(text) if paths.may_be_in(text) => {
                let mut value = serde_json::from_str(text).unwrap_or_default();
                rewrite_strings(&mut value, &change);
                *text = value.to_string();
            }
            Self::Json(_) => {}
        }
    }
}

/// A finished answer, within the budget.
pub(crate) struct Answer {
    pub(crate) body: Body,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) error: Option<ErrorKind>,
}

impl Answer {
    /// `grounding` yields the envelope's stamp, and is called only for that shape.
    pub(super) fn new(
        tool: &str,
        shape: Shape,
        outcome: Result<Output, ToolError>,
        grounding: impl FnOnce() -> Value,
    ) -> Self {
        let error = outcome.as_ref().err().map(|error| error.kind);
        let verdict = match &outcome {
            Ok(Output::Report(report)) => Some(report.verdict),
            _ => None,
        };
        let budget = match &outcome {
            Ok(Output::Report(report)) => report.budget(),
            _ => budget::Budget::ANY_ANSWER,
        };
        let json_body = |mut value| Body::Json(budget::fit_json(&mut value, budget));
        let body = match (outcome, shape) {
            (Ok(Output::Report(report)), _) => json_body(envelope::wrap(tool, grounding(), Ok(report))),
            (Ok(Output::Markdown(text)), _) => Body::Text(budget::fit_text(text)),
            (Ok(Output::Json(value)), _) => json_body(value),
            (Err(error), Shape::Envelope) => json_body(envelope::wrap(tool, grounding(), Err(error))),
            (Err(error), Shape::Markdown) => {
                Body::Text(budget::fit_text(format!("Error: {}", error.message)))
            }
            (Err(error), Shape::Json) => json_body(json!({ "error": error })),
        };
        Self { body, verdict, error }
    }
}
