//! A JDK method that BeanShell cannot reach from Java 16 on, unless the JVM is started with a flag.

use beanshell::Certainty;
use rustc_hash::FxHashSet;
use syntax::bsh::{ExprKind, Literal};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const HIDDEN_JDK_CLASS: Check =
    Check::new("hidden-jdk-class", Stage::Members).on(&[Hook::Script(check)]);

/// Until then, reflection into the JDK drew only a warning.
const FIRST_STRICT_RELEASE: u8 = 16;

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if cx.snapshot.sources().java_release.is_some_and(|release| release < FIRST_STRICT_RELEASE) {
        return;
    }
    for call in cx.calls(&["setAccessibility"]).filter(|call| cx.is_builtin(call)) {
        if call.args.iter().all(|&it| cx.script[it].kind == ExprKind::Literal(Literal::Bool(true))) {
            let message =
                format!("from Java {FIRST_STRICT_RELEASE} on, this fails: a module keeps `java.lang` closed");
            out.add(
                call.name.span,
                message,
                "start Java with `--add-opens java.base/java.lang=ALL-UNNAMED`, or use public members",
            );
        }
    }
    let mut seen = FxHashSet::default();
    for call in cx.all_calls() {
        let Some(method) = cx.model.resolution(call.id).and_then(|it| it.methods().first()) else { continue };
        let class = method.class;
        if class.releases.is_none() || class.is_interface() || !class.modifiers.is_abstract() {
            continue;
        }
        let is_the_jdks = call.receiver.is_some_and(|it| {
            cx.model.type_of(it).candidates.iter().all(|it| it.certainty != Certainty::Exact)
        });
        let observed = cx.model.observed(call.id, call.receiver).filter(|_| is_the_jdks);
        let Some(package) = observed.and_then(|all| all[0].behaviour.hidden_package()) else { continue };
        // A jar that provides the factory takes the place of the JDK's.
        if !seen.insert(package)
            || cx.snapshot.classpath().resource(&format!("META-INF/services/{}", class.name)).is_found()
        {
            continue;
        }
        let module = if class.name.starts_with("javax.xml.") { "java.xml" } else { "java.base" };
        let message = format!(
            "from Java {FIRST_STRICT_RELEASE} on, BeanShell cannot call `{}`: a module hides the JDK's own `{}`",
            call.name.text,
            class.simple_name()
        );
        let advice = format!(
            "start Java with `--add-exports {module}/{package}=ALL-UNNAMED`, or make the call from a Java class"
        );
        out.push(
            HIDDEN_JDK_CLASS
                .advisory(call.name.span, message)
                .about(Subject::Member(call.name.text.to_string()))
                .with_advice(advice),
        );
    }
}
