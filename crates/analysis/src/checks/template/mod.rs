//! The checks on Velocity templates.

mod ignored_directive;
mod syntax_error;
mod undefined_variable;
mod unknown_member;

use super::Check;

pub(super) const ALL: &[Check] = &[
    syntax_error::TEMPLATE_SYNTAX,
    ignored_directive::IGNORED_DIRECTIVE,
    undefined_variable::UNDEFINED_VARIABLE,
    unknown_member::UNKNOWN_MEMBER,
    unknown_member::UNTYPED_VALUE,
];
