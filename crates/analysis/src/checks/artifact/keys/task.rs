//! A task's arguments, against what it and its parents declare.

use std::collections::{BTreeMap, BTreeSet};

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
        // A task's own input takes the place of its parent's.
        let inputs = lineage.iter().enumerate().rev().flat_map(|(depth, task)| {
            task.signature.inputs.iter().map(move |input| (input.name.as_str(), (input, depth > 0)))
        });
        let inputs: BTreeMap<_, _> = inputs.collect();
        let inherited: BTreeSet<_> = lineage[1..].iter().flat_map(|task| task.settings.names()).collect();
        // A hidden parent has a page of its own, which fills in what it needs.
        let is_run = !is_set(*task, "template") && !lineage[1..].iter().any(|it| it.is_hidden);
        // An input that the task declares itself is asked for when it is run.
        let needed = inputs.iter().filter(|&(key, &(input, is_a_parents))| {
            is_run && is_a_parents && input.is_required && !input.has_default && !inherited.contains(key)
        });
        let needed: Vec<_> = needed.map(|(&key, _)| key).collect();
        let mut known: BTreeSet<_> = inputs.keys().copied().collect();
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
        entries.iter().for_each(|&entry| check_flag(entry, |key| Some(inputs.get(key)?.0), out));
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
