//! The order of work: messages first, then the findings of what they changed, and last a look at the disk.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crossbeam_channel::RecvTimeoutError;
use gen_lsp_types::{
    DidChangeTextDocumentNotification, DidChangeWorkspaceFoldersNotification,
    DidCloseTextDocumentNotification, DidOpenTextDocumentNotification, ExitNotification,
    Notification as Kind, PublishDiagnosticsNotification, PublishDiagnosticsParams, Request as _,
    ShutdownRequest,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};

use super::inbox::Inbox;
use super::requests;
use super::session::Session;

/// The pause in typing after which other documents follow an edit.
const PAUSE: Duration = Duration::from_millis(150);
/// Some editors watch no files for a server, so it looks for itself.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// Returns whether the editor asked for a shutdown before it left.
pub(super) fn run(inbox: &Inbox, mut session: Session<'_>) -> bool {
    let (mut waiting, mut is_shut_down) = (VecDeque::new(), false);
    let mut next_look = Instant::now() + LOOK_INTERVAL;
    loop {
        waiting.extend(inbox.messages.try_iter());
        match waiting.pop_front() {
            Some(Message::Notification(it)) if is::<ExitNotification>(&it) => return is_shut_down,
            Some(Message::Notification(notification)) => {
                despite_faults(|| note(&mut session, notification));
                next_look = Instant::now() + PAUSE;
            }
            Some(Message::Request(request)) if request.method == ShutdownRequest::METHOD.as_str() => {
                is_shut_down = true;
                session.documents.clear();
                session.client.send(Response::new_ok(request.id, ()));
            }
            Some(Message::Request(request)) => {
                let refusal = if is_shut_down { Some(SHUT_DOWN) } else { superseded(&request, &waiting) };
                let id = request.id.clone();
                let answered = || despite_faults(|| requests::answer(&mut session, request)).ok_or(FAULT);
                let outcome = inbox.unless_cancelled(&id, || refusal.map_or_else(answered, Err));
                let refuse =
                    |(code, message): Refusal| Response::new_err(id, code as i32, message.to_owned());
                session.client.send(outcome.unwrap_or(Err(CANCELLED)).unwrap_or_else(refuse));
            }
            Some(Message::Response(_)) => {}
            None if publish_one(&mut session) => {}
            None => match inbox.messages.recv_deadline(next_look) {
                Ok(message) => waiting.push_back(message),
                Err(RecvTimeoutError::Disconnected) => return is_shut_down,
                Err(RecvTimeoutError::Timeout) => {
                    if despite_faults(|| session.follow()) == Some(true) && session.client.pulls_diagnostics {
                        session.client.ask_to_pull();
                    }
                    next_look = Instant::now() + LOOK_INTERVAL;
                }
            },
        }
    }
}

type Refusal = (ErrorCode, &'static str);

const SHUT_DOWN: Refusal = (ErrorCode::InvalidRequest, "the server has been shut down");
const CANCELLED: Refusal = (ErrorCode::RequestCanceled, "the request was cancelled");
const FAULT: Refusal =
    (ErrorCode::InternalError, "an internal fault stopped this request; report it as a bug");

/// The panic's own message has gone to standard error, which editors keep as a log.
fn despite_faults<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Why a message that came later makes the answer useless.
fn superseded(request: &Request, later: &VecDeque<Message>) -> Option<Refusal> {
    let document = &request.params["textDocument"]["uri"];
    later.iter().find_map(|message| {
        let Message::Notification(it) = message else { return None };
        // Editors narrow a list of completions as typing goes on, and do not ask again.
        let is_edited =
            is::<DidChangeTextDocumentNotification>(it) && it.params["textDocument"]["uri"] == *document;
        (is_edited && !requests::outlives_edits(request))
            .then_some((ErrorCode::ContentModified, "the document has changed"))
    })
}

/// False when no document was due. One at a time, so that the next keystroke waits for no more.
fn publish_one(session: &mut Session<'_>) -> bool {
    let due =
        session.documents.iter_mut().filter(|(_, open)| open.is_due).min_by_key(|(_, open)| open.is_shared);
    let Some((uri, open)) = due else { return false };
    open.is_due = false;
    let uri = uri.clone();
    if !session.client.pulls_diagnostics {
        despite_faults(|| session.publish(uri));
    }
    true
}

fn note(session: &mut Session<'_>, mut notification: Notification) {
    let notification = &mut notification;
    if let Some(params) = take::<DidOpenTextDocumentNotification>(notification) {
        session.open(params.text_document);
    } else if let Some(params) = take::<DidChangeTextDocumentNotification>(notification) {
        let changed = params.text_document;
        if let Some(open) = session.documents.get_mut(&changed.text_document_identifier.uri) {
            open.change(changed.version, params.content_changes, session.client.encoding);
        }
    } else if let Some(params) = take::<DidCloseTextDocumentNotification>(notification) {
        let uri = params.text_document.uri;
        if session.close(&uri).is_some_and(|open| open.published.is_some()) {
            let cleared = PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() };
            session.client.notify::<PublishDiagnosticsNotification>(cleared);
        }
    } else if let Some(params) = take::<DidChangeWorkspaceFoldersNotification>(notification) {
        session.change_folders(params.event);
    }
}

fn is<N: Kind>(notification: &Notification) -> bool {
    notification.method == N::METHOD.as_str()
}

fn take<N: Kind>(notification: &mut Notification) -> Option<N::Params> {
    is::<N>(notification).then(|| serde_json::from_value(notification.params.take()).ok())?
}
