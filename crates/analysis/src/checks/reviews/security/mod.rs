//! Code that leaks secrets, or lets data act as commands.

mod command_execution;
mod disabled_tls_check;
mod dynamic_eval;
mod filter_concatenation;
mod hql_concatenation;
mod ldap_concatenation;
mod literal_secret;
mod logged_secret;
mod predictable_password;
mod sql_concatenation;
mod weak_cryptography;

pub(crate) use literal_secret::CHECK as LITERAL_SECRET;

use crate::checks::Check;

pub(super) const ALL: &[Check] = &[
    command_execution::CHECK,
    disabled_tls_check::CHECK,
    dynamic_eval::CHECK,
    filter_concatenation::CHECK,
    hql_concatenation::CHECK,
    ldap_concatenation::CHECK,
    literal_secret::CHECK,
    logged_secret::CHECK,
    predictable_password::CHECK,
    sql_concatenation::CHECK,
    weak_cryptography::CHECK,
];
