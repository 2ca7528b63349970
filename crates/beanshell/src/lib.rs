//! The names, types and values of a BeanShell script, given its environment. Knows nothing of IdentityIQ.
//!
//! Nothing is executed, and nothing here writes a finding.

mod code;
mod infer;
mod library;

pub use code::{Call, Code, Part, Reach, StringConstant, Text, Use};
pub use infer::MAX_OVERLOADS;
pub use infer::{
    Bindings, Candidate, Certainty, ClassName, ClassUse, Classes, DEFAULT_PACKAGES, Doubt, Environment, Fit,
    Given, Host, Library, Miss, MissingClass, Model, Observed, Overloads, Premature, Problem, Resolution,
    STRING, Ty, Unimplemented, Unknown, Variable, VariableId, Write, Written, is_dereferenced,
    is_null_test_of, needs_a_value, outermost_wrapping, tested_against_void, tested_by_instanceof,
};
pub use library::library_of;
