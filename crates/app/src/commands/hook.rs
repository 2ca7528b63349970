//! `hook`: checks the file that an assistant has just edited, as a `PostToolUse` hook of Claude Code.
//!
//! That client shows standard error to the model after exit 2, and to the user after any other failure.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use analysis::Rank;
use analysis::run::{CheckedFile, Planner};
use anyhow::{Context, Result};
use deployment::{Document, MAX_DOCUMENT_BYTES, Selection};
use files::{File, absolute};
use serde::Deserialize;
use syntax::text::LineIndex;

use crate::baseline::Baseline;
use crate::exit::Exit;
use crate::output::{counted, escaped, printable, shown_path};
use crate::settings::{Flags, Settings};

const FOR_THE_MODEL: Exit = Exit::Usage;
const FOR_THE_USER: Exit = Exit::Refuted;
const SHOWN_FINDINGS: usize = 10;

#[derive(Deserialize)]
struct Event {
    #[serde(default)]
    cwd: PathBuf,
    #[serde(default)]
    tool_input: ToolInput,
}

#[derive(Default, Deserialize)]
struct ToolInput {
    file_path: Option<PathBuf>,
}

pub(crate) fn run(flags: &Flags) -> Exit {
    let (exit, text) = match check_edited(flags) {
        Ok(None) => return Exit::Success,
        Ok(Some(report)) => (FOR_THE_MODEL, report),
        Err(error) => (FOR_THE_USER, format!("iiq-ground did not check the edit: {error:#}")),
    };
    let _ = writeln!(io::stderr(), "{}", escaped(&text));
    exit
}

/// None when there is nothing to mend, or the file is not IdentityIQ's.
fn check_edited(flags: &Flags) -> Result<Option<String>> {
    let input = io::BufReader::new(io::stdin().take(MAX_DOCUMENT_BYTES));
    let event: Event = serde_json::from_reader(input).context("standard input is not a hook's event")?;
    let path = event.tool_input.file_path.map(|path| files::as_on_disk(&absolute(&event.cwd.join(path))));
    let Some(path) = path.filter(|path| path.is_file() && Document::unsaved(path, "").is_some()) else {
        return Ok(None);
    };
    let settings = Settings::resolve(flags, std::slice::from_ref(&path))?;
    let analyzer = Planner::new(settings.sources, Selection::default()).analyzer_of(&path);
    let document = Document::read(path.clone(), &File::on_disk(&path));
    if !document.is_identityiq(&analyzer) {
        return Ok(None);
    }
    let mut file = CheckedFile::named(&analyzer, document);
    if let Some(baseline) = settings.baseline.filter(|path| path.exists()) {
        Baseline::read(&baseline)?.accept_in(&mut file);
    }
    file.diagnostics.retain(|finding| finding.rank() >= Rank::Likely);
    file.diagnostics.sort_by_key(|finding| std::cmp::Reverse(finding.rank()));
    let name = shown_path(path.strip_prefix(&event.cwd).unwrap_or(&path));
    Ok((!file.diagnostics.is_empty()).then(|| report(&name, &file)))
}

fn report(name: &str, file: &CheckedFile) -> String {
    let lines = LineIndex::new(&file.document.text);
    let mut text = format!("iiq-ground has {} on {name}:", counted(file.diagnostics.len(), "finding"));
    for finding in file.diagnostics.iter().take(SHOWN_FINDINGS) {
        let (line, rank) = (lines.position(finding.span.start).line, finding.rank().as_str());
        let fix = finding.fixes.first().map(|fix| format!(" (fix: {})", fix.title)).unwrap_or_default();
        text += &format!(
            "\nline {line}, {rank}[{}]: {}",
            finding.code,
            printable(&format!("{}{fix}", finding.message))
        );
    }
    if file.diagnostics.len() > SHOWN_FINDINGS {
        text += "\n`iiq-ground check` on the file lists the rest.";
    }
    text
}
