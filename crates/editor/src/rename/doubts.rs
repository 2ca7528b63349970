//! What stands in the way of a new name: uses that are only possible, and names that it would capture.

use analysis::AnalysedScript;
use deployment::Kind as DocumentKind;
use deployment::ssb::substitute;
use smol_str::SmolStr;
use syntax::Span;
use views::usages::{Query, places_in};

use super::workflow;
use crate::reading::{Reading, extent_of};
use crate::symbol::{Home, Kind, Member, Occurrence, Role, Spelling, Symbol};

/// A place, and a clause about it.
pub(super) type Doubt = (Span, &'static str);

pub(super) const MAY_USE: &str = "may use it, and that cannot be settled";
const HAS_THE_NAME: &str = "already has the new name";

pub(super) struct Renaming<'a> {
    pub symbol: &'a Symbol,
    pub new_name: &'a str,
    query: &'a Query,
    /// Whether any script may come by the symbol, through a caller that loads its library.
    is_lent: bool,
    /// The libraries that run beside the symbol's script, and see its top level.
    loaded: Vec<SmolStr>,
    /// Those whose value, for some target, has the name in it.
    tokens: Vec<&'a str>,
}

impl<'a> Renaming<'a> {
    pub fn new(reading: &Reading<'a>, subject: &'a Occurrence, new_name: &'a str, query: &'a Query) -> Self {
        let symbol = &subject.symbol;
        let (mut is_lent, mut loaded) = (false, Vec::new());
        if let Kind::Declared(home, _) = &symbol.kind {
            let index = (0..reading.analysis.scripts.len()).find(|&index| reading.home_of(index) == *home);
            let own = index.map(|index| &reading.analysis.scripts[index]);
            is_lent = own.is_none_or(|it| it.position.is_library);
            loaded.extend(own.iter().flat_map(|it| &it.libraries).map(|it| it.name.clone()));
        }
        if let Kind::WorkflowVariable(extent) = symbol.kind {
            let scripts = reading.analysis.scripts.iter().filter(|it| extent.contains(extent_of(it)));
            loaded.extend(scripts.flat_map(|it| &it.libraries).map(|it| it.name.clone()));
        }
        let targets = reading.analyzer.projects().iter().flat_map(|project| project.targets());
        let has_the_name =
            |target, token| query.words_in(&substitute(token, Some(target)).mapped.text).next().is_some();
        let tokens = targets
            .flat_map(|target| target.tokens().filter(move |token| has_the_name(target, token)))
            .collect();
        Self { symbol, new_name, query, is_lent, loaded, tokens }
    }

    pub fn may_concern(&self, text: &str) -> bool {
        self.query.may_occur_in(text) || self.tokens.iter().any(|token| text.contains(token))
    }

    pub fn reaches_other_documents(&self) -> bool {
        self.symbol.is_global() || !self.loaded.is_empty()
    }

    /// `uses` are the symbol's occurrences in the document.
    pub fn doubt_in(&self, reading: &Reading<'_>, uses: &[&Occurrence], is_own: bool) -> Option<Doubt> {
        if let Some(unsure) =
            uses.iter().find(|it| it.role == Role::Possible || it.spelling == Spelling::Indirect)
        {
            return Some((unsure.span, MAY_USE));
        }
        if let Some(span) = self.in_tokens(reading) {
            return Some((span, "has a token whose value may use it"));
        }
        let is_broken = reading.document.kind == DocumentKind::Xml && !reading.analysis.is_well_formed;
        if is_broken && (is_own || self.is_lent || matches!(self.symbol.kind, Kind::Named(..))) {
            let first =
                uses.first().map(|it| it.span).or_else(|| self.query.words_in(&reading.document.text).next());
            let unread = reading.document.unreadable.as_ref().map(|it| it.span);
            return first.or(unread).map(|span| (span, "is not well-formed, so its uses are not known"));
        }
        let namesake = || {
            let renamed = Symbol::new(self.new_name, self.symbol.kind.clone());
            reading.occurrences_of(&renamed).next().map(|it| (it.span, HAS_THE_NAME))
        };
        match self.symbol.kind {
            Kind::Named(..) => namesake().or_else(|| self.in_strings(reading)),
            Kind::Step(extent) => {
                namesake().or_else(|| workflow::doubt_on_step(reading, extent, &self.symbol.name))
            }
            Kind::WorkflowVariable(extent) if is_own => namesake()
                .or_else(|| workflow::doubt_on_variable(reading, extent, self.symbol, self.query))
                .or_else(|| self.in_scripts(reading, uses)),
            _ => self.in_scripts(reading, uses),
        }
    }

    /// A script's own names can come only from a token that stands for code.
    fn in_tokens(&self, reading: &Reading<'_>) -> Option<Span> {
        let is_code = |span| {
            let mut scripts = reading.analysis.scripts.iter();
            scripts.any(|it| it.script.holes.iter().any(|&hole| it.source.map.to_input(hole) == span))
        };
        let is_of_a_script = matches!(self.symbol.kind, Kind::Local(..) | Kind::Declared(..));
        let tokens = reading.occurrences().iter().filter(|it| it.symbol.kind == Kind::Token);
        let suspects = tokens.filter(|it| self.tokens.contains(&it.symbol.name.as_str()));
        suspects.map(|it| it.span).find(|&span| !is_of_a_script || is_code(span))
    }

    /// A value that equals an object's name, in a place of which nothing says what it holds.
    fn in_strings(&self, reading: &Reading<'_>) -> Option<Doubt> {
        let places = places_in(reading.analyzer, reading.document, self.query);
        places.into_iter().find(|&span| !is_resolved(reading, span)).map(|span| (span, MAY_USE))
    }

    fn in_scripts(&self, reading: &Reading<'_>, uses: &[&Occurrence]) -> Option<Doubt> {
        let member = match self.symbol.kind {
            Kind::Declared(_, member) => member,
            _ => Member::Variable,
        };
        let is_unresolved = |it: &&Occurrence| {
            it.symbol.name == self.symbol.name
                && matches!(it.symbol.kind, Kind::Unresolved(_, own) if own == member)
        };
        let unresolved = reading.occurrences().iter().filter(is_unresolved);
        if let Some(found) = unresolved.clone().next().filter(|_| self.is_lent) {
            return Some((found.span, MAY_USE));
        }
        reading.analysis.scripts.iter().enumerate().find_map(|(index, script)| {
            let extent = extent_of(script);
            let first_use = uses.iter().find(|it| extent.contains(it.span));
            let is_loaded = matches!(reading.home_of(index), Home::Rule(rule) if self.loaded.contains(&rule));
            if first_use.is_none() && !is_loaded && !self.is_lent {
                return None;
            }
            let possible = unresolved.clone().find(|it| extent.contains(it.span)).map(|it| it.span);
            let possible =
                possible.or_else(|| self.in_unread_code(reading, script)).map(|span| (span, MAY_USE));
            possible.or_else(|| Some((first_use?.span, HAS_THE_NAME)).filter(|_| self.would_clash(script)))
        })
    }

    /// Text that does not parse, or a string that `eval` may run.
    fn in_unread_code(&self, reading: &Reading<'_>, script: &AnalysedScript<'_>) -> Option<Span> {
        if script.script.errors.is_empty() && !script.model.has_unseen_names {
            return None;
        }
        let words = self.query.words_in(&script.source.text);
        let in_code = words.filter(|&word| !script.script.comments.iter().any(|it| it.contains(word)));
        in_code.map(|word| script.source.map.to_input(word)).find(|&span| !is_resolved(reading, span))
    }

    /// BeanShell tries a variable before a class, so any name of the script counts.
    fn would_clash(&self, script: &AnalysedScript<'_>) -> bool {
        let (name, code) = (self.new_name, script.code());
        if matches!(self.symbol.kind, Kind::Declared(_, Member::Method)) {
            return script.model.has_method(name) || code.calls(&[name]).any(|it| it.is_bare());
        }
        let is_read =
            |it: &syntax::bsh::Expr| matches!(&it.kind, syntax::bsh::ExprKind::Name(own) if own.text == name);
        script.model.variables.has(name)
            || script.position.type_of(name).is_some()
            || script.script.exprs.iter().any(is_read)
    }
}

/// Whether the text at `span` is known to mean one thing, whichever that is.
pub(super) fn is_resolved(reading: &Reading<'_>, span: Span) -> bool {
    reading.occurrences().iter().any(|it| it.span.overlaps(span) && it.role != Role::Possible)
}
