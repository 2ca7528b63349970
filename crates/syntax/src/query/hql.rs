//! HQL, as far as its entities, their aliases and the paths that start at those. Its grammar is not judged.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::lexer::{Alphabet, Kind, Token, tokens};
use super::{MAX_BYTES, MAX_DEPTH, Term, is_path};
use crate::Span;
use crate::source_map::Mapped;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    /// A [`Term::Of`] for each entity.
    pub terms: Vec<Term>,
    /// The outermost statement's paths that start at no alias, as terms about its first entity. Hibernate hands
    /// one that is no property of it to the database, which may know it.
    pub unqualified: Vec<Term>,
    /// Sorted.
    pub aliases: Vec<SmolStr>,
    /// Why some of it was not read, and where.
    pub unread: Option<(Span, &'static str)>,
}

const ALPHABET: Alphabet =
    Alphabet { is_in_word: |c| c.is_alphanumeric() || "_.$".contains(c), has_escapes: false };

const KEYWORDS: &str = "all and any as asc between both by case cross current_date current_time \
    current_timestamp delete desc distinct else empty end escape exists false fetch first from full group \
    having in inner insert into is join last leading left like member new not null nulls of on or order outer \
    properties right select set some then trailing true union update when where with";

/// The words after which a comma no longer brings another entity.
const CLAUSES: [&str; 7] = ["select", "where", "group", "order", "having", "set", "union"];

/// An entity, or a join.
struct Source {
    name: Mapped,
    /// The source whose alias a join starts with.
    parent: Option<usize>,
    depth: usize,
    terms: Vec<Term>,
}

#[derive(Default)]
struct Reader<'t> {
    sources: Vec<Source>,
    /// None for an alias that is given to several different things.
    aliases: FxHashMap<&'t str, Option<usize>>,
    /// The names that `as` gives to results.
    labels: FxHashSet<&'t str>,
    /// Each with whether it stands in a subquery.
    uses: Vec<(&'t Mapped, Token<'t>, bool)>,
    main_entity: Option<Mapped>,
    unread: Option<(Span, &'static str)>,
}

/// `parts` are a statement, and any expressions that are added to its select list.
pub fn parse<'t>(parts: impl IntoIterator<Item = &'t Mapped>) -> Parsed {
    let mut reader = Reader::default();
    parts.into_iter().for_each(|part| reader.read(part));
    reader.finish()
}

fn is_name(token: Token<'_>) -> bool {
    token.kind == Kind::Word && is_path(token.text) && !KEYWORDS.split(' ').any(|word| token.is(word))
}

impl<'t> Reader<'t> {
    fn give_up(&mut self, part: &Mapped, span: Span, why: &'static str) {
        self.unread.get_or_insert((part.map.to_input(span), why));
    }

    fn read(&mut self, part: &'t Mapped) {
        if part.text.len() > MAX_BYTES {
            return self.give_up(part, Span::default(), "it is too long");
        }
        let tokens = tokens(&part.text, &ALPHABET);
        let token = |at: usize| tokens[at.min(tokens.len() - 1)];
        // For each open bracket: where it is, and the state outside it.
        let mut outer = Vec::new();
        // A `from` in a function's brackets, as in `extract(year from created)`, brings no entity.
        let (mut is_statement, mut is_in_from, mut is_nested, mut at) = (true, false, false, 0);
        while token(at).kind != Kind::End {
            let (this, before) = (token(at), at.checked_sub(1).map(token));
            let follows = |texts: &[&str]| before.is_some_and(|it| it.is_any(texts));
            at += 1;
            if this.is("(") {
                outer.push((this.span, is_statement, is_in_from, is_nested));
                (is_statement, is_in_from) = (token(at).is_any(&["select", "from"]), false);
                is_nested |= is_statement;
            } else if this.is(")") {
                match outer.pop() {
                    Some(state) => (_, is_statement, is_in_from, is_nested) = state,
                    None => self.give_up(part, this.span, "this bracket closes nothing"),
                }
            } else if this.kind == Kind::Unclosed {
                self.give_up(part, this.span, "this string is never closed");
            } else if this.is_any(&["from", "update", "delete"]) || this.is_any(&CLAUSES) {
                is_in_from = is_statement && !this.is_any(&CLAUSES);
            } else if !is_name(this) || token(at).is("(") || follows(&[":", "%"]) {
                continue;
            } else if is_in_from && follows(&["from", "update", "delete", "join", "fetch", ","]) {
                at += usize::from(token(at).is("as"));
                let alias = Some(token(at)).filter(|&it| is_name(it));
                at += usize::from(alias.is_some());
                if !is_nested {
                    self.main_entity.get_or_insert_with(|| part.slice(this.span));
                }
                self.declare(part, this, alias);
            } else if follows(&["as"]) || follows(&[")"]) {
                self.labels.insert(this.text);
            } else {
                self.uses.push((part, this, is_nested));
            }
        }
        if let Some(&(open, ..)) = outer.last() {
            self.give_up(part, open, "this bracket is never closed");
        }
    }

    fn declare(&mut self, part: &Mapped, name: Token<'t>, alias: Option<Token<'t>>) {
        let is_entity = !name.text.split_once('.').is_some_and(|(head, _)| self.aliases.contains_key(head))
            && name.text.rsplit('.').next().is_some_and(|it| it.starts_with(char::is_uppercase));
        let source = match self.qualified(part, name) {
            Some((parent, path)) if self.sources[parent].depth < MAX_DEPTH => Some((path, Some(parent))),
            Some(_) => {
                self.give_up(part, name.span, "its joins nest too deeply");
                None
            }
            None if is_entity => Some((part.slice(name.span), None)),
            None => {
                self.give_up(part, name.span, "this is neither an entity nor a path from an alias");
                None
            }
        };
        let index = source.map(|(name, parent)| {
            let depth = parent.map_or(0, |it| self.sources[it].depth + 1);
            self.sources.push(Source { name, parent, depth, terms: Vec::new() });
            self.sources.len() - 1
        });
        let Some(alias) = alias else { return };
        let meaning =
            |index: Option<usize>| index.map(|it| (&self.sources[it].name.text, self.sources[it].parent));
        let known = self.aliases.entry(alias.text).or_insert(index);
        *known = known.filter(|_| meaning(*known) == meaning(index));
    }

    /// The source that a path's alias stands for, and the path after the alias.
    fn qualified(&self, part: &Mapped, path: Token<'_>) -> Option<(usize, Mapped)> {
        let (alias, _) = path.text.split_once('.')?;
        let rest = Span { start: path.span.start + alias.len() as u32 + 1, ..path.span };
        Some(((*self.aliases.get(alias)?)?, part.slice(rest)))
    }

    fn finish(mut self) -> Parsed {
        let mut bare = Vec::new();
        for (part, path, is_nested) in std::mem::take(&mut self.uses) {
            let head = path.text.split('.').next().unwrap_or_default();
            // A capital marks a class or its constant.
            let is_constant = path.text.split('.').any(|name| name.starts_with(char::is_uppercase));
            match self.qualified(part, path) {
                Some((source, rest)) => self.sources[source].terms.push(Term::Path(rest)),
                None if is_nested
                    || is_constant
                    || self.aliases.contains_key(head)
                    || self.labels.contains(head) => {}
                None => bare.push(Term::Path(part.slice(path.span))),
            }
        }
        let entity = self.main_entity.filter(|_| !bare.is_empty());
        let unqualified = entity.map(|entity| Term::Of(entity, bare)).into_iter().collect();
        let mut terms = Vec::new();
        // A join comes after the source that it starts at.
        while let Some(source) = self.sources.pop() {
            match source.parent {
                Some(parent) => self.sources[parent].terms.push(Term::Through(source.name, source.terms)),
                None => terms.push(Term::Of(source.name, source.terms)),
            }
        }
        terms.reverse();
        let mut aliases: Vec<_> = self.aliases.into_keys().map(SmolStr::from).collect();
        aliases.sort();
        Parsed { terms, unqualified, aliases, unread: self.unread }
    }
}
