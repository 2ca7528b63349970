//! A file whose bytes cannot be had, or cannot be turned into text.

use deployment::{Document, Snapshot};
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::finding::Stage;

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
