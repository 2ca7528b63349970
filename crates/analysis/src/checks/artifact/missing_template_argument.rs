//! A step that sends an email, and lacks a name that its template prints.

use deployment::artifact::{TEMPLATE, children_named, names_a_template};
use deployment::facts::POSITIONS;
use smol_str::SmolStr;
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};
use crate::sites::Workflow;
use crate::templates::needs_of;

pub(super) const MISSING_TEMPLATE_ARGUMENT: Check =
    Check::new("missing-template-argument", Stage::Scope).on(&[Hook::Artifact(check)]);

/// Every step that sends a template goes through its names. No real one prints more.
const MAX_NEEDS: usize = 256;

struct Needs(Vec<SmolStr>);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for named in
        cx.names.iter().filter(|it| names_a_template(it) && it.element.attribute("name") == Some("template"))
    {
        let Some(step) = named.element.parent().filter(|it| it.name() == "Step") else { continue };
        let Some(workflow) = Workflow::around(cx.workflows, step) else { continue };
        let has_argument =
            |name: &str| children_named(step, "Arg").any(|it| it.attribute("name") == Some(name));
        // An argument such as `body` takes the place of that part of the template.
        let is_sent = |part: &str| !has_argument(&part.to_ascii_lowercase());
        let needs = cx.references.with_object(TEMPLATE, &named.name.text, |template| {
            let read = || Needs(needs_of(cx.snapshot, template.element, is_sent));
            let is_whole = template.element.children().all(|part| is_sent(part.name()));
            if is_whole { cx.references.study(template, |_| read()) } else { read().into() }
        });
        let replicated = step.child("Replicator").and_then(|it| it.attribute("arg"));
        let is_supplied = |name: &str| {
            has_argument(name)
                || replicated == Some(name)
                || workflow.variables.has(name)
                || POSITIONS.workflow.has_input(name)
        };
        let mut lacking: Vec<&str> = needs
            .iter()
            .flat_map(|it| &it.0)
            .take(MAX_NEEDS)
            .map(|it| it.as_str())
            .filter(|it| !is_supplied(it))
            .collect();
        let passed = cx.callers.passed_to(workflow.element, &lacking);
        lacking.retain(|name| !passed.contains(name));
        let Some(first) = lacking.first() else { continue };
        let message = format!(
            "the template prints {}, which neither this step nor its workflow has",
            listed(&lacking, 5)
        );
        out.push(
            MISSING_TEMPLATE_ARGUMENT
                .advisory(named.span, message)
                .about(Subject::Variable((*first).to_owned()))
                .with_advice("add an `<Arg>` for each, or a `<Variable input=\"true\">` if callers pass it"),
        );
    }
}
