//! Checks one element's text and children. After a fault it carries on as if that were mended.

use super::automaton::{Automaton, START, State, States};
use super::declaration::Compiled;
use super::violation::{MAX_VIOLATIONS, alternatives, hint};
use super::{ContentModel, ElementDecl, Violation, ViolationKind};
use crate::Span;
use crate::markup::{Kind, is_space};
use crate::suggest::nearest;
use crate::xml::Element;

/// With more candidates than this, naming the missing wrapper would be a guess.
const MAX_WRAPPERS: usize = 3;

pub(super) fn check(
    declaration: ElementDecl,
    compiled: &Compiled,
    element: Element,
    violations: &mut Vec<Violation>,
) {
    if violations.len() >= MAX_VIOLATIONS {
        return;
    }
    let name = element.name();
    match &compiled.model {
        ContentModel::Empty => {
            let content = element.content_span();
            if !content.is_empty() {
                let message =
                    format!("`<{name}>` must be empty, without even a space or a comment: end it with `/>`");
                let violation = Violation::new(ViolationKind::NotEmpty, element, content, message);
                violations.push(Violation { value: Some(element.text().into()), ..violation });
            }
        }
        model if model.is_leaf() => violations.extend(element.children().next().map(|child| {
            let message = format!("`<{name}>` holds only text; wrap text that looks like markup in CDATA");
            Violation::new(ViolationKind::ChildNotAllowed, element, child.name_span(), message)
        })),
        model => {
            let mut content =
                Content { declaration, automaton: &compiled.automaton, element, violations, excuses: 0 };
            if matches!(model, ContentModel::Elements(_)) {
                content.check_text();
            }
            content.check_names();
            if matches!(model, ContentModel::Elements(_)) {
                content.check_order();
            }
        }
    }
}

struct Content<'d, 't, 'v> {
    declaration: ElementDecl<'d>,
    automaton: &'d Automaton,
    element: Element<'t>,
    violations: &'v mut Vec<Violation>,
    /// Faults reported so far that may each have been an attempt at a required child.
    excuses: usize,
}

impl<'d> Content<'d, '_, '_> {
    fn is_full(&self) -> bool {
        self.violations.len() >= MAX_VIOLATIONS
    }

    fn check_text(&mut self) {
        let element = self.element;
        if element.holds_only_elements() {
            return;
        }
        let mut all_blank = None;
        for piece in element.pieces().filter(|piece| matches!(piece.kind, Kind::Text | Kind::Cdata)) {
            if self.is_full() {
                return;
            }
            let raw = &element.tree().source()[piece.span.range()];
            let text = raw.trim_matches(is_space);
            // References to white space count as white space.
            let is_blank = || element.text().chars().all(is_space);
            if text.is_empty() || (text.starts_with('&') && *all_blank.get_or_insert_with(is_blank)) {
                continue;
            }
            let start = piece.span.end as usize - raw.trim_start_matches(is_space).len();
            let legal = self.declaration.children();
            let message = format!("`<{}>` holds elements, not text; {}", element.name(), hint(None, &legal));
            let span = Span::new(start, start + text.len());
            let violation = Violation::new(ViolationKind::TextNotAllowed, element, span, message);
            self.report(Violation { value: Some(text.into()), ..violation.with_legal(&legal) });
        }
    }

    fn check_names(&mut self) {
        let mut unwrapped = None;
        for child in self.element.children() {
            if self.is_full() {
                return;
            }
            let name = child.name();
            // Neighbours that lack the same wrapper are one fault.
            if self.declaration.allows_child(name) {
                unwrapped = None;
            } else if unwrapped != Some(name) {
                let wrappers = self.wrappers(name);
                unwrapped = (!wrappers.is_empty()).then_some(name);
                self.report(self.foreign(child, &wrappers));
            }
        }
    }

    /// The legal children in which an element called `name` could stand, if they are few.
    fn wrappers(&self, name: &str) -> Vec<&'d str> {
        let mut parents = self.declaration.dtd.element(name).map(ElementDecl::parents).unwrap_or_default();
        parents.retain(|parent| self.declaration.allows_child(parent));
        if parents.len() > MAX_WRAPPERS { Vec::new() } else { parents }
    }

    fn foreign(&self, child: Element, wrappers: &[&str]) -> Violation {
        let (name, parent, legal) = (child.name(), self.element.name(), self.declaration.children());
        let declared = self.declaration.dtd.element(name);
        let mut likely = nearest(name, legal.iter().copied(), 1).pop();
        let miscased = likely.is_some_and(|likely| likely.eq_ignore_ascii_case(name));
        let homes = declared.map(ElementDecl::parents).unwrap_or_default();
        let advice = match self.declaration.attribute_like(name) {
            _ if miscased => hint(likely, &legal),
            Some(attribute) => {
                likely = None;
                format!("write it as the attribute `{}`", attribute.name)
            }
            None if !wrappers.is_empty() => {
                likely = None;
                format!("put it inside {}", alternatives(wrappers))
            }
            None if !homes.is_empty() => {
                let instead =
                    likely.map_or_else(|| format!("use {}", alternatives(&legal)), |_| hint(likely, &legal));
                format!("it belongs in {}; here, {}", alternatives(&homes), instead)
            }
            None => hint(likely, &legal),
        };
        let (kind, message) = match declared {
            Some(_) => {
                (ViolationKind::ChildNotAllowed, format!("`<{parent}>` may not hold `<{name}>`; {advice}"))
            }
            None => {
                (ViolationKind::UndeclaredElement, format!("`<{parent}>` has no child `<{name}>`; {advice}"))
            }
        };
        let violation = Violation::new(kind, self.element, child.name_span(), message);
        violation.with_legal(&legal).with_nearest(likely, child.end_name_span())
    }

    fn check_order(&mut self) {
        let automaton = self.automaton;
        let mut states = States::from_slice(&[START]);
        let mut derailed = false;
        let mut children = self.element.children().filter(|child| automaton.mentions(child.name()));
        while let Some(child) = children.next() {
            if self.is_full() {
                return;
            }
            let mut after = automaton.step(&states, child.name());
            if after.is_empty() {
                let comes_later =
                    |&state: &State| children.clone().any(|later| automaton.takes(state, later.name()));
                match automaton.shortest_path(&states, |state| automaton.takes(state, child.name())) {
                    Some(mut path) if !path[..path.len() - 1].iter().any(comes_later) => {
                        after.extend(path.pop());
                        self.missing(&states, path.len(), Some(child));
                    }
                    // A run of misplaced children is one fault.
                    _ if derailed => continue,
                    _ => self.report(self.misplaced(&states, child)),
                }
            }
            derailed = after.is_empty();
            if !derailed {
                states = after;
            }
        }
        if !states.iter().any(|&state| automaton.is_final(state)) {
            let path =
                automaton.shortest_path(&states, |state| automaton.is_final(state)).unwrap_or_default();
            self.missing(&states, path.len(), None);
        }
    }

    fn misplaced(&self, states: &[State], child: Element) -> Violation {
        let (name, parent) = (child.name(), self.element.name());
        let (kind, message) = if states.iter().any(|&state| self.automaton.takes(state, name)) {
            (
                ViolationKind::TooManyChildren,
                format!("`<{parent}>` has room for one child here, and `<{name}>` is a second"),
            )
        } else {
            let model = self.declaration.model_text();
            (
                ViolationKind::ChildOutOfOrder,
                format!("`<{name}>` is out of order: `<{parent}>` takes `{model}`"),
            )
        };
        Violation::new(kind, self.element, child.name_span(), message).with_legal(&self.expected(states))
    }

    /// Reports that `count` children are missing after `states`, unless earlier faults account for them.
    fn missing(&mut self, states: &[State], count: usize, before: Option<Element>) {
        let legal = self.expected(states);
        let as_attribute = |name: &&str| {
            self.element.attributes().any(|attribute| {
                attribute.name.eq_ignore_ascii_case(name)
                    && self.declaration.attribute(attribute.name).is_none()
            })
        };
        let count = count.saturating_sub(usize::from(legal.iter().any(as_attribute)));
        if count > self.excuses {
            let place = before.map(|child| format!(" before `<{}>`", child.name())).unwrap_or_default();
            let message =
                format!("`<{}>` needs a child{place}: {}", self.element.name(), alternatives(&legal));
            let span = before.unwrap_or(self.element).name_span();
            let violation = Violation::new(ViolationKind::MissingChild, self.element, span, message);
            self.violations.push(violation.with_legal(&legal));
        }
        self.excuses = self.excuses.saturating_sub(count);
    }

    fn expected(&self, states: &[State]) -> Vec<&'d str> {
        let mut names = self.declaration.children();
        names.retain(|name| self.automaton.next(states).any(|state| self.automaton.takes(state, name)));
        names
    }

    fn report(&mut self, violation: Violation) {
        self.violations.push(violation);
        self.excuses += 1;
    }
}
