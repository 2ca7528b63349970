//! What the gate says of an example or a snippet, in brief.

use analysis::{Stage, analyze_in_full};
use deployment::Document;
use syntax::text::LineIndex;
use syntax::{Verdict, xml};

use super::markdown::{code, message};
use crate::Workspace;

const SHOWN_REASONS: usize = 5;

#[derive(Default)]
pub(super) struct Outcome {
    /// Each is refuted or unverifiable, with its reason as Markdown.
    reasons: Vec<(Verdict, String)>,
}

impl Outcome {
    /// Adds the gate's findings. `first_line` is the number to give the document's first line.
    pub(super) fn check(&mut self, workspace: &Workspace, document: &Document, first_line: u32) {
        // An example is the vendor's, and its reader needs to hear of its faults all the same.
        let (analysis, lines) = (analyze_in_full(workspace, document), LineIndex::new(&document.text));
        let known = self.reasons.len();
        for finding in &analysis.diagnostics {
            let line = first_line + lines.position(finding.span.start).line - 1;
            let reason = format!("line {line}, {}: {}", code(finding.code), message(&finding.message));
            self.add(finding.verdict, reason);
        }
        if self.reasons.len() == known {
            let skipped = Stage::ALL.into_iter().find_map(|stage| analysis.skip_reason(stage));
            self.add(analysis.verdict(), message(skipped.unwrap_or_default()));
        }
    }

    /// For an object that is shown without the DOCTYPE that its file has. No line moves.
    pub(super) fn check_xml(&mut self, workspace: &Workspace, text: &str, first_line: u32) {
        let root = xml::root_name(text);
        let is_whole_file = root.doctype.is_some() || text.trim_start().starts_with("<?xml");
        let text = match root.element.filter(|_| !is_whole_file) {
            Some(name) => format!("<!DOCTYPE {name} PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">{text}"),
            None => text.to_owned(),
        };
        self.check(workspace, &Document::new("", text), first_line);
    }

    /// Advice and confirmations are not kept.
    pub(super) fn add(&mut self, verdict: Verdict, reason: String) {
        if matches!(verdict, Verdict::Refuted | Verdict::Unverifiable) {
            self.reasons.push((verdict, reason));
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        Verdict::fold(self.reasons.iter().map(|(verdict, _)| *verdict))
    }

    /// The reasons for the verdict.
    pub(super) fn reasons(&self) -> impl Iterator<Item = &str> {
        let verdict = self.verdict();
        self.reasons.iter().filter(move |(own, _)| *own == verdict).map(|(_, reason)| reason.as_str())
    }

    pub(super) fn markdown(&self) -> String {
        let mut text = String::from(match self.verdict() {
            Verdict::Refuted => "Gate: **refuted** against this install. Do not copy it as it stands.\n\n",
            Verdict::Unverifiable => {
                "Gate: **unverifiable**. Nothing is refuted, but not all was checked.\n\n"
            }
            Verdict::Confirmed | Verdict::Advisory => "Gate: **confirmed** against this install.\n",
        });
        text.extend(self.reasons().take(SHOWN_REASONS).map(|reason| format!("- {reason}\n")));
        match self.reasons().skip(SHOWN_REASONS).count() {
            0 => text,
            hidden => format!("{text}- and {hidden} more, which `iiq-ground check` lists\n"),
        }
    }
}
