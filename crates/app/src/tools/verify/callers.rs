//! The gate's word on the callers of an edited object.

use std::cmp::Reverse;

use serde_json::{Value, json};
use syntax::text::LineIndex;
use views::Workspace;
use views::callers::{Broken, Callers};

use crate::output::{Fault, short_path};
use crate::tools::Report;
use crate::tools::budget::filling;

/// Enough to name a few dozen callers.
const ROOM: usize = 5_000;

/// One entry for each fault of each caller, worst first.
pub(super) fn shown(workspace: &Workspace, callers: &Callers) -> Value {
    let mut entries = Vec::new();
    for Broken { caller, object, findings } in &callers.broken {
        let lines = LineIndex::new(&caller.document.text);
        for fault in Fault::in_document(findings) {
            let finding = fault.first.1;
            let places = std::iter::once(&fault.first).chain(&fault.repeats);
            let line_of = |span: syntax::Span| caller.first_line + lines.position(span.start).line - 1;
            let entry = json!({
                "object": object,
                "path": short_path(workspace, &caller.document.path),
                "lines": places.map(|(_, it)| line_of(it.span)).collect::<Vec<_>>(),
                "code": finding.code,
                "verdict": finding.verdict,
                "message": finding.message,
            });
            entries.push((finding.rank(), entry));
        }
    }
    entries.sort_by_key(|&(rank, _)| Reverse(rank));
    let total = entries.len();
    let listed = filling(ROOM, entries.into_iter().map(|(_, entry)| entry));
    let mut shown = json!({ "checked": callers.checked, "broken": listed });
    if listed.len() < total {
        shown["left_out"] = (total - listed.len()).into();
    }
    shown
}

pub(super) fn noting(report: Report, workspace: &Workspace, callers: &Callers) -> Report {
    let report = callers.unread.iter().fold(report, |report, caller| {
        report.warning(format!("a caller in {} cannot be read", short_path(workspace, &caller.path)))
    });
    match callers.broken.len() {
        0 => report,
        count => report.warning(format!(
            "the verdict is the draft's alone: saving it gives new findings to {count} of its callers, listed in `callers`"
        )),
    }
}
