//! One analysis of a caller's text, from which a tool takes the findings that are its business.

use analysis::{Analysis, Diagnostic, Stage, Subject, analyze};
use deployment::Document;
use serde_json::{Value, json};
use syntax::text::LineIndex;
use syntax::{Span, Verdict};
use views::Workspace;

use crate::output::{Finding, remedy};
use crate::tools::Report;

pub(super) struct View<'a> {
    pub workspace: &'a Workspace,
    pub analysis: Analysis<'a>,
    pub text: &'a str,
    lines: LineIndex<'a>,
}

impl<'a> View<'a> {
    pub fn of(workspace: &'a Workspace, document: &'a Document) -> Self {
        let text = &document.text;
        Self { workspace, analysis: analyze(workspace, document), text, lines: LineIndex::new(text) }
    }

    /// Worst first, and then in file order.
    pub fn findings(&self, keep: impl Fn(&Diagnostic) -> bool) -> Vec<&Diagnostic> {
        let mut kept: Vec<_> = self.analysis.diagnostics.iter().filter(|it| keep(it)).collect();
        kept.sort_by_key(|diagnostic| std::cmp::Reverse(diagnostic.verdict));
        kept
    }

    pub fn syntax_errors(&self) -> Vec<&Diagnostic> {
        self.findings(|it| it.stage == Stage::BshParse)
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.lines.position(span.start).line
    }

    pub fn shown(&self, findings: &[&Diagnostic]) -> Value {
        json!(findings.iter().map(|it| Finding::new(it, &self.lines)).collect::<Vec<_>>())
    }

    /// Each finding with its subject under `key`.
    pub fn shown_with(&self, key: &str, findings: &[&Diagnostic]) -> Value {
        let entry = |diagnostic: &&Diagnostic| {
            let mut entry = json!({ key: diagnostic.subject.as_ref().map(Subject::label) });
            if let (Some(entry), Value::Object(rest)) =
                (entry.as_object_mut(), json!(Finding::new(diagnostic, &self.lines)))
            {
                entry.extend(rest);
            }
            entry
        };
        findings.iter().map(entry).collect()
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
            .fold(Report::new(verdict, result), Report::warning);
        self.skip_reason(stages).into_iter().fold(report, |report, reason| {
            report.limit("skipped", format!("Not everything was checked: {reason}."))
        })
    }

    fn skip_reason(&self, stages: &[Stage]) -> Option<&str> {
        stages.iter().find_map(|&stage| self.analysis.skip_reason(stage))
    }
}
