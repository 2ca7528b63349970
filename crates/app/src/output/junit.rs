//! `--format junit`: a test case for each file. A refuted file fails, and one that is not verified is skipped.

use std::io::{self, Write};
use std::path::Path;

use analysis::run::Run;
use syntax::Verdict;

use super::entry::{self, Entry};
use super::{Shown, counted, printable, shown_path};

const SUITE: &str = env!("CARGO_PKG_NAME");

pub(super) fn write(out: &mut impl Write, run: &Run, shown: &[Shown]) -> io::Result<()> {
    let (summary, dropped) = (run.summary(), run.dropped.len());
    let (tests, failures, skipped) =
        (summary.files + dropped, summary.refuted, summary.unverifiable + dropped);
    let totals = format!(r#"name="{SUITE}" tests="{tests}" failures="{failures}" errors="0""#);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites {totals}>\n  <testsuite {totals} skipped=\"{skipped}\">")?;
    for (file, entries) in entry::by_file(run, shown) {
        let (refuted, others): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.finding.verdict == Verdict::Refuted);
        let mut body = match file.verdict {
            Verdict::Refuted => {
                let count = file.diagnostics.iter().filter(|it| it.verdict == Verdict::Refuted).count();
                let (message, lines) = (counted(count, "refutation"), lines(&refuted));
                format!(r#"<failure type="refuted" message="{message}">{lines}</failure>"#)
            }
            Verdict::Unverifiable if file.baselined.is_empty() => skip("unverifiable"),
            Verdict::Unverifiable => skip("unverifiable, with findings in the baseline"),
            Verdict::Confirmed | Verdict::Advisory => String::new(),
        };
        if !others.is_empty() {
            body += &format!("<system-out>{}</system-out>", lines(&others));
        }
        case(out, &file.document.path, &body)?;
    }
    for file in &run.dropped {
        case(out, &file.path, &skip(&format!("not checked: {}", file.reason)))?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

fn case(out: &mut impl Write, path: &Path, body: &str) -> io::Result<()> {
    let path = escape(&shown_path(path));
    writeln!(out, r#"    <testcase classname="{SUITE}" name="{path}" file="{path}">{body}</testcase>"#)
}

fn skip(reason: &str) -> String {
    format!(r#"<skipped message="{}"/>"#, escape(reason))
}

fn lines(entries: &[&Entry<'_>]) -> String {
    let line = |entry: &&Entry<'_>| {
        let Entry { path, finding, .. } = entry;
        let place = format!("{path}:{}:{}", finding.line, finding.column);
        escape(&format!("{place}: [{}] {}", finding.code, entry.description()))
    };
    entries.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// XML has no way to write a control character or the last two code points of the first plane.
fn escape(text: &str) -> String {
    syntax::xml::escape_attribute(&printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}
