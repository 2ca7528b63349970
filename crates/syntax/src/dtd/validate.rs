//! Walks a document and collects every violation, one per fault.

use super::check_attributes::{self, Identifiers};
use super::violation::hint;
use super::{AttributeDefault, ContentModel, Dtd, ElementDecl, Violation, ViolationKind, check_content};
use crate::Fix;
use crate::suggest::nearest;
use crate::xml::{Doctype, Element, Tree};

impl Dtd {
    /// Every violation, in document order. A missing DOCTYPE is not one: the caller reports that.
    pub fn validate(&self, tree: &Tree) -> Vec<Violation> {
        let root = tree.root();
        let Some(doctype) = tree.doctype() else { return Validator::run(self, tree) };
        let about_doctype = |kind, message: String| vec![Violation::new(kind, root, doctype.span, message)];
        let subset = doctype
            .internal_subset
            .filter(|subset| subset.contains("<!ELEMENT") || subset.contains("<!ATTLIST"));
        match (subset, doctype.system_id) {
            (None, Some(_)) => Validator::run(self, tree),
            (None, None) => {
                let message = "the DOCTYPE names no DTD, so the parser knows none of the elements".into();
                [about_doctype(ViolationKind::NoDtd, message), Validator::run(self, tree)].concat()
            }
            // A document's own declarations come first, and so win.
            (Some(subset), named) => match Self::index([subset, named.map_or("", |_| &self.text)].concat()) {
                Ok(extended) => Validator::run(&extended, tree),
                Err(error) => about_doctype(
                    ViolationKind::UnreadableDeclaration,
                    format!("the DOCTYPE could not be read: {error}"),
                ),
            },
        }
    }
}

struct Validator<'d, 't> {
    dtd: &'d Dtd,
    violations: Vec<Violation>,
    identifiers: Identifiers<'t>,
}

impl<'d, 't> Validator<'d, 't> {
    fn run(dtd: &'d Dtd, tree: &'t Tree) -> Vec<Violation> {
        let mut validator = Self { dtd, violations: Vec::new(), identifiers: Identifiers::default() };
        validator.violations.extend(check_root(dtd, tree.root(), tree.doctype()));
        validator.violations.extend(check_standalone(dtd, tree));
        validator.visit(tree.root());
        let Self { mut violations, identifiers, .. } = validator;
        violations.extend(identifiers.dangling());
        violations.sort_by_key(|violation| violation.span);
        violations
    }

    /// An undeclared element was reported by its parent, so only what it holds is left to check.
    fn visit(&mut self, element: Element<'t>) {
        let Some(declaration) = self.dtd.element(element.name()) else {
            return element.children().for_each(|child| self.visit(child));
        };
        let Some(compiled) = declaration.compiled() else {
            let message = format!("the DTD's declaration of `<{}>` could not be read", element.name());
            let kind = ViolationKind::UnreadableDeclaration;
            self.violations.push(Violation::new(kind, element, element.name_span(), message));
            return element.children().for_each(|child| self.visit(child));
        };
        check_attributes::check(declaration, element, &mut self.identifiers, &mut self.violations);
        check_content::check(declaration, compiled, element, &mut self.violations);
        // What stands in an element that takes no children is one fault, whatever it looks like inside.
        if !compiled.model.is_leaf() {
            let is_attribute = |child: Element| {
                !declaration.allows_child(child.name()) && declaration.attribute_like(child.name()).is_some()
            };
            element.children().filter(|&child| !is_attribute(child)).for_each(|child| self.visit(child));
        }
    }
}

fn check_root(dtd: &Dtd, root: Element, doctype: Option<&Doctype>) -> Option<Violation> {
    let name = root.name();
    if dtd.element(name).is_none() {
        let announced = doctype.map(|doctype| doctype.name).filter(|name| dtd.element(name).is_some());
        let nearest = announced.or_else(|| nearest(name, dtd.element_names(), 1).pop());
        let advice = nearest.map(|_| format!("; {}", hint(nearest, &[]))).unwrap_or_default();
        let message = format!("the DTD declares no element `<{name}>`{advice}");
        let violation = Violation::new(ViolationKind::UndeclaredElement, root, root.name_span(), message);
        return Some(violation.with_nearest(nearest, root.end_name_span()));
    }
    let doctype = doctype.filter(|doctype| doctype.name != name)?;
    let message = format!("the DOCTYPE announces `{}`, but the root element is `<{name}>`", doctype.name);
    Some(Violation {
        nearest: Some(name.to_owned()),
        fix: Some(Fix::safe(format!("name `{name}` in the DOCTYPE"), doctype.name_span, name)),
        ..Violation::new(ViolationKind::RootMismatch, root, doctype.name_span, message)
    })
}

/// A standalone document may not rely on an external DTD to drop indentation, or to supply or trim a value.
fn check_standalone(dtd: &Dtd, tree: &Tree) -> Option<Violation> {
    let span = tree.standalone().filter(|_| tree.doctype().is_none_or(|it| it.system_id.is_some()))?;
    let relies_on = |declaration: ElementDecl, element: Element| {
        let indented =
            matches!(declaration.model(), Some(ContentModel::Elements(_))) && !element.text().is_empty();
        indented
            || declaration.attributes().iter().any(|attribute| match element.attribute(&attribute.name) {
                Some(value) => attribute.normalize(value) != value,
                None => matches!(attribute.default, AttributeDefault::Fixed(_) | AttributeDefault::Value(_)),
            })
    };
    let root = tree.root();
    let mut elements = [root].into_iter().chain(root.descendants());
    let culprit =
        elements.find(|&element| dtd.element(element.name()).is_some_and(|it| relies_on(it, element)))?;
    let message = format!(
        "a standalone document may not be indented or rely on the DTD's defaults, as `<{}>` does",
        culprit.name()
    );
    let fix = Fix::guess("declare `standalone=\"no\"`", span, "no");
    Some(Violation { fix: Some(fix), ..Violation::new(ViolationKind::NotStandalone, culprit, span, message) })
}
