//! The finding for a class that is not on the classpath, which imports and uses share, and for one that is there
//! only as it was before an edit.

use beanshell::Resolution;
use deployment::EditedSource;
use deployment::api::Uncertainty;
use java::{Class, Method};
use rustc_hash::FxHashMap;
use syntax::Span;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};

pub(super) const UNBUILT: Check =
    Check::new("unbuilt-class", Stage::Members).on(&[Hook::Script(lost_members)]);

pub(crate) fn finding(
    check: Check,
    span: Span,
    name: &str,
    claim: String,
    doubt: Option<Uncertainty>,
) -> Diagnostic {
    let Some(doubt) = doubt else { return check.refuted(span, claim) };
    let uncertain = check.unverifiable(span, format!("{claim}; {doubt}"));
    match doubt {
        Uncertainty::Unbuilt => UNBUILT
            .unverifiable(span, format!("`{name}` was not checked: {doubt}"))
            .with_advice("build it, and pass the result with --classpath"),
        Uncertainty::SuppliedBy(_) => uncertain.with_advice("pass the jar that holds it with --classpath"),
        Uncertainty::IncompleteClasspath => uncertain.lacking(Lack::Classpath),
        Uncertainty::Unreadable(_) => check
            .unverifiable(span, format!("`{name}` could not be inspected: {doubt}"))
            .lacking(Lack::Classpath),
        // The name is settled. What is left open is what the script does with the class.
        Uncertainty::UsedByVendor => Diagnostic {
            stage: Stage::Members,
            ..check.unverifiable(span, format!("`{name}` was not checked: {doubt}")).lacking(Lack::Classpath)
        },
    }
}

/// Members that only stale bytecode has. The next build deploys the source.
fn lost_members(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if cx.snapshot.projects().is_empty() {
        return;
    }
    let mut sources = FxHashMap::default();
    let mut is_lost = |class: &Class, name: &str, method: Option<&Method>| {
        let source =
            sources.entry(class.name.clone()).or_insert_with(|| EditedSource::of(cx.snapshot, class));
        source
            .as_ref()
            .is_some_and(|it| !method.map_or_else(|| it.mentions(name), |method| it.declares(class, method)))
    };
    for id in cx.script.expr_ids() {
        let owner = match cx.model.resolution(id) {
            Some(Resolution::Field(it)) if is_lost(it.class, &it.member.name, None) => Some(it.class),
            Some(Resolution::Methods(overloads))
                if overloads.iter().all(|it| is_lost(it.class, &it.member.name, Some(it.member))) =>
            {
                overloads.first().map(|it| it.class)
            }
            _ => None,
        };
        let Some((owner, (name, _))) = owner.and_then(|owner| Some((owner, cx.member(id)?))) else {
            continue;
        };
        let message = format!(
            "the bytecode of `{}` has this `{}`, and its source, which is newer, is not seen to",
            owner.source_name(),
            name.text
        );
        let finding = UNBUILT.unverifiable(name.span, message).about(Subject::Member(name.text.to_string()));
        out.push(finding.likely().with_advice("build the project, and check again"));
    }
}
