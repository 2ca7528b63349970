//! The checks on one BeanShell script.

mod bad_pattern;
mod broken_construct;
mod correlation_result;
mod dangling_lookup;
mod early_call;
mod hidden_connector_class;
mod hidden_jdk_class;
mod ignored_include;
mod incompatible_type;
mod items;
mod member_fixes;
mod mismatch;
mod named_in_string;
mod newer_java;
mod null_value;
mod operands;
mod redeclared_variable;
mod static_context;
mod stores;
mod syntax_error;
mod undefined_variable;
mod unimplemented_method;
mod unknown_class;
mod unknown_import;
mod unknown_member;
mod unloaded_library;
mod unpersistable_value;
mod unsupported_operation;
mod void_value;

pub(super) use dangling_lookup::dangling_lookups;
pub(crate) use syntax_error::syntax_error;
pub use undefined_variable::UNDEFINED_VARIABLE;
pub(crate) use undefined_variable::join_expected_inputs;
pub use unknown_class::UNKNOWN_CLASS;
pub use unknown_import::UNKNOWN_IMPORT;
pub(crate) use unknown_member::unchecked_member;

use super::Check;

pub(super) const ALL: &[Check] = &[
    syntax_error::SYNTAX_ERROR,
    syntax_error::MODERN_JAVA,
    UNKNOWN_IMPORT,
    UNKNOWN_CLASS,
    super::missing_class::UNBUILT,
    UNDEFINED_VARIABLE,
    undefined_variable::UNPASSED_INPUT,
    redeclared_variable::REDECLARED,
    unknown_member::UNKNOWN_METHOD,
    unknown_member::UNKNOWN_FIELD,
    unknown_member::WRONG_ARGUMENTS,
    unknown_member::INACCESSIBLE,
    unknown_member::UNTYPED_RECEIVER,
    unknown_member::UNDOCUMENTED,
    newer_java::JAVA_RELEASE,
    void_value::VOID_VALUE,
    incompatible_type::INCOMPATIBLE,
    null_value::NULL_VALUE,
    unsupported_operation::UNSUPPORTED,
    bad_pattern::BAD_PATTERN,
    named_in_string::UNKNOWN_CONSTANT,
    unimplemented_method::UNIMPLEMENTED,
    early_call::EARLY_CALL,
    hidden_jdk_class::HIDDEN_JDK_CLASS,
    broken_construct::BROKEN,
    unloaded_library::UNLOADED,
    ignored_include::IGNORED_INCLUDE,
    hidden_connector_class::HIDDEN,
    correlation_result::CORRELATION_RESULT,
    unpersistable_value::UNPERSISTABLE,
];
