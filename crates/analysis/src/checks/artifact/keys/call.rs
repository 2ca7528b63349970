//! The arguments of a step, against those of the vendor's method that it calls.

use deployment::artifact::children_named;
use deployment::artifact::workflow::call_of;
use deployment::facts::constants_of;
use syntax::suggest::stem;

use super::OpenMap;
use crate::checks::Findings;
use crate::context::ArtifactContext;
use crate::sites::Workflow;

const VENDOR_PACKAGE: &str = "sailpoint.workflow.";

pub(super) fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    for step in children_named(workflow.element, "Step") {
        let Some(action) = call_of(step) else { continue };
        let Some(call) = cx.snapshot.objects().calls().and_then(|it| it.get(action.text())) else { continue };
        let class = workflow.callables.find(action.text()).map(|it| it.class.name.as_str());
        if class.is_some_and(|class| !class.starts_with(VENDOR_PACKAGE)) {
            continue;
        }
        // The method gets the workflow's variables along with the step's arguments.
        let needed: Vec<_> = call.needed().filter(|name| !workflow.variables.has(name)).collect();
        let known = call.arguments();
        // Such an argument is one for the step's own scripts, or for the template that it sends.
        let is_meant = |name: &str| {
            workflow.variables.has(name)
                || known.contains("template") && stem(name).is_some_and(|it| known.contains(it))
                || class.is_some_and(|it| constants_of(cx.snapshot.classpath(), it, &[""]).contains(&name))
        };
        OpenMap {
            owner: &format!("`call:{}`", action.text()),
            holder: step,
            place: action.span(),
            entries: &children_named(step, "Arg").collect::<Vec<_>>(),
            known: &known,
            needed: &needed,
        }
        .judge(cx, is_meant, out);
    }
}
