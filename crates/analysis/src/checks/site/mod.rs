//! The checks on sites in languages other than BeanShell.

mod cron_syntax;
mod filter_syntax;
mod sql_schema;

use super::Check;

pub(super) const ALL: &[Check] =
    &[cron_syntax::CRON_SYNTAX, filter_syntax::FILTER_SYNTAX, sql_schema::SQL_SCHEMA];
