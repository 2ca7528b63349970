//! The outline, workspace symbols and semantic tokens.

use deployment::Document;
use editor::{Colour, Desk, Heading, Shape};
use gen_lsp_types::{
    BaseSymbolInformation, DocumentSymbol, DocumentSymbolParams, DocumentSymbolRequest,
    DocumentSymbolResponse, Location, Position, SemanticToken, SemanticTokens, SemanticTokensParams,
    SemanticTokensRequest, SymbolInformation, SymbolKind, WorkspaceSymbolParams, WorkspaceSymbolRequest,
    WorkspaceSymbolResponse,
};

use super::{Answer, Asked};
use crate::lsp::positions::Lines;
use crate::lsp::session::Session;

pub(in crate::lsp) const TOKEN_TYPES: [(Colour, &str); 11] = [
    (Colour::Token, "macro"),
    (Colour::Comment, "comment"),
    (Colour::String, "string"),
    (Colour::Number, "number"),
    (Colour::Keyword, "keyword"),
    (Colour::Class, "class"),
    (Colour::Input, "parameter"),
    (Colour::Variable, "variable"),
    (Colour::Field, "property"),
    (Colour::ScriptMethod, "function"),
    (Colour::Method, "method"),
];

/// An editor asks again as the query grows.
const MAX_WORKSPACE_SYMBOLS: usize = 500;

pub(super) fn document_symbols(
    session: &mut Session<'_>,
    params: DocumentSymbolParams,
) -> Answer<DocumentSymbolRequest> {
    Ok(session.ask(&params.text_document.uri, |Asked { desk, lines, .. }| {
        Some(DocumentSymbolResponse::DocumentSymbolList(nested(editor::outline(desk), &lines)))
    }))
}

#[expect(deprecated, reason = "the type has no default to leave that field to")]
fn nested(headings: Vec<Heading>, lines: &Lines<'_>) -> Vec<DocumentSymbol> {
    let symbol = |heading: Heading| DocumentSymbol {
        kind: kind_of(heading.shape),
        range: lines.range(heading.extent.cover(heading.name_span)),
        selection_range: lines.range(heading.name_span),
        name: heading.name,
        detail: Some(heading.detail),
        children: Some(nested(heading.children, lines)),
        tags: None,
        deprecated: None,
    };
    headings.into_iter().map(symbol).collect()
}

#[expect(deprecated, reason = "the type has no default to leave that field to")]
pub(super) fn workspace_symbols(
    session: &mut Session<'_>,
    params: WorkspaceSymbolParams,
) -> Answer<WorkspaceSymbolRequest> {
    session.follow();
    let (mut found, nothing) = (Vec::new(), Document::new("", ""));
    for folder in session.folders.clone() {
        let analyzer = session.project(&folder).planner.analyzer_of(&folder);
        let desk = Desk { analyzer: &analyzer, document: &nothing, open: &session.open_documents() };
        for (page, headings) in editor::headings_named(desk, &params.query) {
            let Some((uri, lines)) = session.address_of(&page, None) else { continue };
            found.extend(headings.into_iter().map(|Heading { name, shape, name_span, .. }| {
                SymbolInformation {
                    location: Location { uri: uri.clone(), range: lines.range(name_span) },
                    base_symbol_information: BaseSymbolInformation {
                        name,
                        kind: kind_of(shape),
                        tags: None,
                        container_name: None,
                    },
                    deprecated: None,
                }
            }));
        }
    }
    found.sort_by_key(|it| it.base_symbol_information.name.len());
    found.truncate(MAX_WORKSPACE_SYMBOLS);
    Ok(Some(WorkspaceSymbolResponse::SymbolInformationList(found)))
}

pub(super) fn semantic_tokens(
    session: &mut Session<'_>,
    params: SemanticTokensParams,
) -> Answer<SemanticTokensRequest> {
    Ok(session.ask(&params.text_document.uri, |Asked { desk, lines, .. }| {
        let (mut data, mut last) = (Vec::new(), Position::default());
        for (span, colour) in editor::colours(desk) {
            let token_type = TOKEN_TYPES.iter().position(|(own, _)| *own == colour)? as u32;
            for range in lines.ranges_by_line(span) {
                let delta_line = range.start.line - last.line;
                let delta_start = range.start.character - if delta_line == 0 { last.character } else { 0 };
                let length = range.end.character - range.start.character;
                data.push(SemanticToken {
                    delta_line,
                    delta_start,
                    length,
                    token_type,
                    token_modifiers_bitset: 0,
                });
                last = range.start;
            }
        }
        Some(SemanticTokens { result_id: None, data })
    }))
}

fn kind_of(shape: Shape) -> SymbolKind {
    match shape {
        Shape::Object => SymbolKind::Class,
        Shape::Step => SymbolKind::Event,
        Shape::Method => SymbolKind::Method,
        Shape::Variable => SymbolKind::Variable,
        _ => SymbolKind::Field,
    }
}
