//! A file whose bytes cannot be had, or cannot be turned into text.

use deployment::ssb::Target;
use deployment::{Document, Snapshot};
use syntax::{Span, Verdict};

use crate::checks::{Check, Findings, Hook};
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const UNREADABLE: Check = Check::new("unreadable-file", Stage::XmlDtd).on(&[Hook::File(check)]);

fn check(_: &Snapshot, document: &Document, out: &mut Findings<'_>) {
    let Some(fault) = &document.unreadable else { return };
    let verdict = if fault.is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
    let finding = UNREADABLE.finding(verdict, fault.span, &fault.message);
    out.push(match fault.remedy {
        Some(remedy) => finding.unread(remedy),
        None => finding,
    });
}

/// The files that decide how `targets` build a document, and that could not be read.
pub(crate) fn unread_build_files(targets: &[&Target]) -> Vec<Diagnostic> {
    let problems = targets.iter().flat_map(|target| target.problems());
    let finding = |problem: &files::Error| {
        let name = problem.path.rsplit(['/', '\\']).next().unwrap_or_default();
        let message = format!("the build's {name} could not be read: {}", problem.cause);
        let finding = UNREADABLE.unverifiable(Span::default(), message).about(Subject::File(name.to_owned()));
        finding.unread("repair that file, or choose another target with --target")
    };
    problems.map(finding).collect()
}
