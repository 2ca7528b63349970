//! Runs the analysis once for each set of token values, and keeps those values out of the findings.

use deployment::Document;
use deployment::ssb::{Substituted, Target, Token, substitute};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::suggest::Budget;
use syntax::text::LineIndex;
use syntax::{Fix, Span, Verdict};

use super::Analysis;
use super::relocate::relocate;
use crate::diagnostic::{Check, Diagnostic};
use crate::{Analyzer, Stage};

const UNRESOLVED_TOKEN: Check = Check::new("unresolved-token", Stage::XmlDtd);
/// How many backticks a quoted value may hold and still be recognised.
const MAX_BACKTICKS: usize = 16;

pub(super) fn for_each<'s>(
    snapshot: &'s Analyzer,
    document: &Document,
    analyze: impl Fn(&str, Option<&'s Target>) -> Analysis<'s>,
) -> Analysis<'s> {
    let has_no_path = document.path.as_os_str().is_empty();
    let project = match has_no_path {
        // Text from a caller belongs to no build, unless the settings choose one.
        true => snapshot.project().filter(|project| project.chosen_target().is_some()),
        false => snapshot.project_of(&document.path),
    };
    let chosen = project.and_then(|project| project.chosen_target());
    let mut targets = project.map_or_else(Vec::new, |project| project.importing_targets(&document.path));
    // A file that no build imports would fail none for lack of a token.
    let is_built = !targets.is_empty() || has_no_path;
    if targets.is_empty() {
        targets.extend(project.into_iter().flat_map(|project| project.targets()));
    }
    let targets: Vec<Option<&Target>> =
        if targets.is_empty() { vec![None] } else { targets.into_iter().map(Some).collect() };

    let mut variants: Vec<(Substituted, Vec<Option<&Target>>)> = Vec::new();
    for target in targets {
        let substituted = substitute(&document.text, target);
        match variants.iter_mut().find(|(other, _)| other.mapped.text == substituted.mapped.text) {
            Some((_, sharing)) => sharing.push(target),
            None => variants.push((substituted, vec![target])),
        }
    }
    let analyses = variants.iter().map(|(substituted, targets)| {
        let mut analysis = analyze(&substituted.mapped.text, targets[0]);
        if !substituted.tokens.is_empty() {
            undo_substitution(&mut analysis, substituted, &document.text);
            let is_certain = is_built && chosen.is_some_and(|target| target.problems().is_empty());
            analysis.diagnostics.extend(unresolved_tokens(&substituted.tokens, targets, is_certain));
        }
        (analysis, &targets[..])
    });
    let mut analysis = merge(analyses.collect());
    match_line_breaks(&mut analysis, &document.text);
    analysis
}

fn undo_substitution(analysis: &mut Analysis<'_>, substituted: &Substituted, original: &str) {
    let Substituted { mapped, tokens } = substituted;
    let lines = LineIndex::new(&mapped.text);
    let line = |offset| lines.line_span(lines.position(offset).line).unwrap_or_default();
    let mut renamed = Vec::new();
    for object in &mut analysis.objects {
        let built = object.name.clone();
        let within = tokens_at(tokens, object.span)
            .filter(|token| token.resolved && object.span.contains(token.output));
        for token in within.filter(|token| !token.output.is_empty()) {
            let value = &mapped.text[token.output.range()];
            object.name = object.name.take().map(|name| name.replace(value, &original[token.span.range()]));
        }
        renamed.extend(built.zip(object.name.clone()).filter(|(built, saved)| built != saved));
        object.span = mapped.map.to_input(object.span);
        object.extent = mapped.map.to_input(object.extent);
    }
    let resolved = tokens.iter().filter(|token| token.resolved && !token.output.is_empty());
    let mut names_by_value: FxHashMap<&str, &str> =
        resolved.rev().map(|token| (&mapped.text[token.output.range()], token.name.as_str())).collect();
    names_by_value.extend(renamed.iter().map(|(built, saved)| (built.as_str(), saved.as_str())));
    // Reviews are of what the author wrote: a secret that a token supplies is not in the source.
    let is_supplied = |span| tokens_at(tokens, span).any(|token| touches(token.output, span));
    analysis.diagnostics.retain(|it| it.stage != Stage::Reviews || !is_supplied(it.span));
    for diagnostic in &mut analysis.diagnostics {
        // A value can break the syntax around it, where other findings depend only on what they point at.
        let is_syntax =
            diagnostic.stage == Stage::BshParse || diagnostic.code == super::of_xml::MALFORMED.code;
        let span = diagnostic.span;
        let reach = if is_syntax { span.cover(line(span.start)).cover(line(span.end)) } else { span };
        let involved = tokens_at(tokens, reach).filter(|token| is_syntax || touches(token.output, span));
        for token in involved {
            if token.resolved {
                blame(diagnostic, token, &mapped.text);
            } else if diagnostic.verdict == Verdict::Refuted
                && (touches(token.output, span) || !is_quoted(token, &mapped.text))
            {
                diagnostic.verdict = Verdict::Unverifiable;
                diagnostic.message = format!("this depends on the value of `{}`", token.name);
                diagnostic.fixes.clear();
            }
        }
        conceal_values(diagnostic, &names_by_value);
        // What a fix around a token does depends on the value: in CDATA, a target's `&amp;` is no longer `&`.
        for fix in &mut diagnostic.fixes {
            let reach = fix.edits.first().zip(fix.edits.last());
            let reach = reach.map(|(first, last)| Span { end: last.span.end, ..first.span });
            fix.safe &=
                reach.is_none_or(|reach| !tokens_at(tokens, reach).any(|it| reach.contains(it.output)));
        }
        relocate(diagnostic, &mapped.map, |edit| Some(edit.text.clone()));
    }
    for script in &mut analysis.scripts {
        script.source.map = script.source.map.compose(&mapped.map);
    }
}

/// The tokens whose output overlaps or adjoins `span`.
fn tokens_at(tokens: &[Token], span: Span) -> impl Iterator<Item = &Token> {
    let first = tokens.partition_point(|token| token.output.end < span.start);
    tokens[first..].iter().take_while(move |token| token.output.start <= span.end)
}

fn touches(token: Span, finding: Span) -> bool {
    token.overlaps(finding) || token.contains(finding)
}

/// Between quotes, a token changes a value and not the syntax.
fn is_quoted(token: &Token, text: &str) -> bool {
    let line = text[..token.output.start as usize].rsplit(['\n', '\r']).next().unwrap_or_default();
    line.matches('"').count() % 2 == 1
}

/// A finding inside a value may quote any part of it, so nothing of its wording survives.
fn blame(diagnostic: &mut Diagnostic, token: &Token, text: &str) {
    let value = &text[token.output.range()];
    if touches(token.output, diagnostic.span) && !diagnostic.message.contains(value) {
        diagnostic.message =
            format!("the value of `{}` causes this; it is not shown, as it may be secret", token.name);
        let advice = "correct the value: the build pastes it in as it is, with no XML or Java escaping";
        diagnostic.fixes = vec![Fix { title: advice.to_owned(), edits: Vec::new(), safe: false }];
        diagnostic.subject = Some(token.name.clone());
        diagnostic.alternatives.clear();
    } else if touches(token.output, diagnostic.span) && !value.is_empty() {
        diagnostic.message = diagnostic.message.replace(value, &token.name);
        if value.ends_with([' ', '\t']) {
            diagnostic.message += "; the token's value ends in white space, which the build keeps";
        }
        diagnostic.subject = diagnostic.subject.take().map(|subject| subject.replace(value, &token.name));
        // A name that is near the value gives the value away.
        diagnostic.fixes.retain(|fix| fix.edits.is_empty() && !fix.title.contains(value));
        diagnostic.alternatives.clear();
    }
}

/// A finding may also quote a name that a token supplied elsewhere in the file.
fn conceal_values(diagnostic: &mut Diagnostic, names_by_value: &FxHashMap<&str, &str>) {
    let guesses = diagnostic.fixes.iter_mut().filter(|fix| !fix.safe);
    let edits = guesses.flat_map(|fix| &mut fix.edits).map(|edit| &mut edit.text);
    for offered in edits.chain(&mut diagnostic.alternatives) {
        if let Some(&name) = names_by_value.get(offered.as_str()) {
            name.clone_into(offered);
        }
    }
    let titles = diagnostic.fixes.iter_mut().map(|fix| &mut fix.title);
    for wording in titles.chain([&mut diagnostic.message]) {
        // A value may hold backticks of its own, so any two of them can be its quotes.
        let marks: Vec<usize> = wording.match_indices('`').map(|(at, _)| at).collect();
        let pairs = marks.iter().enumerate().flat_map(|(index, open)| {
            marks[index + 1..].iter().take(MAX_BACKTICKS + 1).map(move |&close| open + 1..close)
        });
        let quoted: Vec<_> = pairs.filter_map(|pair| names_by_value.get_key_value(&wording[pair])).collect();
        for (value, name) in quoted {
            *wording = wording.replace(&format!("`{value}`"), &format!("`{name}`"));
        }
    }
}

fn unresolved_tokens(tokens: &[Token], targets: &[Option<&Target>], is_certain: bool) -> Vec<Diagnostic> {
    let mut seen = FxHashSet::default();
    let unresolved = tokens.iter().filter(|token| !token.resolved && seen.insert(&token.name));
    let budget = Budget::default();
    let finding = |token: &Token| {
        let name = &token.name;
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
        let Some(target) = targets[0] else {
            let message = format!("`{name}` has no value here, so what depends on it was not checked");
            let advice = "check the file inside its SSB project, beside a `<target>.target.properties`";
            return UNRESOLVED_TOKEN.finding(verdict, token.span, message).about(name).with_advice(advice);
        };
        let files = targets.iter().flatten().map(|target| format!("{}.target.properties", target.name()));
        let files = syntax::text::listed(files, 4);
        UNRESOLVED_TOKEN
            .finding(verdict, token.span, format!("`{name}` is not set in {files}"))
            .about(name)
            .with_nearest(token.span, budget.nearest(name, || target.tokens(), 1))
            .with_advice(format!("add a line `{name}=…`"))
    };
    unresolved.map(finding).collect()
}

/// A finding that only some targets have says which.
fn merge<'s>(mut analyses: Vec<(Analysis<'s>, &[Option<&Target>])>) -> Analysis<'s> {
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
            if having.len() < variants && diagnostic.code != UNRESOLVED_TOKEN.code {
                let targets = having.iter().flat_map(|&index| analyses[index].1).flatten();
                diagnostic.message +=
                    &format!(" (for {})", syntax::text::listed(targets.map(|it| it.name()), 4));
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

/// Checks write `\n`; the file may use something else.
fn match_line_breaks(analysis: &mut Analysis<'_>, text: &str) {
    let fixes = analysis.diagnostics.iter_mut().flat_map(|diagnostic| &mut diagnostic.fixes);
    let mut edits = fixes
        .flat_map(|fix| &mut fix.edits)
        .filter(|edit| edit.text.contains('\n') && !edit.text.contains('\r'))
        .peekable();
    if edits.peek().is_some() {
        let line_break = LineIndex::new(text).line_break();
        edits.for_each(|edit| edit.text = edit.text.replace('\n', line_break));
    }
}
