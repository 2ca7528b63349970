//! Every place where a finding repeats text of a user's: message, fixes, subject, alternatives and pointer.

use syntax::Fix;

use crate::finding::{Diagnostic, Subject, Topic};

/// Stands for a quotation that is not shown.
pub(super) const HIDDEN: &str = "***";

/// What stands between backticks.
pub(super) fn quotations(wording: &str) -> impl Iterator<Item = &str> {
    wording.split('`').skip(1).step_by(2)
}

/// `instead` gives what to show for a quotation that must not be shown. Nothing of the kind is offered as a
/// fix or an alternative.
pub(super) fn rewrite_quotations(finding: &mut Diagnostic, instead: impl Fn(&str) -> Option<String>) {
    files::stop::check();
    let is_hidden = |quoted: &str| instead(quoted).is_some();
    let rewrite = |wording: &mut String| {
        if quotations(wording).any(is_hidden) {
            let piece = |(index, piece): (usize, &str)| {
                (index % 2 == 1).then(|| instead(piece)).flatten().unwrap_or_else(|| piece.to_owned())
            };
            *wording = wording.split('`').enumerate().map(piece).collect::<Vec<_>>().join("`");
        }
    };
    rewrite(&mut finding.message);
    finding.alternatives.retain(|name| !is_hidden(name));
    finding.fixes.retain(|fix| fix.edits.is_empty() || !offers(fix, is_hidden));
    finding.fixes.iter_mut().for_each(|fix| rewrite(&mut fix.title));
    if let Some(name) = finding.subject.as_mut().and_then(Subject::name_mut) {
        *name = instead(name).unwrap_or_else(|| name.clone());
    }
    finding
        .see
        .take_if(|topic| matches!(topic, Topic::Element(name) | Topic::Members(name) if is_hidden(name)));
}

fn offers(fix: &Fix, is_hidden: impl Fn(&str) -> bool) -> bool {
    !fix.safe && quotations(&fix.title).chain(fix.edits.iter().map(|edit| edit.text.as_str())).any(is_hidden)
}
