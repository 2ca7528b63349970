//! Makes well-formed text of a broken document in one pass, so that what can be read still has a tree.
//!
//! Nothing here judges: the fault to report is the one that [`parse`] gives for the original.

mod characters;
mod nesting;
mod outside;
mod patch;
mod sections;
mod tags;

use super::entities::Entities;
use super::{MAX_DEPTH, parse};
use crate::Span;
use crate::markup::{CDATA_OPEN, Cursor};
use crate::source_map::Mapped;
use crate::span::SpanSet;

#[derive(Clone, Debug)]
pub struct Repaired {
    /// Well-formed text, mapped to the original.
    pub mapped: Mapped,
    recovered: SpanSet,
    is_whole: bool,
}

impl Repaired {
    /// Whether a span of the repaired text overlaps something guessed, dropped or made up. A start tag
    /// counts as a whole, and so does a script.
    pub fn is_recovered(&self, span: Span) -> bool {
        self.recovered.overlaps(span)
    }

    /// Whether nothing was dropped and no structure was guessed, as when characters were only escaped.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

/// `None` when there is no element to read, or a limit is passed. Well-formed text stays as it is.
pub fn repair(source: &str) -> Option<Repaired> {
    match parse(source) {
        Ok(_) => return Some(patch::Patch::default().apply(source)),
        Err(error) if error.kind.is_limit() => return None,
        Err(_) => {}
    }
    for dialect in [Dialect::Full, Dialect::Plain] {
        let repaired = Repairer::new(source, dialect).run()?;
        match parse(&repaired.mapped.text).err() {
            None => return Some(repaired),
            Some(error) if error.kind.is_limit() => break,
            Some(_) => {}
        }
    }
    None
}

/// How much of XML to keep. The rare parts have many rules, so they are either all right or all given up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Full,
    /// No namespaces, declared entities, processing instructions or names beyond ASCII.
    Plain,
}

struct Repairer<'t> {
    cursor: Cursor<'t>,
    dialect: Dialect,
    entities: Entities<'t>,
    /// Outermost first.
    open: Vec<nesting::Open<'t>>,
    last_closers: sections::LastClosers,
    patch: patch::Patch,
}

impl<'t> Repairer<'t> {
    fn new(source: &'t str, dialect: Dialect) -> Self {
        Self {
            cursor: Cursor::new(source, 0),
            dialect,
            entities: Entities::default(),
            open: Vec::new(),
            last_closers: sections::LastClosers::find(source),
            patch: patch::Patch::default(),
        }
    }

    fn run(mut self) -> Option<Repaired> {
        self.before_root()?;
        self.start_tag();
        while !self.open.is_empty() {
            if self.open.len() > MAX_DEPTH {
                return None;
            }
            self.content();
        }
        self.after_root();
        Some(self.patch.apply(self.cursor.text))
    }

    /// Reads the next piece of the innermost open element.
    fn content(&mut self) {
        let rest = self.cursor.rest();
        if rest.is_empty() {
            self.close_unclosed(self.cursor.at);
        } else if rest.starts_with(CDATA_OPEN) {
            self.cdata();
        } else if !rest.starts_with('<') || self.is_at_code() {
            self.text();
        } else if rest.starts_with("</") {
            self.end_tag();
        } else if self.is_at_start_tag() {
            self.start_tag();
        } else if rest.starts_with("<!") || rest.starts_with("<?") {
            self.remark();
        } else {
            self.patch.doubt(self.cursor.at..self.cursor.at + 1);
            self.text();
        }
    }
}
