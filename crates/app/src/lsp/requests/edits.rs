//! Quick fixes and renaming.

use std::collections::HashMap;

use editor::Edited;
use gen_lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionRequest, PrepareRenameParams,
    PrepareRenamePlaceholder, PrepareRenameRequest, RenameParams, RenameRequest, TextEdit, WorkspaceEdit,
};
use url::Url;

use super::{Answer, Asked};
use crate::lsp::session::Session;

/// Each costs a few analyses, and a selection may cover a whole file.
const MAX_SILENCED: usize = 3;

pub(super) fn code_actions(session: &mut Session<'_>, params: CodeActionParams) -> Answer<CodeActionRequest> {
    let uri = &params.text_document.uri;
    if params.context.only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QuickFix)) {
        return Ok(None);
    }
    Ok(session.ask(uri, |Asked { desk, open, lines }| {
        let selected = lines.span(params.range);
        let mut findings = session.findings(open);
        findings.retain(|it| it.span.start <= selected.end && selected.start <= it.span.end);
        let fixes = findings.iter().flat_map(|finding| {
            let usable = finding.fixes.iter().filter(|fix| !fix.edits.is_empty());
            usable.enumerate().map(move |(rank, fix)| (finding, fix.clone(), rank == 0))
        });
        let silencers = findings.iter().take(MAX_SILENCED).filter_map(|finding| {
            Some((finding, editor::silence(desk.analyzer, desk.document, finding)?, false))
        });
        let actions = fixes.chain(silencers).map(|(finding, fix, is_best)| CodeAction {
            title: fix.title.replace('`', ""),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![session.diagnostic(open, &lines, finding)]),
            is_preferred: Some(is_best),
            edit: Some(workspace_edit([(uri.clone(), fix.edits.iter().map(|it| lines.edit(it)).collect())])),
            ..CodeAction::default()
        });
        Some(actions.map(Into::into).collect())
    }))
}

pub(super) fn prepare_rename(
    session: &mut Session<'_>,
    params: PrepareRenameParams,
) -> Answer<PrepareRenameRequest> {
    let at = params.text_document_position_params;
    let prepared = session.ask(&at.text_document.uri, |Asked { desk, lines, .. }| {
        let found = editor::renameable(desk, lines.offset(at.position));
        Some(found.map(|(span, placeholder)| {
            PrepareRenamePlaceholder { range: lines.range(span), placeholder }.into()
        }))
    });
    prepared.transpose()
}

pub(super) fn rename(session: &mut Session<'_>, params: RenameParams) -> Answer<RenameRequest> {
    let at = params.text_document_position_params;
    session.follow();
    let in_file = |Edited { page, edits }: &Edited| {
        let (uri, lines) =
            session.address_of(page, None).ok_or_else(|| format!("{} has no address.", page.file))?;
        Ok::<_, String>((uri, edits.iter().map(|edit| lines.edit(edit)).collect()))
    };
    let renamed = session.ask(&at.text_document.uri, |Asked { desk, lines, .. }| {
        let edited = editor::rename(desk, lines.offset(at.position), &params.new_name);
        Some(
            edited
                .and_then(|files| files.iter().map(in_file).collect::<Result<Vec<_>, _>>())
                .map(workspace_edit),
        )
    });
    renamed.transpose()
}

fn workspace_edit(changes: impl IntoIterator<Item = (Url, Vec<TextEdit>)>) -> WorkspaceEdit {
    WorkspaceEdit { changes: Some(HashMap::from_iter(changes)), ..WorkspaceEdit::default() }
}
