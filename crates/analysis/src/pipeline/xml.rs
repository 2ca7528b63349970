//! The analysis of an XML document: its objects, its sites, and the checks on both.

use deployment::artifact::workflow::scriptlets_of;
use deployment::artifact::{Artifact, Object, names_in};
use deployment::facts::NAMES;
use syntax::Span;
use syntax::xml::{self, Element, Tree};

use super::{Pass, scripts, templates};
use crate::callers::Callers;
use crate::checks::malformed;
use crate::context::{ArtifactContext, ProjectContext, SiteContext};
use crate::finding::Stage;
use crate::references::Found;
use crate::report::{AnalysedScript, Analysis, DefinedObject};
use crate::scripts::Models;
use crate::sites::{self, Language, Positions, Site, Workflow};
use crate::way_out;

pub(super) fn analyze<'s>(pass: Pass<'s, '_>, models: &Models<'s>) -> Analysis<'s> {
    let error = match xml::parse(pass.text) {
        Ok(tree) => return Analysis { is_well_formed: true, ..of_tree(pass, models, &tree, true) },
        Err(error) => error,
    };
    let recovered = xml::repair(pass.text).and_then(|repaired| {
        let tree = xml::parse(&repaired.mapped.text).ok()?;
        let mut analysis = of_tree(pass, models, &tree, repaired.is_whole());
        way_out::undo_repair(&mut analysis, &repaired);
        Some(analysis)
    });
    let mut analysis = Analysis { skipped: Default::default(), ..recovered.unwrap_or_default() };
    analysis.diagnostics.insert(0, malformed(error));
    analysis.skip(&Stage::ALL[1..], "the XML is not well-formed");
    analysis
}

/// `is_whole` is false when some of the tree's elements are missing or guessed.
fn of_tree<'s>(pass: Pass<'s, '_>, models: &Models<'s>, tree: &Tree<'_>, is_whole: bool) -> Analysis<'s> {
    let (analyzer, artifact) = (pass.analyzer, Artifact::of(tree));
    let references = pass.references(&artifact.objects);
    let (in_beanshell, mut others): (Vec<_>, Vec<_>) =
        sites::among(analyzer, artifact.elements.iter().copied())
            .into_iter()
            .partition(|site| site.language == Language::BeanShell);
    others.extend(sites::texts_among(artifact.elements.iter().copied()));
    let parsed: Vec<_> = in_beanshell.into_iter().map(|site| (models.parse(&site.text.text), site)).collect();
    let scriptlets: Vec<_> =
        artifact.workflows().flat_map(Element::descendants).flat_map(scriptlets_of).collect();
    let read = |workflow| {
        let start_of = |(_, site): &(_, Site<'_>)| site.text.map.to_input(Span::default()).start;
        let (scriptlets, scripts) =
            (sites::scriptlets_in(&scriptlets, workflow), sites::within(&parsed, workflow, start_of));
        Workflow::read(&references, workflow, scriptlets, scripts)
    };
    let workflows: Vec<_> = artifact.workflows().map(read).collect();

    let mut analysis = Analysis {
        objects: artifact.objects.iter().map(summary).collect(),
        includes: artifact.includes().map(|file| file.value.to_owned()).filter(|it| !it.is_empty()).collect(),
        ..Analysis::default()
    };
    let positions = Positions::new(&workflows, &references, Found::own(tree.root()));
    let places: Vec<_> =
        parsed.iter().map(|(_, site)| site.anchor.element().unwrap_or(tree.root())).collect();
    for (_, site) in parsed {
        let mut position = positions.of(site.anchor);
        position.is_in_doubt = !is_whole;
        analysis.scripts.push(AnalysedScript::new(models, &references, site.text, position));
    }
    let callers = Callers::new(&artifact, &references);
    callers.complete(models, &workflows, analysis.scripts.iter_mut().zip(places));
    let document = ArtifactContext {
        snapshot: analyzer,
        artifact: &artifact,
        names: &names_in(&NAMES, tree.root()),
        sites: &others,
        workflows: &workflows,
        scriptlets: &scriptlets,
        references: &references,
        callers: &callers,
    };
    analysis.templates = templates::models(analyzer, &document);
    let Some(checks) = pass.checks else { return analysis };
    if is_whole {
        let cx = ProjectContext { document: &document, path: &pass.document.path };
        analysis.diagnostics = checks.on_artifact(&cx);
        templates::check_all(analyzer, checks, &document, &mut analysis);
        for Site { language, text, .. } in &others {
            let mut found = checks.on_site(*language, &SiteContext { snapshot: analyzer, text: &text.text });
            found.iter_mut().for_each(|finding| finding.relocate(&text.map));
            analysis.diagnostics.append(&mut found);
        }
    }
    if others.iter().any(|site| site.language == Language::Other) {
        analysis.skip(
            &[Stage::Scope, Stage::Members],
            "a script is not in BeanShell, and only BeanShell is checked",
        );
    }
    scripts::check_all(analyzer, checks, &references, &mut analysis);
    way_out::escape_for_xml(&mut analysis, &artifact);
    analysis
}

fn summary(object: &Object<'_>) -> DefinedObject {
    let attribute = |name| object.attribute(name).map(str::to_owned);
    DefinedObject {
        class: object.class().to_owned(),
        name: attribute("name"),
        kind: attribute("type"),
        role: object.role,
        span: object.start_tag_span(),
        extent: object.span(),
    }
}
