//! A class or method that the team has banned.

use syntax::Span;
use syntax::bsh::StmtKind;

use crate::reviews::{Ban, Rating};
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("banned-api", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let usual = out.rating;
    for ban in code.snapshot.overrides().iter().flat_map(|team| &team.bans) {
        let rating = Rating {
            ruleset: ban.ruleset.unwrap_or(usual.ruleset),
            severity: ban.severity.unwrap_or(usual.severity),
        };
        let name =
            ban.method.as_ref().map_or_else(|| ban.class.clone(), |method| format!("{}.{method}", ban.class));
        for span in places(code, ban) {
            out.add(span, format!("the team has banned `{name}`: {}", ban.reason), ban.reason.as_str())
                .rating = Some(rating);
        }
    }
}

fn places(code: &Code<'_>, ban: &Ban) -> Vec<Span> {
    let known = code.snapshot.classpath().resolve(&ban.class).found();
    let class = known.map_or(ban.class.as_str(), |class| &class.name);
    if let Some(method) = &ban.method {
        return code.calls_on(class, &[method]).map(|call| call.name.span).collect();
    }
    let is_imported = code.script.stmts.iter().any(|stmt| {
        matches!(&stmt.kind, StmtKind::Import { name: Some(name), wildcard, .. }
            if name.dotted() == if *wildcard { java::package_of(class) } else { class })
    });
    let mentions = code.model.class_uses().iter().filter(|it| match it.class.class() {
        Some(found) => found.name == class,
        None => it.written == class || is_imported && it.written == java::simple_name_of(class),
    });
    let mentions: Vec<Span> = mentions.map(|it| it.last_part).collect();
    if !mentions.is_empty() {
        return mentions;
    }
    // An instance can be had without naming its class.
    let calls = code
        .all_calls()
        .filter(|call| call.receiver.is_some_and(|it| code.has_class(it) && code.is_a(it, class)));
    calls.map(|call| call.name.span).collect()
}
