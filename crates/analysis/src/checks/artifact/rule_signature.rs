//! A Rule whose type does not exist, or whose `<Signature>` contradicts that type's contract.

use deployment::contracts::{BUNDLED_RELEASE, Contract};
use deployment::{Install, Snapshot};
use syntax::Span;
use syntax::suggest::related;
use syntax::text::listed;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject, Topic};

pub(super) const UNKNOWN_TYPE: Check =
    Check::new("unknown-rule-type", Stage::Signature).on(&[Hook::Artifact(check)]);
pub(super) const MISMATCH: Check = Check::new("signature-mismatch", Stage::Signature);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for rule in cx.artifact.objects_of("Rule") {
        let Some(rule_type) = rule.find_attribute("type") else { continue };
        let (name, span) = (rule_type.value.trim(), rule_type.value_span);
        match (unknown_rule_type(cx.snapshot, name, span), cx.snapshot.contracts().get(name)) {
            (Some(finding), _) => out.push(finding),
            (None, Some(contract)) => out.extend(mismatches(cx, *rule, contract)),
            (None, None) => {
                let message = format!("nothing says what a `{name}` rule receives and returns");
                out.push(UNKNOWN_TYPE.unverifiable(span, message).about(Subject::RuleType(name.to_string())));
            }
        }
    }
}

/// None when the type exists. `span` is where the name stands.
pub fn unknown_rule_type(snapshot: &Snapshot, name: &str, span: Span) -> Option<Diagnostic> {
    let (in_dtd, (major, minor)) = (snapshot.dtd_rule_types(), BUNDLED_RELEASE);
    let known: Vec<&str> = match in_dtd {
        Some(legal) => legal.iter().map(|it| it.as_str()).collect(),
        None => snapshot.contracts().rule_types().collect(),
    };
    if known.contains(&name) {
        return None;
    }
    let is_covered = || {
        snapshot
            .install()
            .and_then(Install::version)
            .is_some_and(|it| (it.major, it.minor) <= BUNDLED_RELEASE)
    };
    let unbundled = format!("`{name}` is not a rule type in any version up to {major}.{minor}");
    let finding = if known.iter().any(|it| it.eq_ignore_ascii_case(name)) {
        UNKNOWN_TYPE.refuted(span, format!("there is no rule type `{name}`: letter case matters"))
    } else if snapshot.contracts().get(name).is_some() {
        UNKNOWN_TYPE.refuted(
            span,
            format!("other versions have the rule type `{name}`, but this install's DTD does not"),
        )
    } else if in_dtd.is_some() {
        UNKNOWN_TYPE.refuted(span, format!("this install has no rule type `{name}`"))
    } else if is_covered() {
        UNKNOWN_TYPE.refuted(span, unbundled)
    } else {
        UNKNOWN_TYPE
            .unverifiable(span, unbundled + ", and there is no DTD to say whether yours has it")
            .lacking(Lack::Dtd)
    };
    let finding =
        finding.about(Subject::RuleType(name.to_string())).with_nearest(span, related(name, known, 3));
    Some(finding.with_advice("choose one of the install's rule types").seeing(Topic::RuleTypes))
}

/// A signature is documentation: IdentityIQ neither reads nor enforces it.
fn mismatches(cx: &ArtifactContext<'_>, rule: Element<'_>, contract: &Contract) -> Vec<Diagnostic> {
    let inputs = rule.child("Signature").and_then(|signature| signature.child("Inputs"));
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let mismatch = |input: Element<'_>| {
        let name = input.find_attribute("name")?;
        let Some(passed) = contract.injected().find(|passed| passed.name == name.value) else {
            // An input that the script does read gets a finding of its own.
            let names = || contract.injected().map(|passed| passed.name.as_str());
            let is_idle = contract.closed && !source.contains(name.value);
            return is_idle.then(|| {
                let message = format!(
                    "a {} rule is not passed `{}`, only {}",
                    contract.rule_type,
                    name.value,
                    listed(names(), 12)
                );
                MISMATCH
                    .advisory(name.value_span, message)
                    .about(Subject::Variable(name.value.to_string()))
                    .with_advice("delete this input")
            });
        };
        let declared = input.find_attribute("type")?;
        let real = passed.java_type.as_deref()?.split('<').next()?;
        let classpath = cx.snapshot.classpath();
        let classes = beanshell::Classes::new(classpath);
        let is_unrelated = declared.value.contains('.')
            && classes.is_subtype(declared.value, real) == Some(false)
            && classes.is_subtype(real, declared.value) == Some(false);
        is_unrelated.then(|| {
            let message = format!("`{}` is a `{real}`, not a `{}`", name.value, declared.value);
            MISMATCH
                .advisory(declared.value_span, message)
                .about(Subject::Variable(name.value.to_string()))
                .with_nearest(declared.value_span, [real])
        })
    };
    inputs.into_iter().flat_map(Element::children).filter_map(mismatch).collect()
}
