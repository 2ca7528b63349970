//! XML that is not well-formed.

use syntax::Verdict;
use syntax::xml::{XmlError, XmlErrorKind};

use crate::checks::Check;
use crate::finding::{Diagnostic, Stage, Subject};

pub const MALFORMED_XML: Check = Check::new("malformed-xml", Stage::XmlDtd);

pub(crate) fn malformed(error: XmlError) -> Diagnostic {
    let verdict = if error.kind.is_certain() { Verdict::Refuted } else { Verdict::Unverifiable };
    let mut finding = MALFORMED_XML.finding(verdict, error.span, error.message);
    finding.subject = (error.kind == XmlErrorKind::RawScript).then_some(Subject::RawScript);
    finding.fixes.extend(error.fix);
    match error.kind {
        kind if kind.is_certain() => finding,
        XmlErrorKind::ExternalEntity => finding.unread("put the other file's text in its place"),
        XmlErrorKind::TooDeep | XmlErrorKind::TooLarge => finding.unread("split it into smaller files"),
        _ => finding.unread("write it out as plain XML"),
    }
}
