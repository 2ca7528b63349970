//! `--diff`: what `--fix` would do to a file, as a unified diff.

use std::fmt::Write;

use analysis::run::Repair;
use similar::TextDiff;
use syntax::text::LineIndex;

use super::{printable, printable_line, shown_path};

pub(crate) struct Diff {
    pub text: String,
    /// Whether a line is shown with something hidden, so that the diff is no longer a patch.
    pub is_masked: bool,
}

pub(crate) fn of(repair: &Repair<'_>, has_bom: bool) -> Diff {
    let (old, new) = (&repair.file.document.text, &repair.text);
    let (old_lines, new_lines) = (LineIndex::new(old), LineIndex::new(new));
    // With the mark, the first line is the one that `patch` finds in the file.
    let mark = if has_bom { "\u{feff}" } else { "" };
    let (marked_old, marked_new) = (format!("{mark}{old}"), format!("{mark}{new}"));
    let path = printable(&shown_path(&repair.file.document.path));
    // A tab ends a name that has spaces in it.
    let end = if path.contains(' ') { "\t" } else { "" };
    let mut diff = Diff { text: format!("--- a/{path}{end}\n+++ b/{path}{end}\n"), is_masked: false };
    let lines = TextDiff::from_lines(&marked_old, &marked_new);
    for hunk in lines.unified_diff().iter_hunks() {
        let _ = writeln!(diff.text, "{}", hunk.header());
        for change in hunk.iter_changes() {
            // The fixed text parses where the old one may not, so more of its secrets are known.
            let (text, lines, index, secrets) = match (change.new_index(), change.old_index()) {
                (Some(index), _) => (new, &new_lines, index, &repair.secrets),
                (None, index) => (old, &old_lines, index.unwrap_or_default(), &repair.file.secrets),
            };
            let span = lines.line_span(index as u32 + 1).unwrap_or_default();
            let masked = secrets.masked_line(text, span);
            let shown = printable_line(&masked);
            diff.is_masked |= shown != text[span.range()];
            let ending = match change.value() {
                line if line.ends_with("\r\n") => "\r\n",
                line if line.ends_with(['\r', '\n']) => "\n",
                _ => "\n\\ No newline at end of file\n",
            };
            let mark = if index == 0 { mark } else { "" };
            let _ = write!(diff.text, "{}{mark}{shown}{ending}", change.tag());
        }
    }
    diff
}
