//! Code that leaks secrets, or lets data act as commands.

mod command_execution;
mod disabled_tls_check;
mod dynamic_eval;
mod filter_concatenation;
mod hql_concatenation;
mod ldap_concatenation;
pub(super) mod literal_secret;
mod logged_secret;
mod predictable_password;
mod sql_concatenation;
mod weak_cryptography;

pub(super) const ALL: &[super::Review] = &[
    command_execution::REVIEW,
    disabled_tls_check::REVIEW,
    dynamic_eval::REVIEW,
    filter_concatenation::REVIEW,
    hql_concatenation::REVIEW,
    ldap_concatenation::REVIEW,
    literal_secret::REVIEW,
    logged_secret::REVIEW,
    predictable_password::REVIEW,
    sql_concatenation::REVIEW,
    weak_cryptography::REVIEW,
];
