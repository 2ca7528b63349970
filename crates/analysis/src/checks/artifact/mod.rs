//! The checks on a document's XML, and on the objects that it names.

mod broken_library;
mod dangling_reference;
mod dtd_violation;
mod extended_attribute;
mod import_action;
mod keys;
mod missing_doctype;
mod missing_template_argument;
mod other_language;
mod replaced_singleton;
mod report_mismatch;
mod role_type;
mod rule_signature;
mod rule_slot;
mod schema_mismatch;
mod storage_limit;
mod stub_object;
mod unknown_value;

pub use dangling_reference::DANGLING_REFERENCE;
pub use dtd_violation::MISSING_DTD;
pub(crate) use dtd_violation::VIOLATION as DTD_VIOLATION;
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
    keys::UNKNOWN_KEY,
    keys::MISSING_KEY,
    unknown_value::UNKNOWN_VALUE,
    schema_mismatch::SCHEMA_MISMATCH,
    role_type::ROLE_TYPE,
    replaced_singleton::REPLACED,
    super::query_property::QUERY_PROPERTY,
    super::query_property::QUERY_CLASS,
    super::query_property::UNREAD_QUERY,
    report_mismatch::REPORT_MISMATCH,
    rule_slot::WRONG_SLOT,
    stub_object::STUB,
    broken_library::BROKEN_LIBRARY,
    import_action::IGNORED,
    missing_template_argument::MISSING_TEMPLATE_ARGUMENT,
    other_language::OTHER_LANGUAGE,
];
