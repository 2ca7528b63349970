//! Where a name is defined, and where it is used.

use deployment::artifact::Scope;
use deployment::facts::NameKind;
use deployment::{Definition, Document, Layer};
use syntax::Span;
use views::usages::Query;

use crate::desk::{Desk, Page, blanks_up_to};
use crate::reading::Reading;
use crate::symbol::{Home, Kind, Occurrence, Role, Symbol, as_defined};

/// The places in one file. There is at least one.
pub struct Found {
    pub page: Page,
    pub spans: Vec<Span>,
}

pub fn definitions(desk: Desk<'_>, offset: u32) -> Vec<Found> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let Some(touched) = reading.occurrence_at(offset) else { return Vec::new() };
    let meanings = reading.occurrences().iter().filter(|it| it.span == touched.span);
    meanings.flat_map(|it| definitions_of(desk, &reading, &it.symbol)).collect()
}

pub(crate) fn definitions_of(desk: Desk<'_>, reading: &Reading<'_>, symbol: &Symbol) -> Vec<Found> {
    let defines = |it: &&Occurrence| it.role == Role::Definition;
    let mut own: Vec<_> = reading.occurrences_of(symbol).filter(defines).map(|it| it.span).collect();
    match &symbol.kind {
        Kind::Token => return in_token_files(desk, &symbol.name),
        // A workflow's variable need not be declared.
        Kind::WorkflowVariable(_) if own.is_empty() => {
            own.extend(reading.occurrences_of(symbol).next().map(|it| it.span))
        }
        _ => {}
    }
    if !own.is_empty() {
        return vec![Found { page: desk.own_page(), spans: own }];
    }
    let in_object = |definition: &Definition| {
        let page = desk.page_of(definition)?;
        let other = Reading::of(desk.analyzer, &page.document);
        // The object may have been named by its id, or through a token.
        let object = definition.name.as_ref().map(|name| Symbol::object(&definition.class, name));
        let symbol = object.as_ref().filter(|it| it.kind == symbol.kind).unwrap_or(symbol);
        let spans = other.occurrences_of(symbol).filter(defines).map(|it| it.span).collect();
        drop(other);
        Found::of(page, spans)
    };
    // An object of the project hides its namesakes in the export and the install.
    let in_layer = |layer| holders(desk, symbol, layer).into_iter().filter_map(in_object).collect::<Vec<_>>();
    let layers = [Layer::Project, Layer::Export, Layer::Stock, Layer::OtherVendor];
    layers.into_iter().map(in_layer).find(|found| !found.is_empty()).unwrap_or_default()
}

/// The objects that may define a symbol.
fn holders<'a>(desk: Desk<'a>, symbol: &Symbol, layer: Layer) -> Vec<&'a Definition> {
    let objects = desk.analyzer.objects();
    let (kind, scope) = match &symbol.kind {
        Kind::Declared(Home::Rule(rule), _) => return objects.definitions(layer, "Rule", rule),
        Kind::Named(kind, scope) => (as_defined(kind, scope), scope),
        _ => return Vec::new(),
    };
    match (&kind, kind.scope_class(), scope) {
        (NameKind::Object(class), ..) => objects.definitions(layer, class, &symbol.name),
        (NameKind::Attribute(class), ..) => objects.definitions(layer, "ObjectConfig", class),
        (_, Some(class), Scope::Named(name)) => objects.definitions(layer, class, name),
        (_, Some(class), _) => {
            let names = desk.analyzer.deployment(None).names(class);
            names.into_iter().flat_map(|name| objects.definitions(layer, class, name)).collect()
        }
        _ => Vec::new(),
    }
}

fn in_token_files(desk: Desk<'_>, token: &str) -> Vec<Found> {
    let project = desk.analyzer.project_of(&desk.document.path);
    let keys = project.into_iter().flat_map(|project| project.keys_of_token(token));
    let found = keys.map(|(file, position)| {
        let before = blanks_up_to(position);
        let span = Span::new(before.len(), before.len() + token.len());
        let document = Document::new(file.to_string(), before + token);
        Found { page: Page { file, document, layer: Layer::Project }, spans: vec![span] }
    });
    found.collect()
}

pub fn references(desk: Desk<'_>, offset: u32, with_definitions: bool) -> Vec<Found> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let Some(Occurrence { symbol, .. }) = reading.occurrence_at(offset) else { return Vec::new() };
    let spans_in = |reading: &Reading<'_>| {
        let wanted =
            reading.occurrences_of(symbol).filter(|it| with_definitions || it.role != Role::Definition);
        wanted.map(|it| it.span).collect()
    };
    let mut found = vec![Found::of(desk.own_page(), spans_in(&reading))];
    if let Some(query) = query_for(desk, symbol).filter(|_| symbol.is_global()) {
        found.extend(desk.search_others(
            |text| query.may_occur_in(text),
            |page| {
                let spans = spans_in(&Reading::of(desk.analyzer, &page.document));
                Found::of(page, spans)
            },
        ));
    }
    found.into_iter().flatten().collect()
}

/// For sparing most documents their analysis.
pub(crate) fn query_for(desk: Desk<'_>, symbol: &Symbol) -> Option<Query> {
    let name = if symbol.kind == Kind::Class { java::simple_name_of(&symbol.name) } else { &symbol.name };
    Query::new(desk.analyzer, name)
}

impl Found {
    fn of(page: Page, spans: Vec<Span>) -> Option<Self> {
        (!spans.is_empty()).then_some(Self { page, spans })
    }
}
