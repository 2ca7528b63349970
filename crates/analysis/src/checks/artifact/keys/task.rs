//! A task's arguments, against what it and its parents declare.

use std::collections::BTreeSet;

use deployment::artifact::{Role, entries_of, is_set, value_span};
use deployment::facts::constants_of;
use deployment::model::{Argument, Model, Task};
use syntax::xml::Element;

use super::{OpenMap, literal};
use crate::checks::Findings;
use crate::checks::artifact::unknown_value::wrong_setting;
use crate::context::ArtifactContext;

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for task in cx.artifact.objects_of(Task::CLASS).filter(|it| it.role == Role::Whole) {
        let Some(name) = task.attribute("name") else { continue };
        let lineage: Vec<_> = cx
            .references
            .ask(|deployment| deployment.task_lineage(name).into_iter().map(|task| task.model).collect());
        if lineage.last().is_none_or(|root| root.parent.is_some()) {
            continue;
        }
        let inputs = || lineage.iter().flat_map(|task| &task.signature.inputs);
        let input = |key: &str| inputs().find(|it| it.name == key);
        let inherited: BTreeSet<_> = lineage[1..].iter().flat_map(|task| task.settings.names()).collect();
        let mut known: BTreeSet<_> = inputs().map(|it| it.name.as_str()).collect();
        let is_run = lineage.len() > 1 && !is_set(*task, "template");
        // An input that the task declares itself is asked for when it is run.
        let is_needed = |key: &&str| {
            is_run
                && lineage[0].signature.inputs.iter().all(|it| it.name != *key)
                && input(key).is_some_and(|it| it.is_required && !it.has_default)
                && !inherited.contains(key)
        };
        let needed: Vec<_> = known.iter().copied().filter(is_needed).collect();
        known.extend(&inherited);
        // An executor reads more than its signature declares.
        let is_read = |key: &str| {
            let mut executors = lineage.iter().filter_map(|task| task.executor.as_deref());
            executors.any(|it| constants_of(cx.snapshot.classpath(), it, &[""]).contains(&key))
        };
        let parent = lineage.iter().rev().find_map(|task| task.parent.as_deref());
        let owner = parent.map_or_else(|| "this task".to_owned(), |it| format!("a task made from `{it}`"));
        let (place, entries) = (value_span(*task, "name"), entries_of(*task).collect::<Vec<_>>());

        OpenMap { owner: &owner, holder: *task, place, entries: &entries, known: &known, needed: &needed }
            .judge(cx, is_read, out);
        entries.iter().for_each(|&entry| check_flag(entry, input, out));
    }
}

fn check_flag<'a>(entry: Element<'_>, input: impl Fn(&str) -> Option<&'a Argument>, out: &mut Findings<'_>) {
    let Some((key, value)) = literal(entry) else { return };
    let is_flag =
        input(key).and_then(|it| it.ty.as_ref()).is_some_and(|it| it.eq_ignore_ascii_case("boolean"));
    if is_flag && !["true", "false", "1", "0"].iter().any(|it| it.eq_ignore_ascii_case(value.value)) {
        out.push(wrong_setting(key, &value, &["true", "false"]));
    }
}
