//! The places where an object names a rule, a form, a workflow or a template, and what it does with it there.

use smol_str::SmolStr;
use syntax::bsh;
use syntax::xml::{Element, ElementId};

use super::markup::{key_of, lists_libraries};
use super::names::{NameInMarkup, names_in};
use super::slots::rules_in_slot;
use super::workflow::scriptlets_of;
use crate::facts::{Evaluation, NAMES, NameKind, Slot};

/// The classes whose scripts get variables from whoever names the object.
pub const CALLED_CLASSES: [&str; 3] = ["Rule", "Form", "Workflow"];

pub const TEMPLATE: &str = "EmailTemplate";

/// The width of the column that holds an object's name.
const MAX_NAME_BYTES: usize = 128;

#[derive(Clone)]
pub struct Mention {
    pub class: &'static str,
    /// A name or an id.
    pub key: SmolStr,
    pub element: ElementId,
    pub purpose: Purpose,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    /// It loads before the scripts of this rule, workflow or script element.
    LibraryOf(ElementId),
    Slot(Slot<'static>),
    /// The Run Rule task runs it.
    Task,
    /// A `rule:` runs it, or it is a form that is shown or embedded.
    InPlace,
    SubprocessOf(ElementId),
    /// A quicklink launches it, with the entries beside this one as its variables.
    Launched,
    /// A script that loads or picks an object of the class has this string.
    Literal,
    /// A place for the name of an email template has it.
    Sent,
    Unknown,
}

pub fn mentions_in(object: Element<'_>) -> Vec<Mention> {
    let mut found = Vec::new();
    for element in object.descendants() {
        let mut add = |class, key: &str, purpose| {
            found.push(Mention { class, key: key.trim().into(), element: element.id(), purpose });
        };
        let may_run_a_rule = element.attributes().any(|it| it.value.contains("rule"));
        let scriptlets = if may_run_a_rule { scriptlets_of(element) } else { Vec::new() };
        for scriptlet in scriptlets.iter().filter(|it| it.evaluation == Evaluation::Rule) {
            add("Rule", scriptlet.text(), Purpose::InPlace);
        }
        match element.name() {
            "Reference" => in_reference(element, add).unwrap_or_default(),
            "FormRef" => key_of(element).into_iter().for_each(|key| add("Form", key.value, Purpose::InPlace)),
            "Arg" | "Variable" => {
                form_named_by(element).into_iter().for_each(|it| add("Form", it, Purpose::InPlace))
            }
            "entry" if scriptlets.is_empty() => in_entry(object, element, add),
            "Source" => in_source(element, add),
            _ => {}
        }
    }
    // Each place for a template has that word in its markup, which spares most objects the search.
    if object.tree().source()[object.span().range()].contains("emplate") {
        for NameInMarkup { name, element, .. } in
            names_in(&NAMES, object).into_iter().filter(names_a_template)
        {
            found.push(Mention {
                class: TEMPLATE,
                key: name.text,
                element: element.id(),
                purpose: Purpose::Sent,
            });
        }
    }
    found
}

pub fn names_a_template(it: &NameInMarkup<'_>) -> bool {
    matches!(&it.name.kind, NameKind::Object(class) if class == TEMPLATE)
}

fn in_reference(reference: Element<'_>, mut add: impl FnMut(&'static str, &str, Purpose)) -> Option<()> {
    let class = java::simple_name_of(reference.attribute("class")?);
    let class = CALLED_CLASSES.into_iter().find(|&called| called == class)?;
    let wrapper = reference.parent()?;
    let owner = wrapper.parent()?;
    let purpose = match class {
        "Form" => Purpose::InPlace,
        "Workflow" if owner.name() == "Step" => Purpose::SubprocessOf(owner.id()),
        "Rule" if lists_libraries(wrapper) => Purpose::LibraryOf(owner.id()),
        _ => rules_in_slot(reference).map_or(Purpose::Unknown, |(slot, _)| Purpose::Slot(slot)),
    };
    add(class, key_of(reference)?.value, purpose);
    Some(())
}

fn in_entry(object: Element<'_>, entry: Element<'_>, mut add: impl FnMut(&'static str, &str, Purpose)) {
    if let Some((slot, rules)) = rules_in_slot(entry) {
        return rules.iter().for_each(|(name, _)| add("Rule", name, Purpose::Slot(slot)));
    }
    let Some((key, value)) = entry.attribute("key").zip(entry.attribute("value")) else { return };
    match (object.name(), key) {
        ("TaskDefinition" | "TaskSchedule", "ruleName") => add("Rule", value, Purpose::Task),
        ("QuickLink", "workflowName") => add("Workflow", value, Purpose::Launched),
        _ if key.contains("Rule") || key.contains("rule") => {
            add("Rule", value.strip_prefix("rule:").unwrap_or(value), Purpose::Unknown);
        }
        _ => {}
    }
}

fn in_source(source: Element<'_>, mut add: impl FnMut(&'static str, &str, Purpose)) {
    let text = source.text();
    if let Some(owner) = source.parent().filter(|_| text.contains("#include")) {
        bsh::parse(&text)
            .includes
            .iter()
            .for_each(|it| add("Rule", &it.name, Purpose::LibraryOf(owner.id())));
    }
    let computes_a_form = source.ancestors().nth(1).is_some_and(holds_a_form);
    for (class, is_loaded) in [
        ("Rule", text.contains("Rule.class")),
        ("Form", computes_a_form || text.contains("Form.class")),
        (TEMPLATE, text.contains("EmailTemplate.class")),
        ("Custom", text.contains("Custom.class")),
    ] {
        // Text between two strings is taken too, since a comment may hold a lone quote.
        let pieces = is_loaded.then(|| text.split('"')).into_iter().flatten();
        let names = pieces.filter(|it| it.len() <= MAX_NAME_BYTES && !it.contains(['\n', ';']));
        names.for_each(|name| add(class, name, Purpose::Literal));
    }
}

/// The form in `<Arg name="workItemForm" value="…"/>`, or in a variable that is named for one.
pub fn form_named_by(holder: Element<'_>) -> Option<&str> {
    let value =
        holder.attribute("value").or(holder.attribute("initializer")).filter(|_| holds_a_form(holder))?;
    scriptlets_of(holder).is_empty().then(|| value.strip_prefix("string:").unwrap_or(value))
}

fn holds_a_form(holder: Element<'_>) -> bool {
    matches!(holder.name(), "Arg" | "Variable")
        && holder.attribute("name").is_some_and(|name| name.contains("Form") || name.starts_with("form"))
}
