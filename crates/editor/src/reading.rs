//! A document with its model, and the ways between its text and the texts decoded from it.

use std::cell::OnceCell;

use analysis::{AnalysedScript, Analysis, Analyzer};
use deployment::artifact::Artifact;
use deployment::{Document, Kind};
use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::{self, Escaping};

use crate::symbol::{Home, Occurrence};

pub(crate) struct Reading<'a> {
    pub analyzer: &'a Analyzer,
    pub document: &'a Document,
    /// It has no findings.
    pub analysis: Analysis<'a>,
    pub occurrences: OnceCell<Vec<Occurrence>>,
}

impl<'a> Reading<'a> {
    pub fn of(analyzer: &'a Analyzer, document: &'a Document) -> Self {
        Self {
            analyzer,
            document,
            analysis: analysis::read(analyzer, document),
            occurrences: OnceCell::new(),
        }
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.document.text.get(span.range()).unwrap_or_default()
    }

    /// With the offset in the script's own text. The blanks that were trimmed from its end count as the end.
    pub fn script_at(&self, offset: u32) -> Option<(&AnalysedScript<'a>, u32)> {
        let holds = |script: &&AnalysedScript<'_>| {
            let extent = extent_of(script);
            extent.start <= offset && self.text(Span { start: extent.end, end: offset }).trim().is_empty()
        };
        let script = self.analysis.scripts.iter().find(holds)?;
        Some((script, offset_in(&script.source, offset)))
    }

    pub fn home_of(&self, index: usize) -> Home {
        self.analysis.scripts[index].position.rule.clone().map_or(Home::Script(index), Home::Rule)
    }
}

/// Hands over what can be read of the XML, and the text that its spans are in. None for a bare script.
pub(crate) fn with_markup<T>(
    document: &Document,
    use_it: impl FnOnce(&Artifact<'_>, &Mapped) -> T,
) -> Option<T> {
    let repaired = (document.kind == Kind::Xml).then(|| xml::repair(&document.text))??;
    let tree = xml::parse(&repaired.mapped.text).ok()?;
    Some(use_it(&Artifact::of(&tree), &repaired.mapped))
}

/// How text must be written at each of these places.
pub(crate) fn escapings(document: &Document, spans: &[Span]) -> Vec<Escaping> {
    let found = with_markup(document, |artifact, text| {
        let inner = |span: &Span| Span { start: offset_in(text, span.start), end: offset_in(text, span.end) };
        spans.iter().map(|span| artifact.escaping_at(inner(span))).collect()
    });
    found.unwrap_or_else(|| vec![Escaping::None; spans.len()])
}

/// In the document's text.
pub(crate) fn extent_of(script: &AnalysedScript<'_>) -> Span {
    script.source.map.to_input(Span::new(0, script.source.text.len()))
}

/// The first offset of a decoded text that does not stand before `offset` of its input.
pub(crate) fn offset_in(decoded: &Mapped, offset: u32) -> u32 {
    let (mut low, mut high) = (0, decoded.text.len());
    while low < high {
        let middle = low.midpoint(high);
        if decoded.map.to_input(Span::empty_at(middle)).start < offset {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    decoded.text.ceil_char_boundary(low) as u32
}
