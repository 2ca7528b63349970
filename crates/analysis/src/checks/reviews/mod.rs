//! Advice on code that may well run, and is unwise. Nothing here gates, and a team can rate it otherwise.

mod performance;
mod practices;
mod security;

pub(crate) use security::LITERAL_SECRET;

use super::Check;

pub(super) const ALL: [&[Check]; 3] = [practices::ALL, security::ALL, performance::ALL];
