//! An import of a class or package that does not exist.

use beanshell::{ClassName, MissingClass, Resolution};
use deployment::api::{Standing, Uncertainty, nearest_classes, standing_of, uncertainty};
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::bsh::{QualifiedName, StmtKind};

use crate::checks::{Check, Findings, Hook, missing_class};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub const UNKNOWN_IMPORT: Check = Check::new("unknown-import", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let failed = cx
        .model
        .class_uses()
        .iter()
        .filter(|used| matches!(used.class, ClassName::Missing(MissingClass::BadImport)));
    let used: FxHashSet<&str> = failed.map(|used| used.written.as_str()).collect();
    for stmt in &cx.script.stmts {
        match &stmt.kind {
            StmtKind::Import { name: Some(name), wildcard: true, is_static: false } => {
                out.extend(package(cx, name))
            }
            // A static import may name its class by a simple name that is already imported.
            StmtKind::Import { name: Some(name), wildcard: true, is_static: true }
                if name.parts.len() > 1 =>
            {
                out.extend(class(cx, name, &used));
            }
            StmtKind::Import { name: Some(name), wildcard: false, is_static: false } => {
                out.extend(class(cx, name, &used))
            }
            _ => {}
        }
    }
}

/// `used` holds the simple names whose use fails for want of their import.
fn class(cx: &ScriptContext<'_>, name: &QualifiedName, used: &FxHashSet<&str>) -> Option<Diagnostic> {
    let (path, classpath) = (name.dotted(), cx.snapshot.classpath());
    let doubt = match standing_of(cx.snapshot, &path) {
        Standing::Found(_) => return None,
        Standing::Missing => None,
        Standing::Uncertain(doubt) => Some(doubt),
    };
    let is_used = used.contains(name.parts.last()?.text.as_str());
    // `import java.io;` does no harm, and a class that was expected of it has its own finding.
    if !is_used && classpath.has_package(&path) {
        return None;
    }
    let claim = format!("there is no class `{path}` on the classpath");
    if doubt == Some(Uncertainty::UsedByVendor) {
        let is_unchecked = |id| matches!(cx.model.resolution(id), Some(Resolution::Unchecked));
        let finding = missing_class::finding(UNKNOWN_IMPORT, name.span, &path, claim, doubt);
        return (is_used && cx.script.expr_ids().any(is_unchecked))
            .then(|| finding.about(Subject::Class(path)));
    }
    let mut finding = missing_class::finding(UNKNOWN_IMPORT, name.span, &path, claim, doubt);
    if !UNKNOWN_IMPORT.made(&finding) {
        return is_used.then_some(finding);
    }
    if !is_used && finding.verdict == Verdict::Refuted {
        finding.message += "; the script does not use it, and BeanShell fails only on the first use";
    }
    if finding.verdict == Verdict::Refuted || finding.lacks.is_some() {
        finding = finding.with_nearest(name.span, nearest_classes(cx.snapshot, &path));
    }
    Some(finding.about(Subject::Class(path.to_string())).with_advice(if is_used {
        "add the jar that holds it"
    } else {
        "delete the import"
    }))
}

/// A wildcard that supplies nothing is harmless: any class that was expected of it has its own finding.
fn package(cx: &ScriptContext<'_>, name: &QualifiedName) -> Option<Diagnostic> {
    let (path, classpath) = (name.dotted(), cx.snapshot.classpath());
    if classpath.has_package(&path) || classpath.resolve(&path).is_found() {
        return None;
    }
    let message = format!("there is no package `{path}` on the classpath, so this imports nothing");
    let is_missing = uncertainty(cx.snapshot, &[format!("{path}.*")]).is_none()
        && !cx.snapshot.projects().iter().any(|project| project.has_source_package(&path));
    is_missing.then(|| {
        UNKNOWN_IMPORT
            .advisory(name.span, message)
            .about(Subject::Class(path.to_string()))
            .with_advice("correct or delete the import")
    })
}
