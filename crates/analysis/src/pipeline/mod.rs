//! The one analysis. The command line prints its result, and every tool is a view of it.
//!
//! A document is decoded in deployment order: tokens, then ids, then XML, then each script, then each script's strings.
//! It passes each step once, and its findings come back through `way_out`.

mod flags;
mod names;
mod properties;
mod registry;
mod scripts;
mod targets;
mod templates;
mod vendor;
mod xml;

use deployment::artifact::Object;
use deployment::{Document, Kind};

pub use flags::{RobustnessFlag, robustness_flags};
pub use names::{known_names, names_in_script};
pub use properties::{unknown_properties_in, unknown_properties_in_script};

use crate::analyzer::Analyzer;
use crate::checks::{Roster, join_expected_inputs};
use crate::finding::Stage;
use crate::references::{Cohort, References};
use crate::report::Analysis;
use crate::way_out;

pub fn analyze<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let mut analysis = analyze_in_full(analyzer, document);
    vendor::set_apart(analyzer, document, &mut analysis);
    for findings in [&mut analysis.diagnostics, &mut analysis.vendor] {
        join_expected_inputs(&analysis.objects, findings);
    }
    analysis
}

/// As [`analyze`], with the vendor's findings left among the others, for a caller to whom it is no matter whose
/// a fault is.
pub fn analyze_in_full<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let mut analysis = in_passes(analyzer, document, true);
    analysis.diagnostics.extend(every_check(analyzer).on_file(analyzer, document));
    registry::excuse(document, &mut analysis.diagnostics);
    way_out::finish(analyzer, &mut analysis, &document.text);
    analysis
}

/// The objects and the scripts' models alone, with no token replaced, so that nothing in it holds a value. No check
/// runs, so it has no findings and confirms nothing.
pub fn read<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let mut analysis = Analysis { diagnostics: Vec::new(), ..in_passes(analyzer, document, false) };
    analysis.skip(&Stage::ALL, "no check was run");
    analysis
}

fn in_passes<'s>(analyzer: &'s Analyzer, document: &Document, is_checked: bool) -> Analysis<'s> {
    match &document.kind {
        _ if document.unreadable.is_some() => {
            let mut analysis = Analysis::default();
            analysis.skip(&Stage::ALL[1..], "the file could not be read");
            analysis
        }
        Kind::Xml => targets::for_each(analyzer, document, is_checked, xml::analyze),
        Kind::Script(bare) => {
            targets::for_each(analyzer, document, is_checked, |pass| scripts::analyze_bare(pass, bare))
        }
        Kind::Logging => Analysis::default(),
    }
}

/// One document as one target builds it.
#[derive(Clone, Copy)]
struct Pass<'s, 'd> {
    analyzer: &'s Analyzer,
    document: &'d Document,
    text: &'d str,
    /// Whether a token's value stands in `text`.
    has_values: bool,
    cohort: &'d Cohort<'s>,
    is_checked: bool,
}

impl<'s: 'd, 'd> Pass<'s, 'd> {
    fn references(self, objects: &[Object<'d>]) -> References<'d> {
        let saved = Some(self.document.text.as_str()).filter(|_| self.has_values);
        References::new(
            self.analyzer,
            &self.analyzer.derived,
            &self.document.path,
            objects,
            self.cohort,
            saved,
        )
    }
}

fn every_check(analyzer: &Analyzer) -> Roster<'_> {
    match analyzer.overrides() {
        Ok(team) => Roster { team: Some(team), only: |_| true },
        Err(_) => Roster { team: None, only: |check| !check.is_optional },
    }
}
