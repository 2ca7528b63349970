//! An `ImportAction` that the importer skips, with only a line in its log.

use deployment::facts::traits_of;
use deployment::ssb::has_token;
use syntax::suggest::nearest;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};

pub(super) const IGNORED: Check =
    Check::new("ignored-import-action", Stage::References).on(&[Hook::Artifact(check)]);

const ACTIONS: [&str; 8] = [
    "connectorRegistryUpdateAction",
    "execute",
    "include",
    "installPlugin",
    "logConfig",
    "merge",
    "mergeConnectorRegistry",
    "mergeIfNull",
];

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    cx.artifact.actions.iter().for_each(|&action| of_action(action, out));
}

fn of_action(action: Element<'_>, out: &mut Findings<'_>) {
    let Some(name) = action.find_attribute("name") else {
        let finding =
            IGNORED.advisory(action.name_span(), "this `ImportAction` has no name, so it does nothing");
        return out.push(finding.with_advice("add `name=\"merge\"`, or the action that was meant"));
    };
    if !ACTIONS.contains(&name.value) && !has_token(name.value) {
        let message = format!("the importer has no action `{}`, and skips it", name.value);
        let finding =
            IGNORED.advisory(name.value_span, message).about(Subject::Markup(name.value.to_string()));
        out.push(finding.with_nearest(name.value_span, nearest(name.value, ACTIONS, 1)));
    }
    if !matches!(name.value, "merge" | "mergeIfNull") {
        return;
    }
    for fragment in action.children().filter(|it| !traits_of(it.name()).mergeable) {
        let message = format!("the importer cannot merge `{}` objects, and skips this one", fragment.name());
        let finding = IGNORED
            .advisory(fragment.name_span(), message)
            .about(Subject::Markup(fragment.name().to_string()));
        out.push(finding.with_advice("import the whole object, outside the `ImportAction`"));
    }
}
