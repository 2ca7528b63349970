//! One way in which a document departs from its DTD.

use crate::xml::{Element, escape_attribute};
use crate::{Edit, Fix, Span};

/// How many names a message lists before it counts the rest.
const MAX_LISTED: usize = 12;
/// Validation stops at about this many, since each carries a list of what is legal.
pub const MAX_VIOLATIONS: usize = 10_000;

/// The message names elements and attributes, but never repeats a value or text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub kind: ViolationKind,
    /// The offending name, value or text; for something missing, the name of the element that lacks it.
    pub span: Span,
    /// The element whose declaration is violated: for a bad child, its parent.
    pub element: String,
    pub attribute: Option<String>,
    /// The offending value or text, for a caller that knows it for a placeholder. It may be a secret.
    pub value: Option<String>,
    pub message: String,
    /// Every child, attribute or value that would be legal at that place.
    pub legal: Vec<String>,
    pub nearest: Option<String>,
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationKind {
    RootMismatch,
    /// The DOCTYPE names no DTD.
    NoDtd,
    /// The XML declaration says `standalone="yes"`, but the document leans on its DTD.
    NotStandalone,
    UndeclaredElement,
    ChildNotAllowed,
    ChildOutOfOrder,
    TooManyChildren,
    MissingChild,
    TextNotAllowed,
    NotEmpty,
    UndeclaredAttribute,
    InvalidValue,
    MissingAttribute,
    /// The DTD is at fault, not the document: a declaration could not be read, so it was not checked.
    UnreadableDeclaration,
}

impl ViolationKind {
    /// Whether the document is at fault.
    pub fn is_certain(self) -> bool {
        self != Self::UnreadableDeclaration
    }
}

impl Violation {
    pub(super) fn new(kind: ViolationKind, element: Element, span: Span, message: String) -> Self {
        let element = element.name().to_owned();
        let legal = Vec::new();
        Self { kind, span, element, attribute: None, value: None, message, legal, nearest: None, fix: None }
    }

    pub(super) fn with_legal(self, legal: &[&str]) -> Self {
        Self { legal: legal.iter().map(|&name| name.to_owned()).collect(), ..self }
    }

    /// Offers to write `nearest` at the violation, and at `end_tag` too when it names an element.
    pub(super) fn with_nearest(self, nearest: Option<&str>, end_tag: Option<Span>) -> Self {
        let Some(nearest) = nearest else { return self };
        let text = escape_attribute(nearest);
        let edits = [self.span].into_iter().chain(end_tag).map(|span| Edit::new(span, &text)).collect();
        let fix = Fix { title: format!("write `{nearest}`"), edits, safe: false };
        Self { nearest: Some(nearest.to_owned()), fix: Some(fix), ..self }
    }
}

/// The end of a message about a wrong name: the likely one, else all the legal ones.
pub(super) fn hint(nearest: Option<&str>, legal: &[&str]) -> String {
    match nearest {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if legal.is_empty() => "it takes none".into(),
        None => format!("it takes {}", alternatives(legal)),
    }
}

/// "`a`, `b` or `c`".
pub(super) fn alternatives(names: &[&str]) -> String {
    let mut listed: Vec<_> = names.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    if names.len() > MAX_LISTED {
        listed.push(format!("{} more", names.len() - MAX_LISTED));
    }
    let last = listed.pop().unwrap_or_default();
    if listed.is_empty() { last } else { format!("{} or {last}", listed.join(", ")) }
}
