//! A step's arguments and returns against the variables of the workflow that it runs.

use deployment::artifact::workflow::{root_of, subprocess_of};
use deployment::artifact::{children_named, value_span};
use deployment::model::Interface;
use rustc_hash::FxHashMap;
use syntax::suggest::{is_misspelling, nearest};
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};
use crate::sites::Workflow;

pub(super) const MISMATCH: Check =
    Check::new("subprocess-mismatch", Stage::Signature).on(&[Hook::Workflow(check)]);

fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    // A subprocess in the same document would be read again for each step.
    let mut interfaces = FxHashMap::default();
    for step in children_named(workflow.element, "Step") {
        let Some(name) = subprocess_of(step) else { continue };
        files::stop::check();
        let interface = interfaces.entry(name).or_insert_with(|| cx.references.workflow(name));
        if let Some(interface) = interface.as_ref().filter(|it| !it.is_placeholder) {
            compare(step, name, interface, out);
        }
    }
}

fn compare(step: Element<'_>, subprocess: &str, interface: &Interface, out: &mut Findings<'_>) {
    let named = |kind| children_named(step, kind).filter_map(|it| Some((it.attribute("name")?, it)));
    let replicated = step.child("Replicator").and_then(|replicator| replicator.attribute("arg"));
    let passed: Vec<_> = named("Arg").map(|(name, _)| name).chain(replicated).collect();
    let unpassed = || interface.declared.iter().map(|it| it.as_str()).filter(|name| !passed.contains(name));
    let mut meant = Vec::new();
    for (name, arg) in named("Arg").filter(|(name, _)| !interface.mentions(name)) {
        let (span, near) = (value_span(arg, "name"), nearest(name, unpassed(), 3));
        if !interface.reads_only_what_it_mentions && !near.first().is_some_and(|it| is_misspelling(name, it))
        {
            continue;
        }
        meant.extend(near.first().copied());
        let finding =
            MISMATCH.advisory(span, format!("`{subprocess}` neither declares nor mentions `{name}`"));
        let finding = finding.about(Subject::Variable(name.to_string())).with_nearest(span, near);
        out.push(finding.with_advice("remove the argument, or declare it in the subprocess"));
    }
    for name in
        unpassed().filter(|&name| interface.required.iter().any(|it| it == name) && !meant.contains(&name))
    {
        let message = format!("`{subprocess}` requires `{name}`, which this step does not pass");
        let finding =
            MISMATCH.advisory(value_span(step, "name"), message).about(Subject::Variable(name.to_string()));
        out.push(finding.with_advice(format!("add `<Arg name=\"{name}\" value=\"…\"/>`")));
    }
    let is_computed = |it: Element<'_>| it.attribute("value").is_some() || it.child("Script").is_some();
    for (name, returned) in named("Return").filter(|&(_, it)| !is_computed(it)) {
        if !interface.mentions(root_of(name)) && !passed.contains(&name) {
            let span = value_span(returned, "name");
            let near = nearest(name, interface.declared.iter().map(|it| it.as_str()), 3);
            let message = format!("`{subprocess}` has no variable `{name}`, so this returns null");
            let finding = MISMATCH
                .advisory(span, message)
                .about(Subject::Variable(name.to_string()))
                .with_nearest(span, near);
            out.push(finding.with_advice("`name` is the subprocess's variable, and `to` is this workflow's"));
        }
    }
}
