//! A place in XML, written much as in XPath.
//!
//! | Written | Means |
//! |---|---|
//! | `A/B`, `A//B` | A `B` directly inside an `A`, or at any depth |
//! | `/A` | An `A` that is a top-level object |
//! | `A\|B` | Either element |
//! | `A[@k=x\|y*]`, `A[@k!=x]` | With one of these values, or with none of them. A `*` is any text |
//! | `A[B]`, `A[!B]` | With or without such a child |
//! | `A/@k` | That attribute. A path without one means the element's `value`, or else the strings in it |

use serde::Deserialize;
use smol_str::SmolStr;
use syntax::xml::Element;

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Path {
    starts_at_object: bool,
    /// Never empty.
    steps: Vec<Step>,
    pub attribute: Option<SmolStr>,
}

struct Step {
    names: Vec<SmolStr>,
    /// Each with the outcome that it must have.
    tests: Vec<(Test, bool)>,
    is_at_any_depth: bool,
}

enum Test {
    Child(SmolStr),
    Attribute(SmolStr, Vec<SmolStr>),
}

impl Path {
    pub(crate) fn elements(&self) -> impl Iterator<Item = &SmolStr> {
        self.steps.last().into_iter().flat_map(|step| &step.names)
    }

    /// `object` is the top-level object that holds the element.
    pub(crate) fn ends_at(&self, element: Element<'_>, object: Element<'_>) -> bool {
        (!self.starts_at_object || self.steps[0].accepts(object))
            && self.leads_to(&self.steps, element, object)
    }

    /// The elements that it ends at, in one top-level object.
    pub fn ends_in<'t>(&self, object: Element<'t>) -> impl Iterator<Item = Element<'t>> {
        let may_start = !self.starts_at_object || self.steps[0].accepts(object);
        let goes_deeper = may_start && (!self.starts_at_object || self.steps.len() > 1);
        let inner = goes_deeper.then(|| object.descendants()).into_iter().flatten();
        std::iter::once(object)
            .chain(inner)
            .filter(move |&it| may_start && self.leads_to(&self.steps, it, object))
    }

    fn leads_to(&self, steps: &[Step], element: Element<'_>, object: Element<'_>) -> bool {
        let [earlier @ .., last] = steps else { return true };
        if earlier.is_empty() {
            return last.accepts(element) && (!self.starts_at_object || element == object);
        }
        let depth = if last.is_at_any_depth { usize::MAX } else { 1 };
        last.accepts(element) && element.ancestors().take(depth).any(|it| self.leads_to(earlier, it, object))
    }

    /// None when it starts at no element around this one. Otherwise what it leads to from there, if anything.
    pub(crate) fn read_around<'t>(&self, element: Element<'t>) -> Option<Option<&'t str>> {
        let (first, rest) = self.steps.split_first()?;
        let start = std::iter::once(element).chain(element.ancestors()).find(|&it| first.accepts(it))?;
        let end = rest.iter().try_fold(start, |at, step| at.children().find(|&it| step.accepts(it)));
        Some(end.and_then(|end| end.attribute(self.attribute.as_deref()?)))
    }
}

impl Step {
    fn accepts(&self, element: Element<'_>) -> bool {
        let passes = |test: &Test| match test {
            Test::Child(name) => element.child(name).is_some(),
            Test::Attribute(name, patterns) => {
                element.attribute(name).is_some_and(|value| patterns.iter().any(|it| fits(value, it)))
            }
        };
        self.names.iter().any(|name| name == element.name())
            && self.tests.iter().all(|(test, outcome)| passes(test) == *outcome)
    }

    fn parse(written: &str, is_at_any_depth: bool) -> Option<Self> {
        let choices = |text: &str| text.split('|').map(SmolStr::from).collect::<Vec<_>>();
        let test = |text: &str| {
            let text = text.strip_suffix(']')?;
            let Some(comparison) = text.strip_prefix('@') else {
                return Some((Test::Child(text.trim_start_matches('!').into()), !text.starts_with('!')));
            };
            let (name, values) = comparison.split_once('=')?;
            Some((Test::Attribute(name.trim_end_matches('!').into(), choices(values)), !name.ends_with('!')))
        };
        let mut parts = written.split('[');
        let names = choices(parts.next()?);
        let is_name = |name: &SmolStr| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        let tests = parts.map(test).collect::<Option<_>>()?;
        names.iter().all(is_name).then_some(Self { names, tests, is_at_any_depth })
    }
}

fn fits(value: &str, pattern: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, more)) => value.strip_prefix(start).is_some_and(|rest| match more.split_once('*') {
            Some((middle, _)) => rest.find(middle).is_some_and(|at| fits(&rest[at..], more)),
            None => rest.ends_with(more),
        }),
        None => value == pattern,
    }
}

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let (elements, attribute) = match written.rsplit_once("/@") {
            Some((elements, attribute)) => (elements, Some(attribute.into())),
            None => (written.as_str(), None),
        };
        let stretches = elements.strip_prefix('/').unwrap_or(elements).split("//").enumerate();
        let steps = stretches.flat_map(|(stretch, text)| {
            text.split('/').enumerate().map(move |(index, step)| Step::parse(step, stretch > 0 && index == 0))
        });
        let steps = steps.collect::<Option<_>>().ok_or_else(|| format!("`{written}` is not a path"))?;
        Ok(Self { starts_at_object: written.starts_with('/'), steps, attribute })
    }
}
