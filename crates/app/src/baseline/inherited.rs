//! Matches the entries of version 1 with findings that have since been rated, named or placed differently.
//!
//! An entry holds only a digest, so each candidate for its subject and line is tried. The code must be the
//! same, the entry's line must still be in the file as it was, and no entry accepts two findings.

use std::collections::HashMap;

use analysis::run::CheckedFile;
use analysis::{Diagnostic, Subject};
use syntax::text::{LineIndex, words};
use syntax::{Span, Verdict};

use super::{Entries, Entry, take};
use crate::output::{fingerprint, line_digest};

/// How many lines a finding may have moved within its statement or tag.
const NEAR_LINES: u32 = 3;
/// How many of a line's names are tried as the former subject.
const MAX_NAMES: usize = 200;

/// What is taken to have changed. The likelier come first, so that they get their entries.
#[derive(Clone, Copy)]
enum Change {
    Verdict,
    Subject,
    Line,
}

/// `matched` has a place for each of `findings`. Fills those that are empty from what is left of `entries`.
pub(super) fn match_rest(
    file: &CheckedFile,
    findings: &[Diagnostic],
    entries: &mut Entries,
    matched: &mut [Option<Entry>],
) {
    let mut left: HashMap<String, Vec<Entry>> = HashMap::new();
    for (entry, _) in entries.iter().filter(|&(entry, &count)| entry.is_inherited && count > 0) {
        left.entry(entry.fingerprint.clone()).or_default().push(entry.clone());
    }
    if left.is_empty() {
        return;
    }
    let mut text = FormerText::of(file, findings);
    for change in [Change::Verdict, Change::Subject, Change::Line] {
        for (finding, place) in findings.iter().zip(&mut *matched).filter(|(_, place)| place.is_none()) {
            if !entries.iter().any(|(entry, &count)| count > 0 && entry.code == finding.code) {
                continue;
            }
            // A doubt on one line is no reason to accept a refutation on another.
            let is_milder = |entry: &Entry| {
                finding.verdict == Verdict::Refuted && entry.verdict != finding.verdict.as_str()
            };
            let candidates = text.fingerprints(finding, change);
            *place = (candidates.iter().filter_map(|it| left.get(it)).flatten())
                .filter(|entry| !matches!(change, Change::Line) || !is_milder(entry))
                .find_map(|entry| take(entries, entry));
        }
    }
}

/// A file's lines, as version 1 took their digests.
struct FormerText<'f> {
    text: &'f str,
    lines: LineIndex<'f>,
    /// What `literal-secret` points at. It was left out only while that review was on.
    reviewed: Vec<Span>,
    digests: HashMap<u32, [String; 2]>,
}

impl<'f> FormerText<'f> {
    fn of(file: &'f CheckedFile, findings: &[Diagnostic]) -> Self {
        let (text, secrets) =
            (&file.document.text, findings.iter().filter(|it| it.subject == Some(Subject::Secret)));
        Self {
            text,
            lines: LineIndex::new(text),
            reviewed: secrets.map(|it| it.span).collect(),
            digests: HashMap::new(),
        }
    }

    /// Those that the finding may have had.
    fn fingerprints(&mut self, finding: &Diagnostic, change: Change) -> Vec<String> {
        let label = finding.subject.as_ref().map(Subject::label).unwrap_or_default();
        let own = self.lines.position(finding.span.start).line;
        let (subjects, numbers) = match change {
            Change::Verdict => (vec![label], vec![own]),
            Change::Subject => (self.subjects(finding, &label, own), vec![own]),
            Change::Line => {
                let near = own.saturating_sub(NEAR_LINES)..=own + NEAR_LINES;
                let name = words(&label).last();
                let is_candidate = |&number: &u32| {
                    near.contains(&number) || name.is_some_and(|name| self.line(number).contains(name))
                };
                let numbers =
                    (1..=self.lines.position(self.text.len() as u32).line).filter(is_candidate).collect();
                (vec![label], numbers)
            }
        };
        let mut all = Vec::new();
        for number in numbers {
            let line = self.lines.line_span(number).unwrap_or_default();
            let digests = (self.digests.entry(number)).or_insert_with(|| {
                [&self.reviewed[..], &[]].map(|secrets| line_digest(self.text, line, secrets))
            });
            all.extend(
                digests.iter().flat_map(|it| subjects.iter().map(|name| fingerprint(finding.code, name, it))),
            );
        }
        all
    }

    /// Nothing, a part of the present subject, or a name on the line, with or without an object's class.
    fn subjects(&self, finding: &Diagnostic, label: &str, number: u32) -> Vec<String> {
        let line = self.line(number);
        let in_name = |c: char| c.is_alphanumeric() || "_$%".contains(c);
        let names = (line.split(['"', '\'']))
            .chain(line.split(|c| !in_name(c)))
            .chain(line.split(|c| !in_name(c) && c != '.'))
            .filter(|name| !name.is_empty());
        let marked = self.text.get(finding.span.range());
        let names =
            ["", "***"].into_iter().chain(label.split(['.', ':'])).chain(marked).chain(names.take(MAX_NAMES));
        let class = label.split_once(':').map(|(class, _)| class);
        names
            .flat_map(|name| {
                class.map(|class| format!("{class}:{name}")).into_iter().chain([name.to_owned()])
            })
            .collect()
    }

    fn line(&self, number: u32) -> &'f str {
        &self.text[self.lines.line_span(number).unwrap_or_default().range()]
    }
}
