//! The one way out for every finding: back to the file as saved, with edits escaped and secrets masked.
//!
//! A check reports in the text that it read, and writes its edits in that text's own language.

mod mask;
mod recovery;
mod silence;
mod stripping;
mod tokens;
mod wording;

use deployment::artifact::Artifact;
use syntax::Edit;
use syntax::source_map::SourceMap;
use syntax::text::LineIndex;

pub(crate) use recovery::{stands_despite_errors, undo_repair};
pub use silence::SILENCING_MARK;
pub(crate) use stripping::undo_stripping;
pub(crate) use tokens::undo_substitution;

use crate::analyzer::Analyzer;
use crate::report::Analysis;

/// Escapes each edit for the place where it lands.
pub(crate) fn escape_for_xml(analysis: &mut Analysis<'_>, artifact: &Artifact<'_>) {
    for finding in &mut analysis.diagnostics {
        finding.rewrite_edits(|edit| {
            Some(Edit { text: artifact.escaping_at(edit.span).apply(&edit.text)?, ..*edit })
        });
    }
}

/// The last step, with every span in `text`, the file as saved.
pub(crate) fn finish(analyzer: &Analyzer, analysis: &mut Analysis<'_>, text: &str) {
    mask::mask_findings(analysis, text);
    tokens::conceal_others(&mut analysis.diagnostics, text, || analyzer.token_values());
    match_line_breaks(analysis, text);
    silence::obey_comments(analysis, text);
    analysis.diagnostics.sort_by_key(|finding| (finding.span.start, finding.stage));
    // One string can reach several calls, each of which then finds its fault.
    analysis.diagnostics.dedup();
}

fn relocate(analysis: &mut Analysis<'_>, map: &SourceMap) {
    analysis.diagnostics.iter_mut().for_each(|finding| finding.relocate(map));
    for object in &mut analysis.objects {
        (object.span, object.extent) = (map.to_input(object.span), map.to_input(object.extent));
    }
    analysis.scripts.iter_mut().for_each(|script| script.source.map = script.source.map.compose(map));
    analysis.templates.iter_mut().for_each(|it| it.source.map = it.source.map.compose(map));
}

/// Checks write `\n`; the file may use something else.
fn match_line_breaks(analysis: &mut Analysis<'_>, text: &str) {
    let fixes = analysis.diagnostics.iter_mut().flat_map(|diagnostic| &mut diagnostic.fixes);
    let mut edits = fixes
        .flat_map(|fix| &mut fix.edits)
        .filter(|edit| edit.text.contains('\n') && !edit.text.contains('\r'))
        .peekable();
    if edits.peek().is_some() {
        let line_break = LineIndex::new(text).line_break();
        edits.for_each(|edit| edit.text = edit.text.replace('\n', line_break));
    }
}
