//! How a string was put together: with `+`, a builder, `format` or `replace`.

use java::Type;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal};

use super::values::MAX_FOLLOWED;
use super::{Call, Code};

#[derive(Clone, Copy)]
pub(in crate::reviews) enum Part<'a> {
    Text(&'a str),
    /// Something that is not known until the script runs.
    Value(ExprId),
    /// The same, put in place of a marker in the text.
    Substituted(ExprId),
}

impl<'a> Code<'a> {
    /// In order. Where a variable may hold one of several strings, the parts of each follow one another.
    pub fn parts(&self, id: ExprId) -> Vec<Part<'a>> {
        let (mut parts, mut seen, mut pending) = (Vec::new(), Vec::new(), vec![(id, false)]);
        while let Some((id, is_substituted)) = pending.pop().filter(|_| seen.len() < MAX_FOLLOWED) {
            let id = self.unwrapped(id);
            if seen.contains(&id) {
                continue;
            }
            seen.push(id);
            match (&self.cx.script[id].kind, self.pieces(id)) {
                (ExprKind::Literal(Literal::String(text)), _) => parts.push(Part::Text(text)),
                (ExprKind::Literal(_) | ExprKind::Hole(_), _) => {}
                (_, Some(pieces)) => {
                    pending.extend(pieces.into_iter().rev().map(|(id, is)| (id, is || is_substituted)))
                }
                (_, None) => parts.push(if is_substituted { Part::Substituted(id) } else { Part::Value(id) }),
            }
        }
        parts
    }

    /// The strings that this one is made of, each with whether it takes the place of a marker.
    fn pieces(&self, id: ExprId) -> Option<Vec<(ExprId, bool)>> {
        let joined = |ids: &[ExprId]| Some(ids.iter().map(|&id| (id, false)).collect());
        let filled = |text: ExprId, values: &[ExprId]| {
            Some([(text, false)].into_iter().chain(values.iter().map(|&id| (id, true))).collect())
        };
        match self.script[id].kind {
            ExprKind::Binary { op: BinaryOp::Add, left, right, .. }
            | ExprKind::Assign { op: Some(BinaryOp::Add), target: left, value: right, .. }
            | ExprKind::Conditional { then: left, otherwise: right, .. } => joined(&[left, right]),
            ExprKind::Name(_) if !self.is_supplied(id) => joined(&self.stored_values(id).collect::<Vec<_>>()),
            _ => {
                let call = self.call(id)?;
                match (call.name.text.as_str(), call.receiver, call.args) {
                    ("StringBuilder" | "StringBuffer", None, first) => {
                        joined(&[first, &self.appended_to(&call)].concat())
                    }
                    ("toString" | "trim" | "toLowerCase" | "toUpperCase", Some(text), []) => joined(&[text]),
                    ("append" | "concat", Some(text), &[more]) => joined(&[text, more]),
                    ("format", Some(_), [text, values @ ..]) if !values.is_empty() => filled(*text, values),
                    ("replace" | "replaceAll", Some(text), &[_, value]) if !self.is_constant(value) => {
                        filled(text, &[value])
                    }
                    _ => None,
                }
            }
        }
    }

    fn appended_to(&self, builder: &Call<'_>) -> Vec<ExprId> {
        let (mut appended, mut pending) = (Vec::new(), vec![builder.id]);
        while let Some(id) = pending.pop().filter(|_| appended.len() < MAX_FOLLOWED) {
            for call in self.calls_made_on(id).filter(|call| call.is(&["append"]) && call.id > id) {
                appended.extend(call.args.first());
                pending.push(call.id);
            }
        }
        appended.sort_unstable();
        appended
    }

    /// Whether the value is fixed in the source: literals, tokens and the constants of classes.
    pub fn is_constant(&self, id: ExprId) -> bool {
        self.sources(id).into_iter().all(|source| match self.script[source].kind {
            ExprKind::Literal(_) | ExprKind::Hole(_) | ExprKind::ClassLiteral(_) => true,
            ExprKind::Field { target, .. } => {
                self.last_name(target).is_some_and(|name| name.starts_with(char::is_uppercase))
            }
            // A library's or a caller's constant.
            ExprKind::Name(ref name) => name.text.len() > 2 && !name.text.contains(char::is_lowercase),
            _ => false,
        })
    }

    /// Whether a value could carry syntax into the text that it joins.
    pub fn can_inject(&self, id: ExprId) -> bool {
        let is_plain = |ty: &Type| {
            matches!(ty, Type::Primitive(_))
                || ty.class_name().and_then(java::Primitive::from_boxed).is_some()
        };
        let is_cleaned = self.call(id).is_some_and(|call| {
            let name = call.name.text.to_lowercase();
            // An id is hexadecimal, `format` here gives a date, and `replace` is how quotes get doubled.
            ["escape", "encode", "sanitiz", "replace"].iter().any(|word| name.contains(word))
                || call.is(&["getId", "format"])
        });
        !is_cleaned && !self.is_constant(id) && !self.model.type_of(id).is_surely(is_plain)
    }

    /// Whether a query has a run-time value pasted where a parameter could stand. A pasted table name does not count.
    pub fn pastes_value(&self, query: ExprId) -> bool {
        let mut wants_value = false;
        self.parts(query).into_iter().any(|part| match part {
            Part::Text(text) => {
                wants_value = text.trim_end().ends_with(['\'', '"', '=', '<', '>', '%', '*', '(']);
                false
            }
            Part::Value(id) => wants_value && self.can_inject(id),
            Part::Substituted(id) => self.can_inject(id),
        })
    }
}
