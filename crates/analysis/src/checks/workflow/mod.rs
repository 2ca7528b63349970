//! The checks on a workflow's steps, variables, calls and subprocesses.

mod ignored_return;
mod steps;
mod subprocess_mismatch;
mod unassigned_output;
mod undefined_name;
mod unknown_call;

use super::Check;

pub(super) const ALL: &[Check] = &[
    steps::MISSING_STEP,
    steps::UNREACHABLE_STEP,
    steps::DUPLICATE_STEP,
    undefined_name::UNDEFINED_NAME,
    unknown_call::UNKNOWN_CALL,
    subprocess_mismatch::MISMATCH,
    ignored_return::IGNORED_RETURN,
    unassigned_output::UNASSIGNED_OUTPUT,
];
