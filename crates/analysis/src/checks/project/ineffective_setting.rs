//! Valid XML that IdentityIQ ignores, refuses later, or takes in another sense than it seems to have.

use deployment::artifact::{Role, children_named, key_of, value_span};
use deployment::facts::{Pitfall, SETTINGS};
use deployment::ssb::Layout;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ProjectContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const INEFFECTIVE: Check =
    Check::new("ineffective-setting", Stage::References).on(&[Hook::Project(check)]);

fn check(cx: &ProjectContext<'_>, out: &mut Findings<'_>) {
    for object in cx.artifact.objects.iter().filter(|it| it.role == Role::Whole) {
        SETTINGS.pitfalls.iter().for_each(|pitfall| of_pitfall(cx, pitfall, object.element, out));
    }
    let attributes =
        cx.artifact.objects_of("ObjectConfig").flat_map(|it| children_named(*it, "ObjectAttribute"));
    out.extend(attributes.filter_map(rule_beside_sources));
}

fn of_pitfall(cx: &ProjectContext<'_>, pitfall: &Pitfall, object: Element<'_>, out: &mut Findings<'_>) {
    let mut places = pitfall.at.ends_in(object).peekable();
    let is_in_plugin = || cx.snapshot.project_of(cx.path).is_some_and(|it| it.layout() == Layout::Plugin);
    if places.peek().is_none()
        || pitfall.unless.as_ref().is_some_and(|cure| cure.ends_in(object).next().is_some())
        || pitfall.in_plugin && !is_in_plugin()
    {
        return;
    }
    let attribute = pitfall.at.attribute.as_deref().unwrap_or_default();
    for element in places {
        let subject = Subject::Markup(element.attribute("key").unwrap_or(attribute).to_owned());
        let span = element.find_attribute(attribute).map_or(element.name_span(), |it| it.span);
        out.push(INEFFECTIVE.advisory(span, &pitfall.fault).about(subject).with_advice(&pitfall.advice));
    }
}

/// The attribute editor writes a global rule in both places, and then nothing is lost.
fn rule_beside_sources(attribute: Element<'_>) -> Option<Diagnostic> {
    let rule = rule_of(attribute)?;
    let mut sources = children_named(attribute, "AttributeSource").peekable();
    sources.peek()?;
    let name = |reference| key_of(reference).map(|key| key.value);
    sources.all(|source| rule_of(source).and_then(name) != name(rule)).then(|| {
        INEFFECTIVE
            .advisory(
                value_span(rule, "name"),
                "an attribute that has sources ignores a `RuleRef` of its own",
            )
            .about(Subject::Markup("RuleRef".to_owned()))
            .with_advice("move the `RuleRef` into an `AttributeSource` that has no application")
    })
}

fn rule_of(owner: Element<'_>) -> Option<Element<'_>> {
    owner.child("RuleRef")?.child("Reference")
}
