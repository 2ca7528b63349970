//! The members of a value or a class.

use analysis::AnalysedScript;
use java::{Class, Classpath, Type};
use syntax::bsh::{ExprId, ExprKind};

use super::Completion;
use crate::signature::Signature;
use crate::symbol::Shape;

/// None when nothing is known of the receiver.
pub(super) fn of(
    classpath: &Classpath,
    analysed: &AnalysedScript<'_>,
    receiver: ExprId,
) -> Option<Vec<Completion>> {
    let (model, mut items) = (&analysed.model, Vec::new());
    if let Some(class) = model.class_named_by(receiver) {
        add(classpath, class, true, &mut items);
        items.extend(class.nested.iter().map(|it| Completion::new(java::simple_name_of(it), Shape::Class)));
        items.push(Completion::new("class", Shape::Keyword));
    }
    for candidate in &model.type_of(receiver).candidates {
        let name = match &candidate.ty {
            Type::Array(_) => {
                items.push(Completion::new("length", Shape::Field).with_detail("int"));
                Some(java::OBJECT)
            }
            Type::Primitive(primitive) => Some(primitive.boxed()),
            ty => ty.class_name(),
        };
        if let Some(class) = name.and_then(|name| model.classes.find(name)) {
            add(classpath, class, false, &mut items);
        }
    }
    tested_for(analysed, receiver).for_each(|class| add(classpath, class, false, &mut items));
    items.sort_by(|a, b| a.label.cmp(&b.label));
    items.dedup_by(|a, b| a.label == b.label);
    items.sort_by_key(|it| it.is_deprecated);
    (!items.is_empty()).then_some(items)
}

/// What any value has.
pub(super) fn of_object(classpath: &Classpath) -> Vec<Completion> {
    let mut items = Vec::new();
    classpath
        .class(java::OBJECT)
        .found()
        .into_iter()
        .for_each(|class| add(classpath, class, false, &mut items));
    items
}

/// The classes that the script tests the same value for. BeanShell needs no cast after such a test.
fn tested_for<'a>(analysed: &'a AnalysedScript<'_>, value: ExprId) -> impl Iterator<Item = &'a Class> {
    let code = analysed.code();
    analysed.script.exprs.iter().filter_map(move |expr| match &expr.kind {
        ExprKind::InstanceOf { operand, ty } if code.is_same(*operand, value) => analysed.model.class_of(ty),
        _ => None,
    })
}

fn add(classpath: &Classpath, class: &Class, only_static: bool, items: &mut Vec<Completion>) {
    let is_usable =
        |modifiers: java::Modifiers| modifiers.is_public() && (modifiers.is_static() || !only_static);
    let mut methods = classpath.all_methods(class);
    methods.retain(|method| is_usable(method.modifiers));
    for overloads in methods.chunk_by(|a, b| a.name == b.name) {
        let shown = overloads.iter().find(|it| !it.deprecated).unwrap_or(&overloads[0]);
        let Signature { label, documentation, .. } = Signature::of_method(classpath, *shown);
        let detail = if overloads.len() > 1 { format!("{label} (+{})", overloads.len() - 1) } else { label };
        let item = Completion::new(shown.name.as_str(), Shape::Method).with_detail(detail);
        items.push(Completion { documentation, is_deprecated: shown.deprecated, ..item });
    }
    for field in classpath.all_fields(class).filter(|field| is_usable(field.modifiers)) {
        let item = Completion::new(field.name.as_str(), Shape::Field).with_detail(format!("{:#}", field.ty));
        items.push(Completion { is_deprecated: field.deprecated, ..item });
    }
}
