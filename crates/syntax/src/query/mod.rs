//! The languages in which IdentityIQ is searched: filter strings, HQL, and lists of properties.
//!
//! Each is read into [`Term`]s, which keep what a query names and nothing of its logic.

pub mod filter;
pub mod hql;
mod lexer;

use crate::Span;
use crate::source_map::{Mapped, SourceMap};

/// A longer text is refused unread.
pub const MAX_BYTES: usize = 256 << 10;
/// How deep brackets, negations and conditions within conditions may nest.
pub const MAX_DEPTH: usize = 64;

/// What a query names. Each text maps into the text that holds the query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// A dotted path from the class in question, or from a joined class whose name it starts with.
    Path(Mapped),
    /// A bare word where a value belongs, which a filter takes for a property.
    Operand(Mapped),
    /// Terms about the objects that a path leads to.
    Through(Mapped, Vec<Term>),
    /// Terms about another class, by its simple or qualified name.
    Of(Mapped, Vec<Term>),
}

impl Term {
    /// The same term, mapped one step further back.
    pub fn compose(self, earlier: &SourceMap) -> Self {
        let all = |terms: Vec<Self>| terms.into_iter().map(|term| term.compose(earlier)).collect();
        match self {
            Self::Path(path) => Self::Path(path.compose(earlier)),
            Self::Operand(word) => Self::Operand(word.compose(earlier)),
            Self::Through(path, terms) => Self::Through(path.compose(earlier), all(terms)),
            Self::Of(class, terms) => Self::Of(class.compose(earlier), all(terms)),
        }
    }

    /// Its own text, and those of the terms within it.
    pub fn texts(&self) -> Vec<&Mapped> {
        match self {
            Self::Path(text) | Self::Operand(text) => vec![text],
            Self::Through(text, terms) | Self::Of(text, terms) => {
                std::iter::once(text).chain(terms.iter().flat_map(Self::texts)).collect()
            }
        }
    }
}

/// Whether the text is names with dots between them, and nothing else.
pub fn is_path(text: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    text.split('.').all(is_name)
}

/// The items of a projection or an ordering, such as `id, max(manager.created) desc`. One that only wraps a
/// path is cut down to it, and `count(*)` is left out.
pub fn listed(list: &Mapped) -> Vec<Mapped> {
    let (mut depth, mut at) = (0_usize, 0);
    let items = list.text.split(|c| {
        depth = if c == '(' { depth + 1 } else { depth.saturating_sub(usize::from(c == ')')) };
        c == ',' && depth == 0
    });
    let spans = items.map(|item| {
        let (start, core) = (at, unwrapped(item));
        at += item.len() + 1;
        let start = start + (core.as_ptr().addr() - item.as_ptr().addr());
        Span::new(start, start + core.len())
    });
    spans.filter(|span| !matches!(&list.text[span.range()], "" | "*")).map(|span| list.slice(span)).collect()
}

fn unwrapped(item: &str) -> &str {
    let is_one_of = |word: &str, words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut core = item.trim();
    if let Some((ordered, _)) = core.rsplit_once(' ').filter(|(_, last)| is_one_of(last, &["asc", "desc"])) {
        core = ordered.trim_end();
    }
    let call = core.strip_suffix(')').and_then(|it| it.split_once('('));
    if let Some((_, argument)) = call.filter(|(function, _)| is_path(function.trim_end())) {
        core = argument.trim();
    }
    if let Some((_, rest)) = core.split_once(' ').filter(|(first, _)| is_one_of(first, &["distinct"])) {
        core = rest.trim_start();
    }
    if is_path(core) || core == "*" { core } else { item.trim() }
}
