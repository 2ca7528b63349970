//! Messages on standard input and output, one to a line.
//!
//! The library's own reader drops a line that is not JSON, and refuses a bad request without its id. Either
//! leaves a client waiting for ever.

use std::io;

use deployment::MAX_DOCUMENT_BYTES;
use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ErrorData, RequestId, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::io::{StdioReader, StdioWriter, stdio_pipes};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader, Empty};
use tokio::task::JoinHandle;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The service drops `receive` whenever it has something to send, so all progress is kept here.
pub(super) struct Stdio {
    input: BufReader<StdioReader>,
    output: AsyncRwTransport<RoleServer, Empty, StdioWriter>,
    line: Vec<u8>,
    is_too_long: bool,
    /// Awaited before the next line, so that the end of input cannot overtake it.
    refusal: Option<JoinHandle<io::Result<()>>>,
}

/// As much of a message as says whether it is owed an answer. Other fields are skipped undecoded, so this
/// is readable even beside half a surrogate pair.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default, deserialize_with = "present")]
    id: Option<Value>,
    method: Option<Value>,
    #[serde(default, deserialize_with = "present")]
    result: Option<IgnoredAny>,
    #[serde(default, deserialize_with = "present")]
    error: Option<IgnoredAny>,
}

impl Stdio {
    pub(super) fn open() -> Self {
        let (input, output) = stdio_pipes();
        Self {
            input: BufReader::new(input),
            output: AsyncRwTransport::new(tokio::io::empty(), output),
            line: Vec::new(),
            is_too_long: false,
            refusal: None,
        }
    }

    /// Reads to the end of a line, of which a limited part is kept. None at the end of input.
    async fn fill_line(&mut self) -> Option<()> {
        loop {
            let room = MAX_DOCUMENT_BYTES - self.line.len() as u64;
            (&mut self.input).take(room).read_until(b'\n', &mut self.line).await.ok()?;
            if self.line.ends_with(b"\n") || (self.line.len() as u64) < MAX_DOCUMENT_BYTES {
                return (!self.line.is_empty()).then_some(());
            }
            self.is_too_long = true;
            self.line.clear();
        }
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(&mut self, item: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        self.output.send(item)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            if let Some(refusal) = &mut self.refusal {
                let sent = refusal.await;
                self.refusal = None;
                sent.ok()?.ok()?;
            }
            self.fill_line().await?;
            let line = std::mem::take(&mut self.line);
            let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).trim_ascii();
            let refusal = if std::mem::take(&mut self.is_too_long) {
                let problem = format!("The message is over the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20);
                Some(ServerJsonRpcMessage::error(ErrorData::invalid_request(problem, None), None))
            } else {
                match serde_json::from_slice(line) {
                    // This server sends no requests, so no response is its concern.
                    Ok(ClientJsonRpcMessage::Response(_) | ClientJsonRpcMessage::Error(_)) => None,
                    Ok(message) => return Some(message),
                    Err(_) => refusal_of(line),
                }
            };
            self.refusal = refusal.map(|refusal| tokio::spawn(self.output.send(refusal)));
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        self.output.close().await
    }
}

/// None for a blank line, a notification or a response, which are never answered. Quotes nothing of the line.
/// An id that cannot be read is left out: MCP allows no null there.
fn refusal_of(line: &[u8]) -> Option<ServerJsonRpcMessage> {
    let envelope = serde_json::from_slice::<Envelope>(line).ok().filter(|_| line.starts_with(b"{"));
    let id = match envelope {
        None if line.is_empty() => return None,
        None => None,
        Some(Envelope { id: None, method: Some(Value::String(_)), .. }) => return None,
        Some(Envelope { method: None, result, error, .. }) if result.or(error).is_some() => return None,
        Some(Envelope { id, .. }) => id.and_then(|id| RequestId::deserialize(id).ok()),
    };
    let error = match serde_json::from_slice::<Value>(line) {
        Ok(_) => {
            ErrorData::invalid_request("Invalid request: send one JSON-RPC 2.0 object on each line", None)
        }
        Err(fault) => ErrorData::parse_error(format!("Parse error: {fault}"), None),
    };
    Some(ServerJsonRpcMessage::error(error, id))
}

/// Tells a null from an absent field.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}
