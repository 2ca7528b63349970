//! Scriptlets: attribute values such as `ref:plan` or `!script:done`, and the `$(…)` inside literal ones.

use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::{Attribute, Element};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    String,
    Script,
    Ref,
    Rule,
    Call,
}

#[derive(Clone, Copy)]
pub(crate) struct Scriptlet<'t> {
    pub holder: Element<'t>,
    pub attribute: Attribute<'t>,
    pub method: Method,
    /// Whether it stands in a `$(…)`, and so is only a part of the value.
    pub is_interpolated: bool,
    /// What follows the prefix, within the attribute's value.
    body: Span,
}

impl<'t> Scriptlet<'t> {
    pub fn text(&self) -> &'t str {
        &self.attribute.value[self.body.range()]
    }

    pub fn mapped(&self) -> Mapped {
        self.attribute.mapped_value().slice(self.body)
    }

    /// Where the first `length` bytes of the text stand in the document.
    pub fn span_of(&self, length: usize) -> Span {
        self.mapped().map.to_input(Span::new(0, length))
    }

    pub fn span(&self) -> Span {
        self.span_of(self.text().len())
    }

    pub fn is_in_form(&self) -> bool {
        self.holder.name() == "Form" || self.holder.ancestors().any(|it| it.name() == "Form")
    }
}

/// The scriptlets in an element's attributes that are more than literal text.
pub(crate) fn scriptlets_of(holder: Element<'_>) -> Vec<Scriptlet<'_>> {
    let mut found = Vec::new();
    if !can_hold_scriptlets(holder) {
        return found;
    }
    for attribute in holder.attributes() {
        let Some(default) = default_method(holder, attribute.name) else { continue };
        let mut add = |(method, body): (Method, Span), is_interpolated| {
            if method != Method::String && !body.is_empty() {
                found.push(Scriptlet { holder, attribute, method, is_interpolated, body });
            }
        };
        let value = attribute.value;
        let whole = parse(value, Span::new(0, value.len()), default);
        add(whole, false);
        if whole.0 == Method::String {
            interpolations(value).for_each(|inner| add(parse(value, inner, Method::Ref), true));
        }
    }
    found
}

fn can_hold_scriptlets(element: Element<'_>) -> bool {
    let is_within = |names: &[&str]| element.ancestors().any(|it| names.contains(&it.name()));
    match element.name() {
        "Variable" | "Step" | "Transition" | "Arg" | "Return" | "Approval" | "Replicator" => true,
        "Section" | "Field" | "Button" | "AllowedValuesDefinition" | "OwnerDefinition" => true,
        "entry" => is_within(&["Form", "Field"]),
        "WorkItemConfig" => is_within(&["Workflow"]),
        "Reference" => is_within(&["WorkItemConfig"]) && is_within(&["Workflow"]),
        _ => false,
    }
}

/// How a value with no prefix is read. None when the attribute is no scriptlet, or a script element
/// takes its place.
fn default_method(holder: Element<'_>, attribute: &str) -> Option<Method> {
    let (method, replacement) = match (holder.name(), attribute) {
        ("Step", "action") => (Method::Call, "Script"),
        ("Step", "condition") => (Method::Script, "ConditionScript"),
        ("Transition", "when") => (Method::Script, "Script"),
        ("Variable", "initializer") => (Method::String, "Script"),
        ("Approval", "owner") => (Method::String, "OwnerScript"),
        ("Approval", "mode") => (Method::String, "ModeScript"),
        ("Approval", "validation") => (Method::String, "ValidationScript"),
        ("Approval", "validator") => (Method::String, "ValidatorScript"),
        (_, "value") => (Method::String, "Script"),
        ("Replicator", "items") => return Some(Method::Ref),
        ("Step", "wait")
        | ("Transition", "to")
        | ("Approval", "description" | "workItemDescription")
        | ("Field", "displayName" | "filterString" | "helpKey")
        | ("Section" | "Button", "label")
        | ("Reference", "name")
        | ("WorkItemConfig", _) => return Some(Method::String),
        _ => return None,
    };
    holder.child(replacement).is_none().then_some(method)
}

/// A `!` before a prefix negates the result. With no prefix it is part of the script.
fn parse(value: &str, within: Span, default: Method) -> (Method, Span) {
    let text = &value[within.range()];
    let prefixed = text.split_once(':').and_then(|(prefix, body)| {
        let prefix = prefix.trim();
        let method = match prefix.strip_prefix('!').unwrap_or(prefix) {
            "string" => Method::String,
            "script" => Method::Script,
            "ref" => Method::Ref,
            "rule" => Method::Rule,
            "call" => Method::Call,
            _ => return None,
        };
        Some((method, body))
    });
    let (method, body) = prefixed.unwrap_or((default, text));
    let start = within.end as usize - body.trim_start().len();
    (method, Span::new(start, start + body.trim().len()))
}

/// What stands between each `$(` and its matching `)`.
fn interpolations(value: &str) -> impl Iterator<Item = Span> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + value[from..].find("$(")? + 2;
        let mut depth = 1;
        let length = value[start..].find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        from = start + length;
        Some(Span::new(start, from))
    })
}

/// The variable at the head of a path such as `model.links[AD].name`.
pub(crate) fn root_of(path: &str) -> &str {
    path.split(['.', '[']).next().unwrap_or(path)
}
