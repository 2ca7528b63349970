//! Scripts that are not BeanShell, whatever their `language` says.

use deployment::Snapshot;
use syntax::xml::Element;

use crate::scripts::parse;

const IQ_SERVICE: &str = "PowerShell or batch, which IQService runs";

/// The language of a rule or script element, as a message names it. None for one that is read.
pub(crate) fn other_language_of<'t>(snapshot: &Snapshot, owner: Element<'t>) -> Option<&'t str> {
    let rule_type = owner.attribute("type").filter(|_| owner.name() == "Rule");
    let is_for_iq_service = match rule_type {
        Some(rule_type) => snapshot.contracts().get(rule_type).is_some_and(|it| !it.is_beanshell()),
        None => owner.name() == "Rule" && (names_a_shell(owner) || reads_as_powershell(owner)),
    };
    if is_for_iq_service {
        return Some(IQ_SERVICE);
    }
    owner.attribute("language").filter(|name| !name.eq_ignore_ascii_case("beanshell"))
}

/// IQService saves a rule's source under the `extension`, and hands that file to the `program`.
fn names_a_shell(rule: Element<'_>) -> bool {
    let entries = rule.child("Attributes").into_iter().flat_map(Element::descendants);
    let mut settings = entries.filter_map(|it| it.attribute("key").zip(it.attribute("value")));
    settings.any(|(key, value)| match (key, value.to_ascii_lowercase()) {
        ("extension", extension) => matches!(extension.trim_start_matches('.'), "ps1" | "bat" | "cmd"),
        ("program", program) => program.contains("powershell") || program.contains("pwsh"),
        _ => false,
    })
}

/// A line calls a cmdlet, none ends as a Java import does, and BeanShell cannot read the text.
fn reads_as_powershell(rule: Element<'_>) -> bool {
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let is_word = |it: &str| {
        it.len() > 2 && it.starts_with(char::is_uppercase) && it.chars().all(char::is_alphanumeric)
    };
    let calls_a_cmdlet = |line: &str| {
        let command = line.split_once('=').filter(|_| line.starts_with('$')).map_or(line, |(_, value)| value);
        let name = command.split_whitespace().next().and_then(|name| name.split_once('-'));
        name.is_some_and(|(verb, noun)| is_word(verb) && is_word(noun))
    };
    let mut lines = source.lines().map(str::trim_start);
    !lines.clone().any(|line| line.starts_with("import "))
        && lines.any(calls_a_cmdlet)
        && !parse(&source).errors.is_empty()
}

/// The Services Standard Deployment renders the value of such a field. Its other scripts stay BeanShell.
pub(super) fn is_velocity_value(script: Element<'_>) -> bool {
    let field = script.ancestors().find(|it| it.name() != "Value").filter(|it| it.name() == "Field");
    script.name() == "Script"
        && field.and_then(|it| it.attribute("type")).is_some_and(|it| it.eq_ignore_ascii_case("velocity"))
}
