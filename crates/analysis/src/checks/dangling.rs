//! The finding for an object that is named and cannot be found, wherever it is named.

use deployment::artifact::Name;
use deployment::facts::{NameKind, OnMiss};
use deployment::model::Configuration;
use deployment::{Ignorance, ObjectLookup};
use syntax::suggest::is_misspelling;
use syntax::xml::Element;
use syntax::{Span, Verdict};

use super::DANGLING_REFERENCE;
use crate::finding::{Diagnostic, Lack, Subject};
use crate::references::{References, is_identityiq};

/// For an object that a string names. None for a name of another kind.
pub(crate) fn judge_name(references: &References<'_>, name: &Name, span: Span) -> Option<Diagnostic> {
    let NameKind::Object(class) = &name.kind else { return None };
    if class == "Application" && is_identityiq(&name.text) {
        return None;
    }
    let mut finding = judge(references, class, &name.text, span)?;
    if name.may_be_a_setting && is_a_setting(references, &name.text) {
        return None;
    }
    let is_absent = finding.verdict == Verdict::Refuted;
    if is_absent && is_an_id(&name.text) {
        // A clean export has no ids, so an id that is missing from it proves nothing.
        finding.verdict = Verdict::Unverifiable;
        finding.fixes.clear();
        return Some(finding.with_advice("refer to it by name: ids differ between environments"));
    }
    match name.on_miss {
        OnMiss::Refuted if is_absent && name.is_overridable => {
            finding.message += ", unless a caller gives the variable another value";
        }
        OnMiss::Refuted => return Some(finding),
        // Such a name may never be used, so that it could not be checked is not worth a word.
        _ if !is_absent && !finding.is_likely => return None,
        OnMiss::NearMiss if finding.alternatives.is_empty() => return None,
        OnMiss::Likely | OnMiss::NearMiss => finding.lacks = None,
    }
    finding.verdict = Verdict::Unverifiable;
    Some(finding.likely())
}

fn is_a_setting(references: &References<'_>, key: &str) -> bool {
    references.ask(|deployment| {
        deployment.get::<Configuration>("SystemConfiguration").is_some_and(|it| it.keys.get(key).is_some())
    })
}

fn is_an_id(key: &str) -> bool {
    key.len() == 32 && key.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// `span` is the name's own text.
pub(crate) fn judge(references: &References<'_>, class: &str, key: &str, span: Span) -> Option<Diagnostic> {
    judge_within(references, None, class, key, span)
}

/// The same for a name in this element. An object does not refer to itself, so those around it are not offered.
pub(crate) fn judge_within(
    references: &References<'_>,
    element: Option<Element<'_>>,
    class: &str,
    key: &str,
    span: Span,
) -> Option<Diagnostic> {
    let class = java::simple_name_of(class);
    let suggestions = || {
        let around = || element.into_iter().flat_map(|it| it.ancestors()).filter(|it| it.name() == class);
        let mut names = references.suggestions(class, key);
        names.retain(|name| around().all(|it| it.attribute("name") != Some(name)));
        names
    };
    let finding = match references.outside(class, key)? {
        ObjectLookup::Found(_) => return None,
        ObjectLookup::Doubtful(definition, doubt) => DANGLING_REFERENCE
            .unverifiable(span, format!("the {class} `{key}` is defined at {definition}, but {doubt}")),
        ObjectLookup::Absent => DANGLING_REFERENCE
            .refuted(
                span,
                format!("there is no {class} named `{key}` in the project, the export or the install"),
            )
            .with_nearest(span, suggestions())
            .with_advice(format!("add the {class} to the project, or refresh the export")),
        ObjectLookup::Unknown(ignorance) => {
            let message =
                format!("the {class} `{key}` is not in the project or the install, and {ignorance}");
            let mut finding =
                DANGLING_REFERENCE.unverifiable(span, message).with_nearest(span, suggestions());
            finding.lacks =
                matches!(ignorance, Ignorance::NoExport | Ignorance::Unreadable(_)).then_some(Lack::Export);
            if finding.alternatives.first().is_some_and(|near| is_slip_for(key, near)) {
                finding = finding.likely();
            }
            finding.with_advice(format!("export the class with `export -clean FILE {class}` in `iiq console`, and pass it with --export"))
        }
    };
    Some(finding.about(Subject::object(class, key)))
}

/// Projects do hold objects whose names differ by a prefix, a plural or punctuation, but not by a typo inside.
fn is_slip_for(name: &str, known: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (ours, theirs) = (letters(name), letters(known));
    is_misspelling(name, known) && !ours.contains(&theirs) && !theirs.contains(&ours)
}
