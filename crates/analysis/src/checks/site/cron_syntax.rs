//! A cron expression that Quartz refuses.

use std::time::SystemTime;

use deployment::ssb::has_token;
use syntax::Span;
use syntax::cron::{Quartz, Version};

use crate::checks::{Check, Findings, Hook};
use crate::context::SiteContext;
use crate::finding::{Diagnostic, Stage};
use crate::sites::Language;

pub(super) const CRON_SYNTAX: Check =
    Check::new("cron-syntax", Stage::References).on(&[Hook::Site(Language::Cron, check)]);

const SECONDS_IN_A_YEAR: u64 = 31_556_952;

fn check(cx: &SiteContext<'_>, out: &mut Findings<'_>) {
    if has_token(cx.text) {
        let message = "the schedule was not checked: a token in it has no value";
        return out.push(CRON_SYNTAX.unverifiable(Span::new(0, cx.text.len()), message));
    }
    let this_year =
        1970 + SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs() / SECONDS_IN_A_YEAR) as i32;
    let errors = |version| Quartz { version, this_year }.errors(cx.text);
    let known = cx.snapshot.library_release(&["quartz"]).and_then(Version::numbered);
    // The newer release refuses all that the older does.
    let certain = errors(known.unwrap_or(Version::V2_2));
    for error in errors(known.unwrap_or(Version::V2_3)) {
        let finding = if error.past_limit {
            CRON_SYNTAX.unverifiable(error.span, &error.message).unread("shorten the expression")
        } else if certain.iter().any(|it| it.span == error.span) {
            CRON_SYNTAX.refuted(error.span, &error.message)
        } else {
            let message = format!(
                "{} That is so in Quartz 2.3, and the install's release is not known.",
                error.message
            );
            CRON_SYNTAX.unverifiable(error.span, message).likely()
        };
        out.push(error.fix.into_iter().fold(finding, Diagnostic::with_fix));
    }
}
