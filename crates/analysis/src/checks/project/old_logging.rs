//! Log4j 1 configuration, which IdentityIQ ignores from 8.0 on.

use std::path::Path;

use syntax::bsh::{ExprKind, Literal};
use syntax::xml::Element;
use syntax::{Span, properties};

use crate::checks::{ArtifactContext, ScriptContext};
use crate::diagnostic::{Check, Diagnostic};
use crate::{Analyzer, Stage};

const OLD_LOGGING: Check = Check::new("old-logging", Stage::References);

const OLD_FILE: &str = "log4j.properties";
const NEW_FILE: &str = "log4j2.properties";
const FIRST_WITH_LOG4J_2: u16 = 8;

pub(crate) fn of_file(snapshot: &Analyzer, path: &Path, text: &str) -> Vec<Diagnostic> {
    if !uses_log4j_2(snapshot) {
        return Vec::new();
    }
    // Findings show their line, and those of an appender may hold a password.
    let loggers = properties::parse(text).into_iter().filter(|it| {
        ["log4j.logger.", "log4j.category.", "log4j.root"].iter().any(|prefix| it.key.starts_with(prefix))
    });
    if path.to_string_lossy().to_ascii_lowercase().ends_with(OLD_FILE) {
        return loggers.take(1).map(|first| ignored_file(first.key_span)).collect();
    }
    let finding = |logger: properties::Property| {
        let advice = match logger.key.splitn(3, '.').nth(2) {
            Some(name) => {
                format!("write `logger.ID.name={name}` and `logger.ID.level=…`, with an ID of your choice")
            }
            None => "write `rootLogger.level=…`".to_owned(),
        };
        let message = format!("`{}` is Log4j 1 syntax, which Log4j 2 ignores", logger.key);
        OLD_LOGGING.advisory(logger.key_span, message).about(logger.key).with_advice(advice)
    };
    loggers.map(finding).collect()
}

pub(super) fn of_action(cx: &ArtifactContext<'_>, action: Element<'_>) -> Option<Diagnostic> {
    let value = action.find_attribute("value")?;
    (value.value.ends_with(OLD_FILE) && uses_log4j_2(cx.snapshot)).then(|| ignored_file(value.value_span))
}

pub(super) fn of_script(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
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
        .about(OLD_FILE)
        .with_advice(format!("move the settings to `{NEW_FILE}`, in the syntax of Log4j 2"))
}

fn uses_log4j_2(snapshot: &Analyzer) -> bool {
    snapshot.install().and_then(|install| install.version()).is_some_and(|it| it.major >= FIRST_WITH_LOG4J_2)
}
