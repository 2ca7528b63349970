//! The requests that are answered. Each is about one open document, but for the search of a workspace.

mod assistance;
mod edits;
mod locations;
mod structure;

use deployment::Document;
use editor::Desk;
use gen_lsp_types::{
    CodeActionRequest, CompletionRequest, DefinitionRequest, DocumentDiagnosticParams,
    DocumentDiagnosticReport, DocumentDiagnosticRequest, DocumentSymbolRequest, FullDocumentDiagnosticReport,
    HoverRequest, PrepareRenameRequest, ReferencesRequest, RelatedFullDocumentDiagnosticReport,
    RenameRequest, Request as Kind, SemanticTokensRequest, SignatureHelpRequest, WorkspaceSymbolRequest,
};
use lsp_server::{ErrorCode, Request, Response};
use url::Url;

use super::document::Open;
use super::positions::Lines;
use super::session::Session;
pub(super) use structure::TOKEN_TYPES;

/// The error is a sentence for the user.
type Answer<R> = Result<<R as Kind>::Result, String>;

struct Router<'s, 'f> {
    session: &'s mut Session<'f>,
    request: Request,
    response: Option<Response>,
}

/// A document that a request is about.
struct Asked<'a> {
    desk: Desk<'a>,
    open: &'a Open,
    lines: Lines<'a>,
}

pub(super) fn answer(session: &mut Session<'_>, request: Request) -> Response {
    let Router { request, response, .. } = Router { session, request, response: None }
        .on::<CompletionRequest>(assistance::completion)
        .on::<HoverRequest>(assistance::hover)
        .on::<SignatureHelpRequest>(assistance::signature_help)
        .on::<DefinitionRequest>(locations::definition)
        .on::<ReferencesRequest>(locations::references)
        .on::<CodeActionRequest>(edits::code_actions)
        .on::<PrepareRenameRequest>(edits::prepare_rename)
        .on::<RenameRequest>(edits::rename)
        .on::<DocumentSymbolRequest>(structure::document_symbols)
        .on::<WorkspaceSymbolRequest>(structure::workspace_symbols)
        .on::<SemanticTokensRequest>(structure::semantic_tokens)
        .on::<DocumentDiagnosticRequest>(pulled_diagnostics);
    let unknown = format!("there is no method `{}`", request.method);
    response.unwrap_or_else(|| Response::new_err(request.id, ErrorCode::MethodNotFound as i32, unknown))
}

pub(super) fn outlives_edits(request: &Request) -> bool {
    request.method == CompletionRequest::METHOD.as_str()
}

fn pulled_diagnostics(
    session: &mut Session<'_>,
    params: DocumentDiagnosticParams,
) -> Answer<DocumentDiagnosticRequest> {
    let items = session.diagnostics(&params.text_document.uri);
    let full_document_diagnostic_report = FullDocumentDiagnosticReport { result_id: None, items };
    let report =
        RelatedFullDocumentDiagnosticReport { related_documents: None, full_document_diagnostic_report };
    Ok(DocumentDiagnosticReport::from(report))
}

impl Router<'_, '_> {
    fn on<R: Kind>(mut self, handle: fn(&mut Session<'_>, R::Params) -> Answer<R>) -> Self {
        if self.request.method == R::METHOD.as_str() {
            let id = self.request.id.clone();
            let params = serde_json::from_value(self.request.params.take());
            self.response = Some(match params.map(|params| handle(self.session, params)) {
                Ok(Ok(result)) => Response::new_ok(id, result),
                Ok(Err(refusal)) => Response::new_err(id, ErrorCode::RequestFailed as i32, refusal),
                Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()),
            });
        }
        self
    }
}

impl Session<'_> {
    /// None for a document that is not open, or not IdentityIQ's.
    fn ask<T>(&self, uri: &Url, question: impl FnOnce(Asked<'_>) -> Option<T>) -> Option<T> {
        let open = self.documents.get(uri).filter(|open| open.is_ours())?;
        let all = self.open_documents();
        let desk = Desk { analyzer: &open.analyzer, document: &open.document, open: &all };
        question(Asked { desk, open, lines: open.lines(self.client.encoding) })
    }

    fn open_documents(&self) -> Vec<&Document> {
        self.documents.values().filter(|open| open.is_ours()).map(|open| &open.document).collect()
    }
}
