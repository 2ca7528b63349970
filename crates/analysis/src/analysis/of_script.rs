//! The analysis of one script: syntax, libraries, inference, then the checks.

use beanshell::{Environment, Given, Model, Resolution, Ty};
use deployment::BareScript;
use deployment::ssb::Target;
use syntax::Verdict;
use syntax::bsh::{self, ExprKind, Script, StmtKind};
use syntax::source_map::Mapped;

use super::{AnalysedScript, Analysis, References, syntax_errors};
use crate::checks::{ScriptContext, script};
use crate::diagnostic::Diagnostic;
use crate::positions::{self, Position};
use crate::{Analyzer, Stage};

pub(super) fn analyze_bare<'s>(
    snapshot: &'s Analyzer,
    text: &str,
    bare: &BareScript,
    target: Option<&'s Target>,
) -> Analysis<'s> {
    let mut analysis = Analysis::default();
    let references = References::new(snapshot, &[], target);
    let position = positions::of_bare_script(snapshot, bare);
    let script = analyze(snapshot, &references, Mapped::verbatim(text, 0), position, &mut analysis);
    analysis.scripts.push(script);
    analysis
}

/// Adds findings whose spans are in the script's text.
pub(super) fn analyze<'s>(
    snapshot: &'s Analyzer,
    references: &References<'_>,
    source: Mapped,
    mut position: Position,
    analysis: &mut Analysis<'s>,
) -> AnalysedScript<'s> {
    analysis.counts.scripts += 1;
    let script = parse(&source.text);
    if !script.errors.is_empty() {
        analysis.diagnostics.extend(script.errors.iter().map(syntax_errors::finding));
        analysis.skip(
            &[Stage::References, Stage::Scope, Stage::Members, Stage::Reviews],
            "a script does not parse",
        );
        return AnalysedScript { source, script, position, model: None };
    }
    if script.has_holes() {
        analysis.skip(&[Stage::BshParse], "a token with no value stands for some of the code");
    }
    positions::adapt(&mut position, &script);
    let model = Model::infer(&source.text, &script, &environment(snapshot, references, &script, &position));
    let cx = ScriptContext {
        snapshot,
        source: &source.text,
        script: &script,
        model: &model,
        position: &position,
        references,
    };
    let mut findings = Vec::new();
    script::ALL.iter().for_each(|check| check(&cx, &mut findings));
    count_calls(&cx, &mut findings, analysis);
    crate::reviews::of_script(&cx, &mut findings);
    analysis.diagnostics.append(&mut findings);
    AnalysedScript { source, script, position, model: Some(model) }
}

pub(super) fn host() -> beanshell::Host<'static> {
    let facts = &*deployment::facts::CLASSPATH;
    beanshell::Host { everyday_packages: &facts.everyday_packages, loaders: &facts.loaders }
}

pub(super) fn parse(source: &str) -> Script {
    bsh::parse_with(source, bsh::Options { token_holes: true })
}

fn environment<'s>(
    snapshot: &'s Analyzer,
    references: &References<'_>,
    script: &Script,
    position: &Position,
) -> Environment<'s> {
    let keys = position.libraries.iter().chain(script.includes.iter().map(|include| &include.name));
    let loaded: Vec<_> = keys.map(|key| references.library(key)).collect();
    let is_a_hole = |stmt: &bsh::Stmt| matches!(stmt.kind, StmtKind::Expr(id) if matches!(script[id].kind, ExprKind::Hole(_)));
    let declared =
        position.declared_only.iter().filter(|&name| position.implied.iter().all(|it| it.name != *name));
    let declared = declared.map(|name| Given::new(name, Ty::untyped()));
    Environment {
        host: host(),
        classpath: snapshot.classpath(),
        classpath_is_complete: snapshot.classpath_completeness().is_ok(),
        inputs: position.inputs.iter().chain(&position.implied).cloned().chain(declared).collect(),
        inputs_are_complete: position.is_closed,
        lacks_a_library: loaded.iter().any(Option::is_none) || script.stmts.iter().any(is_a_hole),
        libraries: loaded.into_iter().flatten().collect(),
    }
}

fn count_calls(cx: &ScriptContext<'_>, findings: &mut Vec<Diagnostic>, analysis: &mut Analysis<'_>) {
    let mut first_unchecked = None;
    for id in cx.script.expr_ids() {
        let Some(resolution) = cx.model.resolution(id) else { continue };
        if !matches!(cx.script[id].kind, ExprKind::Field { .. }) {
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
        findings.push(script::unchecked_member(cx, id));
    } else if findings
        .iter()
        .all(|finding| finding.stage != Stage::Members || finding.verdict == Verdict::Advisory)
    {
        analysis.skip(&[Stage::Members], "some calls depend on a class or variable that was not resolved");
    }
}
