//! A library that is loaded and does not parse, which fails every script that loads it.

use syntax::Span;
use syntax::xml::Element;

use crate::analysis::References;
use crate::checks::{ArtifactContext, ScriptContext};
use crate::diagnostic::{Check, Diagnostic};
use crate::grounding::{Layer, Resolution, Snapshot};
use crate::{Stage, Verdict};

const BROKEN_LIBRARY: Check = Check::new("broken-library", Stage::References);

const LIBRARY_LISTS: [&str; 3] = ["ReferencedRules", "RuleLibraries", "Includes"];

pub(super) fn of_reference(cx: &ArtifactContext<'_>, reference: Element<'_>) -> Option<Diagnostic> {
    reference.parent().filter(|list| LIBRARY_LISTS.contains(&list.name()))?;
    let key = reference.find_attribute("name").or_else(|| reference.find_attribute("id"))?;
    judge(cx.snapshot, cx.references, key.value, key.value_span)
}

pub(super) fn of_includes(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    out.extend(
        cx.script.includes.iter().filter_map(|it| judge(cx.snapshot, cx.references, &it.name, it.span)),
    );
}

fn judge(snapshot: &Snapshot, references: &References<'_>, key: &str, span: Span) -> Option<Diagnostic> {
    if !references.is_broken_library(key) {
        return None;
    }
    // Of several definitions, the one that was read may not be the one that this build deploys.
    let is_certain = references.outside("Rule", key).is_none_or(|resolution| {
        matches!(resolution, Resolution::Found(_))
            && snapshot.objects().definitions(Layer::Project, "Rule", key).len() <= 1
    });
    let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
    // The parser's message is left out: it could quote the value of a token in the other file.
    let message = format!("the library `{key}` does not parse, so no script that loads it can run");
    let finding = BROKEN_LIBRARY.finding(verdict, span, message).about(format!("Rule:{key}"));
    Some(finding.with_advice("check the library itself, and correct its syntax error"))
}
