//! The variables that IdentityIQ binds for each kind of embedded script, beside `context` and `log`.

use super::parse_type;
use crate::infer::{Given, STRING, Ty};

#[derive(Clone, Copy)]
pub(super) enum Input {
    /// It has this type, or is null.
    Typed(&'static str, &'static str),
    /// It usually has this type: callers differ, or an argument of the same name can replace it.
    Likely(&'static str, &'static str),
    Untyped(&'static str),
}

use Input::{Likely, Typed, Untyped};

impl Input {
    pub fn given(self) -> Given {
        match self {
            Typed(name, ty) => Given::new(name, Ty::declared(parse_type(ty))),
            Likely(name, ty) => Given::new(name, Ty::declared(parse_type(ty)).hinted()),
            Untyped(name) => Given::new(name, Ty::untyped()),
        }
    }
}

const IDENTITY: &str = "sailpoint.object.Identity";
const ATTRIBUTES: &str = "sailpoint.object.Attributes";
const MAP: &str = "java.util.Map";
const PLAN: &str = "sailpoint.object.ProvisioningPlan";
const OPTIONS: &str = "sailpoint.object.QueryOptions";
const LOCALE: Input = Likely("locale", "java.util.Locale");
const REPORT: Input = Likely("report", "sailpoint.object.LiveReport");

pub(super) const WORKFLOW: &[Input] = &[
    Typed("wfcontext", "sailpoint.workflow.WorkflowContext"),
    Typed("wfcase", "sailpoint.object.WorkflowCase"),
    Typed("workflow", "sailpoint.object.Workflow"),
    Likely("handler", "sailpoint.workflow.StandardWorkflowHandler"),
    Typed("step", "sailpoint.object.Workflow$Step"),
    Typed("approval", "sailpoint.object.Workflow$Approval"),
    Typed("item", "sailpoint.object.WorkItem"),
    Likely("launcher", STRING),
];

pub(super) const INTERCEPTOR: &[Input] = &[Likely("method", STRING)];

pub(super) const FORM: &[Input] = &[
    Typed("form", "sailpoint.object.Form"),
    Typed("field", "sailpoint.object.Field"),
    Untyped("value"),
    Untyped("current"),
    Likely("identity", IDENTITY),
    Likely("launcher", STRING),
    LOCALE,
];

/// A form that the process editor shows, to configure a workflow or one of its steps.
pub(super) const WORKFLOW_CONFIG: &[Input] = &[Untyped("stepDTO"), Likely("workflowType", STRING)];

/// A form on an application or role. It gets what any form gets, too.
pub(super) const POLICY: &[Input] = &[
    Likely("link", "sailpoint.object.Link"),
    Likely("application", "sailpoint.object.Application"),
    Likely("role", "sailpoint.object.Bundle"),
    Likely("project", "sailpoint.object.ProvisioningProject"),
    Likely("accountRequest", "sailpoint.object.ProvisioningPlan$AccountRequest"),
    Likely("objectRequest", "sailpoint.object.ProvisioningPlan$ObjectRequest"),
    Likely("template", "sailpoint.object.Template"),
    Untyped("group"),
    Untyped("operation"),
];

/// The label and the inputs of a script outside workflows and forms. `script` is the element that holds
/// its source, and `owner` the nearest that says what it is for.
pub(super) fn elsewhere(object: &str, owner: &str, script: &str) -> (&'static str, &'static [Input]) {
    match (object, owner, script) {
        (_, "IdentitySelector", _) => {
            ("a selector", &[Typed("identity", IDENTITY), Likely("roleName", STRING)])
        }
        ("QuickLink", ..) => {
            ("a quicklink script", &[Typed("currentUser", IDENTITY), Untyped("quickLinkWrapper")])
        }
        (_, _, "RenderScript") => (
            "a RenderScript",
            &[
                Untyped("value"),
                Likely("column", "sailpoint.object.ReportColumnConfig"),
                Likely("scriptArgs", MAP),
                LOCALE,
                Likely("timezone", "java.util.TimeZone"),
                Likely("renderCache", MAP),
            ],
        ),
        (_, "Parameter", "QueryScript") => (
            "a parameter's QueryScript",
            &[
                Untyped("value"),
                Likely("property", STRING),
                Likely("queryOptions", OPTIONS),
                Likely("arguments", ATTRIBUTES),
            ],
        ),
        (_, _, "QueryScript") => {
            ("a data source's QueryScript", &[Likely("args", ATTRIBUTES), Likely("query", STRING)])
        }
        (_, _, "ValueScript") => ("a ValueScript", &[Untyped("value"), Likely("arguments", ATTRIBUTES)]),
        (_, _, "OptionsScript") => {
            ("an OptionsScript", &[Likely("args", ATTRIBUTES), Likely("options", OPTIONS)])
        }
        (_, "Chart", _) | (_, _, "DataSourceScript") => (
            "a report's summary or chart script",
            &[
                Likely("reportArgs", ATTRIBUTES),
                REPORT,
                Likely("baseHql", STRING),
                Likely("baseQueryOptions", OPTIONS),
            ],
        ),
        (_, "LiveReport", _) => {
            ("a report's form script", &[Likely("form", "sailpoint.object.Form"), REPORT, LOCALE])
        }
        (_, _, "PlanInitializerScript") => (
            "a PlanInitializerScript",
            &[
                Likely("plan", PLAN),
                Likely("identity", IDENTITY),
                Likely("application", "sailpoint.object.Application"),
                Likely("integration", "sailpoint.object.IntegrationConfig"),
            ],
        ),
        (_, _, "ClusterScript") => {
            ("a ClusterScript", &[Likely("application", "sailpoint.object.Application")])
        }
        (_, "FilterScript", _) => ("an identity filter's script", &[]),
        _ => ("a script here", &[]),
    }
}

pub(crate) fn is_workflow_input(name: &str) -> bool {
    WORKFLOW.iter().any(|&(Typed(input, _) | Likely(input, _) | Untyped(input))| input == name)
}
