//! The checks on sites in languages other than BeanShell.

mod sql_schema;

use super::Check;

pub(super) const ALL: &[Check] = &[sql_schema::SQL_SCHEMA];
