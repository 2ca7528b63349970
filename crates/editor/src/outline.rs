//! A document's objects, with their steps, fields, variables and script methods.

use deployment::{Document, Kind};
use syntax::Span;
use syntax::bsh::StmtKind;
use syntax::source_map::SourceMap;
use syntax::xml::Element;

use crate::desk::{Desk, Page};
use crate::reading::{Reading, with_markup};
use crate::symbol::Shape;

const PARTS: [(&str, Shape); 4] = [
    ("Step", Shape::Step),
    ("Variable", Shape::Variable),
    ("Field", Shape::Field),
    ("ObjectAttribute", Shape::Field),
];

pub struct Heading {
    pub name: String,
    pub detail: String,
    pub shape: Shape,
    pub name_span: Span,
    pub extent: Span,
    pub children: Vec<Heading>,
}

pub fn outline(desk: Desk<'_>) -> Vec<Heading> {
    let mut open: Vec<Heading> = Vec::new();
    // From the end, so that each heading finds what it holds on top of the stack.
    for mut heading in headings(desk, desk.document).into_iter().rev() {
        while let Some(inner) = open.pop_if(|it| heading.extent.contains(it.extent)) {
            heading.children.push(inner);
        }
        open.push(heading);
    }
    open.reverse();
    open
}

/// The headings of the project's other documents whose names hold `part` in any letter case, without their children.
pub fn headings_named(desk: Desk<'_>, part: &str) -> Vec<(Page, Vec<Heading>)> {
    let part = part.to_lowercase();
    let in_page = |page: Page| {
        let mut found = headings(desk, &page.document);
        found.retain(|it| it.name.to_lowercase().contains(&part));
        (page, found)
    };
    let mut found = desk.search_project(|text| text.to_lowercase().contains(&part), in_page);
    found.retain(|(_, headings)| !headings.is_empty());
    found
}

/// In file order.
fn headings(desk: Desk<'_>, document: &Document) -> Vec<Heading> {
    let of_markup = with_markup(document, |artifact, text| {
        let objects =
            artifact.objects.iter().filter_map(|it| Heading::of(it.element, Shape::Object, &text.map));
        let parts = PARTS.iter().flat_map(|&(name, shape)| artifact.named(name).map(move |it| (it, shape)));
        objects.chain(parts.filter_map(|(it, shape)| Heading::of(it, shape, &text.map))).collect::<Vec<_>>()
    });
    let mut found = of_markup.unwrap_or_default();
    if document.kind != Kind::Logging {
        let reading = Reading::of(desk.analyzer, document);
        for analysed in &reading.analysis.scripts {
            let place = |span| analysed.source.map.to_input(span);
            for stmt in &analysed.script.stmts {
                if let StmtKind::Method(method) = &stmt.kind
                    && reading.text(place(method.name.span)) == method.name.text
                {
                    let (name, detail) = (method.name.text.to_string(), method.header());
                    let (name_span, extent) = (place(method.name.span), place(stmt.span));
                    found.push(Heading {
                        name,
                        detail,
                        shape: Shape::Method,
                        name_span,
                        extent,
                        children: Vec::new(),
                    });
                }
            }
        }
    }
    found.retain(|it| !it.name.trim().is_empty());
    found.sort_by_key(|it| it.extent.start);
    found
}

impl Heading {
    fn of(element: Element<'_>, shape: Shape, map: &SourceMap) -> Option<Self> {
        let name = element.find_attribute("name")?;
        Some(Self {
            name: name.value.to_owned(),
            detail: element.name().to_owned(),
            shape,
            name_span: map.to_input(name.value_span),
            extent: map.to_input(element.span()),
            children: Vec::new(),
        })
    }
}
