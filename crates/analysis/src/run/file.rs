//! One file of a run, and its verdict.

use std::sync::Arc;

use deployment::{BareScript, Document, Kind, PendingDocument};
use syntax::Verdict;
use syntax::secrets::Secrets;

use super::plan::Task;
use super::run_time_data;
use crate::{Analyzer, Counts, Diagnostic, analyze};

pub struct CheckedFile {
    /// Its text is empty when there is no finding to place in it.
    pub document: Document,
    /// What must not be shown of that text.
    pub secrets: Secrets,
    pub analyzer: Arc<Analyzer>,
    pub is_in_archive: bool,
    pub verdict: Verdict,
    pub diagnostics: Vec<Diagnostic>,
    /// The findings that the baseline accepts. They are not among `diagnostics`.
    pub baselined: Vec<Diagnostic>,
    /// The findings that are the vendor's. They are not among `diagnostics` either.
    pub vendor: Vec<Diagnostic>,
    pub(super) counts: Counts,
    /// What its `include` actions name.
    pub(super) includes: Vec<String>,
}

impl CheckedFile {
    /// None for a file that is not IdentityIQ's.
    pub(super) fn of(task: &Task, bare: &BareScript) -> Option<Self> {
        let mut document = task.pending.load(&task.analyzer)?;
        if let Kind::Script(script) = &mut document.kind {
            script.clone_from(bare);
        }
        let is_walked = matches!(&task.pending, PendingDocument::File(found) if !found.named);
        let is_in_archive =
            matches!(&task.pending, PendingDocument::File(it) if it.file.disk_path().is_none());
        Some(Self { is_in_archive, ..Self::new(&task.analyzer, document, is_walked) })
    }

    /// As when the user names its file.
    pub fn named(analyzer: &Arc<Analyzer>, document: Document) -> Self {
        Self::new(analyzer, document, false)
    }

    fn new(analyzer: &Arc<Analyzer>, mut document: Document, is_walked: bool) -> Self {
        let mut analysis = document.despite_faults(|document| analyze(analyzer, document));
        if is_walked {
            run_time_data::set_findings_aside(&mut analysis);
        }
        if analysis.diagnostics.is_empty() && analysis.vendor.is_empty() {
            document.text = String::new();
        }
        Self {
            secrets: analysis.secrets(&document.text).clone(),
            document,
            analyzer: analyzer.clone(),
            is_in_archive: false,
            verdict: analysis.verdict(),
            counts: analysis.counts,
            diagnostics: analysis.diagnostics,
            baselined: Vec::new(),
            vendor: analysis.vendor,
            includes: analysis.includes,
        }
    }

    /// Sets aside the findings that a baseline accepts. Each is asked about once, by its index.
    pub fn accept(&mut self, mut is_accepted: impl FnMut(usize) -> bool) {
        for (index, finding) in std::mem::take(&mut self.diagnostics).into_iter().enumerate() {
            if is_accepted(index) { &mut self.baselined } else { &mut self.diagnostics }.push(finding);
        }
        // Accepting a fault checks nothing, so the file cannot become confirmed.
        if self.diagnostics.iter().all(|finding| finding.verdict != Verdict::Refuted) {
            self.verdict = self.verdict.min(Verdict::Unverifiable);
        }
    }
}
