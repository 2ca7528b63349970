//! A `RuleRegistry`'s templates, and what they change in a contract.
//!
//! A registry is a lower bound that types few of its arguments. So it adds inputs, overrides only what
//! it states, and never closes a type.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use syntax::xml::{self, Element};

use super::{Contract, Returns, RuleInput, Source, bundle};
use crate::objects::Definition;

/// The templates of one source's registries.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Registry {
    source: Source,
    templates: Vec<Template>,
    problem: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Template {
    rule_type: String,
    description: String,
    return_type: Option<String>,
    arguments: Vec<Argument>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Argument {
    name: String,
    stated_type: Option<String>,
    description: String,
}

impl Registry {
    pub fn new(source: Source) -> Self {
        Self { source, templates: Vec::new(), problem: None }
    }

    /// A registry that cannot be read overrides nothing, and [`Self::problem`] says why.
    pub(crate) fn load(source: Source, definition: &Definition) -> Self {
        let mut registry = Self::new(source);
        let outcome = definition.text().map_err(|error| error.to_string()).and_then(|text| {
            let tree = xml::parse(&text)
                .map_err(|_| format!("the registry at {definition} is not well-formed XML"))?;
            registry.read(tree.root());
            Ok(())
        });
        Self { problem: outcome.err(), ..registry }
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Adds the templates of every `RuleRegistry` at or below `root`.
    pub fn read(&mut self, root: Element<'_>) {
        let registries =
            [root].into_iter().chain(root.descendants()).filter(|element| element.name() == "RuleRegistry");
        let rules = registries.flat_map(Element::descendants).filter(|element| element.name() == "Rule");
        self.templates.extend(rules.filter_map(Template::read));
    }

    pub fn rule_types(&self) -> impl Iterator<Item = &str> {
        self.templates.iter().map(|template| template.rule_type.as_str())
    }

    pub(super) fn apply(&self, contract: &mut Contract) {
        for template in &self.templates {
            if template.rule_type == contract.rule_type {
                template.apply(contract, self.source);
            }
        }
    }
}

impl Template {
    fn read(rule: Element<'_>) -> Option<Self> {
        let signature = rule.child("Signature");
        let inputs = signature.and_then(|signature| signature.child("Inputs"));
        let arguments = inputs.into_iter().flat_map(Element::children).filter_map(|argument| {
            Some(Argument {
                name: argument.attribute("name")?.to_owned(),
                stated_type: stated(argument.attribute("type")),
                description: description(argument),
            })
        });
        Some(Self {
            rule_type: rule.attribute("type")?.to_owned(),
            description: description(rule),
            return_type: stated(signature.and_then(|signature| signature.attribute("returnType"))),
            arguments: arguments.collect(),
        })
    }

    fn apply(&self, contract: &mut Contract, source: Source) {
        contract.source = source;
        if contract.fires_when.is_none() && !self.description.is_empty() {
            contract.purpose = one_line(&self.description);
            contract.purpose_source = source;
        }
        contract.doc_covered = true;
        for argument in &self.arguments {
            let is_named = |input: &RuleInput| input.name == argument.name;
            if let Some(input) = contract.inputs.iter_mut().find(|input| is_named(input)) {
                argument.apply(input, source);
            } else if !contract.invoker.default_inputs().iter().any(is_named) {
                let mut input = RuleInput::untyped(&argument.name, &one_line(&argument.description), source);
                argument.apply(&mut input, source);
                contract.inputs.push(input);
            }
        }
        if let Some(stated) = &self.return_type {
            apply_return_type(&mut contract.returns, stated, source);
        }
    }
}

impl Argument {
    fn apply(&self, input: &mut RuleInput, source: Source) {
        input.source = source;
        let Some(stated) = self.stated_type.as_ref().filter(|stated| !input.misstated.contains(stated))
        else {
            return;
        };
        if !input.java_type.as_ref().is_some_and(|known| agrees(known, stated)) {
            input.java_type = resolve(stated);
        }
        input.type_source = source;
    }
}

fn apply_return_type(returns: &mut Returns, stated: &str, source: Source) {
    if returns.misstated.iter().any(|misstated| misstated == stated) {
        return;
    }
    if stated == "void" {
        returns.ignored = true;
        returns.types.clear();
    } else if !returns.types.iter().any(|known| agrees(known, stated)) {
        let Some(resolved) = resolve(stated) else { return };
        returns.ignored = false;
        returns.types = vec![resolved];
    }
    returns.source = source;
}

/// `Object` says nothing, and neither does prose such as "String or List of Strings".
fn stated(java_type: Option<&str>) -> Option<String> {
    let java_type = java_type?.trim();
    let says_nothing =
        matches!(java_type, "" | "Object" | "java.lang.Object") || erased(java_type).contains(' ');
    (!says_nothing).then(|| java_type.to_owned())
}

fn description(element: Element<'_>) -> String {
    element.child("Description").map(|description| description.text().into_owned()).unwrap_or_default()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn erased(java_type: &str) -> &str {
    java_type.split('<').next().unwrap_or(java_type)
}

/// Registries write `Map`, `map`, `boolean` and `Certification.Type` for what we hold as binary names.
fn agrees(binary_name: &str, stated: &str) -> bool {
    let dotted = |name: &str| format!(".{}", erased(name).replace('$', ".").to_lowercase());
    dotted(binary_name).ends_with(&dotted(stated))
}

/// A qualified name stands as written. A simple one counts only if a bundled contract uses that class.
fn resolve(stated: &str) -> Option<String> {
    static BUNDLED_TYPES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let contracts = bundle::entries().map(bundle::Entry::parse);
        let types = contracts.flat_map(|contract| {
            contract.inputs.into_iter().filter_map(|input| input.java_type).chain(contract.returns.types)
        });
        types.map(|java_type| erased(&java_type).to_owned()).collect()
    });
    let stated = erased(stated);
    match stated.find(char::is_uppercase) {
        Some(class) if stated[..class].ends_with('.') => {
            Some(format!("{}{}", &stated[..class], stated[class..].replace('.', "$")))
        }
        _ => BUNDLED_TYPES.iter().find(|known| agrees(known, stated)).cloned(),
    }
}
