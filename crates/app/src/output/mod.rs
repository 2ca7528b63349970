//! The formats of `check`. Only this module turns byte offsets into lines and columns.

pub(crate) mod diff;
mod entry;
mod finding;
mod fingerprint;
mod github;
mod gitlab;
mod json;
mod junit;
mod paths;
mod pointer;
mod policy;
mod progress;
mod repeats;
mod sarif;
mod text;
pub(crate) mod upgrade;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use analysis::run::Run;
use analysis::{Analyzer, Lack};
use anyhow::{Context, Result};
use clap::ValueEnum;
use deployment::Snapshot;
use serde::Serialize;
use syntax::text::steers_display;
use views::Survey;

pub(crate) use finding::{Finding, Place, Repeats};
pub(crate) use fingerprint::{fingerprint, fingerprints, line_digest};
pub(crate) use paths::{relative_path, short_path, shown_path};
pub(crate) use policy::{Loudness, Policy, Shown};
pub(crate) use progress::DelayedBar;
pub(crate) use repeats::{Fault, NAMED_PLACES, placed};

/// How many dropped files a note names for each reason.
const NAMED_DROPPED: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    Sarif,
    Gitlab,
    Github,
    Junit,
}

pub(crate) fn write(format: Format, run: &Run, policy: Policy<'_>) -> Result<()> {
    let is_coloured = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    to_standard_output(|mut out| match format {
        Format::Text => text::write(&mut out, run, policy, is_coloured),
        Format::Json => write_json(out, &json::report(run, policy)),
        Format::Sarif => write_json(out, &sarif::log(run, &entry::all(run, policy))),
        Format::Gitlab => write_json(out, &gitlab::report(&entry::all(run, policy))),
        Format::Github => {
            github::write(&mut out, &entry::all(run, policy))?;
            text::write_summary(&mut out, run, policy)
        }
        Format::Junit => junit::write(&mut out, run, policy),
    })?;
    let vendor = run.summary().vendor;
    if vendor > 0 && !policy.shows_vendor() && !matches!(format, Format::Text | Format::Json) {
        note(&vendor_note(vendor, "--show vendor"));
    }
    let named = if policy.shows_all() { usize::MAX } else { NAMED_DROPPED };
    unchecked_notes(run, named, shown_path).into_iter().chain(remedies(run)).for_each(|it| note(&it));
    Ok(())
}

/// A question about a whole project, with paths and progress shown as every command and tool shows them.
pub(crate) fn survey<'a>(analyzer: &'a Analyzer, bar: &'a DelayedBar) -> Survey<'a> {
    Survey { analyzer, name_path: short_path, progress: bar }
}

/// A reader that stops early, such as `head`, is not an error.
pub(crate) fn to_standard_output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    // The stream is asked for colour even when none is written, so that it never filters the text.
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout().lock()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// Goes to standard error, so that it never mixes with a report.
pub(crate) fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {}", printable(text));
}

fn write_json(out: &mut dyn Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    writeln!(out)
}

/// `request` is what lists them.
pub(crate) fn vendor_note(count: usize, request: &str) -> String {
    format!(
        "{} not shown, which the vendor's own objects also have (use {request})",
        counted(count, "finding")
    )
}

/// A sentence for each reason why files were dropped or not read, which names the first few of them.
pub(crate) fn unchecked_notes(run: &Run, named: usize, show: impl Fn(&Path) -> String) -> Vec<String> {
    let dropped = run
        .dropped
        .iter()
        .map(|file| (format!("dropped from the build and not checked ({})", file.reason), &file.path));
    let unread = run.unread().map(|(file, why)| (format!("not fully checked ({why})"), &file.document.path));
    let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
    dropped.chain(unread).for_each(|(reason, path)| by_reason.entry(reason).or_default().push(show(path)));
    let sentence = |(reason, mut paths): (String, Vec<String>)| {
        paths.dedup();
        let (first, rest) = paths.split_at(named.min(paths.len()));
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        format!("{} {reason}: {}{more}", counted(paths.len(), "file"), first.join(", "))
    };
    by_reason.into_iter().map(sentence).collect()
}

/// Names from users' files must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(steers_display, "\u{fffd}")
}

/// The same for text that keeps its lines and tabs. The escapes are JSON's, so JSON keeps its meaning.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if steers_display(c) && !matches!(c, '\n' | '\t') && !text[at..].starts_with("\r\n") {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// The same for a line of source, with each character staying in its column.
fn printable_line(line: &str) -> String {
    line.replace(|c| steers_display(c) && c != '\t', "\u{fffd}")
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    let plural = if noun.ends_with('x') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { plural })
}

/// How to supply each source that the run lacked, and to mend each ban that did nothing.
pub(crate) fn remedies(run: &Run) -> BTreeSet<String> {
    run.lacks().map(|(lack, analyzer)| remedy(lack, analyzer)).chain(run.idle_bans().cloned()).collect()
}

pub(crate) fn remedy(lack: Lack, snapshot: &Snapshot) -> String {
    match (lack, snapshot.classpath_completeness()) {
        (Lack::Dtd, _) if let Some(error) = snapshot.dtd_error() => {
            format!("{error}; run `iiq-ground dtd --force` to make it again, or pass another with --dtd")
        }
        (Lack::Dtd, _) if snapshot.install().is_some() => {
            "the install has no DTD: run `iiq-ground dtd` to make one, or pass one with --dtd".to_owned()
        }
        (Lack::Dtd, _) => "there is no DTD: pass your install with --iiq, or its DTD with --dtd".to_owned(),
        (Lack::Classpath, Err(gap)) => {
            format!("the classpath is not complete ({gap}): pass a whole install with --iiq")
        }
        (Lack::Classpath, Ok(())) => {
            "a class is unreadable, or known only from Javadoc: pass its jar with --classpath".to_owned()
        }
        (Lack::Input, _) => "what was not read cannot pass, whatever a baseline or a comment says".to_owned(),
        (Lack::Export, _) if !snapshot.sources().export.is_empty() => {
            "a file of objects cannot be read: `iiq-ground status` names it; repair it, or export it again"
                .to_owned()
        }
        (Lack::Export, _) => {
            "there is no export: run `export -clean FILE` in `iiq console`, and pass the file with --export"
                .to_owned()
        }
    }
}
