//! A caller's question, and its compiled form.

use globset::{GlobBuilder, GlobMatcher};
use regex_automata::meta::Regex;
use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind, Look, Repetition};
use tokio::time::Instant;

use crate::Refusal;

/// The longest query or filter, in characters.
const MAX_QUERY_CHARS: usize = 1000;

/// What to search for.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Matched within single lines.
    pub text: String,
    pub regex: bool,
    pub case_sensitive: bool,
    /// A project's name, or a part of the names of several.
    pub project: Option<String>,
    /// A part of the file's path, or a glob.
    pub path: Option<String>,
    pub max_hits: usize,
}

/// One search, as every source sees it.
pub(crate) struct Plan {
    pub query: Query,
    /// Never matches a line end, so it can run over whole files.
    pub pattern: Regex,
    pub deadline: Instant,
    paths: Option<GlobMatcher>,
}

impl Plan {
    pub(crate) fn new(query: Query, deadline: Instant) -> Result<Self, Refusal> {
        if query.text.trim().is_empty() {
            return Err(Refusal("the query is empty".into()));
        }
        let texts = [Some(&query.text), query.project.as_ref(), query.path.as_ref()];
        if texts.into_iter().flatten().any(|text| text.chars().count() > MAX_QUERY_CHARS) {
            return Err(Refusal(format!("a query or filter may have {MAX_QUERY_CHARS} characters at most")));
        }
        let paths = query.path.as_deref().filter(|path| !path.is_empty()).map(path_glob).transpose()?;
        Ok(Self { pattern: line_pattern(&query)?, paths, deadline, query })
    }

    pub(crate) fn wants_path(&self, path: &str) -> bool {
        self.paths.as_ref().is_none_or(|glob| glob.is_match(path))
    }

    pub(crate) fn is_overdue(&self) -> bool {
        Instant::now() >= self.deadline
    }
}

fn path_glob(filter: &str) -> Result<GlobMatcher, Refusal> {
    let filter = filter.replace('\\', "/");
    let filter = filter.trim_start_matches("./");
    let glob = if filter.contains(['*', '?', '{']) {
        format!("**/{}", filter.trim_start_matches('/'))
    } else {
        format!("*{}*", globset::escape(filter))
    };
    let glob = GlobBuilder::new(&glob).case_insensitive(true).build();
    Ok(glob
        .map_err(|error| Refusal(format!("the path filter is invalid: {}", error.kind())))?
        .compile_matcher())
}

fn line_pattern(query: &Query) -> Result<Regex, Refusal> {
    let invalid =
        |error: &dyn std::fmt::Display| Refusal(format!("the regular expression is invalid: {error}"));
    let source = if query.regex { query.text.clone() } else { regex_syntax::escape(&query.text) };
    let mut parser = regex_syntax::ParserBuilder::new().case_insensitive(!query.case_sensitive).build();
    let hir = within_line(parser.parse(&source).map_err(|error| invalid(&error))?)?;
    Regex::builder().build_from_hir(&hir).map_err(|_| invalid(&"it exceeds the size limit"))
}

/// Takes the line end out of every class, and anchors `^` and `$` to lines.
fn within_line(hir: Hir) -> Result<Hir, Refusal> {
    let each = |parts: Vec<Hir>| parts.into_iter().map(within_line).collect::<Result<Vec<_>, _>>();
    Ok(match hir.into_kind() {
        HirKind::Empty => Hir::empty(),
        HirKind::Literal(literal) if literal.0.contains(&b'\n') => {
            return Err(Refusal("a query matches within one line; search for the most telling line".into()));
        }
        HirKind::Literal(literal) => Hir::literal(literal.0),
        HirKind::Class(class) => {
            let mut class = match class {
                Class::Unicode(class) => class,
                // The parser admits byte classes only within ASCII.
                Class::Bytes(class) => class.to_unicode_class().unwrap_or_else(ClassUnicode::empty),
            };
            class.difference(&ClassUnicode::new([ClassUnicodeRange::new('\n', '\n')]));
            Hir::class(Class::Unicode(class))
        }
        HirKind::Look(Look::Start) => Hir::look(Look::StartLF),
        HirKind::Look(Look::End) => Hir::look(Look::EndLF),
        HirKind::Look(look) => Hir::look(look),
        HirKind::Repetition(Repetition { min, max, greedy, sub }) => {
            Hir::repetition(Repetition { min, max, greedy, sub: Box::new(within_line(*sub)?) })
        }
        HirKind::Capture(capture) => within_line(*capture.sub)?,
        HirKind::Concat(parts) => Hir::concat(each(parts)?),
        HirKind::Alternation(parts) => Hir::alternation(each(parts)?),
    })
}
