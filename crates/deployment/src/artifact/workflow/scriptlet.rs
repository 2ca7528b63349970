//! Scriptlets: attribute values such as `ref:plan` or `!script:done`, and the `$(…)` inside literal ones.

use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::{Attribute, Element};

use crate::facts::{Evaluation, scriptlet_holder};

#[derive(Clone, Copy)]
pub struct Scriptlet<'t> {
    pub holder: Element<'t>,
    pub attribute: Attribute<'t>,
    pub evaluation: Evaluation,
    /// Whether it stands in a `$(…)`, and so is only a part of the value.
    pub is_interpolated: bool,
    /// What follows the prefix, within the attribute's value.
    body: Span,
}

impl<'t> Scriptlet<'t> {
    pub fn text(&self) -> &'t str {
        &self.attribute.value[self.body.range()]
    }

    pub fn mapped(&self) -> Mapped {
        self.attribute.mapped_value().slice(self.body)
    }

    /// Where the first `length` bytes of the text stand in the document.
    pub fn span_of(&self, length: usize) -> Span {
        self.mapped().map.to_input(Span::new(0, length))
    }

    pub fn span(&self) -> Span {
        self.span_of(self.text().len())
    }

    pub fn is_in_form(&self) -> bool {
        self.holder.name() == "Form" || self.holder.ancestors().any(|it| it.name() == "Form")
    }
}

/// The scriptlets in an element's attributes that are more than literal text.
pub fn scriptlets_of(holder: Element<'_>) -> Vec<Scriptlet<'_>> {
    let mut found = Vec::new();
    let Some(facts) = scriptlet_holder(holder) else { return found };
    for attribute in holder.attributes() {
        let Some(default) = facts.default_of(holder, attribute.name) else { continue };
        let mut add = |(evaluation, body): (Evaluation, Span), is_interpolated| {
            if evaluation != Evaluation::String && !body.is_empty() {
                found.push(Scriptlet { holder, attribute, evaluation, is_interpolated, body });
            }
        };
        let value = attribute.value;
        let whole = parse(value, Span::new(0, value.len()), default);
        add(whole, false);
        if whole.0 == Evaluation::String {
            interpolations(value).for_each(|inner| add(parse(value, inner, Evaluation::Ref), true));
        }
    }
    found
}

/// A `!` before a prefix negates the result. With no prefix it is part of the script.
fn parse(value: &str, within: Span, default: Evaluation) -> (Evaluation, Span) {
    let text = &value[within.range()];
    let prefixed = text.split_once(':').and_then(|(prefix, body)| {
        let prefix = prefix.trim();
        let evaluation = match prefix.strip_prefix('!').unwrap_or(prefix) {
            "string" => Evaluation::String,
            "script" => Evaluation::Script,
            "ref" => Evaluation::Ref,
            "rule" => Evaluation::Rule,
            "call" => Evaluation::Call,
            _ => return None,
        };
        Some((evaluation, body))
    });
    let (evaluation, body) = prefixed.unwrap_or((default, text));
    let start = within.end as usize - body.trim_start().len();
    (evaluation, Span::new(start, start + body.trim().len()))
}

/// What stands between each `$(` and its matching `)`.
fn interpolations(value: &str) -> impl Iterator<Item = Span> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + value[from..].find("$(")? + 2;
        let mut depth = 1;
        let length = value[start..].find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        from = start + length;
        Some(Span::new(start, from))
    })
}

/// The variable at the head of a path such as `model.links[AD].name`.
pub fn root_of(path: &str) -> &str {
    path.split(['.', '[']).next().unwrap_or(path)
}
