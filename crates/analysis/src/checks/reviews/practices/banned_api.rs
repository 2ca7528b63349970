//! A class or method that the team has banned.

use syntax::Span;
use syntax::bsh::StmtKind;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Rating, Ruleset, Severity};
use crate::overrides::Ban;

pub(super) const CHECK: Check =
    Check::review("banned-api", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let Some(usual) = out.check.rating else { return };
    for ban in cx.team.iter().flat_map(|team| &team.bans) {
        let rating = Rating {
            ruleset: ban.ruleset.unwrap_or(usual.ruleset),
            severity: ban.severity.unwrap_or(usual.severity),
        };
        let name =
            ban.method.as_ref().map_or_else(|| ban.class.clone(), |method| format!("{}.{method}", ban.class));
        for span in places(cx, ban) {
            out.add(span, format!("the team has banned `{name}`: {}", ban.reason), ban.reason.as_str())
                .rating = Some(rating);
        }
    }
}

fn places(cx: &ScriptContext<'_>, ban: &Ban) -> Vec<Span> {
    let known = cx.snapshot.classpath().resolve(&ban.class).found();
    let class = known.map_or(ban.class.as_str(), |class| &class.name);
    if let Some(method) = &ban.method {
        return cx.calls_on(class, &[method]).map(|call| call.name.span).collect();
    }
    let is_imported = cx.script.stmts.iter().any(|stmt| {
        matches!(&stmt.kind, StmtKind::Import { name: Some(name), wildcard, .. }
            if name.dotted() == if *wildcard { java::package_of(class) } else { class })
    });
    let mentions = cx.model.class_uses().iter().filter(|it| match it.class.class() {
        Some(found) => found.name == class,
        None => it.written == class || is_imported && it.written == java::simple_name_of(class),
    });
    let mentions: Vec<Span> = mentions.map(|it| it.last_part).collect();
    if !mentions.is_empty() {
        return mentions;
    }
    // An instance can be had without naming its class.
    let calls =
        cx.all_calls().filter(|call| call.receiver.is_some_and(|it| cx.has_class(it) && cx.is_a(it, class)));
    calls.map(|call| call.name.span).collect()
}
