//! The gating checks on one script.

mod broken_construct;
mod dangling_lookup;
mod incompatible_type;
pub(super) mod missing_class;
mod newer_java;
mod operands;
mod redeclared_variable;
mod undefined_variable;
mod unknown_class;
mod unknown_import;
mod unknown_member;
mod void_value;

pub(crate) use unknown_member::unchecked_member;

use super::ScriptContext;
use crate::Diagnostic;

pub(crate) const ALL: &[fn(&ScriptContext<'_>, &mut Vec<Diagnostic>)] = &[
    unknown_import::check,
    unknown_class::check,
    dangling_lookup::check,
    undefined_variable::check,
    redeclared_variable::check,
    unknown_member::check,
    newer_java::check,
    void_value::check,
    incompatible_type::check,
    operands::check,
    broken_construct::check,
    super::project::of_script,
    super::workflow::undefined_paths,
    super::workflow::unpersistable_values,
];
