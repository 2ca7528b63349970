//! The gating checks on a document's XML.

mod dangling_reference;
mod dtd_violation;
mod missing_doctype;
mod rule_signature;
mod storage_limit;

pub(super) use dangling_reference::rules_named_by;

use super::ArtifactContext;
use crate::Diagnostic;

pub(crate) const ALL: &[fn(&ArtifactContext<'_>, &mut Vec<Diagnostic>)] = &[
    missing_doctype::check,
    dtd_violation::check,
    storage_limit::check,
    rule_signature::check,
    dangling_reference::check,
    super::project::of_artifact,
    super::workflow::check,
];
