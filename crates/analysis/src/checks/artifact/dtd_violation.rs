//! What the install's DTD does not allow.

use syntax::dtd::{Dtd, MAX_VIOLATIONS, Violation, ViolationKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject, Topic};

pub(crate) const VIOLATION: Check = Check::new("dtd-violation", Stage::XmlDtd).on(&[Hook::Artifact(check)]);
pub const MISSING_DTD: Check = Check::new("missing-dtd", Stage::XmlDtd);

const MAX_ALTERNATIVES: usize = 40;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let Some(dtd) = cx.snapshot.dtd() else {
        let cause = cx.snapshot.dtd_error().map(|error| format!(": {error}")).unwrap_or_default();
        let message = format!("there is no DTD to validate this against{cause}");
        let finding = MISSING_DTD.unverifiable(cx.artifact.tree.root().name_span(), message);
        let advice = "pass an install with --iiq and run `iiq-ground dtd`, or pass a DTD with --dtd";
        return out.push(finding.with_advice(advice).lacking(Lack::Dtd));
    };
    // The DOCTYPE has a check of its own, which needs no DTD.
    let is_about_content =
        |it: &Violation| !matches!(it.kind, ViolationKind::RootMismatch | ViolationKind::NoDtd);
    let violations = dtd.validate(cx.artifact.tree);
    if violations.len() >= MAX_VIOLATIONS {
        let message = format!("validation stopped at the limit of {MAX_VIOLATIONS} violations");
        let finding = VIOLATION.unverifiable(cx.artifact.tree.root().name_span(), message);
        out.push(finding.unread("mend those that were found"));
    }
    out.extend(violations.into_iter().filter(is_about_content).map(|violation| finding(dtd, violation)));
}

fn finding(dtd: &Dtd, violation: Violation) -> Diagnostic {
    let subject = Subject::Markup(violation.attribute.unwrap_or_else(|| violation.element.clone()));
    let may_be_cut_off =
        violation.kind == ViolationKind::UndeclaredAttribute && dtd.open_ended() == Some(&violation.element);
    if may_be_cut_off || !violation.kind.is_certain() {
        let doubt = if may_be_cut_off { ", but the DTD ends there and may be cut off" } else { "" };
        let finding = VIOLATION.unverifiable(violation.span, violation.message + doubt).about(subject);
        return finding.unread("make the DTD again with `iiq-ground dtd --force`");
    }
    let mut finding = VIOLATION.refuted(violation.span, violation.message).about(subject);
    finding.fixes.extend(violation.fix);
    let others = violation.legal.into_iter().filter(|legal| Some(legal) != violation.nearest.as_ref());
    finding.alternatives =
        violation.nearest.clone().into_iter().chain(others).take(MAX_ALTERNATIVES).collect();
    if finding.fixes.is_empty() {
        finding =
            finding.with_advice("see what the DTD allows here").seeing(Topic::Element(violation.element));
    }
    finding
}
