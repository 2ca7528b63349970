//! Log4j 1 configuration, which IdentityIQ ignores from 8.0 on.

use deployment::{Document, Kind, Snapshot};
use syntax::bsh::{ExprKind, Literal};
use syntax::{Span, properties};

use crate::checks::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const OLD_LOGGING: Check = Check::new("old-logging", Stage::References).on(&[
    Hook::File(of_file),
    Hook::Artifact(of_actions),
    Hook::Script(of_script),
]);

const OLD_FILE: &str = "log4j.properties";
const NEW_FILE: &str = "log4j2.properties";
const FIRST_WITH_LOG4J_2: u16 = 8;

fn of_file(snapshot: &Snapshot, Document { path, text, kind, .. }: &Document, out: &mut Findings<'_>) {
    if *kind != Kind::Logging || !uses_log4j_2(snapshot) {
        return;
    }
    // Findings show their line, and those of an appender may hold a password.
    let loggers = properties::parse(text).into_iter().filter(|it| {
        ["log4j.logger.", "log4j.category.", "log4j.root"].iter().any(|prefix| it.key.starts_with(prefix))
    });
    if path.to_string_lossy().to_ascii_lowercase().ends_with(OLD_FILE) {
        return out.extend(loggers.take(1).map(|first| ignored_file(first.key_span)));
    }
    let finding = |logger: properties::Property| {
        let advice = match logger.key.splitn(3, '.').nth(2) {
            Some(name) => {
                format!("write `logger.ID.name={name}` and `logger.ID.level=…`, with an ID of your choice")
            }
            None => "write `rootLogger.level=…`".to_owned(),
        };
        let message = format!("`{}` is Log4j 1 syntax, which Log4j 2 ignores", logger.key);
        OLD_LOGGING
            .advisory(logger.key_span, message)
            .about(Subject::Setting(logger.key.to_string()))
            .with_advice(advice)
    };
    out.extend(loggers.map(finding));
}

fn of_actions(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let files = cx.artifact.actions.iter().filter_map(|action| action.find_attribute("value"));
    let ignored = files.filter(|file| file.value.ends_with(OLD_FILE) && uses_log4j_2(cx.snapshot));
    out.extend(ignored.map(|file| ignored_file(file.value_span)));
}

fn of_script(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let names = |file: &'static str| {
        cx.script.exprs.iter().filter(move |expr| {
            matches!(&expr.kind, ExprKind::Literal(Literal::String(text)) if text.ends_with(file))
        })
    };
    // A script that names both chooses by version.
    if names(OLD_FILE).next().is_some() && names(NEW_FILE).next().is_none() && uses_log4j_2(cx.snapshot) {
        out.extend(names(OLD_FILE).map(|expr| ignored_file(expr.span)));
    }
}

fn ignored_file(span: Span) -> Diagnostic {
    OLD_LOGGING
        .advisory(span, format!("from 8.0 on IdentityIQ reads `{NEW_FILE}`, and ignores `{OLD_FILE}`"))
        .about(Subject::File(OLD_FILE.to_string()))
        .with_advice(format!("move the settings to `{NEW_FILE}`, in the syntax of Log4j 2"))
}

fn uses_log4j_2(snapshot: &Snapshot) -> bool {
    snapshot.install().and_then(|install| install.version()).is_some_and(|it| it.major >= FIRST_WITH_LOG4J_2)
}
