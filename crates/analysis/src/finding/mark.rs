//! What a finding says and where it stands, in a form that is the same in every copy of an object.
//!
//! Layout, ids, the order of attributes, escaping and CDATA leave no trace in it.

use std::hash::{DefaultHasher, Hash, Hasher};

use deployment::artifact::{Artifact, Object};
use rustc_hash::FxHashMap;
use syntax::xml::Element;
use syntax::{Span, Verdict};

use super::Diagnostic;

pub(crate) struct Mark {
    pub(crate) finding: Placed,
    /// A digest of the whole script or value that it stands in.
    pub(crate) surroundings: u64,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Placed {
    code: &'static str,
    is_refuted: bool,
    message: String,
    /// A digest of the way from the object to its element, and of its attribute or lines.
    place: u64,
}

pub(crate) fn marks_of(artifact: &Artifact<'_>, object: Object<'_>, findings: &[Diagnostic]) -> Vec<Mark> {
    let mut texts = FxHashMap::default();
    let mark = |finding: &Diagnostic| {
        let inner = artifact.element_at(finding.span).filter(|it| object.span().contains(it.span()));
        let element = inner.unwrap_or(object.element);
        let (passage, surroundings) = if element.content_span().contains(finding.span) {
            let lines = texts.entry(element.span().start).or_insert_with(|| Lines::of(element));
            (lines.under(finding.span), lines.whole)
        } else {
            let attribute = element.attributes().find(|it| it.span.contains(finding.span));
            (digest(attribute.map(|it| (it.name, words(it.value)))), 0)
        };
        let Diagnostic { code, verdict, message, .. } = finding;
        let (is_refuted, place) = (*verdict == Verdict::Refuted, digest((path(object, element), passage)));
        Mark { finding: Placed { code, is_refuted, message: message.clone(), place }, surroundings }
    };
    findings.iter().map(mark).collect()
}

/// The elements from this one up to its object, each with what tells it from its siblings.
fn path<'t>(object: Object<'t>, element: Element<'t>) -> Vec<(&'t str, Option<&'t str>)> {
    let inside = std::iter::once(element).chain(element.ancestors()).take_while(|&it| it != object.element);
    inside.map(|it| (it.name(), it.attribute("name").or_else(|| it.attribute("key")))).collect()
}

/// The decoded text of an element.
struct Lines {
    /// Where each starts in the document, and its digest.
    lines: Vec<(u32, u64)>,
    whole: u64,
}

impl Lines {
    fn of(element: Element<'_>) -> Self {
        let (mapped, mut at) = (element.mapped_text(), 0);
        let lines = mapped.text.split_inclusive('\n').map(|line| {
            let start = mapped.map.to_input(Span::empty_at(at)).start;
            at += line.len();
            (start, words(line))
        });
        Self { lines: lines.collect(), whole: words(&mapped.text) }
    }

    fn under(&self, span: Span) -> u64 {
        let started = |offset| self.lines.partition_point(|&(start, _)| start <= offset);
        let lines = &self.lines[started(span.start).saturating_sub(1)..started(span.end)];
        let blank = words("");
        digest(lines.iter().map(|&(_, line)| line).filter(|&line| line != blank).collect::<Vec<_>>())
    }
}

/// A digest of the text without its white space.
fn words(text: &str) -> u64 {
    digest(text.split_whitespace().collect::<String>())
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
