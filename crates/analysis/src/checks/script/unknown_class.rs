//! A class that is used, and that no import or package supplies.

use std::cell::LazyCell;

use beanshell::{ClassName, ClassUse, DEFAULT_PACKAGES, MissingClass};
use deployment::api::{Standing, Uncertainty, classes_named, nearest_classes, standing_of, uncertainty};
use deployment::facts::CLASSPATH;
use rustc_hash::FxHashSet;
use syntax::bsh::{ExprKind, Node, StmtKind};
use syntax::suggest::nearest;
use syntax::{Fix, Span, Verdict};

use super::unknown_member::UNDOCUMENTED;
use crate::checks::{Check, Findings, Hook, missing_class};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};

pub const UNKNOWN_CLASS: Check = Check::new("unknown-class", Stage::References)
    .on(&[Hook::Script(check), Hook::Script(super::named_in_string::classes)]);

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
            MissingClass::NotOnClasspath => not_on_classpath(cx, written, used.span),
        };
        out.push(finding.about(Subject::Class(written.to_string())));
    }
    for used in cx.model.class_uses().iter().filter(|it| it.may_lack_import && seen.insert(&it.written)) {
        let message =
            format!("`{}` is imported only in a branch, and is unknown unless that has run", used.written);
        let finding =
            UNKNOWN_CLASS.unverifiable(used.span, message).about(Subject::Class(used.written.clone()));
        out.push(finding.likely().with_advice("move the import to the top of the script"));
    }
}

fn imported_packages(cx: &ScriptContext<'_>) -> Vec<String> {
    let packages = cx.script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(package), wildcard: true, .. } => Some(package.dotted()),
        _ => None,
    });
    packages.collect()
}

pub(super) fn not_on_classpath(cx: &ScriptContext<'_>, written: &str, span: Span) -> Diagnostic {
    let claim = format!("there is no class `{written}` on the classpath");
    let doubt = match standing_of(cx.snapshot, written) {
        Standing::Uncertain(doubt) => Some(doubt),
        Standing::Found(_) | Standing::Missing => None,
    };
    let exists = doubt == Some(Uncertainty::UsedByVendor);
    let near = if exists { Vec::new() } else { nearest_classes(cx.snapshot, written) };
    let is_likely = doubt == Some(Uncertainty::IncompleteClasspath)
        && (!near.is_empty() || is_read_whole(cx, java::package_of(written)));
    let finding = missing_class::finding(UNKNOWN_CLASS, span, written, claim, doubt);
    if is_likely { finding.likely() } else { finding }.with_nearest(span, near)
}

/// Whether a class that the package lacks here is missing everywhere. IdentityIQ spreads its own packages
/// over several jars, and its Javadoc leaves classes out.
fn is_read_whole(cx: &ScriptContext<'_>, package: &str) -> bool {
    !package.starts_with("sailpoint.") && cx.snapshot.classpath().has_package(package)
}

/// The classes that may be meant, those near the script's other imports first.
fn importable(cx: &ScriptContext<'_>, name: &str) -> Vec<String> {
    let mut classes = classes_named(cx.snapshot.classpath(), name);
    let is_from_an_imported_library = |class: &String| {
        cx.script.stmts.iter().any(|stmt| {
            matches!(&stmt.kind, StmtKind::Import { name: Some(import), .. }
                if import.parts.iter().map(|part| part.text.as_str()).take(3).eq(class.split('.').take(3)))
        })
    };
    classes.sort_by_cached_key(|class| !is_from_an_imported_library(class));
    classes
}

/// A package of IdentityIQ's that is imported whole and barely documented is a likelier home for a class
/// than some library that happens to use its name.
fn is_a_chance_namesake(cx: &ScriptContext<'_>, class: &str, wildcards: &[String]) -> bool {
    let is_obscure = |it: &String| it.starts_with("sailpoint.") && !CLASSPATH.everyday_packages.contains(it);
    cx.snapshot.classpath_completeness().is_err()
        && wildcards.iter().any(is_obscure)
        && !(class.starts_with("sailpoint.") || class.starts_with("java."))
}

/// `Missing.flag = true` makes an object named `Missing`.
fn is_assigned_into(cx: &ScriptContext<'_>, used: &ClassUse<'_>) -> bool {
    let after = cx.script.exprs.partition_point(|expr| expr.span.end < used.span.end);
    let mut nearby = cx.script.expr_ids_from(after).take(2);
    nearby.any(|field| {
        matches!(cx.script[field].kind, ExprKind::Field { target, .. } if cx.script[target].span == used.span)
            && matches!(cx.script.parent(field), Some(Node::Expr(parent))
                if matches!(cx.script[parent].kind, ExprKind::Assign { op: None, target, .. } if target == field))
    })
}

fn not_imported(cx: &ScriptContext<'_>, used: &ClassUse<'_>, wildcards: &[String]) -> Diagnostic {
    let (name, classpath) = (&used.written, cx.snapshot.classpath());
    let importable = importable(cx, name);
    let claim = match importable.first() {
        Some(_) => format!("`{name}` is not imported"),
        None => format!("there is no class `{name}` on the classpath"),
    };
    let defaults = DEFAULT_PACKAGES.into_iter().filter(|_| importable.is_empty());
    let paths =
        wildcards.iter().map(String::as_str).chain(defaults).map(|package| format!("{package}.{name}"));
    let is_unread = |path: &String| {
        cx.snapshot.has_source_class(path)
            || classpath.may_lack_package(java::package_of(path))
            || importable.is_empty() && java::is_hidden_in_jdk(path)
    };
    let unread: Vec<String> = paths.filter(is_unread).collect();
    let mut finding =
        missing_class::finding(UNKNOWN_CLASS, used.span, name, claim, uncertainty(cx.snapshot, &unread));
    if !UNKNOWN_CLASS.made(&finding) {
        return finding;
    }
    let may_be_lent = cx.model.has_unseen_names
        || importable.is_empty() && cx.model.may_inherit(used.place, name)
        || borrows_imports(cx) && (!importable.is_empty() || used.is_in_expression || cx.position.is_library);
    if may_be_lent && finding.verdict == Verdict::Refuted {
        finding.verdict = Verdict::Unverifiable;
        finding.message += "; it works only if a caller or another library supplies it";
    }
    if finding.verdict == Verdict::Refuted && is_assigned_into(cx, used) {
        finding.verdict = Verdict::Unverifiable;
        finding.message += "; the script runs on, and makes a variable of that name";
        finding = finding.likely();
    }
    if importable.first().is_some_and(|class| is_a_chance_namesake(cx, class, wildcards)) {
        return finding.with_advice("import it by name, and add the jar that holds it");
    }
    if importable.is_empty() {
        let near = nearest_classes(cx.snapshot, name);
        let has_no_source = !may_be_lent && wildcards.iter().all(|package| is_read_whole(cx, package));
        let is_likely =
            unread.is_empty() && (has_no_source || !near.is_empty() && !cx.model.has_unseen_names);
        let finding = if is_likely { finding.likely() } else { finding };
        return finding.with_nearest(used.span, near).with_advice("import it, and add the jar that holds it");
    }
    if unread.is_empty() && !may_be_lent {
        finding = finding.likely();
    }
    let imports = importable.iter().take(3).map(|class| {
        let import = syntax::bsh::import_of(cx.source, class);
        Fix::guess(format!("add `import {class};`"), import.span, import.text)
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
    if java::is_hidden_in_jdk(&format!("{}.{name}", outer.name)) {
        let message =
            format!("`{}.{name}` is internal to the JDK, and some releases may lack it", outer.source_name());
        return UNKNOWN_CLASS
            .unverifiable(used.last_part, message)
            .with_advice("use a public supertype of it");
    }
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
            finding.with_fix(Fix::guess(title, used.span, declared)).likely()
        }
        None => {
            let nested = outer.nested.iter().map(|nested| java::simple_name_of(nested));
            let near = nearest(name, nested, 3);
            if near.is_empty() { finding } else { finding.likely() }.with_nearest(used.last_part, near)
        }
    }
}
