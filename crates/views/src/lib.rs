//! Questions asked of an analysis. Knows nothing of the protocols through which they are asked.

pub mod callers;
pub mod classes;
pub mod elements;
mod not_found;
pub mod quick_check;
pub mod reference;
pub mod rule_catalog;
mod survey;
pub mod upgrade;
pub mod usages;
pub mod workflow_graph;

pub use not_found::NotFound;
pub use reference::{LiveWorkspace, Workspace};
pub use survey::Survey;
