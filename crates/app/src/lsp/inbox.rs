//! The editor's messages, watched by a thread of their own so that `$/cancelRequest` reaches a running request.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use crossbeam_channel::Receiver;
use files::stop::Stop;
use gen_lsp_types::{CancelNotification, Notification};
use lsp_server::{Message, RequestId};
use serde::Deserialize;

type Unanswered = Mutex<HashMap<RequestId, Stop>>;

pub(super) struct Inbox {
    pub messages: Receiver<Message>,
    unanswered: Arc<Unanswered>,
}

impl Inbox {
    pub fn of(received: Receiver<Message>) -> io::Result<Self> {
        let ((sender, messages), unanswered) = (crossbeam_channel::unbounded(), Arc::default());
        let shared = Arc::clone(&unanswered);
        let relay = move || {
            received.into_iter().inspect(|it| note(&shared, it)).try_for_each(|it| sender.send(it).ok())
        };
        thread::Builder::new().spawn(relay)?;
        Ok(Self { messages, unanswered })
    }

    /// None when the request is cancelled, before `answer` or during it.
    pub fn unless_cancelled<T>(&self, id: &RequestId, answer: impl FnOnce() -> T) -> Option<T> {
        let stop = lock(&self.unanswered).get(id).cloned().unwrap_or_default();
        let outcome = stop.unless_raised(answer);
        lock(&self.unanswered).remove(id);
        outcome
    }
}

fn note(unanswered: &Unanswered, message: &Message) {
    match message {
        Message::Request(request) => drop(lock(unanswered).insert(request.id.clone(), Stop::default())),
        Message::Notification(it) if it.method == CancelNotification::METHOD.as_str() => {
            if let Ok(id) = RequestId::deserialize(&it.params["id"])
                && let Some(stop) = lock(unanswered).get(&id)
            {
                stop.raise();
            }
        }
        Message::Notification(_) | Message::Response(_) => {}
    }
}

fn lock(unanswered: &Unanswered) -> MutexGuard<'_, HashMap<RequestId, Stop>> {
    unanswered.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use lsp_server::{Notification, Request};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_cancellation_stops_its_own_request_while_that_runs() {
        let (editor, received) = crossbeam_channel::unbounded();
        let inbox = Inbox::of(received).unwrap();
        for id in [1, 2] {
            editor.send(Request::new(id.into(), "any".into(), ()).into()).unwrap();
            inbox.messages.recv().unwrap();
        }
        let endless = || {
            editor.send(Notification::new("$/cancelRequest".into(), json!({ "id": 1 })).into()).unwrap();
            std::iter::repeat_with(files::stop::check).for_each(|()| thread::yield_now());
        };
        assert_eq!(inbox.unless_cancelled(&1.into(), endless), None);
        assert_eq!(inbox.unless_cancelled(&2.into(), || 7), Some(7));
        assert!(lock(&inbox.unanswered).is_empty());
    }
}
