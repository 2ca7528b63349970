//! Scope and types by BeanShell's rules.
//!
//! `places` and `variables` bind names, `imports` and `names` find classes, and `typing` gives each
//! expression a type and each call a resolution. The result is a [`Model`].

mod arguments;
mod bindings;
mod builtins;
mod callables;
mod classes;
mod contents;
mod conversion;
mod environment;
mod guards;
mod imports;
mod inherited;
mod interfaces;
mod members;
mod model;
mod names;
mod narrowing;
mod nulls;
mod observed;
mod operators;
mod order;
mod overloads;
mod own_classes;
mod own_members;
mod places;
mod resolution;
mod sealed;
mod subtypes;
mod ty;
mod typing;
mod variables;

pub use bindings::Bindings;
pub use builtins::DEFAULT_PACKAGES;
pub use callables::MAX_OVERLOADS;
pub use classes::Classes;
pub use conversion::Fit;
pub use environment::Environment;
pub use environment::{Given, Host, Library};
pub use guards::{
    is_dereferenced, is_null_test_of, needs_a_value, outermost_wrapping, tested_against_void,
    tested_by_instanceof,
};
pub use imports::{ClassName, MissingClass};
pub use interfaces::Unimplemented;
pub use model::Model;
pub(crate) use model::outline;
pub use names::ClassUse;
pub use observed::Observed;
pub use order::Premature;
pub use resolution::{Doubt, Miss, Overloads, Problem, Resolution};
pub use ty::{Candidate, Certainty, STRING, Ty, Unknown};
pub use variables::{Variable, VariableId};
pub use variables::{Write, Written};
