//! The one analysis. The command line prints its result, and every tool is a view of it.
//!
//! A document is decoded in deployment order: tokens, then XML, then each script. Checks report in
//! the text that they read, and `relocate` brings their findings back to the file as saved.

mod libraries;
mod of_script;
mod of_xml;
mod references;
mod relocate;
mod report;
mod syntax_errors;
mod targets;

pub(crate) use references::References;
pub use report::{AnalysedScript, Analysis, Counts, DefinedObject};

use deployment::{Document, Kind};
use syntax::Verdict;

use crate::checks::project::old_logging;
use crate::diagnostic::Check;
use crate::{Analyzer, Stage};

const UNREADABLE: Check = Check::new("unreadable-file", Stage::XmlDtd);

pub fn analyze<'s>(snapshot: &'s Analyzer, document: &Document) -> Analysis<'s> {
    let mut analysis = match &document.unreadable {
        Some(fault) => {
            let mut analysis = Analysis::default();
            let verdict = if fault.is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
            analysis.diagnostics.push(UNREADABLE.finding(verdict, fault.span, &fault.message));
            analysis.skip(&Stage::ALL[1..], "the file could not be read");
            analysis
        }
        None => match &document.kind {
            Kind::Xml => targets::for_each(snapshot, document, |text, target| {
                of_xml::analyze(snapshot, &document.path, text, target)
            }),
            Kind::Script(script) => targets::for_each(snapshot, document, |text, target| {
                of_script::analyze_bare(snapshot, text, script, target)
            }),
            Kind::Logging => Analysis {
                diagnostics: old_logging::of_file(snapshot, &document.path, &document.text),
                ..Analysis::default()
            },
        },
    };
    crate::reviews::obey_comments(&mut analysis, &document.text);
    analysis.diagnostics.sort_by_key(|diagnostic| (diagnostic.span.start, diagnostic.stage));
    analysis
}
