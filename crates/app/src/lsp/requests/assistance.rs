//! Completion, hovers and signature help.

use editor::{Completion, Shape, Signature};
use gen_lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemTag, CompletionList, CompletionParams,
    CompletionRequest, Hover, HoverParams, HoverRequest, MarkupContent, MarkupKind, ParameterInformation,
    SignatureHelp, SignatureHelpParams, SignatureHelpRequest, SignatureInformation, TextEdit,
};
use views::Workspace;

use super::{Answer, Asked};
use crate::lsp::session::Session;
use crate::team::notes_on;

pub(super) fn completion(session: &mut Session<'_>, params: CompletionParams) -> Answer<CompletionRequest> {
    let at = params.text_document_position_params;
    Ok(session.ask(&at.text_document.uri, |Asked { desk, lines, .. }| {
        let found = editor::complete(desk.analyzer, desk.document, lines.offset(at.position));
        let range = lines.range(found.span);
        let item = |(rank, it): (usize, Completion)| CompletionItem {
            kind: Some(kind_of(it.shape)),
            tags: it.is_deprecated.then(|| vec![CompletionItemTag::Deprecated]),
            detail: it.detail,
            documentation: it.documentation.map(|text| markdown(text).into()),
            sort_text: Some(format!("{rank:05}")),
            text_edit: Some(TextEdit { range, new_text: it.text.unwrap_or_else(|| it.label.clone()) }.into()),
            additional_text_edits: it.import.map(|edit| vec![lines.edit(&edit)]),
            label: it.label,
            ..CompletionItem::default()
        };
        let items = found.items.into_iter().enumerate().map(item).collect();
        Some(CompletionList { is_incomplete: found.is_partial, items, ..CompletionList::default() }.into())
    }))
}

pub(super) fn hover(session: &mut Session<'_>, params: HoverParams) -> Answer<HoverRequest> {
    let at = params.text_document_position_params;
    Ok(session.ask(&at.text_document.uri, |Asked { desk, lines, open }| {
        let mut found = editor::hover(desk, lines.offset(at.position))?;
        let workspace = Workspace::from(open.analyzer.clone());
        found
            .paragraphs
            .extend(found.subject.and_then(|(section, name)| notes_on(&workspace, section, &name)));
        Some(Hover {
            contents: markdown(found.paragraphs.join("\n\n")).into(),
            range: Some(lines.range(found.span)),
        })
    }))
}

pub(super) fn signature_help(
    session: &mut Session<'_>,
    params: SignatureHelpParams,
) -> Answer<SignatureHelpRequest> {
    let at = params.text_document_position_params;
    Ok(session.ask(&at.text_document.uri, |Asked { desk, lines, .. }| {
        let found = editor::signatures(desk, lines.offset(at.position))?;
        let parameter = |label: String| ParameterInformation { label: label.into(), documentation: None };
        let signature = |it: Signature| SignatureInformation {
            label: it.label,
            documentation: it.documentation.map(|text| markdown(text).into()),
            parameters: Some(it.parameters.into_iter().map(parameter).collect()),
            active_parameter: None,
        };
        Some(SignatureHelp {
            signatures: found.all.into_iter().map(signature).collect(),
            active_signature: Some(found.likeliest as u32),
            active_parameter: Some((found.argument as u32).into()),
        })
    }))
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

fn kind_of(shape: Shape) -> CompletionItemKind {
    match shape {
        Shape::Variable => CompletionItemKind::Variable,
        Shape::Method => CompletionItemKind::Method,
        Shape::Field => CompletionItemKind::Field,
        Shape::Class => CompletionItemKind::Class,
        Shape::Package => CompletionItemKind::Module,
        Shape::Keyword => CompletionItemKind::Keyword,
        Shape::Object | Shape::Step => CompletionItemKind::Reference,
        Shape::Element => CompletionItemKind::Property,
        Shape::Value => CompletionItemKind::Value,
    }
}
