//! What one rule type receives, what it must return, and where each of those facts came from.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Who stated a fact. A later source overrides an earlier one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    Bundled,
    InstallRegistry,
    ExportRegistry,
}

/// The code that calls rules of a type, which decides the default variables and the class loader.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Invoker {
    /// `SailPointContext.runRule`. Connector classes are out of its reach.
    #[default]
    RunRule,
    /// A connector. The rule sees connector classes and gets no `taskResult`.
    Connector,
    /// The Windows agent. The body is PowerShell or batch, whatever `language` says.
    IqService,
}

/// A variable that IdentityIQ sets before it runs the rule.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleInput {
    pub name: String,
    /// A binary name with any generic arguments (`java.util.List<sailpoint.object.Link>`), as an upper
    /// bound. `None` when the evidence is missing or conflicts. The class may not be on the classpath.
    #[serde(rename = "type")]
    pub java_type: Option<String>,
    /// The usual class of an input that has no certain one. It can find a member, and never refutes one.
    #[serde(default, skip_serializing)]
    pub likely: Option<String>,
    #[serde(rename(deserialize = "about"))]
    pub description: String,
    /// Some callers do not pass it at all, so it reads as `void` rather than null.
    #[serde(default, rename(deserialize = "void"))]
    pub may_be_void: bool,
    /// The last source that lists the input.
    #[serde(skip_deserializing)]
    pub source: Source,
    /// The last source that stated `java_type`.
    #[serde(skip_deserializing)]
    pub type_source: Source,
    /// What the stock registry says of the type, where the vendor's own rules contradict it.
    #[serde(default, skip_serializing)]
    pub(super) misstated: Vec<String>,
}

/// What the caller does with the script's value.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Returns {
    #[serde(rename(deserialize = "about"))]
    pub description: String,
    /// The caller discards the value.
    #[serde(default)]
    pub ignored: bool,
    /// Binary names, any of which is acceptable; primitives are boxed. Empty when anything goes, when
    /// the value is ignored, and when nothing is known.
    #[serde(default)]
    pub types: Vec<String>,
    /// `None` when there is no evidence either way.
    #[serde(rename(deserialize = "null"))]
    pub null_allowed: Option<bool>,
    /// The keys that the caller reads from a returned map.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
    /// The last source that stated `types` or `ignored`.
    #[serde(skip_deserializing)]
    pub source: Source,
    /// What the stock registry says of the type, where its own text or the vendor's rules say otherwise.
    #[serde(default, skip_serializing)]
    pub(super) misstated: Vec<String>,
}

/// Everything known of one value of a Rule's `type` attribute.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    #[serde(skip)]
    pub rule_type: String,
    #[serde(skip)]
    pub family: &'static str,
    pub purpose: String,
    /// Who wrote `purpose`: a registry only does for a type that the bundle knows nothing about.
    #[serde(skip)]
    pub purpose_source: Source,
    #[serde(rename = "fires")]
    pub fires_when: Option<String>,
    pub executor: Option<String>,
    /// The vendor documents this type somewhere: a registry template, an example, help or Javadoc.
    #[serde(default = "documented")]
    pub doc_covered: bool,
    /// The type's own inputs, without the defaults that [`Contract::injected`] adds.
    #[serde(default)]
    pub inputs: Vec<RuleInput>,
    /// [`Contract::injected`] is complete, so reading any other variable fails.
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    pub invoker: Invoker,
    /// The caller is part-way through changing objects in the same session, which a commit would save early.
    #[serde(default)]
    pub in_transaction: bool,
    /// Workflows and forms run it, and lend it their own libraries.
    #[serde(default)]
    pub borrows_libraries: bool,
    /// The deployment's own settings add inputs, under names of their choosing.
    #[serde(default)]
    pub has_configured_inputs: bool,
    /// The vendor documents that a class of `lib-connectors` cannot be loaded here.
    #[serde(default)]
    pub fails_on_connector_classes: bool,
    /// Null is allowed, and discards the object. Nobody means that by forgetting to return.
    #[serde(default)]
    pub null_discards: bool,
    pub returns: Returns,
    /// The last registry that has a template for this type, else the bundle.
    #[serde(skip)]
    pub source: Source,
}

fn documented() -> bool {
    true
}

static DEFAULT_INPUTS: LazyLock<[RuleInput; 3]> = LazyLock::new(|| {
    let input = |name: &str, java_type: &str, description: &str, may_be_void| RuleInput {
        java_type: Some(java_type.to_owned()),
        may_be_void,
        ..RuleInput::untyped(name, description, Source::Bundled)
    };
    [
        input(
            "context",
            "sailpoint.api.SailPointContext",
            "The session for loading and saving objects.",
            false,
        ),
        input("log", "org.apache.commons.logging.Log", "A logger shared by all rules.", false),
        input(
            "taskResult",
            "sailpoint.object.TaskResult",
            "The running task's result, if there is one.",
            true,
        ),
    ]
});

impl RuleInput {
    pub(super) fn untyped(name: &str, description: &str, source: Source) -> Self {
        Self {
            name: name.to_owned(),
            java_type: None,
            likely: None,
            description: description.to_owned(),
            may_be_void: false,
            source,
            type_source: source,
            misstated: Vec::new(),
        }
    }
}

impl Invoker {
    /// The variables that this caller passes to every rule. An untyped rule gets those of `RunRule`.
    pub fn default_inputs(self) -> &'static [RuleInput] {
        match self {
            Self::RunRule => &DEFAULT_INPUTS[..],
            Self::Connector => &DEFAULT_INPUTS[..2],
            Self::IqService => &[],
        }
    }
}

impl Contract {
    /// Every variable in scope when the rule starts: its own inputs, then the caller's defaults.
    pub fn injected(&self) -> impl Iterator<Item = &RuleInput> {
        let defaults = self.invoker.default_inputs().iter();
        self.inputs
            .iter()
            .chain(defaults.filter(|default| self.inputs.iter().all(|own| own.name != default.name)))
    }

    pub fn is_beanshell(&self) -> bool {
        self.invoker != Invoker::IqService
    }
}
