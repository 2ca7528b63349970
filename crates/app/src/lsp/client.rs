//! The editor at the other end: what it can do, and the way to reach it.

use std::collections::HashSet;

use crossbeam_channel::Sender;
use gen_lsp_types::{
    ClientCapabilities, DiagnosticRefreshRequest, MessageType, Notification, Request,
    ShowMessageNotification, ShowMessageParams,
};
use lsp_server::Message;

use super::NAME;
use super::positions::Encoding;

pub(super) struct Client {
    sender: Sender<Message>,
    pub encoding: Encoding,
    /// One that cannot be told to pull again gets them pushed, since an edit changes other files' findings.
    pub pulls_diagnostics: bool,
    requests_sent: i32,
    told: HashSet<String>,
}

impl Client {
    pub fn new(sender: Sender<Message>, capabilities: &ClientCapabilities) -> Self {
        let offered = capabilities.general.iter().flat_map(|it| it.position_encodings.iter().flatten());
        let pulls = capabilities.text_document.as_ref().is_some_and(|it| it.diagnostic.is_some());
        let refreshes =
            capabilities.workspace.as_ref().and_then(|it| it.diagnostics.as_ref()?.refresh_support);
        Self {
            sender,
            encoding: Encoding::first_of(offered),
            pulls_diagnostics: pulls && refreshes == Some(true),
            requests_sent: 0,
            told: HashSet::new(),
        }
    }

    /// If the editor has gone, the end of its messages stops the server.
    pub fn send(&self, message: impl Into<Message>) {
        let _ = self.sender.send(message.into());
    }

    pub fn notify<N: Notification>(&self, params: N::Params) {
        self.send(lsp_server::Notification::new(N::METHOD.into(), params));
    }

    pub fn ask_to_pull(&mut self) {
        self.requests_sent = self.requests_sent.wrapping_add(1);
        self.send(lsp_server::Request::new(
            self.requests_sent.into(),
            DiagnosticRefreshRequest::METHOD.into(),
            (),
        ));
    }

    pub fn tell_once(&mut self, kind: MessageType, message: String) {
        if self.told.insert(message.clone()) {
            self.notify::<ShowMessageNotification>(ShowMessageParams {
                kind,
                message: format!("{NAME}: {message}"),
            });
        }
    }
}
