//! The names, types and values of a BeanShell script, given its environment. Knows nothing of IdentityIQ.

mod infer;

pub use infer::*;
