//! A connector's file, which the connector registry loads and the importer never sees.
//!
//! The vendor's own have no DOCTYPE, the wrong one, a blank line above the declaration, or attributes that the DTD
//! lacks. They work, so the importer's rules cannot refute such a file.

use deployment::Document;
use syntax::{Verdict, xml};

use crate::checks::{DTD_VIOLATION, MALFORMED_XML, MISSING_DOCTYPE};
use crate::finding::Diagnostic;

const FOLDER: &str = "WEB-INF/config/connector";

pub(super) fn excuse(document: &Document, findings: &mut [Diagnostic]) {
    let is_the_importers = |it: &Diagnostic| {
        MISSING_DOCTYPE.made(it)
            || DTD_VIOLATION.made(it)
            || MALFORMED_XML.made(it) && xml::parse(document.text.trim_start()).is_ok()
    };
    let is_a_connectors = || files::absolute(&document.path).parent().is_some_and(|it| it.ends_with(FOLDER));
    for finding in findings.iter_mut().filter(|it| it.verdict == Verdict::Refuted) {
        if is_the_importers(finding) && is_a_connectors() {
            finding.verdict = Verdict::Unverifiable;
            finding.message += "; the connector registry, which loads this folder, is more lenient";
        }
    }
}
