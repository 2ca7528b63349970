//! The variables that IdentityIQ binds for each kind of script that is not a Rule's.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub static POSITIONS: LazyLock<PositionTable> = LazyLock::new(|| table!("positions"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionTable {
    pub quicklink_labels: Vec<String>,
    pub workflow: PositionFacts,
    pub interceptor: PositionFacts,
    pub form: PositionFacts,
    pub workflow_config: PositionFacts,
    pub policy: PositionFacts,
    pub certain_policy: PositionFacts,
    pub rule_of_a_task: PositionFacts,
    pub rule_of_a_workflow: PositionFacts,
    /// By the name of a slot, what a rule there gets beside the inputs of its type.
    pub slots: BTreeMap<String, PositionFacts>,
    others: Vec<PositionFacts>,
    unknown: PositionFacts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionFacts {
    /// As a message names it.
    pub label: String,
    #[serde(default)]
    pub inputs: Vec<PositionInput>,
    /// Whether a caller adds inputs of its own choosing.
    #[serde(default)]
    pub gets_more: bool,
    /// The methods with which a script puts a rule in this position.
    #[serde(default)]
    setters: Vec<String>,
    object: Option<String>,
    owner: Option<String>,
    script: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionInput {
    pub name: String,
    #[serde(rename = "type")]
    pub java_type: Option<String>,
    pub likely: Option<String>,
}

impl PositionTable {
    pub fn set_by(&self, method: &str) -> Option<&PositionFacts> {
        std::iter::once(&self.form).chain(&self.others).find(|row| row.setters.iter().any(|it| it == method))
    }

    /// Every method that [`Self::set_by`] knows.
    pub fn setters(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.form).chain(&self.others).flat_map(|row| &row.setters).map(|it| it.as_str())
    }

    /// For a script outside workflows and forms, by the names of its object, its owner and its own element.
    pub fn of(&self, object: &str, owner: &str, script: &str) -> &PositionFacts {
        let fits = |wanted: &Option<String>, name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
        let mut rows = self.others.iter();
        rows.find(|row| fits(&row.object, object) && fits(&row.owner, owner) && fits(&row.script, script))
            .unwrap_or(&self.unknown)
    }
}

impl PositionFacts {
    pub fn has_input(&self, name: &str) -> bool {
        self.inputs.iter().any(|input| input.name == name)
    }
}
