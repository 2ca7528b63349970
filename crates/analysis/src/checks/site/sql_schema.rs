//! SQL that a script runs against IdentityIQ's own tables, and that the schema contradicts.

use database::sql::{self, FindingKind};
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::SiteContext;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::sites::Language;

pub(super) const SQL_SCHEMA: Check =
    Check::new("sql-schema", Stage::References).on(&[Hook::Site(Language::Sql, check)]);

fn check(cx: &SiteContext<'_>, out: &mut Findings<'_>) {
    if cx.text.to_ascii_lowercase().contains("spt_") {
        let found = sql::verify(cx.snapshot.schema(), cx.text, None).findings.into_iter();
        out.extend(found.filter_map(|found| finding(cx, found)));
    }
}

fn finding(cx: &SiteContext<'_>, found: sql::Finding) -> Option<Diagnostic> {
    let verdict = match (found.verdict, found.code) {
        (_, FindingKind::UnreadSql) if cx.text.len() > sql::MAX_SQL_BYTES => {
            return Some(SQL_SCHEMA.unverifiable(found.span, found.message).unread("split the statement"));
        }
        (_, FindingKind::NoSchema) if !cx.snapshot.schema().failures().is_empty() => {
            let message = "the SQL was not checked: the install's database scripts cannot be read";
            let advice = "restore the scripts that `iiq-ground status` names";
            return Some(SQL_SCHEMA.unverifiable(found.span, message).unread(advice));
        }
        (Verdict::Confirmed | Verdict::Unverifiable, _) => return None,
        // A deployment may add tables under the vendor's prefix, and only a near miss looks like a slip.
        (_, FindingKind::UnknownTable) if found.suggestions.is_empty() => return None,
        (_, FindingKind::UnknownTable) => Verdict::Advisory,
        (verdict, _) => verdict,
    };
    let subject = Subject::Sql(cx.text[found.span.range()].to_owned());
    let finding = SQL_SCHEMA.finding(verdict, found.span, found.message).about(subject);
    // Wrapping one side in `UPPER()` alone would change which rows match.
    let is_a_name = !matches!(found.code, FindingKind::MissedUpperIndex | FindingKind::NeedlessUpper);
    Some(if is_a_name { finding.with_nearest(found.span, found.suggestions) } else { finding })
}
