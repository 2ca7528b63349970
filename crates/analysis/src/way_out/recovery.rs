//! Keeps what a parser guessed, in order to go on, from causing findings of its own.

use syntax::Verdict;
use syntax::bsh::Script;
use syntax::text::LineIndex;
use syntax::xml::Repaired;

use crate::finding::{Diagnostic, Subject};
use crate::report::Analysis;

/// Whether a finding in a script with syntax errors holds whatever the broken text was meant to be.
pub(crate) fn stands_despite_errors(finding: &Diagnostic, script: &Script, lines: &LineIndex<'_>) -> bool {
    let may_be_declared_there = match &finding.subject {
        Some(Subject::Variable(name) | Subject::Class(name) | Subject::Member(name)) => {
            let first = name.split('.').next().unwrap_or(name);
            script.skipped_names.binary_search_by(|skipped| skipped.as_str().cmp(first)).is_ok()
        }
        _ => false,
    };
    // A slip makes what precedes it look like something else, as `size` does in `if (list.size) > 0)`.
    let line = lines.line_span(lines.position(finding.span.start).line).unwrap_or_default();
    let from_line = &script.errors[script.errors.partition_point(|error| error.span.start < line.start)..];
    let mut on_line = from_line.iter().take_while(|error| error.span.start <= line.end).peekable();
    let is_plain = on_line.peek().is_some() && on_line.all(|error| error.kind.is_ordinary_java());
    !may_be_declared_there
        && !script.is_recovered(if is_plain { finding.span } else { line.cover(finding.span) })
}

/// Takes an analysis from repaired XML to the broken original.
pub(crate) fn undo_repair(analysis: &mut Analysis<'_>, repaired: &Repaired) {
    // Where elements were guessed, a script's position is in doubt, and with it all that is less than certain.
    analysis.diagnostics.retain(|it| {
        !repaired.is_recovered(it.span) && (repaired.is_whole() || it.verdict == Verdict::Refuted)
    });
    // An edit is escaped for the repair that was made here, and the author may make another.
    analysis.diagnostics.iter_mut().flat_map(|finding| &mut finding.fixes).for_each(|fix| fix.safe = false);
    super::relocate(analysis, &repaired.mapped.map);
}
