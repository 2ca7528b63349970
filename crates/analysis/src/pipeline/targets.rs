//! Runs the analysis once for each group of targets that build the same document, and the same of all that
//! its analysis reads.

use std::collections::BTreeSet;

use deployment::ssb::{Project, Substituted, Target, substitute};
use deployment::{Document, Kind};
use rustc_hash::FxHashMap;
use syntax::text::listed;

use super::Pass;
use crate::analyzer::Analyzer;
use crate::checks::{Roster, faulty_tokens, stray_percent_signs, stripped_text, unread_build_files};
use crate::finding::Diagnostic;
use crate::references::Cohort;
use crate::report::Analysis;
use crate::way_out::{undo_stripping, undo_substitution};

pub(super) fn for_each<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    checks: Option<Roster<'_>>,
    analyze: impl Fn(Pass<'s, '_>) -> Analysis<'s>,
) -> Analysis<'s> {
    let build = if checks.is_some() { Build::of(analyzer, document) } else { Build::default() };
    let (mut analyses, mut of_build) = (Vec::new(), unread_build_files(&build.targets));
    for (substituted, mut due) in variants(&document.text, &build.targets) {
        of_build.extend(faulty_tokens(&substituted.tokens, &due, build.needs_every_token));
        let before = substituted.mapped.text.as_str();
        let stripped = build.steps.and_then(|project| project.strip_ids(&document.path, before));
        let text = stripped.as_ref().map_or(before, |stripped| &stripped.mapped.text);
        let has_values = substituted.tokens.iter().any(|token| token.resolved);
        loop {
            let cohort = Cohort::of(&due);
            let mut analysis =
                analyze(Pass { analyzer, document, text, has_values, cohort: &cohort, checks });
            if let Some(stripped) = &stripped {
                let harm = stripped_text(before, stripped, &analysis.scripts);
                undo_stripping(&mut analysis, stripped, before, harm);
            }
            if before.contains("%%")
                && build.steps.is_some_and(|it| it.refuses_leftover_marks(&document.path))
            {
                analysis.diagnostics.extend(stray_percent_signs(&substituted, build.needs_every_token));
            }
            if !substituted.tokens.is_empty() {
                undo_substitution(&mut analysis, &substituted, &document.text);
            }
            let (served, apart) = cohort.split();
            analyses.push((analysis, served));
            if apart.is_empty() {
                break;
            }
            due = apart;
        }
    }
    let mut analysis = merge(analyses);
    analysis.diagnostics.append(&mut of_build);
    analysis
}

/// How a document is built.
#[derive(Default)]
struct Build<'s> {
    targets: Vec<&'s Target>,
    /// The project whose build takes the document through the steps that follow the tokens.
    steps: Option<&'s Project>,
    /// Whether a token without a value is a certain fault.
    needs_every_token: bool,
}

impl<'s> Build<'s> {
    fn of(analyzer: &'s Analyzer, document: &Document) -> Self {
        let path = &document.path;
        let home = Some(path).filter(|it| !it.as_os_str().is_empty()).and_then(|it| analyzer.project_of(it));
        let home = home.filter(|project| !project.is_loose() || !project.targets().is_empty());
        // Text from a caller, or from a file that lies elsewhere, belongs to no build unless the settings choose one.
        let chosen = || analyzer.project().filter(|project| project.chosen_target().is_some());
        let Some(project) = home.or_else(chosen) else { return Self::default() };
        let importing = if home.is_some() { project.importing_targets(path) } else { Vec::new() };
        // A file that no build imports would fail none.
        let is_built = home.is_none() || !importing.is_empty() || project.imports(path);
        Self {
            targets: if importing.is_empty() { project.targets().iter().collect() } else { importing },
            steps: Some(project).filter(|_| is_built && document.kind == Kind::Xml),
            needs_every_token: is_built && project.chosen_target().is_some_and(|it| it.problems().is_empty()),
        }
    }
}

/// Each text that is built, with the targets that build it. With no targets, that is the text as saved.
fn variants<'s>(saved: &str, targets: &[&'s Target]) -> Vec<(Substituted, Vec<&'s Target>)> {
    let mut variants: Vec<(Substituted, Vec<_>)> = Vec::new();
    if !targets.iter().any(|target| target.has_token_in(saved)) {
        return vec![(substitute(saved, None), targets.to_vec())];
    }
    for &target in targets {
        let substituted = substitute(saved, Some(target));
        let is_same =
            |it: &Substituted| it.tokens == substituted.tokens && it.mapped.text == substituted.mapped.text;
        match variants.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, sharing)) => sharing.push(target),
            None => variants.push((substituted, vec![target])),
        }
    }
    variants
}

/// A finding that only some targets have says which.
fn merge<'s>(mut analyses: Vec<(Analysis<'s>, Vec<&Target>)>) -> Analysis<'s> {
    let variants = analyses.len();
    let mut merged: Vec<(Diagnostic, Vec<usize>)> = Vec::new();
    if variants > 1 {
        let mut places = FxHashMap::default();
        for (index, (analysis, _)) in analyses.iter_mut().enumerate() {
            for diagnostic in analysis.diagnostics.drain(..) {
                let key = (diagnostic.span, diagnostic.code, diagnostic.verdict, diagnostic.message.clone());
                let place = *places.entry(key).or_insert_with(|| {
                    merged.push((diagnostic, Vec::new()));
                    merged.len() - 1
                });
                merged[place].1.push(index);
            }
        }
        for (diagnostic, having) in &mut merged {
            having.dedup();
            if having.len() < variants {
                let targets = having.iter().flat_map(|&index| &analyses[index].1);
                let names: BTreeSet<_> = targets.map(|target| target.name()).collect();
                diagnostic.message += &format!(" (for {})", listed(names, 4));
                diagnostic.fixes.iter_mut().for_each(|fix| fix.safe = false);
            }
        }
    }
    let combine = |mut all: Analysis<'s>, one: Analysis<'s>| {
        all.skipped.iter_mut().zip(one.skipped).for_each(|(kept, other)| *kept = kept.take().or(other));
        all.unchecked_names.extend(one.unchecked_names);
        all
    };
    let mut analysis = analyses.into_iter().map(|(analysis, _)| analysis).reduce(combine).unwrap_or_default();
    analysis.diagnostics.extend(merged.into_iter().map(|(diagnostic, _)| diagnostic));
    analysis
}
