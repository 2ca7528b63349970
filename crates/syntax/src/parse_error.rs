//! A fault in a template or a cron expression.

use crate::{Fix, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub span: Span,
    /// Never quotes a template's text or strings, which may hold a secret.
    pub message: String,
    pub fix: Option<Fix>,
    /// Whether a limit of ours was passed, so that the real parser may accept the text.
    pub past_limit: bool,
}

impl ParseError {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), fix: None, past_limit: false }
    }

    pub(crate) fn limit(span: Span, message: String) -> Self {
        Self { past_limit: true, ..Self::new(span, message) }
    }

    pub(crate) fn with_fix(self, title: &str, span: Span, text: &str) -> Self {
        Self { fix: Some(Fix::guess(title, span, text)), ..self }
    }
}
