//! A Rule whose type does not exist, or whose `<Signature>` contradicts that type's contract.

use deployment::contracts::Contract;
use deployment::{Install, Version};
use syntax::suggest::nearest;
use syntax::text::listed;
use syntax::xml::{Attribute, Element};

use crate::Stage;
use crate::checks::ArtifactContext;
use crate::diagnostic::{Check, Diagnostic, Lack};

const UNKNOWN_TYPE: Check = Check::new("unknown-rule-type", Stage::Signature);
const MISMATCH: Check = Check::new("signature-mismatch", Stage::Signature);

/// The last version whose rule types the bundled contracts cover.
const NEWEST_BUNDLED: Version = Version { major: 8, minor: 5, patch: 0 };

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Vec<Diagnostic>) {
    for rule in cx.artifact.objects_of("Rule") {
        let Some(rule_type) = rule.find_attribute("type") else { continue };
        match (unknown_type(cx, &rule_type), cx.snapshot.contracts().get(rule_type.value)) {
            (Some(finding), _) => out.push(finding.about(rule_type.value)),
            (None, Some(contract)) => out.extend(mismatches(cx, *rule, contract)),
            (None, None) => {}
        }
    }
}

fn unknown_type(cx: &ArtifactContext<'_>, attribute: &Attribute<'_>) -> Option<Diagnostic> {
    let (name, span) = (attribute.value.trim(), attribute.value_span);
    let contracts = cx.snapshot.contracts();
    let has_contract = contracts.get(name).is_some();
    let Some(legal) = cx.snapshot.dtd_rule_types() else {
        if has_contract {
            return None;
        }
        let version = cx.snapshot.install().and_then(Install::version);
        let near = nearest(name, contracts.rule_types(), 3);
        let message = format!("`{name}` is not a rule type in any version up to {}", NEWEST_BUNDLED);
        let finding = match version
            .is_some_and(|it| (it.major, it.minor) > (NEWEST_BUNDLED.major, NEWEST_BUNDLED.minor))
        {
            true => UNKNOWN_TYPE.unverifiable(span, message).lacking(Lack::Dtd),
            false => UNKNOWN_TYPE.refuted(span, message),
        };
        return Some(finding.with_nearest(span, near).with_advice("choose a type with `iiq_rule_catalog`"));
    };
    if legal.iter().all(|it| it != name) {
        let finding = UNKNOWN_TYPE.refuted(span, format!("this install has no rule type `{name}`"));
        return Some(
            finding
                .with_nearest(span, nearest(name, legal.iter().map(|it| it.as_str()), 3))
                .with_advice("choose a type with `iiq_rule_catalog`"),
        );
    }
    (!has_contract).then(|| {
        UNKNOWN_TYPE.unverifiable(span, format!("nothing says what a `{name}` rule receives and returns"))
    })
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
                MISMATCH.advisory(name.value_span, message).about(name.value).with_advice("delete this input")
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
                .about(name.value)
                .with_nearest(declared.value_span, [real])
        })
    };
    inputs.into_iter().flat_map(Element::children).filter_map(mismatch).collect()
}
