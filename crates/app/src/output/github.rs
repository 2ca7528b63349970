//! `--format github`: workflow commands, which GitHub Actions turns into annotations.

use std::io::{self, Write};

use super::entry::Entry;
use super::policy::Loudness;
use super::{Finding, printable};

pub(super) fn write(out: &mut impl Write, entries: &[Entry<'_>]) -> io::Result<()> {
    for entry in entries {
        let Finding { code, line, column, end_line, end_column, .. } = entry.finding;
        let command = match entry.loudness {
            Loudness::Error => "error",
            Loudness::Warning => "warning",
            Loudness::Note => "notice",
        };
        let file = data(&entry.path).replace(':', "%3A").replace(',', "%2C");
        // An annotation that spans lines may have no columns.
        let columns =
            if line == end_line { format!(",col={column},endColumn={end_column}") } else { String::new() };
        let message = data(&entry.description());
        writeln!(
            out,
            "::{command} file={file},line={line},endLine={end_line}{columns},title={code}::{message}"
        )?;
    }
    Ok(())
}

/// With no line break left in it, users' text cannot start a command of its own.
fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}
