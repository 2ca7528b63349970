//! The checks on a file as saved: its bytes, its tokens and its well-formedness.

mod malformed_xml;
mod old_logging;
mod unreadable_file;
mod unresolved_token;

pub use malformed_xml::MALFORMED_XML;
pub(crate) use malformed_xml::malformed;
pub(crate) use unresolved_token::unresolved_tokens;

use super::Check;

pub(super) const ALL: &[Check] = &[
    unreadable_file::UNREADABLE,
    MALFORMED_XML,
    unresolved_token::UNRESOLVED_TOKEN,
    old_logging::OLD_LOGGING,
];
