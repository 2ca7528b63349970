//! One analysis of a caller's text, from which a tool takes the findings that are its business.

use analysis::{Analysis, Diagnostic, Stage, Subject, analyze};
use deployment::Document;
use serde_json::{Value, json};
use syntax::text::LineIndex;
use syntax::{Span, Verdict};
use views::Workspace;

use super::gate::{counting_vendor, naming_unchecked};
use crate::output::{Fault, Finding, remedy};
use crate::tools::Report;

pub(super) struct View<'a> {
    pub workspace: &'a Workspace,
    pub analysis: Analysis<'a>,
    pub text: &'a str,
    pub lines: LineIndex<'a>,
}

impl<'a> View<'a> {
    pub fn of(workspace: &'a Workspace, document: &'a Document) -> Self {
        let text = &document.text;
        Self { workspace, analysis: analyze(workspace, document), text, lines: LineIndex::new(text) }
    }

    /// Worst first, and then in file order.
    pub fn findings(&self, keep: impl Fn(&Diagnostic) -> bool) -> Vec<&Diagnostic> {
        let mut kept: Vec<_> = self.analysis.diagnostics.iter().filter(|it| keep(it)).collect();
        kept.sort_by_key(|diagnostic| std::cmp::Reverse(diagnostic.rank()));
        kept
    }

    pub fn syntax_errors(&self) -> Vec<&Diagnostic> {
        self.findings(|it| it.stage == Stage::BshParse)
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.lines.position(span.start).line
    }

    /// One entry for each fault.
    pub fn shown(&self, findings: &[&Diagnostic]) -> Value {
        let faults = Fault::in_document(findings.iter().copied());
        faults.iter().map(|fault| json!(Finding::of_fault(fault, &self.lines))).collect()
    }

    /// Each fault with its subject under `key`.
    pub fn shown_with(&self, key: &str, findings: &[&Diagnostic]) -> Value {
        let entry = |fault: &Fault<'_>| {
            let mut entry = json!({ key: fault.first.1.subject.as_ref().map(Subject::label) });
            if let (Some(entry), Value::Object(rest)) =
                (entry.as_object_mut(), json!(Finding::of_fault(fault, &self.lines)))
            {
                entry.extend(rest);
            }
            entry
        };
        Fault::in_document(findings.iter().copied()).iter().map(entry).collect()
    }

    /// An answer that names what the stages skipped, and how to supply what the findings lacked.
    pub fn report(
        &self,
        verdict: Verdict,
        result: Value,
        findings: &[&Diagnostic],
        stages: &[Stage],
    ) -> Report {
        let mut lacks: Vec<_> = findings.iter().filter_map(|finding| finding.lacks).collect();
        lacks.sort_unstable();
        lacks.dedup();
        let report = lacks
            .into_iter()
            .map(|lack| remedy(lack, self.workspace))
            .fold(counting_vendor(Report::new(verdict, result), &self.analysis), Report::warning);
        let report = if stages.contains(&Stage::References) {
            naming_unchecked(report, &self.analysis)
        } else {
            report
        };
        self.skip_reason(stages).into_iter().fold(report, |report, reason| {
            report.limit("skipped", format!("Not everything was checked: {reason}."))
        })
    }

    fn skip_reason(&self, stages: &[Stage]) -> Option<&str> {
        stages.iter().find_map(|&stage| self.analysis.skip_reason(stage))
    }
}
