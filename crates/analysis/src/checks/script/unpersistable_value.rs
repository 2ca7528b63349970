//! A value that IdentityIQ cannot write as XML, kept in a variable that is saved with the case.

use syntax::bsh::{ExprId, ExprKind, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};
use crate::scripts::variables_set;

pub(super) const UNPERSISTABLE: Check =
    Check::new("unpersistable-value", Stage::Scope).on(&[Hook::Script(check)]);

/// These and their subtypes have no XML serializer.
const LIVE_OBJECTS: [&str; 23] = [
    "org.apache.commons.logging.Log",
    "org.apache.log4j.Category",
    "org.apache.log4j.Logger",
    "org.apache.logging.log4j.Logger",
    "org.slf4j.Logger",
    "java.util.logging.Logger",
    "sailpoint.api.SailPointContext",
    "sailpoint.api.Provisioner",
    "sailpoint.api.Workflower",
    "sailpoint.api.IdentityService",
    "sailpoint.connector.Connector",
    "sailpoint.workflow.WorkflowContext",
    "java.lang.AutoCloseable",
    "java.lang.Thread",
    "java.lang.StringBuilder",
    "java.lang.StringBuffer",
    "java.util.Iterator",
    "java.util.Calendar",
    "java.io.File",
    "java.text.Format",
    "java.time.temporal.Temporal",
    "org.json.JSONObject",
    "org.json.JSONArray",
];

/// The container supplies these, so they are known by the name that the script writes.
const WEB_OBJECTS: [&str; 5] =
    ["HttpSession", "HttpServletRequest", "HttpServletResponse", "ServletContext", "FacesContext"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let Some(storage) = &cx.position.storage else { return };
    let results =
        cx.position.result_variable.iter().flat_map(|name| results(cx).map(move |it| (name.to_string(), it)));
    let is_in_the_workflow = !cx.position.shared.is_empty();
    let is_saved =
        |name: &str| if is_in_the_workflow { storage.saves_own(name) } else { storage.saves(name) };
    for (name, value) in results.chain(variables_set(cx)).filter(|(name, _)| is_saved(name)) {
        let Some(class) = unpersistable_class(cx, value) else { continue };
        let message = format!(
            "the workflow variable `{name}` gets an instance of `{class}`, which cannot be written as XML when the case is saved"
        );
        out.push(UNPERSISTABLE.advisory(cx.script[value].span, message).about(Subject::Variable(name.to_string())).with_advice(
            "keep a name, id or plain value instead, or declare the variable with `transient=\"true\"`",
        ));
    }
}

/// What the script returns, or ends on.
fn results<'a>(cx: &'a ScriptContext<'_>) -> impl Iterator<Item = ExprId> + 'a {
    cx.script.stmt_ids().filter_map(|id| match cx.script[id].kind {
        StmtKind::Return(value) if !cx.model.places.get(id).is_in_method() => value,
        StmtKind::Expr(value) if cx.script.body.last() == Some(&id) => Some(value),
        _ => None,
    })
}

fn unpersistable_class(cx: &ScriptContext<'_>, value: ExprId) -> Option<String> {
    let ty = cx.model.type_of(value);
    if ty.unknown.is_none() && LIVE_OBJECTS.iter().any(|class| cx.model.is_instance_of(value, class)) {
        return Some(ty.to_string());
    }
    let written = match &cx.script[value].kind {
        ExprKind::Cast { ty, .. } => ty,
        ExprKind::Name(_) => {
            let variable = cx.model.variables.get(cx.model.variable_of(value)?);
            variable.writes.iter().find_map(|write| write.declaration?.type_ref(cx.script))?
        }
        _ => return None,
    };
    let name = written.name.parts.last()?.text.as_str();
    WEB_OBJECTS.contains(&name).then(|| name.to_owned())
}
