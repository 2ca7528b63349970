//! Questions asked of an analysis. Knows nothing of the protocols through which they are asked.

pub mod classes;
pub mod elements;
mod miss;
pub mod quick_check;
pub mod reference;
pub mod rule_catalog;
mod survey;
pub mod upgrade;
pub mod usages;
pub mod workflow_graph;

pub use miss::Miss;
pub use reference::{LiveWorkspace, Workspace};
pub use survey::Survey;
