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
use crate::checks::{LITERAL_SECRET, Roster, join_expected_inputs};
use crate::finding::Stage;
use crate::references::{Cohort, References};
use crate::report::Analysis;
use crate::scripts::Models;
use crate::way_out;

pub fn analyze<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let models = Models::new(analyzer);
    let mut analysis = check(analyzer, document, &models, every_check(analyzer));
    vendor::set_apart(analyzer, document, &models, &mut analysis);
    for findings in [&mut analysis.diagnostics, &mut analysis.vendor] {
        join_expected_inputs(&analysis.objects, findings);
    }
    analysis
}

/// As [`analyze`], with the vendor's findings left among the others, for a caller to whom it is no matter whose
/// a fault is.
pub fn analyze_in_full<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    check(analyzer, document, &Models::new(analyzer), every_check(analyzer))
}

/// The objects and the scripts' models alone, with no token replaced, so that nothing in it holds a value. No check
/// runs, so it has no findings and confirms nothing.
pub fn read<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    unjudged(in_passes(analyzer, document, &Models::new(analyzer), None))
}

/// As [`read`], but as the document is built, and with all of its secrets found.
pub fn read_as_built<'s>(analyzer: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let only_secrets = Roster { team: None, only: |check| check.code == LITERAL_SECRET.code };
    unjudged(check(analyzer, document, &Models::new(analyzer), only_secrets))
}

fn unjudged(analysis: Analysis<'_>) -> Analysis<'_> {
    let mut analysis = Analysis { diagnostics: Vec::new(), ..analysis };
    analysis.skip(&Stage::ALL, "no check was run");
    analysis
}

fn check<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    models: &Models<'s>,
    checks: Roster<'_>,
) -> Analysis<'s> {
    let mut analysis = in_passes(analyzer, document, models, Some(checks));
    analysis.diagnostics.extend(checks.on_file(analyzer, document));
    registry::excuse(document, &mut analysis.diagnostics);
    way_out::finish(analyzer, &mut analysis, &document.text);
    analysis
}

fn in_passes<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    models: &Models<'s>,
    checks: Option<Roster<'_>>,
) -> Analysis<'s> {
    match &document.kind {
        _ if document.unreadable.is_some() => {
            let mut analysis = Analysis::default();
            analysis.skip(&Stage::ALL[1..], "the file could not be read");
            analysis
        }
        Kind::Xml => targets::for_each(analyzer, document, checks, |pass| xml::analyze(pass, models)),
        Kind::Script(bare) => {
            targets::for_each(analyzer, document, checks, |pass| scripts::analyze_bare(pass, models, bare))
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
    /// None when it is only read.
    checks: Option<Roster<'d>>,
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
