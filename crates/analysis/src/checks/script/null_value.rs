//! A value that can only be null, where BeanShell or a JDK method needs more.

use syntax::bsh::{ExprId, ExprKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage};

pub(super) const NULL_VALUE: Check = Check::new("null-value", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for id in cx.script.expr_ids() {
        let is_passed = cx.model.is_passed_null(cx.script, id);
        if !is_passed && !cx.model.is_only_null(cx.script, id) {
            continue;
        }
        let Some(need) = cx.need_for(id) else {
            out.extend(ambiguous(cx, id));
            continue;
        };
        let (span, value) = (cx.script[id].span, &cx.script[id].kind);
        let (subject, advice) = match value {
            ExprKind::Name(name) if is_passed => {
                (format!("a call of this method passes null for `{}`", name.text), "test it, or pass a value")
            }
            ExprKind::Name(name) => (format!("`{}` is always null here", name.text), "give it a value first"),
            ExprKind::Assign { .. } => ("this assigns null".to_owned(), "write `==` to compare"),
            ExprKind::Call { .. } => {
                ("this map is never given a value for that key".to_owned(), "correct the key")
            }
            _ => ("this is null".to_owned(), "use a real value"),
        };
        // The `catch` that hides the failure may be around the call.
        let passed = if is_passed { cx.model.arguments_for(cx.script, id) } else { Vec::new() };
        let by = passed.into_iter().find(|&it| cx.is_caught(it)).unwrap_or(id);
        out.push(NULL_VALUE.thrown(cx, by, span, format!("{subject}, and {need}")).with_advice(advice));
    }
}

fn ambiguous(cx: &ScriptContext<'_>, null: ExprId) -> Option<Diagnostic> {
    cx.model.may_be_rejected_if_null(cx.script, null).then(|| {
        let message =
            "this is null, so BeanShell ignores its type and may call an overload that throws on it";
        NULL_VALUE.unverifiable(cx.script[null].span, message).likely().with_advice("use a real value")
    })
}
