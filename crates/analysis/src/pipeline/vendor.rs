//! Sets apart the findings that the install's own copy of an object also has.
//!
//! That copy is analysed among the vendor's objects alone. What the team's libraries, tokens or export cause is
//! therefore the team's, even in an object that nobody has edited.

use std::ptr;
use std::sync::Arc;

use deployment::artifact::{Artifact, Object};
use deployment::{Definition, Document, Kind, Layer};
use rustc_hash::FxHashMap;
use syntax::{Verdict, xml};

use super::{check, every_check};
use crate::analyzer::Analyzer;
use crate::checks::DANGLING_REFERENCE;
use crate::finding::{Diagnostic, Mark, Subject, marks_of};
use crate::report::Analysis;
use crate::scripts::Models;

const EDITED: &str = "a finding of the vendor's stands in an edited script, and may hide one of the edit's";

pub(super) fn set_apart<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    models: &Models<'s>,
    analysis: &mut Analysis<'_>,
) {
    if document.kind != Kind::Xml || !analysis.is_well_formed {
        return;
    }
    let places = places_of_vendors(analyzer, document, models, analysis);
    for (finding, place) in std::mem::take(&mut analysis.diagnostics).into_iter().zip(places) {
        // One finding stands for all that depends on it, which may include what the team wrote.
        if place == Some(Script::Edited) && finding.verdict != Verdict::Advisory {
            analysis.skip(&[finding.stage], EDITED);
        }
        if place.is_some() { &mut analysis.vendor } else { &mut analysis.diagnostics }.push(finding);
    }
}

/// The text around a finding of the vendor's, as compared with the vendor's copy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Same,
    Edited,
}

/// For each finding, None when it is the team's.
fn places_of_vendors<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    models: &Models<'s>,
    analysis: &Analysis<'_>,
) -> Vec<Option<Script>> {
    let findings = &analysis.diagnostics;
    let mut places = vec![None; findings.len()];
    // Findings are in file order, so those of one object stand together.
    let copied = analysis.objects.iter().filter_map(|object| {
        let before = |offset| findings.partition_point(|it| it.span.start < offset);
        let within = before(object.extent.start)..before(object.extent.end);
        let name = object.name.as_deref().filter(|_| !within.is_empty())?;
        let copies = copies_of(analyzer, document, &object.class, name);
        (!copies.is_empty()).then_some((object.extent, within, copies))
    });
    let copied: Vec<_> = copied.collect();
    let Some(tree) = (!copied.is_empty()).then(|| xml::parse(&document.text).ok()).flatten() else {
        return places;
    };
    let artifact = Artifact::of(&tree);
    for (extent, within, copies) in copied {
        let Some(object) = artifact.object_at(extent) else { continue };
        let own = marks_of(&artifact, object, &findings[within.clone()]);
        let compared = copies.into_iter().map(|copy| shared(&own, &marks_in_copy(analyzer, models, copy)));
        let closest = compared.max_by_key(|it| it.iter().flatten().count()).unwrap_or_default();
        for (index, place) in within.zip(closest) {
            places[index] = place.filter(|_| !is_of_the_deployment(analyzer, &findings[index]));
        }
    }
    places
}

/// A file of the install is no copy of itself: it may have been edited, or added, where it lies.
fn copies_of<'s>(
    analyzer: &'s Analyzer,
    document: &Document,
    class: &str,
    name: &str,
) -> Vec<&'s Definition> {
    let layers = [Layer::Stock, Layer::OtherVendor].into_iter();
    let copies: Vec<_> =
        layers.flat_map(|layer| analyzer.objects().definitions(layer, class, name)).collect();
    if copies.iter().any(|copy| copy.file().is_at(&document.path)) { Vec::new() } else { copies }
}

/// An object that the export shows to be missing is the team's to import, whoever refers to it.
fn is_of_the_deployment(analyzer: &Analyzer, finding: &Diagnostic) -> bool {
    DANGLING_REFERENCE.made(finding)
        && matches!(&finding.subject, Some(Subject::Object { class, .. }) if analyzer.objects().export_holds(class))
}

/// Each of the vendor's findings accounts for one of the team's, so a line that the team repeats stays theirs.
fn shared(own: &[Mark], vendors: &[Mark]) -> Vec<Option<Script>> {
    let mut unclaimed = FxHashMap::<_, Vec<_>>::default();
    vendors.iter().for_each(|mark| unclaimed.entry(&mark.finding).or_default().push(mark.surroundings));
    let claim = |mark: &Mark| {
        let surroundings = unclaimed.get_mut(&mark.finding)?.pop()?;
        Some(if surroundings == mark.surroundings { Script::Same } else { Script::Edited })
    };
    own.iter().map(claim).collect()
}

fn marks_in_copy<'s>(analyzer: &'s Analyzer, models: &Models<'s>, copy: &Definition) -> Arc<[Mark]> {
    analyzer.vendor_marks.get_or(ptr::from_ref(copy).addr(), || {
        let Ok(text) = copy.text() else { return Arc::default() };
        let text =
            if copy.merge { format!("<ImportAction name='merge'>{text}</ImportAction>") } else { text };
        let text = format!(
            "<!DOCTYPE sailpoint PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><sailpoint>{text}</sailpoint>"
        );
        let document = Document::new("", text);
        let Ok(tree) = xml::parse(&document.text) else { return Arc::default() };
        let (artifact, vendors) = (Artifact::of(&tree), analyzer.of_vendor());
        let mut findings = check(vendors, &document, models, every_check(vendors)).diagnostics;
        let marks = |&object: &Object<'_>| {
            findings.retain(|it| object.span().contains(it.span));
            marks_of(&artifact, object, &findings).into()
        };
        artifact.objects.first().map(marks).unwrap_or_default()
    })
}
