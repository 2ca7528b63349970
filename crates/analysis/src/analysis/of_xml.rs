//! The analysis of an XML document: well-formedness, the artifact checks, then each script.

use std::path::Path;

use deployment::artifact::Artifact;
use deployment::ssb::Target;
use syntax::xml::{self, Element, XmlError, XmlErrorKind, escape_attribute, escape_text};
use syntax::{Edit, Verdict};

use super::relocate::relocate;
use super::report::DefinedObject;
use super::{Analysis, References, of_script};
use crate::checks::workflow::shared_names;
use crate::checks::{ArtifactContext, artifact};
use crate::diagnostic::{Check, Diagnostic};
use crate::positions::{Site, find_sites};
use crate::workflow::Workflow;
use crate::{Analyzer, Stage};

pub(super) const MALFORMED: Check = Check::new("malformed-xml", Stage::XmlDtd);
const OTHER_LANGUAGE: Check = Check::new("other-language", Stage::BshParse);

pub(super) fn analyze<'s>(
    snapshot: &'s Analyzer,
    path: &Path,
    text: &str,
    target: Option<&'s Target>,
) -> Analysis<'s> {
    let mut analysis = Analysis::default();
    let tree = match xml::parse(text) {
        Ok(tree) => tree,
        Err(error) => {
            analysis.diagnostics.push(malformed(error));
            analysis.skip(&Stage::ALL[1..], "the XML is not well-formed");
            return analysis;
        }
    };
    analysis.is_well_formed = true;
    let artifact = Artifact::of(&tree);
    analysis.includes =
        artifact.includes().map(|file| file.value.to_owned()).filter(|it| !it.is_empty()).collect();
    analysis.objects = artifact.objects.iter().map(|object| summary(object.element)).collect();
    let references = References::new(snapshot, &artifact.objects, target);
    let workflows: Vec<_> =
        artifact.workflows().map(|it| Workflow::read(snapshot, &references, it)).collect();
    let cx = ArtifactContext {
        snapshot,
        path,
        artifact: &artifact,
        workflows: &workflows,
        references: &references,
    };
    artifact::ALL.iter().for_each(|check| check(&cx, &mut analysis.diagnostics));
    crate::reviews::of_artifact(&cx, &mut analysis.diagnostics);
    let mut unsettled = Vec::new();
    for site in find_sites(&cx) {
        let (script, first) = (analysis.scripts.len(), analysis.diagnostics.len());
        analyze_site(snapshot, &references, site, &mut analysis);
        let names = analysis.diagnostics.extract_if(first.., |it| shared_names::is_unsettled(it));
        unsettled.extend(names.map(|finding| (script, finding)));
    }
    analysis.diagnostics.extend(shared_names::settle(&analysis.scripts, unsettled));
    analysis
}

fn analyze_site<'s>(
    snapshot: &'s Analyzer,
    references: &References<'_>,
    site: Site<'_>,
    analysis: &mut Analysis<'s>,
) {
    let Site { text, holder, is_in_attribute, other_language, position } = site;
    if text.text.trim().is_empty() {
        return;
    }
    if let Some(language) = other_language {
        let reason = format!("the script is in {language}, and only BeanShell is checked");
        analysis.skip(&[Stage::Scope, Stage::Members], &reason);
        analysis.diagnostics.push(OTHER_LANGUAGE.unverifiable(holder.name_span(), reason));
        return;
    }
    let first = analysis.diagnostics.len();
    let script = of_script::analyze(snapshot, references, text, position, analysis);
    let escape = |edit: &Edit| match () {
        () if is_in_attribute => Some(escape_attribute(&edit.text)),
        () if holder.is_in_cdata(edit.span.start) => {
            Some(edit.text.clone()).filter(|text| !text.contains("]]>"))
        }
        () => Some(escape_text(&edit.text)),
    };
    analysis.diagnostics[first..]
        .iter_mut()
        .for_each(|diagnostic| relocate(diagnostic, &script.source.map, escape));
    analysis.scripts.push(script);
}

fn summary(object: Element<'_>) -> DefinedObject {
    let attribute = |name| object.attribute(name).map(str::to_owned);
    let (name, kind) = (attribute("name"), attribute("type"));
    DefinedObject {
        class: object.name().to_owned(),
        name,
        kind,
        span: object.start_tag_span(),
        extent: object.span(),
    }
}

fn malformed(error: XmlError) -> Diagnostic {
    let verdict = if error.kind.is_certain() { Verdict::Refuted } else { Verdict::Unverifiable };
    let mut finding = MALFORMED.finding(verdict, error.span, error.message);
    finding.subject = (error.kind == XmlErrorKind::RawScript).then(|| "Source".to_owned());
    finding.fixes.extend(error.fix);
    finding
}
