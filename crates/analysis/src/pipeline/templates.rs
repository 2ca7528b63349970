//! The analysis of a document's Velocity templates: a model of each, and then the checks on each.

use super::every_check;
use crate::analyzer::Analyzer;
use crate::context::{ArtifactContext, TemplateContext};
use crate::finding::Stage;
use crate::report::Analysis;
use crate::sites::{Anchor, Language};
use crate::templates::{Members, models_of};

pub(super) fn check_all(analyzer: &Analyzer, document: &ArtifactContext<'_>, analysis: &mut Analysis<'_>) {
    let sites = document.sites.iter().filter(|site| site.language == Language::Velocity);
    let owned = sites.filter_map(|site| match site.anchor {
        Anchor::Text(owner, kind) => Some((owner, kind, &site.text)),
        _ => None,
    });
    for parts in owned.collect::<Vec<_>>().chunk_by(|one, other| one.0 == other.0) {
        let texts = parts.iter().map(|&(_, kind, text)| (kind, text.clone()));
        let owner = parts[0].0;
        let sent = |wanted: &[&str]| document.callers.sent_to(owner, document.names, wanted);
        for template in models_of(analyzer, owner, texts, sent) {
            if !template.reading.is_whole() {
                analysis.skip(&[Stage::Scope, Stage::Members], "a template does not parse");
            }
            let (members, budget) = (Members::of(analyzer), &document.references.budget);
            let mut found =
                every_check(analyzer).on_template(&TemplateContext { template: &template, members, budget });
            found.iter_mut().for_each(|finding| finding.relocate(&template.source.map));
            analysis.diagnostics.append(&mut found);
            analysis.templates.push(template);
        }
    }
}
