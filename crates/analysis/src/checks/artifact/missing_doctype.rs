//! A file that the importer cannot validate, because it does not name `sailpoint.dtd`.

use syntax::Fix;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};

pub const MISSING_DOCTYPE: Check = Check::new("missing-doctype", Stage::XmlDtd).on(&[Hook::Artifact(check)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let root = cx.artifact.tree.root();
    let wanted = format!(r#"<!DOCTYPE {} PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#, root.name());
    let Some(doctype) = cx.artifact.tree.doctype() else {
        let at = cx.artifact.tree.doctype_insertion_point();
        let line = format!("{wanted}\n");
        let finding = MISSING_DOCTYPE
            .refuted(root.name_span(), "there is no DOCTYPE, so the importer rejects this file");
        return out.push(finding.about(Subject::Markup(root.name().to_string())).with_fix(Fix::safe(
            format!("add `{wanted}` above the root element"),
            at,
            line,
        )));
    };
    let names_the_dtd =
        [doctype.public_id, doctype.system_id].into_iter().flatten().any(|id| id.ends_with("sailpoint.dtd"));
    let finding = match doctype.system_id {
        _ if names_the_dtd && doctype.name == root.name() => return,
        _ if names_the_dtd => {
            let message =
                format!("the DOCTYPE announces `{}`, but the root is `{}`", doctype.name, root.name());
            // Unless the DTD knows the root, the root may be what is misspelt.
            let safe = cx.snapshot.dtd().is_some_and(|dtd| dtd.element(root.name()).is_some());
            let title = format!("announce `{}`", root.name());
            let fix = Fix { safe, ..Fix::guess(title, doctype.name_span, root.name()) };
            return out.push(MISSING_DOCTYPE.refuted(doctype.name_span, message).with_fix(fix));
        }
        None if doctype.internal_subset.is_none() => MISSING_DOCTYPE.refuted(
            doctype.span,
            "the DOCTYPE names no DTD, so the importer finds every element undeclared",
        ),
        _ => MISSING_DOCTYPE.unverifiable(
            doctype.span,
            "the DOCTYPE does not name `sailpoint.dtd`, so the importer may use another DTD",
        ),
    };
    out.push(finding.with_fix(Fix::guess(format!("write `{wanted}`"), doctype.span, wanted)));
}
