//! Inputs that a rule reads, and that the other version's contract drops or retypes.

use deployment::contracts::{RuleInput, Source};

use super::{Effect, Impact, Pair};

pub(super) fn compare(pair: &Pair<'_>) -> Vec<Impact> {
    let Some(rule_type) = &pair.new.position.rule_type else { return Vec::new() };
    let contracts = [pair.upgrade.from, &pair.upgrade.to].map(|analyzer| analyzer.contracts().get(rule_type));
    let [Some(old), Some(new)] = contracts else { return Vec::new() };
    let version = &pair.upgrade.version;
    let impact = |input: &RuleInput| {
        let name = &input.name;
        let successor = new.injected().find(|other| other.name == *name);
        // What we bundle holds for every version, so only the registries can show a change.
        let is_unlisted = successor.is_none_or(|it| {
            input.source == Source::InstallRegistry
                && new.source == Source::InstallRegistry
                && it.source == Source::Bundled
        });
        let message = match (&input.java_type, successor.and_then(|it| it.java_type.as_ref())) {
            _ if is_unlisted => {
                format!("`{name}` is no longer documented as an input of {rule_type} rules in {version}")
            }
            (Some(before), Some(after)) if before != after => {
                format!("the input `{name}` is a `{after}` in {version}, not a `{before}`")
            }
            _ => return None,
        };
        let read = pair.old.code().input_reads(name).next()?;
        Some(Impact::new(Effect::Review, "changed-input", pair.old.script[read].span, message))
    };
    old.inputs.iter().filter_map(impact).collect()
}
