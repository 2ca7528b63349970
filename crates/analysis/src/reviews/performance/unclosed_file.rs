//! A file that is opened and never closed.

use crate::reviews::code::Leak;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("unclosed-file", Ruleset::Performance, Severity::Medium, check);

const OPENERS: &[&str] =
    &["FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "RandomAccessFile"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for opening in code.calls(OPENERS).filter(|call| call.is_new) {
        if code.leak_of(&opening) == Some(Leak::NeverClosed) {
            out.add(
                opening.name.span,
                format!("this `{}` is never closed, so the file stays open in the server", opening.name.text),
                "close it in a `finally` block",
            );
        }
    }
}
