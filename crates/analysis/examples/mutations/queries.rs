//! Finds the properties of filters and of reports' columns, from syntax alone.

use syntax::Span;
use syntax::bsh::{ExprKind, Literal, Script};
use syntax::query::{Term, filter, is_path};
use syntax::source_map::Mapped;
use syntax::xml::Element;

use crate::sites::Kind;

pub fn in_element(element: Element<'_>) -> Vec<(Kind, Span)> {
    let value = |name| element.find_attribute(name).map(|it| it.mapped_value());
    let (kind, paths) = match element.name() {
        "Filter" => (Kind::FilterProperty, value("property").into_iter().collect()),
        "ReportColumnConfig" => {
            let source = element.ancestors().find_map(|it| it.child("DataSource"));
            let is_java = source.is_none_or(|it| it.attribute("type") == Some("Java"));
            (
                if is_java { Kind::JavaReportColumn } else { Kind::ReportColumn },
                value("property").into_iter().collect(),
            )
        }
        _ => (Kind::FilterProperty, value("filterString").map(|it| paths_in(&it)).unwrap_or_default()),
    };
    paths.iter().flat_map(names).map(|span| (kind, span)).collect()
}

/// The literal that is the first argument of any method of `Filter`. Spans are in the script.
pub fn in_script(script: &Script) -> Vec<(Kind, Span)> {
    let literals = script.exprs.iter().filter_map(|expr| {
        let ExprKind::Call { receiver: Some(receiver), name, args } = &expr.kind else { return None };
        let (ExprKind::Name(class) | ExprKind::Field { name: class, .. }) = &script[*receiver].kind else {
            return None;
        };
        let first = &script[*args.first()?];
        let ExprKind::Literal(Literal::String(text)) = &first.kind else { return None };
        let is_verbatim = first.span.range().len() == text.len() + 2;
        (class.text == "Filter" && is_verbatim)
            .then(|| (name, Mapped::verbatim(text, first.span.start as usize + 1)))
    });
    let paths = literals
        .flat_map(|(method, text)| if method.text == "compile" { paths_in(&text) } else { vec![text] });
    paths.flat_map(|path| names(&path)).map(|span| (Kind::FilterProperty, span)).collect()
}

fn paths_in(text: &Mapped) -> Vec<Mapped> {
    let terms = filter::parse(&text.text).terms.into_iter().map(|term| term.compose(&text.map));
    terms.filter_map(|term| if let Term::Path(path) = term { Some(path) } else { None }).collect()
}

fn names(path: &Mapped) -> Vec<Span> {
    let mut at = 0;
    let spans = path.text.split('.').filter(|_| is_path(&path.text)).map(|name| {
        at += name.len() + 1;
        Span::new(at - name.len() - 1, at - 1)
    });
    spans.filter_map(|span| path.map.to_input_exact(span)).collect()
}
