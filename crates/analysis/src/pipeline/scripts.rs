//! The analysis of a document's scripts: a model of each, and then the checks on each.

use beanshell::Resolution;
use deployment::BareScript;
use syntax::Verdict;
use syntax::source_map::Mapped;
use syntax::text::LineIndex;

use super::Pass;
use crate::analyzer::Analyzer;
use crate::checks::{Roster, syntax_error, unchecked_member};
use crate::context::{ScriptContext, Siblings, SiteContext};
use crate::finding::{Diagnostic, Stage};
use crate::references::{Cohort, References};
use crate::report::{AnalysedScript, Analysis};
use crate::scripts::Models;
use crate::sites;
use crate::way_out::stands_despite_errors;

pub(super) fn analyze_bare<'s>(pass: Pass<'s, '_>, models: &Models<'s>, bare: &BareScript) -> Analysis<'s> {
    let references = pass.references(&[]);
    let (source, mut position) = (Mapped::verbatim(pass.text, 0), sites::of_bare_script(&references, bare));
    // Whoever hands over text that is in no file says what it receives.
    position.callers_are_known = pass.document.path.as_os_str().is_empty();
    let script = AnalysedScript::new(models, &references, source, position);
    let mut analysis = Analysis { scripts: vec![script], ..Analysis::default() };
    if let Some(checks) = pass.checks {
        check_all(pass.analyzer, checks, &references, &mut analysis);
    }
    analysis
}

/// The context of a script that has been analysed, without the rest of its document.
pub(super) fn with_context<T>(
    analyzer: &Analyzer,
    analysed: &AnalysedScript<'_>,
    use_it: impl FnOnce(&ScriptContext<'_>) -> T,
) -> T {
    with_references(analyzer, |references| {
        use_it(&context(analyzer, references, &Siblings::default(), analysed))
    })
}

/// The deployment with no document and no target.
pub(super) fn with_references<T>(analyzer: &Analyzer, use_it: impl FnOnce(&References<'_>) -> T) -> T {
    use_it(&References::new(analyzer, &analyzer.derived, "".as_ref(), &[], &Cohort::of(&[]), None))
}

pub(super) fn context<'a>(
    analyzer: &'a Analyzer,
    references: &'a References<'a>,
    siblings: &'a Siblings<'a>,
    analysed: &'a AnalysedScript<'a>,
) -> ScriptContext<'a> {
    let AnalysedScript { position, model, .. } = analysed;
    let (code, team) = (analysed.code(), analyzer.overrides().ok());
    ScriptContext { snapshot: analyzer, code, model, position, references, siblings, team }
}

/// Adds findings whose spans are in the text that holds the scripts.
pub(super) fn check_all(
    analyzer: &Analyzer,
    checks: Roster<'_>,
    references: &References<'_>,
    analysis: &mut Analysis<'_>,
) {
    let scripts = std::mem::take(&mut analysis.scripts);
    let siblings = Siblings::among(&scripts);
    for analysed in &scripts {
        let cx = context(analyzer, references, &siblings, analysed);
        analysis.counts.scripts += 1;
        let mut findings = if cx.script.errors.is_empty() {
            of_sound_script(checks, &cx, analysis)
        } else {
            analysis.skip(
                &[Stage::References, Stage::Scope, Stage::Members, Stage::Reviews],
                "a script does not parse",
            );
            of_broken_script(&cx)
        };
        findings.iter_mut().for_each(|finding| finding.relocate(&analysed.source.map));
        analysis.diagnostics.append(&mut findings);
    }
    analysis.scripts = scripts;
    analysis.unchecked_names = references.unchecked_names();
}

fn of_sound_script(
    checks: Roster<'_>,
    cx: &ScriptContext<'_>,
    analysis: &mut Analysis<'_>,
) -> Vec<Diagnostic> {
    if cx.script.has_holes() {
        analysis.skip(&[Stage::BshParse], "a token with no value stands for some of the code");
    }
    let mut findings = run(checks, cx);
    count_calls(cx, &mut findings, analysis);
    findings
}

/// Reviews are left out: they look for what is absent, and that may stand in the broken text.
fn of_broken_script(cx: &ScriptContext<'_>) -> Vec<Diagnostic> {
    let mut findings: Vec<_> = cx.script.errors.iter().map(syntax_error).collect();
    if cx.script.complete && !cx.script.skipped_an_import {
        let others = run(Roster { team: None, only: |check| check.rating.is_none() }, cx);
        let lines = LineIndex::new(cx.source);
        findings
            .extend(others.into_iter().filter(|finding| stands_despite_errors(finding, cx.script, &lines)));
    }
    findings
}

/// The checks on the script itself, and on the sites in its strings.
fn run(checks: Roster<'_>, cx: &ScriptContext<'_>) -> Vec<Diagnostic> {
    let mut findings = checks.on_script(cx);
    for site in sites::in_script(cx) {
        let found =
            checks.on_site(site.language, &SiteContext { snapshot: cx.snapshot, text: &site.text.text });
        findings.extend(found.into_iter().map(|finding| finding.out_of_string(&site.text.map)));
    }
    findings
}

fn count_calls(cx: &ScriptContext<'_>, findings: &mut Vec<Diagnostic>, analysis: &mut Analysis<'_>) {
    let mut first_unchecked = None;
    for id in cx.script.expr_ids() {
        let Some(resolution) = cx.model.resolution(id) else { continue };
        if cx.call(id).is_some() {
            analysis.counts.calls += 1;
            analysis.counts.calls_resolved += usize::from(resolution.is_resolved());
        }
        if matches!(resolution, Resolution::Unchecked) {
            first_unchecked.get_or_insert(id);
        }
    }
    let Some(id) = first_unchecked else { return };
    // One finding accounts for all that depends on it. Advice does not gate, so it cannot stand in.
    if Verdict::fold(findings.iter().map(|finding| finding.verdict)) == Verdict::Confirmed {
        findings.push(unchecked_member(cx, id));
    } else if findings
        .iter()
        .all(|finding| finding.stage != Stage::Members || finding.verdict == Verdict::Advisory)
    {
        analysis.skip(&[Stage::Members], "some calls depend on a class or variable that was not resolved");
    }
}
