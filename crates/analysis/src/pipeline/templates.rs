//! The analysis of a document's Velocity templates: a model of each, and then the checks on each.

use crate::analyzer::Analyzer;
use crate::checks::Roster;
use crate::context::{ArtifactContext, TemplateContext};
use crate::finding::Stage;
use crate::report::Analysis;
use crate::sites::{Anchor, Language};
use crate::templates::{AnalysedTemplate, Members, models_of};

pub(super) fn models(analyzer: &Analyzer, document: &ArtifactContext<'_>) -> Vec<AnalysedTemplate> {
    let sites = document.sites.iter().filter(|site| site.language == Language::Velocity);
    let owned = sites.filter_map(|site| match site.anchor {
        Anchor::Text(owner, kind) => Some((owner, kind, &site.text)),
        _ => None,
    });
    let mut all = Vec::new();
    for parts in owned.collect::<Vec<_>>().chunk_by(|one, other| one.0 == other.0) {
        let texts = parts.iter().map(|&(_, kind, text)| (kind, text.clone()));
        let owner = parts[0].0;
        let sent = |wanted: &[&str]| document.callers.sent_to(owner, wanted);
        all.extend(models_of(analyzer, owner, texts, sent));
    }
    all
}

pub(super) fn check_all(
    analyzer: &Analyzer,
    checks: Roster<'_>,
    document: &ArtifactContext<'_>,
    analysis: &mut Analysis<'_>,
) {
    if analysis.templates.iter().any(|template| !template.reading.is_whole()) {
        analysis.skip(&[Stage::Scope, Stage::Members], "a template does not parse");
    }
    for template in &analysis.templates {
        let (members, budget) = (Members::of(analyzer), &document.references.budget);
        let mut found = checks.on_template(&TemplateContext { template, members, budget });
        found.iter_mut().for_each(|finding| finding.relocate(&template.source.map));
        analysis.diagnostics.append(&mut found);
    }
}
