//! Takes an analysis from the text that a target builds to the file as saved, and leaves the tokens' values behind.

use std::cell::LazyCell;

use deployment::ssb::{Substituted, Token};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::text::{LineIndex, words};
use syntax::{Fix, Span, Verdict};

use super::wording::{HIDDEN, quotations, rewrite_quotations};
use crate::checks::MALFORMED_XML;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::references::TokenValues;
use crate::report::Analysis;

/// How many backticks a quoted value may hold and still be recognised.
const MAX_BACKTICKS: usize = 16;

pub(crate) fn undo_substitution(analysis: &mut Analysis<'_>, substituted: &Substituted, original: &str) {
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
    }
    let resolved = tokens.iter().filter(|token| token.resolved && !token.output.is_empty());
    let mut names_by_value: FxHashMap<&str, &str> =
        resolved.rev().map(|token| (&mapped.text[token.output.range()], token.name.as_str())).collect();
    names_by_value.extend(renamed.iter().map(|(built, saved)| (built.as_str(), saved.as_str())));
    let supplied = LazyCell::new(|| Supplied::of(substituted, original));
    // Reviews are of what the author wrote: a secret that a token supplies is not in the source.
    let is_supplied = |span| tokens_at(tokens, span).any(|token| touches(token.output, span));
    analysis.diagnostics.retain(|it| it.stage != Stage::Reviews || !is_supplied(it.span));
    for diagnostic in &mut analysis.diagnostics {
        // A value can break the syntax around it, where other findings depend only on what they point at.
        let is_syntax = diagnostic.stage == Stage::BshParse || MALFORMED_XML.made(diagnostic);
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
        supplied.conceal_parts(diagnostic, is_syntax);
        // What a fix around a token does depends on the value: in CDATA, a target's `&amp;` is no longer `&`.
        for fix in &mut diagnostic.fixes {
            let reach = fix.edits.first().zip(fix.edits.last());
            let reach = reach.map(|(first, last)| Span { end: last.span.end, ..first.span });
            fix.safe &=
                reach.is_none_or(|reach| !tokens_at(tokens, reach).any(|it| reach.contains(it.output)));
        }
    }
    super::relocate(analysis, &mapped.map);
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
        blame_wholly(diagnostic, token);
    } else if touches(token.output, diagnostic.span) && !value.is_empty() {
        diagnostic.message = diagnostic.message.replace(value, &token.name);
        if value.ends_with([' ', '\t']) {
            diagnostic.message += "; the token's value ends in white space, which the build keeps";
        }
        if let Some(name) = diagnostic.subject.as_mut().and_then(Subject::name_mut) {
            *name = name.replace(value, &token.name);
        }
        // A name that is near the value gives the value away.
        diagnostic.fixes.retain(|fix| fix.edits.is_empty() && !fix.title.contains(value));
        diagnostic.alternatives.clear();
    }
}

fn blame_wholly(diagnostic: &mut Diagnostic, token: &Token) {
    diagnostic.message =
        format!("the value of `{}` causes this; it is not shown, as it may be secret", token.name);
    let advice = "correct the value: the build pastes it in as it is, with no XML or Java escaping";
    diagnostic.fixes = vec![Fix::advice(advice)];
    diagnostic.subject = Some(Subject::Token(token.name.clone()));
    diagnostic.alternatives.clear();
    diagnostic.see = None;
}

/// The words that tokens brought into a text. A value that holds markup or code falls apart into names, and
/// a finding far from the token can quote one.
struct Supplied<'t> {
    /// Each with its token, and whether the token's value opens markup.
    words: FxHashMap<&'t str, (&'t Token, bool)>,
    saved: &'t str,
    saved_words: FxHashSet<&'t str>,
}

impl<'t> Supplied<'t> {
    fn of(Substituted { mapped, tokens }: &'t Substituted, saved: &'t str) -> Self {
        let text = mapped.text.as_str();
        let mut supplied = FxHashMap::default();
        for token in tokens.iter().filter(|token| token.resolved && !token.output.is_empty()) {
            // A value runs together with the letters that stand beside its token.
            let start = text[..token.output.start as usize].trim_end_matches(char::is_alphanumeric).len();
            let rest = text[token.output.end as usize..].trim_start_matches(char::is_alphanumeric);
            let value = &text[start..text.len() - rest.len()];
            supplied.extend(words(value).map(|word| (word, (token, value.contains(['<', '&'])))));
        }
        let saved_words = if supplied.is_empty() { FxHashSet::default() } else { words(saved).collect() };
        Self { words: supplied, saved, saved_words }
    }

    /// The token that `quoted` is made from, when the file as saved cannot account for it.
    fn source_of(&self, quoted: &str, is_syntax: bool) -> Option<&'t Token> {
        if !words(quoted).all(|word| self.words.contains_key(word) || self.saved_words.contains(word)) {
            return None;
        }
        let token = words(quoted).find_map(|word| {
            let &(token, is_markup) = self.words.get(word)?;
            (is_syntax && is_markup || !self.saved_words.contains(word)).then_some(token)
        })?;
        (!self.saved.contains(quoted)).then_some(token)
    }

    fn conceal_parts(&self, diagnostic: &mut Diagnostic, is_syntax: bool) {
        let source_of = |quoted: &str| self.source_of(quoted, is_syntax);
        let cause = quotations(&diagnostic.message).find_map(source_of);
        if let Some(token) = cause.filter(|_| is_syntax) {
            return blame_wholly(diagnostic, token);
        }
        rewrite_quotations(diagnostic, |quoted| source_of(quoted).map(|token| token.name.clone()));
    }
}

/// Libraries and other objects are read with their tokens filled in too, and lend names to suggestions.
pub(super) fn conceal_others<'v>(
    findings: &mut [Diagnostic],
    saved: &str,
    values: impl Fn() -> &'v TokenValues,
) {
    for finding in findings {
        let offered = finding.alternatives.clone();
        rewrite_quotations(finding, |quoted| {
            let is_supplied = values().is_in(quoted)
                || values().has_word(quoted) && offered.iter().any(|name| name == quoted);
            (is_supplied && !saved.contains(quoted)).then(|| HIDDEN.to_owned())
        });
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
