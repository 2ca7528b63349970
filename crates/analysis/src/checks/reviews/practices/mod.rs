//! Code that fails on some data, or damages what its caller is doing.

mod assignment_as_condition;
mod banned_api;
mod broken_null_guard;
mod broken_return_contract;
mod closed_shared_connection;
mod commit_during_search;
mod commit_in_caller_transaction;
mod console_output;
mod deprecated_api;
mod discarded_result;
mod enum_equals_string;
mod lock_without_finally;
mod missing_return;
mod modified_while_iterated;
mod name_as_id;
mod never_true;
mod nullable_getter;
mod optional_input;
mod string_identity;
mod swallowed_exception;
mod unchecked_lookup;
mod unlocked_identity_save;
mod wrong_date_pattern;

use crate::checks::Check;

pub(super) const ALL: &[Check] = &[
    assignment_as_condition::CHECK,
    banned_api::CHECK,
    broken_null_guard::CHECK,
    broken_return_contract::CHECK,
    closed_shared_connection::CHECK,
    commit_during_search::CHECK,
    commit_in_caller_transaction::CHECK,
    console_output::CHECK,
    deprecated_api::CHECK,
    discarded_result::CHECK,
    enum_equals_string::CHECK,
    lock_without_finally::CHECK,
    missing_return::CHECK,
    modified_while_iterated::CHECK,
    name_as_id::CHECK,
    never_true::CHECK,
    nullable_getter::CHECK,
    optional_input::CHECK,
    string_identity::CHECK,
    swallowed_exception::CHECK,
    unchecked_lookup::CHECK,
    unlocked_identity_save::CHECK,
    wrong_date_pattern::CHECK,
];
