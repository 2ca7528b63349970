//! Classes with the import that they need, and what a package holds.

use std::collections::BTreeSet;

use analysis::AnalysedScript;
use beanshell::DEFAULT_PACKAGES;
use deployment::api::classes_starting_with;
use java::Classpath;
use syntax::bsh::{self, StmtKind};
use syntax::xml::Escaping;
use syntax::{Edit, Span};

use super::Completion;
use crate::reading::{Reading, escapings, extent_of};
use crate::symbol::Shape;

/// The packages and classes directly below a package, or the classes nested in a class. None when there are none.
pub(super) fn below(classpath: &Classpath, path: &str) -> Option<Vec<Completion>> {
    let prefix = if path.is_empty() { String::new() } else { format!("{path}.") };
    let packages = classpath.packages();
    let packages: BTreeSet<_> =
        packages.iter().filter_map(|it| it.strip_prefix(&prefix)?.split('.').next()).collect();
    let classes = match classpath.resolve(path).found() {
        Some(outer) => outer.nested.clone(),
        None => classpath.classes_in(path).into_iter().filter(|name| !name.contains('$')).collect(),
    };
    let classes = classes.iter().map(|name| Completion::new(java::simple_name_of(name), Shape::Class));
    let items: Vec<_> =
        classes.chain(packages.into_iter().map(|it| Completion::new(it, Shape::Package))).collect();
    (!items.is_empty()).then_some(items)
}

/// `word` is the place of the name in the script.
pub(super) fn starting_with(
    reading: &Reading<'_>,
    analysed: &AnalysedScript<'_>,
    typed: &str,
    word: Span,
) -> Vec<Completion> {
    if !typed.starts_with(char::is_uppercase) {
        return Vec::new();
    }
    let imports = analysed.script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(name), wildcard, is_static: false } => Some((name.dotted(), *wildcard)),
        _ => None,
    });
    let imports: Vec<_> = imports.collect();
    let is_in_attribute = escapings(reading.document, &[extent_of(analysed)]) == [Escaping::Attribute];
    let item = |class: String| {
        let (package, simple) = (java::package_of(&class), java::simple_name_of(&class));
        let mut item = Completion::new(simple, Shape::Class).with_detail(&class);
        let namesake =
            imports.iter().rfind(|(name, wildcard)| !wildcard && java::simple_name_of(name) == simple);
        let is_in_scope = match namesake {
            Some((name, _)) => *name == class,
            None => {
                DEFAULT_PACKAGES.contains(&package)
                    || imports.iter().any(|(name, wildcard)| *wildcard && name == package)
            }
        };
        let import = bsh::import_of(&analysed.source.text, &class);
        match analysed.source.map.to_input_exact(import.span) {
            _ if is_in_scope => {}
            _ if namesake.is_some() || is_in_attribute => item.text = Some(class.clone()),
            // Two edits may not touch.
            _ if import.span.start == word.start => item.text = Some(format!("{}{simple}", import.text)),
            Some(span) => item.import = Some(Edit::new(span, import.text)),
            None => item.text = Some(class.clone()),
        }
        item
    };
    classes_starting_with(reading.analyzer.classpath(), typed).into_iter().map(item).collect()
}
