//! The checks on a document's XML, and on the objects that it names.

mod broken_library;
mod dangling_reference;
mod dtd_violation;
mod extended_attribute;
mod import_action;
mod missing_doctype;
mod other_language;
mod rule_signature;
mod rule_slot;
mod storage_limit;
mod stub_object;

pub use dangling_reference::DANGLING_REFERENCE;
pub use dtd_violation::MISSING_DTD;
pub use missing_doctype::MISSING_DOCTYPE;
pub use rule_signature::unknown_rule_type;
pub use storage_limit::STORAGE_LIMIT;

use super::Check;

pub(super) const ALL: &[Check] = &[
    MISSING_DOCTYPE,
    dtd_violation::VIOLATION,
    MISSING_DTD,
    STORAGE_LIMIT,
    rule_signature::UNKNOWN_TYPE,
    rule_signature::MISMATCH,
    DANGLING_REFERENCE,
    super::unknown_name::UNKNOWN_ATTRIBUTE,
    super::unknown_name::UNKNOWN_CUSTOM_KEY,
    extended_attribute::EXTENDED,
    rule_slot::WRONG_SLOT,
    stub_object::STUB,
    broken_library::BROKEN_LIBRARY,
    import_action::IGNORED,
    other_language::OTHER_LANGUAGE,
];
