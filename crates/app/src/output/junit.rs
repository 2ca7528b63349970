//! `--format junit`: a test case for each file. A refuted or denied file fails; an unverified one is skipped.

use std::io::{self, Write};
use std::path::Path;

use analysis::run::{CheckedFile, Run};
use syntax::Verdict;

use super::entry::{self, Entry};
use super::policy::Loudness;
use super::{Policy, counted, printable, shown_path};

const SUITE: &str = env!("CARGO_PKG_NAME");

pub(super) fn write(out: &mut impl Write, run: &Run, policy: Policy<'_>) -> io::Result<()> {
    let (summary, dropped) = (run.summary(), run.dropped.len());
    let denied = |file: &CheckedFile| file.diagnostics.iter().filter(|it| policy.denial.covers(it)).count();
    let denied_files =
        |verdict| run.files.iter().filter(|it| it.verdict == verdict && denied(it) > 0).count();
    let (confirmed, unverifiable) = (denied_files(Verdict::Confirmed), denied_files(Verdict::Unverifiable));
    let (tests, failures) = (summary.files + dropped, summary.refuted + confirmed + unverifiable);
    let skipped = summary.unverifiable - unverifiable + dropped;
    let totals = format!(r#"name="{SUITE}" tests="{tests}" failures="{failures}" errors="0""#);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites {totals}>\n  <testsuite {totals} skipped=\"{skipped}\">")?;
    for (file, entries) in entry::by_file(run, policy) {
        let (failing, others): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.loudness == Loudness::Error);
        let mut body = match file.verdict {
            Verdict::Refuted => {
                let count = file.diagnostics.iter().filter(|it| it.verdict == Verdict::Refuted).count();
                let (message, lines) = (counted(count, "refutation"), lines(&failing));
                format!(r#"<failure type="refuted" message="{message}">{lines}</failure>"#)
            }
            _ if !failing.is_empty() => {
                let (message, lines) = (counted(failing.len(), "denied finding"), lines(&failing));
                format!(r#"<failure type="denied" message="{message}">{lines}</failure>"#)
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
