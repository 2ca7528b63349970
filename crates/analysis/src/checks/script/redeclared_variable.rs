//! A variable that is declared a second time, in the same scope, with another type.

use beanshell::Written;
use java::Type;
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const REDECLARED: Check =
    Check::new("redeclared-variable", Stage::Scope).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let verdict = if cx.model.may_remove_names() { Verdict::Unverifiable } else { Verdict::Refuted };
    for (_, variable) in cx.model.variables.iter() {
        let mut earlier = None;
        for write in &variable.writes {
            if let Written::Given(index) = write.value {
                let declared = cx.model.given[index].declared.as_ref();
                let lent =
                    declared.map(|(ty, library)| (write, ty.clone(), format!("the library `{library}`")));
                earlier = lent.or(earlier);
                continue;
            }
            // Loop variables and catch parameters live outside the block, which may shadow them.
            let is_own = !matches!(write.value, Written::ElementOf(_) | Written::Caught);
            let declared = write.declaration.filter(|_| is_own).and_then(|it| it.type_ref(cx.script));
            let Some(ty) = declared.and_then(|ty| cx.model.java_type(ty)) else { continue };
            match &earlier {
                Some((first, first_ty, by)) if first.is_certain_before(write.span) => {
                    if !ty.same_erasure(first_ty) {
                        out.push(redeclared(verdict, &variable.name, write.span, &ty, first_ty, by));
                    }
                }
                _ => earlier = Some((write, ty, "this scope".to_owned())),
            }
        }
    }
}

fn redeclared(
    verdict: Verdict,
    name: &str,
    span: syntax::Span,
    ty: &Type,
    first: &Type,
    by: &str,
) -> Diagnostic {
    let (ty, first) = (ty.erasure(), first.erasure());
    let message = format!("`{name}` is declared as `{ty}`, but {by} has already declared it as `{first}`");
    REDECLARED
        .finding(verdict, span, message)
        .about(Subject::Variable(name.to_string()))
        .with_advice("give this variable another name")
}
