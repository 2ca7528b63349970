//! The comment that silences a finding.

use analysis::{Analyzer, Diagnostic, Rank, SILENCING_MARK, analyze};
use deployment::Document;
use syntax::text::LineIndex;
use syntax::xml::{Spot, Surroundings};
use syntax::{Edit, Fix, Span, apply_edits};

use crate::reading::{Reading, extent_of};

/// None where no comment can stand, or it would change nothing.
pub fn silence(analyzer: &Analyzer, document: &Document, finding: &Diagnostic) -> Option<Fix> {
    if finding.rank() == Rank::Unverifiable {
        return None;
    }
    let loudness = |document: &Document| {
        let findings = analyze(analyzer, document).diagnostics;
        let is_loud = |it: &&Diagnostic| it.rank() != Rank::Unverifiable;
        let (same, others): (Vec<_>, Vec<_>) =
            findings.iter().filter(is_loud).partition(|it| it.code == finding.code);
        (same.len(), others.len())
    };
    let (same, others) = loudness(document);
    let works = |edit: &Edit| {
        let text = apply_edits(&document.text, std::slice::from_ref(edit));
        let after = loudness(&Document { text, ..document.clone() });
        after.0 < same && after.1 <= others
    };
    let edit = candidates(&Reading::of(analyzer, document), finding).into_iter().find(works)?;
    Some(Fix::guess(format!("silence `{}` here", finding.code), edit.span, edit.text))
}

/// The tidiest first.
fn candidates(reading: &Reading<'_>, finding: &Diagnostic) -> Vec<Edit> {
    let (text, words) = (&reading.document.text, format!("{SILENCING_MARK} ignore {}", finding.code));
    let lines = LineIndex::new(text);
    let Some(line) = lines.line_span(lines.position(finding.span.start).line) else { return Vec::new() };
    let first = line.end - reading.text(line).trim_start().len() as u32;
    let next_line = format!("{}{}", lines.line_break(), reading.text(Span { end: first, ..line }));
    let at = |offset: u32, comment: String| Edit::new(Span::empty_at(offset as usize), comment);

    let mut edits = Vec::new();
    if let Some((script, _)) = reading.script_at(finding.span.start) {
        let start = extent_of(script).start;
        let is_in_attribute = matches!(Surroundings::after(&text[..start as usize]).spot, Spot::Value { .. });
        if start <= first && !is_in_attribute {
            edits.push(at(first, format!("// {words}{next_line}")));
        }
        edits.push(at(start.max(first), format!("/* {words} */ ")));
    }
    let is_in_content = |offset: u32| Surroundings::after(&text[..offset as usize]).spot == Spot::Content;
    // Blanks would become a part of an element's text.
    let is_between_tags =
        text[..first as usize].trim_end().ends_with('>') && text[first as usize..].starts_with('<');
    if is_in_content(first) && is_between_tags {
        edits.push(at(first, format!("<!-- {words} -->{next_line}")));
    }
    edits.extend(
        [line.end, first]
            .into_iter()
            .filter(|&it| is_in_content(it))
            .map(|it| at(it, format!("<!-- {words} -->"))),
    );
    edits
}
