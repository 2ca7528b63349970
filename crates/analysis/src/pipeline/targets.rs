//! Runs the analysis once for each group of targets that build the same document, and the same of all that
//! its analysis reads.

use std::collections::BTreeSet;

use deployment::Document;
use deployment::ssb::{Substituted, Target, substitute};
use rustc_hash::FxHashMap;
use syntax::text::listed;

use super::Pass;
use crate::analyzer::Analyzer;
use crate::checks::unresolved_tokens;
use crate::finding::Diagnostic;
use crate::references::Cohort;
use crate::report::Analysis;
use crate::way_out::undo_substitution;

pub(super) fn for_each<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    analyze: impl Fn(Pass<'s, '_>) -> Analysis<'s>,
) -> Analysis<'s> {
    let has_no_path = document.path.as_os_str().is_empty();
    let project = match has_no_path {
        // Text from a caller belongs to no build, unless the settings choose one.
        true => analyzer.project().filter(|project| project.chosen_target().is_some()),
        false => analyzer.project_of(&document.path),
    };
    let chosen = project.and_then(|project| project.chosen_target());
    let mut targets = project.map_or_else(Vec::new, |project| project.importing_targets(&document.path));
    // A file that no build imports would fail none for lack of a token.
    let is_built = !targets.is_empty() || has_no_path;
    if targets.is_empty() {
        targets.extend(project.into_iter().flat_map(|project| project.targets()));
    }

    let (mut analyses, mut of_tokens) = (Vec::new(), Vec::new());
    for (substituted, mut due) in variants(&document.text, &targets) {
        let is_certain = is_built && chosen.is_some_and(|target| target.problems().is_empty());
        of_tokens.extend(unresolved_tokens(&substituted.tokens, &due, is_certain));
        loop {
            let cohort = Cohort::of(&due);
            let mut analysis =
                analyze(Pass { analyzer, document, text: &substituted.mapped.text, cohort: &cohort });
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
    analysis.diagnostics.append(&mut of_tokens);
    analysis
}

/// Each text that is built, with the targets that build it. With no targets, that is the text as saved.
fn variants<'s>(saved: &str, targets: &[&'s Target]) -> Vec<(Substituted, Vec<&'s Target>)> {
    let mut variants: Vec<(Substituted, Vec<_>)> = Vec::new();
    for &target in targets {
        let substituted = substitute(saved, Some(target));
        match variants.iter_mut().find(|(other, _)| other.mapped.text == substituted.mapped.text) {
            Some((_, sharing)) => sharing.push(target),
            None => variants.push((substituted, vec![target])),
        }
    }
    if variants.is_empty() {
        variants.push((substitute(saved, None), Vec::new()));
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
        all
    };
    let mut analysis = analyses.into_iter().map(|(analysis, _)| analysis).reduce(combine).unwrap_or_default();
    analysis.diagnostics.extend(merged.into_iter().map(|(diagnostic, _)| diagnostic));
    analysis
}
