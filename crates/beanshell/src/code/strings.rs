//! The strings that an expression can be: put together with `+`, a builder, `format` or `replace`.

use rustc_hash::FxHashSet;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal};

use super::Code;
use crate::infer::Written;

/// How many expressions go into one answer. A query of some hundred lines stays within it.
const MAX_STEPS: usize = 1024;
/// More choices than this are laid one after another, as one guess.
const MAX_CHOICES: usize = 16;

/// One string, with holes for what is not known until the script runs.
#[derive(Clone)]
pub struct Text<'a> {
    pub parts: Vec<Part<'a>>,
    pub reach: Reach,
    /// Whether a method reads it from a variable outside, which a script that loads this one can assign.
    pub is_overridable: bool,
}

#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// With the literal that holds it, or the name that reads it from a library.
    Text(&'a str, ExprId),
    Value(ExprId),
    /// A value that is put in place of a marker in the text.
    Substituted(ExprId),
}

/// How surely an expression has a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// These parts may go into it, but perhaps not all together, or not unchanged.
    Guessed,
    /// It is written out so, as one of several values.
    Possible,
    Only,
}

enum Shape<'a> {
    Part(Part<'a>),
    /// Each with whether it takes the place of a marker.
    Joined(Vec<(ExprId, bool)>, Reach),
    OneOf(Vec<ExprId>),
}

impl<'a> Code<'a> {
    /// There is always at least one.
    pub fn texts(&self, id: ExprId) -> Vec<Text<'a>> {
        self.texts_down_to(Reach::Guessed, id)
    }

    /// The same, though a text that is less sure than `least` is left unfinished.
    pub(super) fn texts_down_to(&self, least: Reach, id: ExprId) -> Vec<Text<'a>> {
        Assembly { code: self, least, steps: MAX_STEPS, guessed: FxHashSet::default() }.evaluate(id, false)
    }

    /// Everything that may go into a string, in order.
    pub fn parts(&self, id: ExprId) -> impl Iterator<Item = Part<'a>> + use<'a> {
        self.texts(id).into_iter().flat_map(|text| text.parts)
    }

    fn shape(&self, id: ExprId) -> Shape<'a> {
        files::stop::check();
        let joined =
            |ids: &[ExprId], reach| Shape::Joined(ids.iter().map(|&id| (id, false)).collect(), reach);
        let filled = |text: ExprId, values: &[ExprId]| {
            let values = values.iter().map(|&id| (id, true));
            Shape::Joined([(text, false)].into_iter().chain(values).collect(), Reach::Guessed)
        };
        if let Some((pieces, is_exact)) = self.built_by_then(id) {
            return joined(&pieces, if is_exact { Reach::Only } else { Reach::Guessed });
        }
        match &self.script[id].kind {
            ExprKind::Literal(Literal::String(text)) => Shape::Part(Part::Text(text, id)),
            &(ExprKind::Binary { op: BinaryOp::Add, left, right, .. }
            | ExprKind::Assign { op: Some(BinaryOp::Add), target: left, value: right, .. }) => {
                joined(&[left, right], Reach::Only)
            }
            &ExprKind::Conditional { then, otherwise, .. } => Shape::OneOf(vec![then, otherwise]),
            ExprKind::Name(_) if self.is_supplied(id) => {
                Shape::Part(self.lent_constant(id).map_or(Part::Value(id), |text| Part::Text(text, id)))
            }
            ExprKind::Name(_) => match &self.stored_values(id).collect::<Vec<_>>()[..] {
                [] => Shape::Part(Part::Value(id)),
                &[only] => joined(&[only], Reach::Only),
                several if several.iter().any(|&value| self.goes_on_from(value, id)) => {
                    joined(several, Reach::Guessed)
                }
                several => Shape::OneOf(several.to_vec()),
            },
            _ => match self.call(id).map(|call| (call.name.text.as_str(), call.receiver, call.args)) {
                Some(("toString", Some(text), [])) => joined(&[text], Reach::Only),
                Some(("concat", Some(text), &[more])) => joined(&[text, more], Reach::Only),
                Some(("trim" | "toLowerCase" | "toUpperCase", Some(text), [])) => {
                    joined(&[text], Reach::Guessed)
                }
                Some(("append", Some(text), &[more])) => joined(&[text, more], Reach::Guessed),
                Some(("format", Some(_), [text, values @ ..])) if !values.is_empty() => filled(*text, values),
                Some(("replace" | "replaceAll", Some(text), &[_, value])) if !self.is_constant(value) => {
                    filled(text, &[value])
                }
                _ => Shape::Part(Part::Value(id)),
            },
        }
    }

    /// Whether a value is made from an earlier one of the variable that `name` reads, as in `sql += more`.
    fn goes_on_from(&self, value: ExprId, name: ExprId) -> bool {
        let variable = self.bindings.variable_of(name);
        self.expressions_in(value).take(MAX_STEPS).any(|inner| self.bindings.variable_of(inner) == variable)
    }

    /// How surely a name holds what its reaching writes stored, and whether another script can assign it.
    fn standing_of_read(&self, name: ExprId) -> Option<(Reach, bool)> {
        let bindings = self.bindings;
        let read = bindings.variables.read_by(name)?;
        let is_outer = bindings.variables.get(read.variable).function != bindings.places.get(name).function;
        let is_set = bindings.writes_reaching(name).all(|write| {
            write.value != Written::Default && (read.is_assigned || write.place.is_unconditional())
        });
        let is_sure = is_set && !bindings.has_unseen_writes(read);
        Some((if is_sure { Reach::Only } else { Reach::Possible }, is_outer))
    }
}

struct Assembly<'c, 'a> {
    code: &'c Code<'a>,
    least: Reach,
    steps: usize,
    /// What has gone into a guess, and would only repeat itself in it.
    guessed: FxHashSet<ExprId>,
}

impl<'a> Assembly<'_, 'a> {
    fn evaluate(&mut self, id: ExprId, is_substituted: bool) -> Vec<Text<'a>> {
        let mut all = vec![Text { parts: Vec::new(), reach: Reach::Only, is_overridable: false }];
        let (mut reach, mut is_overridable) = (Reach::Only, false);
        let mut pending = vec![(id, is_substituted)];
        while let Some((id, is_substituted)) = pending.pop() {
            let id = self.code.unwrapped(id);
            if self.steps == 0 || reach < self.least {
                reach = Reach::Guessed;
                break;
            }
            if reach == Reach::Guessed && !self.guessed.insert(id) {
                continue;
            }
            self.steps -= 1;
            let shape = self.code.shape(id);
            if let Some((sureness, is_outer)) =
                self.code.standing_of_read(id).filter(|_| !matches!(shape, Shape::Part(Part::Value(_))))
            {
                reach = reach.min(sureness);
                is_overridable |= is_outer;
            }
            match shape {
                Shape::Part(Part::Value(id)) if is_substituted => {
                    all.iter_mut().for_each(|text| text.parts.push(Part::Substituted(id)))
                }
                Shape::Part(part) => all.iter_mut().for_each(|text| text.parts.push(part)),
                Shape::Joined(pieces, sureness) => {
                    reach = reach.min(sureness);
                    pending.extend(pieces.into_iter().rev().map(|(id, is)| (id, is || is_substituted)));
                }
                // A second choice may depend on the first, so their combinations are not all real.
                Shape::OneOf(options)
                    if all.len() > 1 || reach == Reach::Guessed || options.len() > MAX_CHOICES =>
                {
                    reach = Reach::Guessed;
                    pending.extend(options.into_iter().rev().map(|id| (id, is_substituted)));
                }
                Shape::OneOf(options) => {
                    reach = reach.min(Reach::Possible);
                    let endings = options.into_iter().flat_map(|id| self.evaluate(id, is_substituted));
                    all = endings
                        .map(|ending| Text { parts: [&all[0].parts[..], &ending.parts].concat(), ..ending })
                        .collect();
                }
            }
        }
        for text in &mut all {
            text.reach = text.reach.min(reach);
            text.is_overridable |= is_overridable;
        }
        all
    }
}
