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
mod nullable_getter;
mod optional_input;
mod string_identity;
mod swallowed_exception;
mod unchecked_lookup;
mod unlocked_identity_save;
mod wrong_date_pattern;

pub(super) const ALL: &[super::Review] = &[
    assignment_as_condition::REVIEW,
    banned_api::REVIEW,
    broken_null_guard::REVIEW,
    broken_return_contract::REVIEW,
    closed_shared_connection::REVIEW,
    commit_during_search::REVIEW,
    commit_in_caller_transaction::REVIEW,
    console_output::REVIEW,
    deprecated_api::REVIEW,
    discarded_result::REVIEW,
    enum_equals_string::REVIEW,
    lock_without_finally::REVIEW,
    missing_return::REVIEW,
    modified_while_iterated::REVIEW,
    nullable_getter::REVIEW,
    optional_input::REVIEW,
    string_identity::REVIEW,
    swallowed_exception::REVIEW,
    unchecked_lookup::REVIEW,
    unlocked_identity_save::REVIEW,
    wrong_date_pattern::REVIEW,
];
