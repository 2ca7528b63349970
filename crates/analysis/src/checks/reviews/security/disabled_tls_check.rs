//! A TLS connection that accepts any certificate or any host name.

use syntax::bsh::{ExprKind, Literal, Method, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("disabled-tls-check", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

const ADVICE: &str = "remove it, and import the server's certificate into the JVM's trust store";
const ACCEPT_ALL: [&str; 5] = [
    "NoopHostnameVerifier",
    "AllowAllHostnameVerifier",
    "ALLOW_ALL_HOSTNAME_VERIFIER",
    "TrustAllStrategy",
    "TrustSelfSignedStrategy",
];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for stmt in &cx.script.stmts {
        if let StmtKind::Method(method) = &stmt.kind
            && accepts_anything(cx, method)
        {
            out.add(
                method.name.span,
                format!("this `{}` accepts any server, so the traffic can be intercepted", method.name.text),
                ADVICE,
            );
        }
    }
    for expr in &cx.script.exprs {
        let name = match &expr.kind {
            ExprKind::Name(name) | ExprKind::Field { name, .. } => Some(name),
            ExprKind::New { ty, .. } => ty.name.parts.last(),
            _ => None,
        };
        if let Some(name) = name.filter(|name| ACCEPT_ALL.contains(&name.text.as_str())) {
            out.add(
                name.span,
                format!("`{}` turns a TLS check off, so the traffic can be intercepted", name.text),
                ADVICE,
            );
        }
    }
}

fn accepts_anything(cx: &ScriptContext<'_>, method: &Method) -> bool {
    let Some(StmtKind::Block(body)) = method.body.map(|body| &cx.script[body].kind) else { return false };
    let kinds = || body.iter().map(|&id| &cx.script[id].kind);
    let returns_true = || matches!(kinds().next(), Some(StmtKind::Return(Some(value))) if cx.script[*value].kind == ExprKind::Literal(Literal::Bool(true)));
    match (method.name.text.as_str(), &method.params[..]) {
        ("checkServerTrusted", _) => {
            kinds().all(|kind| matches!(kind, StmtKind::Empty | StmtKind::Return(None)))
        }
        ("verify", [_, session]) => {
            session.ty.as_ref().is_none_or(|ty| ty.name.dotted().ends_with("SSLSession")) && returns_true()
        }
        ("isTrusted", [_, _]) => returns_true(),
        _ => false,
    }
}
