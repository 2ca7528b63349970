//! The analysis of an XML document: well-formedness, the artifact checks, then each script.

use std::path::Path;

use syntax::xml::{self, Element, Tree, XmlError, XmlErrorKind};

use super::relocate::{escape_attribute, escape_text, relocate};
use super::report::DefinedObject;
use super::{Analysis, References, of_script};
use crate::checks::workflow::shared_names;
use crate::checks::{ArtifactContext, artifact};
use crate::diagnostic::{Check, Diagnostic, Edit};
use crate::document::{Document, Kind};
use crate::grounding::Snapshot;
use crate::positions::{Site, find_sites};
use crate::ssb::Target;
use crate::workflow::Workflow;
use crate::{Stage, Verdict};

pub(super) const MALFORMED: Check = Check::new("malformed-xml", Stage::XmlDtd);
const OTHER_LANGUAGE: Check = Check::new("other-language", Stage::BshParse);

/// The roots that tell IdentityIQ's XML from other XML when there is neither a DOCTYPE nor a DTD.
const COMMON_ROOTS: &str = "sailpoint Application Bundle Capability Configuration CorrelationConfig Custom \
    DynamicScope EmailTemplate Form GroupDefinition GroupFactory Identity IdentityTrigger IntegrationConfig \
    ManagedAttribute ObjectConfig PasswordPolicy Policy QuickLink RequestDefinition Rule SPRight \
    ServiceDefinition TaskDefinition TaskSchedule UIConfig Workflow";

/// Whether a file that was met while walking a folder is one that IdentityIQ would import.
pub fn is_identityiq(snapshot: &Snapshot, document: &Document) -> bool {
    if document.kind != Kind::Xml {
        return true;
    }
    let declared = document.root_name();
    if let Some(dtd) = declared.system_id {
        return dtd.ends_with("sailpoint.dtd") && declared.element != Some("jasperReport");
    }
    // A file with no root at all is damaged, and the user should hear of it.
    let Some(root) = declared.element.or(declared.doctype) else { return true };
    // Log4j 2 names its root as IdentityIQ names its settings.
    let is_logging = root == "Configuration" && document.text.contains("<Appenders");
    let is_declared = || {
        root.starts_with(char::is_uppercase) && snapshot.dtd().is_some_and(|dtd| dtd.element(root).is_some())
    };
    !is_logging && (COMMON_ROOTS.split(' ').any(|common| common == root) || is_declared())
}

pub(super) fn analyze<'s>(
    snapshot: &'s Snapshot,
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
    let objects = objects_of(&tree);
    analysis.objects = objects.iter().map(|&object| summary(object)).collect();
    let references = References::new(snapshot, &objects, target);
    let workflows = objects.iter().filter(|object| object.name() == "Workflow");
    let workflows: Vec<_> = workflows.map(|&it| Workflow::read(snapshot, &references, it)).collect();
    let cx = ArtifactContext {
        snapshot,
        path,
        tree: &tree,
        objects: &objects,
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
    snapshot: &'s Snapshot,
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

/// The root, or what stands under `<sailpoint>` and its `ImportAction`s.
fn objects_of<'t>(tree: &'t Tree<'t>) -> Vec<Element<'t>> {
    let root = tree.root();
    let outer = if root.name() == "sailpoint" { root.children().collect() } else { vec![root] };
    let unwrapped =
        |it: Element<'t>| if it.name() == "ImportAction" { it.children().collect() } else { vec![it] };
    outer.into_iter().flat_map(unwrapped).collect()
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
    finding.fixes.extend(error.fix.map(Into::into));
    finding
}
