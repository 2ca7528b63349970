//! Questions asked of an analysis. Knows nothing of the protocols through which they are asked.

pub mod reference;
pub mod upgrade;
pub mod usages;
pub mod workflow_graph;
mod workspace;

pub use workspace::{LiveWorkspace, Workspace};
