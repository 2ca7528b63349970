//! The findings of `check`, as the protocol's diagnostics.

use analysis::run::CheckedFile;
use analysis::{Diagnostic as Finding, Rank};
use deployment::SourceKind;
use gen_lsp_types::{
    Diagnostic, DiagnosticSeverity, MessageType, PublishDiagnosticsNotification, PublishDiagnosticsParams,
};
use url::Url;

use super::NAME;
use super::document::Open;
use super::positions::Lines;
use super::session::Session;
use crate::output::{Loudness, Policy};

impl Session<'_> {
    /// Without those that the baseline accepts, and those that are the vendor's.
    pub fn findings(&self, open: &Open) -> Vec<Finding> {
        if !open.is_ours() {
            return Vec::new();
        }
        let mut file = CheckedFile::named(&open.analyzer, open.document.clone());
        if let Some(baseline) = self.projects.get(&open.home).and_then(|it| it.baseline.as_ref()) {
            baseline.accept_in(&mut file);
        }
        file.diagnostics
    }

    pub fn diagnostic(&self, open: &Open, lines: &Lines<'_>, finding: &Finding) -> Diagnostic {
        let policy = self.projects.get(&open.home).map(|it| Policy { shown: &[], denial: &it.denial });
        let severity = match policy.map_or(Loudness::Note, |policy| policy.loudness(finding)) {
            Loudness::Error => DiagnosticSeverity::Error,
            Loudness::Warning => DiagnosticSeverity::Warning,
            Loudness::Note => DiagnosticSeverity::Hint,
        };
        let standing = match finding.rank() {
            Rank::Refuted => String::new(),
            rank => format!("{}: ", rank.as_str()),
        };
        let fix = finding.fixes.first().map(|fix| format!("\nFix: {}", fix.title)).unwrap_or_default();
        Diagnostic {
            range: lines.range(finding.span),
            severity: Some(severity),
            code: Some(finding.code.to_owned().into()),
            source: Some(NAME.to_owned()),
            message: format!("{standing}{}{fix}", finding.message).into(),
            ..Diagnostic::default()
        }
    }

    pub fn diagnostics(&mut self, uri: &Url) -> Vec<Diagnostic> {
        let Some(open) = self.documents.get(uri).filter(|open| open.is_ours()) else { return Vec::new() };
        let lines = open.lines(self.client.encoding);
        let diagnostics = self.findings(open).iter().map(|it| self.diagnostic(open, &lines, it)).collect();
        for missing in open.analyzer.degradations_of(SourceKind::Install) {
            self.client.tell_once(MessageType::Warning, missing.to_string());
        }
        diagnostics
    }

    /// Says nothing of other XML, and nothing that the editor has already.
    pub fn publish(&mut self, uri: Url) {
        let diagnostics = self.diagnostics(&uri);
        let Some(open) = self.documents.get_mut(&uri).filter(|it| it.is_ours() || it.published.is_some())
        else {
            return;
        };
        let latest = Some((open.version, diagnostics.clone()));
        if std::mem::replace(&mut open.published, latest) != open.published {
            let params = PublishDiagnosticsParams { uri, version: Some(open.version), diagnostics };
            self.client.notify::<PublishDiagnosticsNotification>(params);
        }
    }
}
