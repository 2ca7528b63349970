//! A file that is opened and never closed.

use crate::checks::{Check, Findings, Hook};
use crate::context::{Leak, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("unclosed-file", Ruleset::Performance, Severity::Medium).on(&[Hook::Script(check)]);

const OPENERS: &[&str] =
    &["FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "RandomAccessFile"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for opening in cx.calls(OPENERS).filter(|call| call.is_new) {
        if cx.leak_of(&opening) == Some(Leak::NeverClosed) {
            out.add(
                opening.name.span,
                format!("this `{}` is never closed, so the file stays open in the server", opening.name.text),
                "close it in a `finally` block",
            );
        }
    }
}
