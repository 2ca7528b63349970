//! A class that an attribute names, such as a task's `executor`, and that is not on the classpath.

use deployment::api::{Standing, Testimony, Uncertainty, nearest_classes, standing_of, testimony_on_class};
use deployment::facts::{CLASSPATH, NameKind};
use deployment::ssb::{Layout, has_token};
use rustc_hash::FxHashSet;
use syntax::xml::{Attribute, Element};

use crate::checks::{Check, Findings, Hook, missing_class};
use crate::context::ProjectContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const CLASS_ATTRIBUTE: Check =
    Check::new("unknown-class-attribute", Stage::References).on(&[Hook::Project(check)]);

fn check(cx: &ProjectContext<'_>, out: &mut Findings<'_>) {
    let mut unchecked = FxHashSet::default();
    // IdentityIQ completes some simple names itself.
    for (element, attribute) in
        class_attributes(cx).filter(|(_, it)| it.value.contains('.') && !has_token(it.value))
    {
        let Some(finding) = judge(cx, element, &attribute) else { continue };
        // One word on a class that could not be checked is enough; each failure needs its own repair.
        if finding.verdict == syntax::Verdict::Refuted || unchecked.insert(attribute.value) {
            out.push(finding.about(Subject::Class(attribute.value.to_string())));
        }
    }
}

fn class_attributes<'t>(cx: &ProjectContext<'t>) -> impl Iterator<Item = (Element<'t>, Attribute<'t>)> {
    let listed = cx.names.iter().filter(|it| it.name.kind == NameKind::Class).filter_map(|found| {
        Some((found.element, found.element.attributes().find(|it| it.value_span.contains(found.span))?))
    });
    let referred = cx.artifact.named("Reference").filter_map(|it| Some((it, it.find_attribute("class")?)));
    listed.chain(referred.filter(|(_, class)| !is_persistent_class(cx, class.value)))
}

/// Spares the classpath for nearly every reference. With no DTD, the reference has its own finding.
fn is_persistent_class(cx: &ProjectContext<'_>, class: &str) -> bool {
    let simple = class.strip_prefix("sailpoint.object.");
    simple.is_some_and(|simple| cx.snapshot.dtd().is_none_or(|dtd| dtd.element(simple).is_some()))
}

fn judge(cx: &ProjectContext<'_>, element: Element<'_>, attribute: &Attribute<'_>) -> Option<Diagnostic> {
    let (name, span) = (attribute.value.trim(), attribute.value_span);
    let claim = format!("there is no class `{name}` on the classpath");
    let doubt = match standing_of(cx.snapshot, name) {
        // Nothing is asked of the class but to exist, which its source shows, or the vendor's use of it.
        Standing::Found(_) | Standing::Uncertain(Uncertainty::Unbuilt | Uncertainty::UsedByVendor) => {
            return None;
        }
        Standing::Uncertain(doubt) => Some(doubt),
        Standing::Missing => None,
    };
    let doubt = match testimony_on_class(cx.snapshot, cx.path, element, attribute) {
        Testimony::Vouched => return None,
        _ if doubt.is_some() => {
            return Some(missing_class::finding(CLASS_ATTRIBUTE, span, name, claim, doubt));
        }
        Testimony::OnlyItself => Some("no other file of the install names it"),
        Testimony::Silent if CLASSPATH.shipped_separately.iter().any(|package| name.starts_with(package)) => {
            Some("it may come with a connector or module that is installed separately")
        }
        Testimony::Silent => may_come_from_a_plugin(cx, element).then_some("a plugin may supply it"),
    };
    let finding = match doubt {
        Some(doubt) => CLASS_ATTRIBUTE.unverifiable(span, format!("{claim}; {doubt}")),
        None => CLASS_ATTRIBUTE.refuted(span, claim),
    };
    let nearest = nearest_classes(cx.snapshot, name);
    Some(
        finding
            .with_nearest(span, nearest)
            .with_advice("pass the jar or plugin that holds it with --classpath"),
    )
}

fn may_come_from_a_plugin(cx: &ProjectContext<'_>, element: Element<'_>) -> bool {
    let object = cx.artifact.object_at(element.span()).map_or(element, |object| object.element);
    object.descendants().any(|it| it.attribute("key") == Some("pluginName"))
        || cx.snapshot.project_of(cx.path).is_some_and(|project| project.layout() == Layout::Plugin)
}
