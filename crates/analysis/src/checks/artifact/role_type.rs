//! A role that has what its type forbids, or that uses another role in a way that that one's type forbids.

use deployment::artifact::key_of;
use deployment::model::{ObjectConfig, RoleType};
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};

pub(super) const ROLE_TYPE: Check =
    Check::new("role-type-mismatch", Stage::References).on(&[Hook::Artifact(check)]);

/// An element of a role, the flag that forbids it, and the flag that keeps a role from being listed in it.
const PARTS: [(&str, &str, Option<&str>); 5] = [
    ("Profiles", "noProfiles", None),
    ("Selector", "noAssignmentSelector", None),
    ("Permits", "noPermits", Some("notPermittable")),
    ("Requirements", "noRequirements", Some("notRequired")),
    ("Inheritance", "noSupers", Some("noSubs")),
];

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let mut roles = cx.artifact.objects_of("Bundle").peekable();
    if roles.peek().is_none() {
        return;
    }
    let types = cx.references.ask(|deployment| {
        let config = deployment.get::<ObjectConfig>("Bundle").filter(|it| !it.is_contested);
        config.map(|it| it.role_types.clone()).unwrap_or_default()
    });
    roles.for_each(|role| of_role(cx, &types, *role, out));
}

fn of_role(cx: &ArtifactContext<'_>, types: &[RoleType], role: Element<'_>, out: &mut Findings<'_>) {
    let forbids =
        |ty: &str, flag: &str| types.iter().any(|it| it.name == ty && it.flags.iter().any(|it| it == flag));
    for (name, flag, listed_flag) in PARTS {
        let Some(part) = role.child(name).filter(|&part| has_content(part)) else { continue };
        if let Some(ty) = role.attribute("type").filter(|ty| forbids(ty, flag)) {
            let message = format!("the role type `{ty}` has `{flag}`, and this role has `{name}`");
            let finding = ROLE_TYPE.advisory(part.name_span(), message).about(Subject::Markup(name.into()));
            out.push(finding.with_advice("remove it, or give the role a type that allows it"));
            continue;
        }
        let Some(flag) = listed_flag else { continue };
        for other in part.children().filter_map(key_of) {
            let Some(ty) = cx.references.type_of("Bundle", other.value).filter(|ty| forbids(ty, flag)) else {
                continue;
            };
            let message = format!("`{}` is of the role type `{ty}`, which has `{flag}`", other.value);
            let finding = ROLE_TYPE.advisory(other.value_span, message);
            let advice = format!("take it out of `{name}`, or give it a type that allows this");
            out.push(finding.about(Subject::object("Bundle", other.value)).with_advice(advice));
        }
    }
}

/// The role editor leaves an empty selector behind.
fn has_content(part: Element<'_>) -> bool {
    part.descendants().any(|it| it.name() != "IdentitySelector")
}
