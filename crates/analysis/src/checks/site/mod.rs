//! The checks on sites in languages other than BeanShell.

mod filter_syntax;
mod sql_schema;

use super::Check;

pub(super) const ALL: &[Check] = &[filter_syntax::FILTER_SYNTAX, sql_schema::SQL_SCHEMA];
