//! Finds the names where a fault can be planted, from syntax alone.

use syntax::Span;
use syntax::bsh::{self, ExprKind, Ident, Script, StmtKind, TypeRef};
use syntax::source_map::Mapped;
use syntax::xml::{self, Element};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Method,
    Class,
    Variable,
    Attribute,
    Step,
    TemplateName,
    TemplateMember,
    Reference,
    Token,
    DefinedAttribute,
    Key,
    Value,
    StringReference,
    FilterProperty,
    ReportColumn,
    /// The property of a column whose data source is a Java class.
    JavaReportColumn,
}

impl Kind {
    pub const OF_LANGUAGES: [Self; 7] = [
        Self::Method,
        Self::Class,
        Self::Variable,
        Self::Attribute,
        Self::Step,
        Self::Reference,
        Self::Token,
    ];
    pub const OF_QUERIES: [Self; 3] = [Self::FilterProperty, Self::ReportColumn, Self::JavaReportColumn];
    pub const OF_TEMPLATES: [Self; 2] = [Self::TemplateName, Self::TemplateMember];
    pub const OF_CONFIGURATION: [Self; 4] =
        [Self::DefinedAttribute, Self::Key, Self::Value, Self::StringReference];
}

pub fn sites(text: &str) -> Vec<(Kind, Span)> {
    let Ok(tree) = xml::parse(text) else { return Vec::new() };
    let mut sites = Vec::new();
    for element in [tree.root()].into_iter().chain(tree.root().descendants()) {
        in_element(element, text, &mut sites);
        sites.extend(crate::templates::in_element(element));
    }
    sites.retain(|&(_, span)| text[span.range()].chars().filter(char::is_ascii_alphabetic).count() > 1);
    sites
}

fn in_element(element: Element<'_>, text: &str, sites: &mut Vec<(Kind, Span)>) {
    sites.extend(crate::queries::in_element(element));
    for attribute in element.attributes() {
        sites.push((Kind::Attribute, attribute.name_span));
        let (span, is_script) = (attribute.value_span, attribute.value.starts_with("script:"));
        // An edit inside an escape would be another kind of fault.
        let is_plain = !is_script && !text[span.range()].contains(['&', '%', '$']);
        match (element.name(), attribute.name) {
            ("Transition", "to") if is_plain => sites.push((Kind::Step, span)),
            ("Reference", "name") if is_plain => sites.push((Kind::Reference, span)),
            _ if is_script => in_script(&attribute.mapped_value(), "script:".len(), sites),
            _ => {}
        }
        tokens(text, span, sites);
    }
    if element.children().next().is_none() && !element.text().is_empty() {
        tokens(text, element.content_span(), sites);
    }
    let language = element.parent().and_then(|parent| parent.attribute("language"));
    if element.name() == "Source" && language.is_none_or(|it| it.eq_ignore_ascii_case("beanshell")) {
        in_script(&element.mapped_text(), 0, sites);
    }
}

fn tokens(text: &str, within: Span, sites: &mut Vec<(Kind, Span)>) {
    let (start, found) =
        (within.start as usize, deployment::ssb::substitute(&text[within.range()], None).tokens);
    let names = found
        .iter()
        .map(|it| Span::new(start + it.span.start as usize + 2, start + it.span.end as usize - 2));
    sites.extend(names.map(|name| (Kind::Token, name)));
}

fn in_script(source: &Mapped, skipped: usize, sites: &mut Vec<(Kind, Span)>) {
    let script =
        bsh::parse_with(&source.text[skipped..], bsh::Options { token_holes: true, stop_at_return: false });
    let names = names(&script).into_iter().map(|(kind, name)| (kind, name.span));
    let placed = names.chain(crate::queries::in_script(&script)).filter_map(|(kind, span)| {
        let span = Span::new(skipped + span.start as usize, skipped + span.end as usize);
        Some((kind, source.map.to_input_exact(span)?))
    });
    sites.extend(placed);
}

/// Uses, not declarations: renaming a declaration is a fault at some other line, or none.
fn names(script: &Script) -> Vec<(Kind, &Ident)> {
    fn class(ty: &TypeRef) -> Option<(Kind, &Ident)> {
        ty.name.parts.last().filter(|_| ty.primitive.is_none()).map(|name| (Kind::Class, name))
    }
    let assigned = script.exprs.iter().filter_map(|expr| match expr.kind {
        ExprKind::Assign { op: None, target, .. } => Some(target),
        _ => None,
    });
    let assigned: std::collections::HashSet<_> = assigned.collect();
    let in_expressions = script.expr_ids().filter_map(|id| match &script[id].kind {
        ExprKind::Call { name, .. } => Some((Kind::Method, name)),
        ExprKind::New { ty, .. } | ExprKind::Cast { ty, .. } | ExprKind::InstanceOf { ty, .. } => class(ty),
        ExprKind::ClassLiteral(ty) => class(ty),
        ExprKind::Name(name) if !assigned.contains(&id) => {
            let is_class =
                name.text.starts_with(char::is_uppercase) && name.text.contains(char::is_lowercase);
            Some((if is_class { Kind::Class } else { Kind::Variable }, name))
        }
        _ => None,
    });
    let in_statements = script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(name), wildcard: false, .. } => Some((Kind::Class, name.parts.last()?)),
        StmtKind::Variables { ty, .. } | StmtKind::ForEach { ty: Some(ty), .. } => class(ty),
        _ => None,
    });
    in_expressions.chain(in_statements).collect()
}
