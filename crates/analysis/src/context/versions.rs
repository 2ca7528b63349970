//! Whether a script may meet other classes than those on the classpath.

use deployment::api::connector_version;
use deployment::contracts::Invoker;
use deployment::newer_source;
use java::Type;

use super::ScriptContext;

impl ScriptContext<'_> {
    /// A connector's rule may load or run any rule that has no type.
    pub fn may_run_in_a_connector(&self) -> bool {
        let is_a_connectors = |rule_type| {
            self.snapshot.contracts().get(rule_type).is_none_or(|it| it.invoker != Invoker::RunRule)
        };
        self.position.has_no_type || self.position.rule_type.as_deref().is_some_and(is_a_connectors)
    }

    /// Why a member that the classpath's `owner` lacks may be there when the script runs, as a clause.
    pub fn other_version_with(&self, owner: Option<&Type>, member: &str) -> Option<String> {
        let owner = match owner {
            Some(owner) => Some(self.snapshot.classpath().class(owner.class_name()?).found()?),
            None => None,
        };
        if let Some(class) = newer_source(self.snapshot, owner, member) {
            return Some(format!("the source of `{class}` is newer than its bytecode, so build the project"));
        }
        let jar = connector_version(self.snapshot, owner.filter(|_| self.may_run_in_a_connector())?, member)?;
        Some(format!("a connector that brings {jar} uses the version there, which may have it"))
    }
}
