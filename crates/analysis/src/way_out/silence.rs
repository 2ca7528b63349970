//! Comments that silence a finding: `// iiq-ground: ignore CODE`.
//!
//! Advice disappears. A refutation or a likely mistake only becomes unverifiable, since a comment checks nothing.

use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::text::LineIndex;
use syntax::{Span, Verdict};

use crate::report::Analysis;

pub const SILENCING_MARK: &str = "iiq-ground:";

/// The findings' spans are in `text`.
pub(super) fn obey_comments(analysis: &mut Analysis<'_>, text: &str) {
    if analysis.diagnostics.is_empty() || memmem::find(text.as_bytes(), SILENCING_MARK.as_bytes()).is_none() {
        return;
    }
    let lines = LineIndex::new(text);
    let silenced = silenced_codes(analysis, text, &lines);
    analysis.diagnostics.retain_mut(|finding| {
        let codes = silenced.get(&lines.position(finding.span.start).line);
        if !codes.is_some_and(|codes| codes.contains(finding.code)) {
            return true;
        }
        finding.is_likely = false;
        if finding.verdict == Verdict::Refuted {
            finding.verdict = Verdict::Unverifiable;
            finding.message += " (a comment sets this refutation aside)";
            finding.fixes.iter_mut().for_each(|fix| fix.safe = false);
        }
        finding.verdict != Verdict::Advisory
    });
}

/// By the line that they apply to: a comment's own, or the next when it stands alone.
fn silenced_codes<'t>(
    analysis: &Analysis<'_>,
    text: &'t str,
    lines: &LineIndex<'_>,
) -> FxHashMap<u32, FxHashSet<&'t str>> {
    let in_scripts = analysis.scripts.iter().flat_map(|analysed| {
        analysed.script.comments.iter().map(|&comment| analysed.source.map.to_input(comment))
    });
    let mut comments: Vec<Span> = in_scripts.chain(xml_comments(text)).collect();
    comments.sort_unstable();
    let mut silenced: FxHashMap<u32, FxHashSet<&str>> = FxHashMap::default();
    for comment in comments {
        let Some(codes) = text.get(comment.range()).and_then(codes_in) else { continue };
        let (first, last) = (lines.position(comment.start).line, lines.position(comment.end).line);
        let line = |number| lines.line_span(number).unwrap_or_default();
        let around = [line(first).start..comment.start, comment.end..line(last).end];
        let is_blank = |part: std::ops::Range<u32>| {
            let part = text.get(part.start as usize..part.end as usize).unwrap_or_default();
            ["<Source>", "<![CDATA["]
                .iter()
                .fold(part.trim(), |rest, tag| rest.trim_start_matches(tag).trim())
                .is_empty()
        };
        if around.into_iter().all(is_blank) {
            // Such comments may be stacked, and pass on what those above them said.
            let above = silenced.remove(&first).unwrap_or_default();
            silenced.entry(last + 1).or_default().extend(above.into_iter().chain(codes));
        } else {
            silenced.entry(first).or_default().extend(codes);
        }
    }
    silenced
}

fn xml_comments(text: &str) -> impl Iterator<Item = Span> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find("<!--")?;
        from = start + text[start..].find("-->")? + "-->".len();
        Some(Span::new(start, from))
    })
}

/// The codes are separated by commas. Whatever follows the last is the author's reason.
fn codes_in(comment: &str) -> Option<Vec<&str>> {
    let words = comment.trim_start_matches(['/', '*', '<', '!', '-']).trim_start();
    let mut rest = words.strip_prefix(SILENCING_MARK)?.trim_start().strip_prefix("ignore ")?;
    let mut codes = Vec::new();
    loop {
        rest = rest.trim_start();
        let (code, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(rest.len()));
        codes.push(code.trim_end_matches('-'));
        match after.trim_start().strip_prefix(',') {
            Some(more) => rest = more,
            None => return Some(codes),
        }
    }
}
