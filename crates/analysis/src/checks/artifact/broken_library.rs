//! A library that is loaded and does not parse, which fails every script that loads it.

use deployment::artifact::{key_of, lists_libraries};
use deployment::{Layer, ObjectLookup};
use syntax::xml::Element;
use syntax::{Span, Verdict};

use crate::checks::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Diagnostic, Stage, Subject};
use crate::references::References;

pub(super) const BROKEN_LIBRARY: Check =
    Check::new("broken-library", Stage::References).on(&[Hook::Artifact(check), Hook::Script(of_includes)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.artifact.named("Reference").filter_map(|reference| of_reference(cx, reference)));
}

fn of_reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    reference.parent().filter(|&list| lists_libraries(list))?;
    let key = key_of(reference)?;
    judge(cx.references, key.value, key.value_span)
}

fn of_includes(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    out.extend(cx.script.includes.iter().filter_map(|it| judge(cx.references, &it.name, it.span)));
}

fn judge(references: &References<'_>, key: &str, span: Span) -> Option<Diagnostic> {
    if !references.is_broken_library(key) {
        return None;
    }
    // Of several definitions, the one that was read may not be the one that this build deploys.
    let is_certain = references.outside("Rule", key).is_none_or(|resolution| {
        matches!(resolution, ObjectLookup::Found(_))
            && references.objects_named("Rule", key).definitions(Layer::Project, "Rule", key).len() <= 1
    });
    let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
    // The parser's message is left out: it could quote the value of a token in the other file.
    let message = format!("the library `{key}` does not parse, so no script that loads it can run");
    let finding = BROKEN_LIBRARY.finding(verdict, span, message).about(Subject::object("Rule", key));
    Some(finding.with_advice("check the library itself, and correct its syntax error"))
}
