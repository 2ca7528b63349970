//! A class that is used, and that no import or package supplies.

use std::cell::LazyCell;

use beanshell::{ClassName, ClassUse, MissingClass};
use deployment::api::{Standing, Uncertainty, classes_named, nearest_classes, standing_of, uncertainty};
use rustc_hash::FxHashSet;
use syntax::bsh::StmtKind;
use syntax::suggest::nearest;
use syntax::{Fix, Span, Verdict};

use super::unknown_member::UNDOCUMENTED;
use crate::checks::{Check, Findings, Hook, missing_class};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};

pub const UNKNOWN_CLASS: Check = Check::new("unknown-class", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let mut uses: Vec<_> =
        cx.model.class_uses().iter().filter(|it| matches!(it.class, ClassName::Missing(_))).collect();
    uses.sort_by_key(|used| used.span);
    let wildcards = LazyCell::new(|| imported_packages(cx));
    let mut seen = FxHashSet::default();
    for used in uses.into_iter().filter(|used| seen.insert(&used.written)) {
        let ClassName::Missing(missing) = &used.class else { continue };
        let written = &used.written;
        let finding = match missing {
            MissingClass::BadImport => continue,
            MissingClass::NotImported => not_imported(cx, used, &wildcards),
            MissingClass::TooEarly => too_early(cx, used),
            MissingClass::NotNestedIn(outer) => not_nested(cx, used, outer),
            MissingClass::NotOnClasspath => {
                let claim = format!("there is no class `{written}` on the classpath");
                let doubt = match standing_of(cx.snapshot, written) {
                    Standing::Uncertain(doubt) => Some(doubt),
                    Standing::Found(_) | Standing::Missing => None,
                };
                let exists = doubt == Some(Uncertainty::UsedByVendor);
                let nearest = if exists { Vec::new() } else { nearest_classes(cx.snapshot, written) };
                missing_class::finding(UNKNOWN_CLASS, used.span, written, claim, doubt)
                    .with_nearest(used.span, nearest)
            }
        };
        out.push(finding.about(Subject::Class(written.to_string())));
    }
}

fn imported_packages(cx: &ScriptContext<'_>) -> Vec<String> {
    let packages = cx.script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(package), wildcard: true, .. } => Some(package.dotted()),
        _ => None,
    });
    packages.collect()
}

fn not_imported(cx: &ScriptContext<'_>, used: &ClassUse<'_>, wildcards: &[String]) -> Diagnostic {
    let name = &used.written;
    let importable = classes_named(cx.snapshot.classpath(), name);
    let claim = match importable.first() {
        Some(_) => format!("`{name}` is not imported"),
        None => format!("there is no class `{name}` on the classpath"),
    };
    let wildcards = wildcards.iter().map(|package| format!("{package}.{name}"));
    let classpath = cx.snapshot.classpath();
    let unread =
        |path: &String| cx.snapshot.has_source_class(path) || !classpath.has_package(java::package_of(path));
    let doubt = uncertainty(cx.snapshot, &wildcards.filter(unread).collect::<Vec<_>>());
    let mut finding = missing_class::finding(UNKNOWN_CLASS, used.span, name, claim, doubt);
    if !UNKNOWN_CLASS.made(&finding) {
        return finding;
    }
    let may_be_lent = cx.model.has_unseen_names
        || cx.model.places.is_within_class(used.place.function) && importable.is_empty()
        || borrows_imports(cx) && (!importable.is_empty() || used.is_in_expression || cx.position.is_library);
    if may_be_lent && finding.verdict == Verdict::Refuted {
        finding.verdict = Verdict::Unverifiable;
        finding.message += "; it works only if a caller or another library supplies it";
    }
    if importable.is_empty() {
        let near = nearest_classes(cx.snapshot, name);
        return finding.with_nearest(used.span, near).with_advice("import it, and add the jar that holds it");
    }
    let indent = cx.source.len() - cx.source.trim_start().len();
    let margin = cx.source[..indent].rsplit('\n').next().unwrap_or_default();
    let imports = importable.iter().take(3).map(|class| {
        let import = format!("import {class};");
        Fix::guess(format!("add `{import}`"), Span::empty_at(indent), format!("{import}\n{margin}"))
    });
    finding.fixes.splice(..0, imports);
    finding.alternatives = importable.into_iter().take(3).collect();
    finding
}

/// A rule with no type that reads variables of its caller's may count on that caller's imports too.
fn borrows_imports(cx: &ScriptContext<'_>) -> bool {
    cx.position.borrows_code || cx.position.has_no_type && !cx.model.undefined_names().is_empty()
}

fn too_early(cx: &ScriptContext<'_>, used: &ClassUse<'_>) -> Diagnostic {
    let is_certain = used.place.is_unconditional() && !borrows_imports(cx) && !cx.model.has_unseen_names;
    let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
    let message =
        format!("`{}` is used above its import or declaration, which has not run yet", used.written);
    UNKNOWN_CLASS.finding(verdict, used.span, message).with_advice("move it to the top of the script")
}

fn not_nested(cx: &ScriptContext<'_>, used: &ClassUse<'_>, outer: &java::Class) -> Diagnostic {
    let name = &cx.source[used.last_part.range()];
    let message = format!("`{}` has no nested class `{name}`", outer.source_name());
    let finding = if outer.origin.proves_absence() {
        UNKNOWN_CLASS.refuted(used.last_part, message)
    } else {
        UNDOCUMENTED.unverifiable(used.last_part, message + " in its Javadoc").lacking(Lack::Classpath)
    };
    let ancestors = cx.model.classes.ancestors(outer);
    let inherited =
        ancestors.flat_map(|class| &class.nested).find(|nested| java::simple_name_of(nested) == name);
    match inherited.map(|nested| nested.replace('$', ".")) {
        Some(declared) => {
            let title = format!("write `{declared}`: BeanShell does not look in ancestors");
            finding.with_fix(Fix::guess(title, used.span, declared))
        }
        None => {
            let nested = outer.nested.iter().map(|nested| java::simple_name_of(nested));
            finding.with_nearest(used.last_part, nearest(name, nested, 3))
        }
    }
}
