//! What a fix must do: remove its finding, and add no error.

use analysis::{Diagnostic, Stage};
use syntax::{Edit, Verdict};

/// What is wrong with the edits that mend `mended`, given all findings before and after them.
pub fn flaws(
    mended: &Diagnostic,
    edits: &[Edit],
    before: &[Diagnostic],
    after: &[Diagnostic],
) -> Vec<String> {
    let count = |all: &[Diagnostic]| all.iter().filter(|it| it.message == mended.message).count();
    let stays = (count(after) >= count(before)).then(|| "does not remove the finding".to_owned());
    let was_there = |new: &Diagnostic| {
        let mut others = before.iter().filter(|old| *old != mended && is_error(old));
        others.any(|old| old.code == new.code && moved(old.span.start, edits).contains(&new.span.start))
    };
    let added = after.iter().filter(|it| is_error(it) && !was_there(it) && !was_hidden(it, mended, edits));
    stays.into_iter().chain(added.map(|it| format!("adds {}: {}", it.code, it.message))).collect()
}

/// Broken text that BeanShell never reaches is not refuted, yet no fix may write it.
fn is_error(finding: &Diagnostic) -> bool {
    finding.verdict == Verdict::Refuted || finding.stage == Stage::BshParse
}

/// A parser's fault hides what later steps would find, in text that the fix leaves as it was. Another
/// fault from the same step is never excused: it cannot be told from one that the fix made.
fn was_hidden(new: &Diagnostic, mended: &Diagnostic, edits: &[Edit]) -> bool {
    let is_written = |edit: &Edit| {
        let written = moved(edit.span.start, edits);
        new.span.start < *written.end() && *written.start() < new.span.end
    };
    Step::of(mended) < Step::of(new) && !edits.iter().any(is_written)
}

/// Each reads what the one before it produced.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    XmlParser,
    ScriptParser,
    Checks,
}

impl Step {
    fn of(finding: &Diagnostic) -> Self {
        match finding.stage {
            Stage::XmlDtd if analysis::checks::MALFORMED_XML.made(finding) => Self::XmlParser,
            Stage::BshParse => Self::ScriptParser,
            _ => Self::Checks,
        }
    }
}

/// Where an offset may stand after the edits: anywhere in the new text of an edit that touches it.
fn moved(offset: u32, edits: &[Edit]) -> std::ops::RangeInclusive<u32> {
    let (mut added, mut removed) = (0, 0);
    for edit in edits.iter().take_while(|edit| edit.span.start <= offset) {
        let (start, length) = (edit.span.start + added - removed, edit.text.len() as u32);
        if offset <= edit.span.end {
            return start..=start + length;
        }
        (added, removed) = (added + length, removed + edit.span.end - edit.span.start);
    }
    offset + added - removed..=offset + added - removed
}
