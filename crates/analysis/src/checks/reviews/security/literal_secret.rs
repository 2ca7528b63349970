//! A password, key or token that is written in the source.

use beanshell::{Call, Written};
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Literal};
use syntax::secrets::{could_be_secret, is_secret_name, is_secret_value};

use crate::checks::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Ruleset, Severity, Subject};

pub(crate) const CHECK: Check = Check::review("literal-secret", Ruleset::Security, Severity::High)
    .on(&[Hook::Script(check), Hook::Artifact(check_entries)]);

const MESSAGE: &str = "a secret is written here in clear, for anyone who can read the object or its history";
const ADVICE: &str =
    "change the secret; keep the new one encrypted in an Application or Configuration, or in a build token";

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let named = cx.model.variables.iter().filter(|(_, variable)| is_secret_name(&variable.name));
    let assigned = named.flat_map(|(_, variable)| &variable.writes).filter_map(|write| match write.value {
        Written::Value(value) => Some(value),
        _ => None,
    });
    // `PASSWORD = "password"` names a key.
    let assigned = assigned.filter(|&value| !cx.string(value).is_some_and(is_key_name));
    let passed = cx.all_calls().filter_map(|call| secret_argument(cx, &call));
    let held = assigned.chain(passed).flat_map(|value| cx.sources(value));
    let held = held.filter(|&id| cx.string(id).is_some_and(could_be_secret));
    let evident = cx.script.expr_ids().filter(|&id| {
        matches!(&cx.script[id].kind, ExprKind::Literal(Literal::String(text)) if is_secret_value(text))
    });
    let mut literals: Vec<Span> = held.chain(evident).map(|id| cx.script[id].span).collect();
    literals.sort_unstable();
    literals.dedup();
    for quoted in literals {
        out.add(Span { start: quoted.start + 1, end: quoted.end - 1 }, MESSAGE, ADVICE).subject =
            Some(Subject::Secret);
    }
}

fn is_key_name(text: &str) -> bool {
    is_secret_name(text) && !text.contains(|c: char| c.is_ascii_digit() || "@!#".contains(c))
}

fn secret_argument(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<ExprId> {
    let names_secret = |key| {
        cx.string(key)
            .or_else(|| cx.last_name(key).filter(|_| cx.is_constant(key)))
            .is_some_and(is_secret_name)
    };
    match (call.name.text.as_str(), call.args) {
        ("getConnection", &[.., _, _, password]) => Some(password),
        ("UsernamePasswordCredentials" | "PasswordAuthentication" | "authenticate", &[_, password]) => {
            Some(password)
        }
        ("encrypt", &[password]) => Some(password),
        ("AttributeRequest", &[key, .., value]) if names_secret(key) => Some(value),
        (name, &[key, value])
            if ["put", "set", "add"].iter().any(|verb| name.starts_with(verb)) && names_secret(key) =>
        {
            Some(value)
        }
        (name, &[value]) if name.starts_with("set") && is_secret_name(name) => Some(value),
        _ => None,
    }
}

/// The same fault in an attribute map: `<entry key="password" value="…"/>`.
fn check_entries(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for entry in cx.artifact.named("entry") {
        let Some(value) = entry.find_attribute("value") else { continue };
        let is_named = entry.attribute("key").is_some_and(is_secret_name);
        // A connector's template holds the vendor's samples.
        let is_a_sample = || entry.ancestors().any(|it| it.attribute("key") == Some("applicationTemplates"));
        if is_named && could_be_secret(value.value) && !is_key_name(value.value) && !is_a_sample()
            || is_secret_value(value.value)
        {
            out.add(
                value.value_span,
                MESSAGE,
                "change the secret; put a build token here, or the output of `encrypt` in the console",
            )
            .subject = Some(Subject::Secret);
        }
    }
}
