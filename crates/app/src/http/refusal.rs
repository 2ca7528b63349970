//! A request turned away before it reached a tool. Each is logged and explained in the same words.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{HeaderName, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::json;

pub(super) struct Refusal {
    status: StatusCode,
    message: String,
    header: Option<(HeaderName, String)>,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), header: None }
    }

    /// Worth trying again, here or on another replica.
    pub(super) fn unavailable(message: impl Into<String>) -> Self {
        Self {
            header: Some((RETRY_AFTER, "1".to_owned())),
            ..Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
        }
    }

    pub(super) fn with_challenge(self, challenge: String) -> Self {
        Self { header: Some((WWW_AUTHENTICATE, challenge)), ..self }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        tracing::warn!(event = "http.refused", status = self.status.as_u16(), reason = self.message);
        (self.status, AppendHeaders(self.header), Json(json!({ "error": self.message }))).into_response()
    }
}
