//! The language server. It turns the protocol's messages into questions for `editor`, and the answers back.

mod client;
mod diagnostics;
mod document;
mod inbox;
mod positions;
mod project;
mod requests;
mod server;
mod session;

use anyhow::{Context, Result};
use gen_lsp_types::{InitializeParams, WorkspaceFolders};
use lsp_server::Connection;
use serde_json::{Value, json};

use crate::exit::Exit;
use crate::settings::Flags;
use client::Client;
use inbox::Inbox;
use session::Session;

const NAME: &str = env!("CARGO_PKG_NAME");

pub(crate) fn serve(flags: &Flags) -> Result<Exit> {
    let (connection, threads) = Connection::stdio();
    let (id, params) = connection.initialize_start()?;
    let params: InitializeParams = serde_json::from_value(params).context("`initialize` cannot be read")?;
    let client = Client::new(connection.sender.clone(), &params.capabilities);
    let info = json!({ "name": NAME, "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": capabilities(&client), "serverInfo": info }))?;

    let inbox = Inbox::of(connection.receiver.clone())?;
    let was_shut_down = server::run(&inbox, Session::new(client, flags, folders(params)));
    drop(connection);
    threads.join().context("a message from the editor cannot be read")?;
    // The protocol asks for 1 when `exit` comes without `shutdown`.
    Ok(if was_shut_down { Exit::Success } else { Exit::Refuted })
}

fn folders(params: InitializeParams) -> Vec<url::Url> {
    #[expect(deprecated, reason = "clients without workspace folders send nothing else")]
    let root = params.root_uri;
    match params.workspace_folders_initialize_params.workspace_folders {
        Some(WorkspaceFolders::WorkspaceFolderList(folders)) => {
            folders.into_iter().map(|it| it.uri).collect()
        }
        _ => root.into_iter().collect(),
    }
}

/// There is no formatter, so that the editor's own XML support keeps that job.
fn capabilities(client: &Client) -> Value {
    let mut capabilities = json!({
        "positionEncoding": client.encoding.name(),
        "textDocumentSync": { "openClose": true, "change": 2, "save": true },
        "completionProvider": { "triggerCharacters": [".", "<", "/", "\"", "'", ":", "%", "$"] },
        "hoverProvider": true,
        "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "semanticTokensProvider": {
            "legend": { "tokenTypes": requests::TOKEN_TYPES.map(|(_, name)| name), "tokenModifiers": [] },
            "full": true,
        },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    });
    if client.pulls_diagnostics {
        capabilities["diagnosticProvider"] =
            json!({ "identifier": NAME, "interFileDependencies": true, "workspaceDiagnostics": false });
    }
    capabilities
}
