//! Content models: what an element may hold.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::markup::Cursor;

const MAX_GROUP_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContentModel {
    Empty,
    Any,
    /// Text, among which these elements may stand in any order. `(#PCDATA)` names none.
    Text(Vec<SmolStr>),
    Elements(Particle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Particle {
    pub term: Term,
    pub repeat: Repeat,
}

/// A group of one is folded into its member where that loses nothing: `((a)*)` is `a*`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Name(SmolStr),
    Sequence(Vec<Particle>),
    Choice(Vec<Particle>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Once,
    Optional,
    ZeroOrMore,
    OneOrMore,
}

impl Repeat {
    pub fn is_optional(self) -> bool {
        matches!(self, Self::Optional | Self::ZeroOrMore)
    }

    pub fn is_many(self) -> bool {
        matches!(self, Self::ZeroOrMore | Self::OneOrMore)
    }
}

impl ContentModel {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut cursor = Cursor::new(text, 0);
        let model = if cursor.eat("EMPTY") {
            Self::Empty
        } else if cursor.eat("ANY") {
            Self::Any
        } else if text.strip_prefix('(')?.trim_start().starts_with("#PCDATA") {
            cursor.skip_past("#PCDATA");
            let names = more_alternatives(&mut cursor, Vec::new())?;
            (cursor.eat("*") || names.is_empty()).then_some(Self::Text(names))?
        } else {
            Self::Elements(Particle::parse(&mut cursor, 0)?)
        };
        cursor.rest().is_empty().then_some(model)
    }

    /// Whether no element may stand in it.
    pub fn is_leaf(&self) -> bool {
        matches!(self, Self::Empty) || matches!(self, Self::Text(names) if names.is_empty())
    }

    /// Each element that the model names, once, in order.
    pub(super) fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        match self {
            Self::Empty | Self::Any => {}
            Self::Text(mixed) => names.extend(mixed.iter().map(SmolStr::as_str)),
            Self::Elements(particle) => particle.collect_names(&mut names),
        }
        let mut seen = FxHashSet::default();
        names.retain(|&name| seen.insert(name));
        names
    }
}

/// Adds the rest of a list to `tokens`: ` | b | c )`.
pub(super) fn more_alternatives(cursor: &mut Cursor, mut tokens: Vec<SmolStr>) -> Option<Vec<SmolStr>> {
    loop {
        cursor.spaces();
        if cursor.eat(")") {
            return Some(tokens);
        }
        cursor.eat("|").then_some(())?;
        cursor.spaces();
        tokens.push(Some(cursor.token()).filter(|token| !token.is_empty())?.into());
    }
}

impl Particle {
    fn parse(cursor: &mut Cursor, depth: usize) -> Option<Self> {
        let term =
            if cursor.eat("(") { group(cursor, depth + 1)? } else { Term::Name(cursor.name()?.into()) };
        let repeat = [("?", Repeat::Optional), ("*", Repeat::ZeroOrMore), ("+", Repeat::OneOrMore)]
            .into_iter()
            .find(|(sign, _)| cursor.eat(sign))
            .map_or(Repeat::Once, |(_, repeat)| repeat);
        match term {
            Term::Sequence(mut only) if only.len() == 1 && repeat == Repeat::Once => only.pop(),
            Term::Sequence(mut only) if only.len() == 1 && only[0].repeat == Repeat::Once => {
                Some(Self { term: only.pop()?.term, repeat })
            }
            term => Some(Self { term, repeat }),
        }
    }

    fn collect_names<'p>(&'p self, names: &mut Vec<&'p str>) {
        match &self.term {
            Term::Name(name) => names.push(name),
            Term::Sequence(parts) | Term::Choice(parts) => {
                parts.iter().for_each(|part| part.collect_names(names))
            }
        }
    }
}

fn group(cursor: &mut Cursor, depth: usize) -> Option<Term> {
    (depth <= MAX_GROUP_DEPTH).then_some(())?;
    let (mut parts, mut separator) = (Vec::new(), None);
    loop {
        cursor.spaces();
        parts.push(Particle::parse(cursor, depth)?);
        cursor.spaces();
        if cursor.eat(")") {
            return Some(if separator == Some("|") { Term::Choice(parts) } else { Term::Sequence(parts) });
        }
        let next = ["|", ","].into_iter().find(|sign| cursor.eat(sign))?;
        (*separator.get_or_insert(next) == next).then_some(())?;
    }
}
