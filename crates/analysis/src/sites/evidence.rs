//! What a rule's own text says of who runs it.
//!
//! IdentityIQ never enforces a rule's type, and has no type for libraries or for the Run Rule task.

use beanshell::{Given, tested_against_void};
use deployment::contracts::Invoker;
use deployment::facts::{POSITIONS, PositionFacts};
use syntax::bsh::{ExprKind, Script, StmtKind};

use super::Position;
use crate::scripts::given_at;

pub(crate) fn adapt(position: &mut Position, script: &Script) {
    let mentions = |wanted: &str| {
        script.exprs.iter().any(|expr| matches!(&expr.kind, ExprKind::Name(name) if name.text == wanted))
    };
    if !position.shared.is_empty() {
        position.implied =
            super::scope::mentioned(position, script).into_iter().map(|it| (it.name, it.ty)).collect();
    }
    if position.has_no_type {
        let implied = |caller: &PositionFacts| -> Vec<Given> {
            caller.inputs.iter().filter(|input| mentions(&input.name)).map(given_at).collect()
        };
        let from_a_workflow = implied(&POSITIONS.rule_of_a_workflow);
        position.is_library = only_declares(script);
        position.borrows_code |= position.is_library || !from_a_workflow.is_empty();
        for input in [from_a_workflow, implied(&POSITIONS.rule_of_a_task)].concat() {
            position.learn(&input.name, &input.ty);
        }
    }
    if position.rule_type.is_some() {
        let is_input = |name: &str| position.inputs.iter().any(|input| input.name == name);
        let is_universal =
            |name: &str| Invoker::RunRule.default_inputs().iter().any(|input| input.name == name);
        let mut own_inputs = position.inputs.iter().filter(|input| !is_universal(&input.name)).peekable();
        let ignores_its_inputs =
            own_inputs.peek().is_some() && !own_inputs.any(|input| mentions(&input.name));
        let expects_another =
            || tested_against_void(script).iter().any(|name| !is_input(name) && !is_universal(name));
        let expects_a_task = || mentions("config") && (mentions("taskResult") || mentions("taskExecutor"));
        // A task's form often offers only the rules of one type, so its jobs carry that type.
        let is_mistyped = ignores_its_inputs && (expects_a_task() || expects_another());
        position.is_closed &= !is_mistyped;
        position.is_mistyped = is_mistyped;
        position.is_self_contained = ignores_its_inputs && mentions("context");
    }
}

/// A library declares methods, and at most sets up variables for them.
fn only_declares(script: &Script) -> bool {
    let is_set_up = |kind: &StmtKind| match kind {
        StmtKind::Expr(id) => matches!(script[*id].kind, ExprKind::Assign { .. }),
        StmtKind::Import { .. } | StmtKind::Variables { .. } | StmtKind::Empty => true,
        kind => is_declaration(kind),
    };
    let kinds = || script.body.iter().map(|&id| &script[id].kind);
    // Libraries also log or test a variable at the top. What they never do is end by doing the work.
    kinds().any(is_declaration) && kinds().next_back().is_some_and(is_set_up)
}

fn is_declaration(kind: &StmtKind) -> bool {
    matches!(kind, StmtKind::Method(_) | StmtKind::Class(_))
}
