//! Checks one element's attributes.

use rustc_hash::FxHashSet;

use super::violation::{MAX_VIOLATIONS, hint};
use super::{AttributeDecl, AttributeType, ElementDecl, Violation, ViolationKind};
use crate::markup::Cursor;
use crate::suggest::{nearest, related};
use crate::xml::{Attribute, Element};

/// The values of ID attributes so far, and the references to them, which may point forward.
#[derive(Default)]
pub(super) struct Identifiers<'t> {
    defined: FxHashSet<&'t str>,
    references: Vec<(Element<'t>, Attribute<'t>)>,
}

impl Identifiers<'_> {
    pub fn dangling(&self) -> impl Iterator<Item = Violation> {
        self.references
            .iter()
            .filter(|(_, attribute)| !tokens(attribute.value).all(|id| self.defined.contains(id)))
            .map(|&(element, attribute)| invalid_value(element, attribute, "no element has that ID"))
    }
}

pub(super) fn check<'t>(
    declaration: ElementDecl,
    element: Element<'t>,
    identifiers: &mut Identifiers<'t>,
    violations: &mut Vec<Violation>,
) {
    let earlier = violations.len();
    if earlier >= MAX_VIOLATIONS {
        return;
    }
    for attribute in element.attributes() {
        violations.extend(match declaration.attribute(attribute.name) {
            Some(declared) => check_value(declared, element, attribute, identifiers),
            None => Some(undeclared(declaration, element, attribute)),
        });
    }
    for required in declaration.attributes().iter().filter(|declared| declared.is_required()) {
        let name = required.name.as_str();
        let misspelt =
            violations[earlier..].iter().any(|violation| violation.nearest.as_deref() == Some(name));
        let written_as_child = element
            .children()
            .any(|child| child.name().eq_ignore_ascii_case(name) && !declaration.allows_child(child.name()));
        if element.attribute(name).is_none() && !misspelt && !written_as_child {
            let message = format!("`<{}>` needs the attribute `{name}`", element.name());
            let violation =
                Violation::new(ViolationKind::MissingAttribute, element, element.name_span(), message);
            violations.push(Violation { attribute: Some(name.into()), ..violation.with_legal(&[name]) });
        }
    }
}

fn undeclared(declaration: ElementDecl, element: Element, attribute: Attribute) -> Violation {
    let name = attribute.name;
    let legal: Vec<_> = declaration.attributes().iter().map(|declared| declared.name.as_str()).collect();
    let child = declaration.children().into_iter().find(|child| child.eq_ignore_ascii_case(name));
    let child = child.filter(|_| declaration.attribute_like(name).is_none());
    let unused = legal.iter().copied().filter(|name| element.attribute(name).is_none());
    let nearest = child.is_none().then(|| nearest(name, unused, 1).pop()).flatten();
    let advice =
        child.map_or_else(|| hint(nearest, &legal), |child| format!("write it as the child `<{child}>`"));
    let message = format!("`<{}>` has no attribute `{name}`; {advice}", element.name());
    let violation = Violation::new(ViolationKind::UndeclaredAttribute, element, attribute.name_span, message);
    Violation { attribute: Some(name.into()), ..violation.with_legal(&legal).with_nearest(nearest, None) }
}

fn check_value<'t>(
    declared: &AttributeDecl,
    element: Element<'t>,
    attribute: Attribute<'t>,
    identifiers: &mut Identifiers<'t>,
) -> Option<Violation> {
    let value = declared.normalize(attribute.value);
    if !declared.values().is_empty() {
        if declared.values().iter().any(|legal| legal == value) {
            return None;
        }
        let legal: Vec<_> = declared.values().iter().map(|legal| legal.as_str()).collect();
        let nearest = related(value, legal.iter().copied(), 1).pop();
        let violation = invalid_value(element, attribute, &hint(nearest, &legal));
        return Some(violation.with_legal(&legal).with_nearest(nearest, None));
    }
    let is_name = |text: &str| Cursor::new(text, 0).name() == Some(text);
    let is_token = |text: &str| !text.is_empty() && Cursor::new(text, 0).token() == text;
    let fault = match declared.kind {
        AttributeType::Id | AttributeType::IdRef if !is_name(value) => "it must be an XML name",
        AttributeType::IdRefs if value.is_empty() || !tokens(value).all(is_name) => "it must list XML names",
        AttributeType::NmToken if !is_token(value) => "it must be one word",
        AttributeType::NmTokens if value.is_empty() || !tokens(value).all(is_token) => "it must list words",
        AttributeType::Id if !identifiers.defined.insert(value) => "an earlier element has the same ID",
        AttributeType::IdRef | AttributeType::IdRefs => {
            identifiers.references.push((element, attribute));
            return None;
        }
        _ => return None,
    };
    Some(invalid_value(element, attribute, fault))
}

fn tokens(value: &str) -> impl Iterator<Item = &str> {
    value.split(' ').filter(|token| !token.is_empty())
}

fn invalid_value(element: Element, attribute: Attribute, advice: &str) -> Violation {
    let message = format!("this is not a legal `{}` for `<{}>`; {advice}", attribute.name, element.name());
    Violation {
        attribute: Some(attribute.name.into()),
        value: Some(attribute.value.into()),
        ..Violation::new(ViolationKind::InvalidValue, element, attribute.value_span, message)
    }
}
