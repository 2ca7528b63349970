//! Reads a request's body, within bounds on its size and on what parsing it will cost.

use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use futures::StreamExt;

use super::refusal::Refusal;

/// A parsed value takes fifty times the room of `0,`, and parsing holds up an I/O thread.
const MAX_VALUES: usize = 20_000;

pub(super) fn too_large(max_bytes: usize) -> Refusal {
    let message = format!("the request is over this server's limit of {} MiB", max_bytes >> 20);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
}

pub(super) async fn read(body: Body, max_bytes: usize) -> Result<Bytes, Refusal> {
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Refusal::new(StatusCode::BAD_REQUEST, "the request was cut short"))?;
        if bytes.len() + chunk.len() > max_bytes {
            return Err(too_large(max_bytes));
        }
        bytes.extend_from_slice(&chunk);
    }
    if bytes.len() > MAX_VALUES && separators(&bytes) > MAX_VALUES {
        let message = format!("the request is over this server's limit of {MAX_VALUES} JSON values");
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(bytes.into())
}

/// One of these stands before each value of a list or an object.
fn separators(json: &[u8]) -> usize {
    let (mut count, mut is_quoted, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' | b'{' if !is_quoted => count += 1,
            _ => {}
        }
    }
    count
}
