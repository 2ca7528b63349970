//! Follows every name of a query, and tells what stands in its way.

use deployment::ssb::has_token;
use deployment::stored::{Content, PACKAGE};
use smol_str::SmolStr;
use syntax::query::{Term, is_path};
use syntax::source_map::Mapped;

use super::References;
use super::properties::{Obstacle, Reader, Reason};

/// Each refers to a text of the query.
pub(crate) enum Fault<'q> {
    Path {
        path: &'q Mapped,
        obstacle: Obstacle,
        is_operand: bool,
    },
    Class(&'q Mapped),
    /// Where a path belongs stands something else.
    NoPath(&'q Mapped),
}

impl References<'_> {
    /// For a query that is over any one of some classes: the faults of each term on the class that suits it best.
    pub fn least_faults<'q>(&self, classes: &[SmolStr], terms: &'q [Term], reader: Reader) -> Vec<Fault<'q>> {
        let known: Vec<_> = classes.iter().filter_map(|class| self.searched_class(class)).collect();
        let is_far = |fault: &Fault<'_>| match fault {
            Fault::Path { path, obstacle, .. } => {
                let near = self.properties_like(&path.text[obstacle.span.range()], obstacle, &[]);
                (obstacle.span.start == 0, near.is_empty(), Some(obstacle.certainty))
            }
            _ => (false, false, None),
        };
        if known.len() < 2 {
            return self.faults_in(known.first().copied(), terms, reader);
        }
        let least = |term| {
            let each =
                known.iter().map(|&class| self.faults_in(Some(class), std::slice::from_ref(term), reader));
            each.min_by_key(|faults| (faults.len(), faults.first().map(is_far)))
        };
        terms.iter().filter_map(least).flatten().collect()
    }

    /// `class` is None where only the terms that bring their own class can be followed.
    fn faults_in<'q>(&self, class: Option<&str>, terms: &'q [Term], reader: Reader) -> Vec<Fault<'q>> {
        let mut faults = Vec::new();
        for term in terms {
            let (path, inner) = match term {
                Term::Of(name, inner) => {
                    let class = self.searched_class(&name.text);
                    faults.extend((class.is_none() && !is_unfinished(name)).then_some(Fault::Class(name)));
                    faults.extend(self.faults_in(class, inner, reader));
                    continue;
                }
                Term::Through(path, inner) => (path, &inner[..]),
                Term::Path(path) | Term::Operand(path) => (path, &[][..]),
            };
            let mut elements = None;
            match class.filter(|_| !is_unfinished(path)) {
                None => {}
                Some(_) if !is_path(&path.text) => faults.push(Fault::NoPath(path)),
                Some(class) => {
                    let followed = self.ask(|deployment| deployment.follow(class, &path.text, reader));
                    let is_operand = matches!(term, Term::Operand(_));
                    faults.extend(followed.obstacle.map(|obstacle| Fault::Path {
                        path,
                        obstacle,
                        is_operand,
                    }));
                    elements = match followed.end {
                        // A condition on a joined class names that class in its own paths.
                        Some(Content::Objects(joined)) if joined == path.text => Some(class.into()),
                        Some(Content::Objects(elements)) => Some(elements),
                        _ => None,
                    };
                }
            }
            faults.extend(self.faults_in(elements.as_deref(), inner, reader));
        }
        faults
    }

    /// The simple name, if the class is one whose properties are known.
    fn searched_class<'n>(&self, name: &'n str) -> Option<&'n str> {
        let simple = name.strip_prefix(PACKAGE).and_then(|rest| rest.strip_prefix('.')).unwrap_or(name);
        (is_path(simple) && self.snapshot.stored_class(simple).is_some()).then_some(simple)
    }

    /// What may have been meant in place of the name at an obstacle, best first.
    pub fn properties_like(&self, name: &str, obstacle: &Obstacle, others: &[SmolStr]) -> Vec<String> {
        if let Reason::Numbered(column) = &obstacle.reason {
            return vec![column.to_string()];
        }
        let queryable = |class: &str| self.ask(|deployment| deployment.queryable(class));
        let own = queryable(&obstacle.class);
        // `applicationName` for `application.name`.
        let paths = own.links.iter().filter_map(|(first, class)| {
            let rest = name.strip_prefix(first.as_str())?;
            let linked = queryable(class);
            let second = linked.names.around(rest).into_iter().find(|it| it.eq_ignore_ascii_case(rest))?;
            Some(format!("{first}.{second}"))
        });
        let candidates = || own.names.around(name).into_iter().chain(others.iter().map(SmolStr::as_str));
        let near = self.budget.nearest(name, candidates, 3);
        paths.chain(near.into_iter().map(String::from)).take(3).collect()
    }
}

/// A token or a variable is yet to be filled in.
fn is_unfinished(name: &Mapped) -> bool {
    has_token(&name.text) || name.text.contains(['$', '…'])
}
