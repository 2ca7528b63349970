//! The checks that compare an object with the rest of its project, the export and the install.

mod broken_library;
mod class_attribute;
mod duplicate_object;
mod extended_attribute;
mod hidden_connector_class;
mod import_action;
mod include;
pub(crate) mod old_logging;
mod query_property;
mod query_sql;
mod rule_slot;
mod searches;
mod stub_object;
mod unloaded_library;

pub(crate) use extended_attribute::ConfiguredAttribute;

use super::{ArtifactContext, ScriptContext};
use crate::Diagnostic;

pub(super) fn of_artifact(cx: &ArtifactContext<'_>, out: &mut Vec<Diagnostic>) {
    duplicate_object::check(cx, out);
    extended_attribute::check(cx, out);
    class_attribute::check(cx, out);
    for element in cx.artifact.elements.iter().copied() {
        match element.name() {
            "Reference" => {
                out.extend(rule_slot::of_reference(cx, element));
                out.extend(stub_object::of_reference(cx, element));
                out.extend(broken_library::of_reference(cx, element));
            }
            "entry" => rule_slot::of_entry(cx, element, out),
            "ImportAction" => {
                import_action::check(element, out);
                out.extend(include::check(cx, element));
                out.extend(old_logging::of_action(cx, element));
            }
            _ => {}
        }
    }
}

/// Runs after the member checks, some of whose findings it explains.
pub(super) fn of_script(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    broken_library::of_includes(cx, out);
    unloaded_library::check(cx, out);
    hidden_connector_class::check(cx, out);
    query_property::check(cx, out);
    query_sql::check(cx, out);
    old_logging::of_script(cx, out);
}
