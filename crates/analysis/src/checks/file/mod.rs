//! The checks on a file as saved: its bytes, its tokens and its well-formedness.

mod malformed_xml;
mod old_logging;
mod stray_percent_signs;
mod stripped_text;
mod unreadable_file;
mod unresolved_token;

pub use malformed_xml::MALFORMED_XML;
pub(crate) use malformed_xml::malformed;
pub(crate) use stray_percent_signs::stray_percent_signs;
pub(crate) use stripped_text::stripped_text;
pub(crate) use unreadable_file::unread_build_files;
pub(crate) use unresolved_token::faulty_tokens;

use super::Check;

pub(super) const ALL: &[Check] = &[
    unreadable_file::UNREADABLE,
    MALFORMED_XML,
    unresolved_token::UNRESOLVED_TOKEN,
    unresolved_token::GARBLED_TOKEN,
    stray_percent_signs::STRAY,
    stripped_text::STRIPPED_TEXT,
    old_logging::OLD_LOGGING,
];
