//! A whole analysis as an answer: the seven stages, the advice and the reviews.

use analysis::checks::MISSING_DOCTYPE;
use analysis::{Analysis, Counts, Diagnostic, Ruleset, Stage};
use deployment::Document;
use serde::Serialize;
use serde_json::{Value, json};
use syntax::Verdict;
use syntax::text::LineIndex;
use views::Workspace;
use views::callers::Callers;

use crate::output::{Fault, Finding, remedy, vendor_note};
use crate::tools::Report;

/// Findings for each list. Repairs tend to change the rest, so more would only spend the reader's budget.
pub(super) const MAX_FINDINGS: usize = 25;

pub(super) const CLAIM_CEILING: &str =
    "Nothing was run. Confirmed means that it imports and that its names exist.";

#[derive(Serialize)]
struct Answer<'a> {
    stages: [StageAnswer<'a>; 7],
    advisories: Vec<Finding<'a>>,
    reviews: Value,
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    callers: Option<Value>,
}

#[derive(Serialize)]
struct StageAnswer<'a> {
    stage: Stage,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip_reason: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Detail<'a>>,
}

#[derive(Serialize)]
struct Detail<'a> {
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    packaging: Option<Value>,
}

pub(super) fn report(workspace: &Workspace, document: &Document, analysis: &Analysis<'_>) -> Report {
    let lines = LineIndex::new(&document.text);
    let mut left_out = 0;
    let mut shown = |keep: &dyn Fn(&Diagnostic) -> bool| {
        let mut kept = Fault::in_document(analysis.diagnostics.iter().filter(|it| keep(it)));
        kept.sort_by_key(|fault| std::cmp::Reverse(fault.first.1.rank()));
        left_out += kept.len().saturating_sub(MAX_FINDINGS);
        kept.iter().take(MAX_FINDINGS).map(|it| Finding::of_fault(it, &lines)).collect::<Vec<_>>()
    };
    // A clean verdict does not say of each stage that it skipped nothing and found nothing.
    let is_clean = analysis.verdict() == Verdict::Confirmed && analysis.diagnostics.is_empty();
    let stages = Stage::ALL.map(|stage| StageAnswer {
        stage,
        verdict: analysis.stage_verdict(stage),
        skip_reason: Some(analysis.skip_reason(stage)).filter(|reason| !is_clean || reason.is_some()),
        detail: (!is_clean || stage == Stage::XmlDtd).then(|| Detail {
            findings: shown(&|it| it.stage == stage && it.verdict != Verdict::Advisory),
            packaging: (stage == Stage::XmlDtd && analysis.is_well_formed).then(|| packaging(analysis)),
        }),
    });
    let advisories = shown(&|it| it.verdict == Verdict::Advisory && it.stage != Stage::Reviews);
    let reviews = Ruleset::ALL.map(|ruleset| {
        let (annex, more) = super::reviews::annex(analysis, ruleset, &lines, MAX_FINDINGS);
        left_out += more;
        (ruleset.as_str(), annex)
    });
    let callers = Callers::of(workspace, document, analysis);
    let result = Answer {
        stages,
        advisories,
        reviews: Value::from_iter(reviews),
        counts: analysis.counts,
        callers: callers.as_ref().map(|callers| super::callers::shown(workspace, callers)),
    };
    let mut report = counting_vendor(Report::new(analysis.verdict(), result), analysis)
        .limit("claim_ceiling", CLAIM_CEILING);
    report = naming_unchecked(report, analysis);
    if left_out > 0 {
        let detail = format!(
            "{left_out} findings are left out; repair these and call again, or run `iiq-ground check`"
        );
        report = report.limit("truncated", detail);
    }
    report = callers.iter().fold(report, |report, it| super::callers::noting(report, workspace, it));
    if let Err(mistake) = workspace.overrides() {
        report = report.warning(format!("the team's review overrides were not applied: {mistake}"));
    }
    report = workspace.idle_bans().iter().fold(report, Report::warning);
    analysis.lacks().into_iter().fold(report, |report, lack| report.warning(remedy(lack, workspace)))
}

/// Says how many findings were left out as the vendor's, if any were.
pub(super) fn counting_vendor(report: Report, analysis: &Analysis<'_>) -> Report {
    match analysis.vendor.len() {
        0 => report,
        count => report.limit("vendor", vendor_note(count, "`iiq-ground check --show vendor`")),
    }
}

/// Says which kinds of the document's names had nothing to be checked against.
pub(super) fn naming_unchecked(report: Report, analysis: &Analysis<'_>) -> Report {
    let details = analysis.unchecked_names.iter().map(|names| format!("Not checked: {names}."));
    details.fold(report, |report, detail| report.limit("unchecked_names", detail))
}

fn packaging(analysis: &Analysis<'_>) -> Value {
    match analysis.diagnostics.iter().find(|diagnostic| MISSING_DOCTYPE.made(diagnostic)) {
        Some(fault) => json!({
            "import_ready": false,
            "finding": fault.message,
            "fix": fault.fixes.first().map(|fix| &fix.title),
        }),
        None => json!({ "import_ready": true }),
    }
}
