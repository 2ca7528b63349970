//! The objects that take something: workflows, templates, forms and tasks.

use deployment::model::{Argument, EmailTemplate, Form, Interface, Signature, Task};

use super::Pages;
use super::wording::{joined, names, paragraph, typed};
use crate::reference::View;

pub(super) fn of_workflow(pages: &Pages<'_>, name: &str) -> Option<View> {
    let (workflow, opening) = pages.open::<Interface>(name)?;
    let Signature { inputs, returns } = &workflow.signature;
    let others =
        workflow.declared.iter().filter(|&name| inputs.iter().chain(returns).all(|it| it.name != *name));
    Some(View::plain(
        opening + &signature(&workflow.signature) + &paragraph("Other variables", &names(others)),
    ))
}

pub(super) fn of_template(pages: &Pages<'_>, name: &str) -> Option<View> {
    let (template, opening) = pages.open::<EmailTemplate>(name)?;
    Some(View::plain(opening + &signature(&template.signature)))
}

pub(super) fn of_form(pages: &Pages<'_>, name: &str) -> Option<View> {
    let (form, opening) = pages.open::<Form>(name)?;
    Some(View::plain(
        opening + &paragraph("Type", &names(&form.purpose)) + &paragraph("Fields", &fields(&form)),
    ))
}

pub(super) fn of_task(pages: &Pages<'_>, name: &str) -> Option<View> {
    let (task, mut text) = pages.open::<Task>(name)?;
    let lineage = pages.deployment.task_lineage(name);
    text += &paragraph("Type", &names(lineage.iter().find_map(|it| it.ty.as_ref())));
    text += &paragraph("Executor", &names(lineage.iter().find_map(|it| it.executor.as_ref())));
    text += &paragraph("Parents", &names(lineage.iter().filter_map(|it| it.parent.as_ref())));
    text += &signature(&pages.deployment.task_signature(name));
    Some(View::plain(text + &paragraph("Keys that it sets", &names(task.settings.names()))))
}

pub(super) fn fields(form: &Form) -> String {
    let fields = form
        .fields
        .iter()
        .map(|it| typed(&it.name, it.ty.as_deref(), &[(it.is_required, "required"), (it.is_multi, "multi")]));
    if form.fields.is_empty() { "none".to_owned() } else { joined(fields) }
}

fn signature(Signature { inputs, returns }: &Signature) -> String {
    let argument = |it: &Argument| {
        typed(&it.name, it.ty.as_deref(), &[(it.is_required, "required"), (it.is_multi, "multi")])
    };
    let inputs =
        if inputs.is_empty() { "none declared".to_owned() } else { joined(inputs.iter().map(argument)) };
    paragraph("Inputs", &inputs) + &paragraph("Outputs", &joined(returns.iter().map(argument)))
}
