//! Renaming by what each name resolves to. Where a use is only possible, nothing is changed.

mod doubts;
mod workflow;

use deployment::Layer;
use deployment::facts::NameKind;
use syntax::bsh;
use syntax::text::LineIndex;
use syntax::{Edit, Span};

use crate::desk::{Desk, Page};
use crate::navigation::query_for;
use crate::reading::{Reading, escapings};
use crate::symbol::{Home, Kind, Occurrence, Role, Spelling, Symbol};
use doubts::Renaming;

pub struct Edited {
    pub page: Page,
    /// Sorted and disjoint.
    pub edits: Vec<Edit>,
}

/// The place and the present name of what could be renamed here. An error is a sentence for the user.
pub fn renameable(desk: Desk<'_>, offset: u32) -> Result<(Span, String), String> {
    let reading = Reading::of(desk.analyzer, desk.document);
    subject(desk, &reading, offset).map(|it| (it.span, it.symbol.name.to_string()))
}

pub fn rename(desk: Desk<'_>, offset: u32, new_name: &str) -> Result<Vec<Edited>, String> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let subject = subject(desk, &reading, offset)?;
    let symbol = &subject.symbol;
    if new_name == symbol.name {
        return Ok(Vec::new());
    }
    check_new_name(desk, symbol, new_name)?;
    let query = query_for(desk, symbol).ok_or("A blank name cannot be renamed.")?;
    let renaming = Renaming::new(&reading, subject, new_name, &query);
    let in_page = |page: Page, is_own| {
        let (edits, defines) = edits_in(&renaming, &Reading::of(desk.analyzer, &page.document), is_own)?;
        let is_editable = page.layer == Layer::Project && page.file.disk_path().is_some();
        match edits.first() {
            Some(edit) if !is_editable => {
                Err(at(&page.document, edit.span, "uses it, and is not a file of the project"))
            }
            _ => Ok((Edited { page, edits }, defines)),
        }
    };
    let mut outcomes = vec![in_page(desk.own_page(), true)];
    if renaming.reaches_other_documents() {
        outcomes.extend(desk.search_others(|text| renaming.may_concern(text), |page| in_page(page, false)));
    }
    let refusal = |cause| format!("`{}` is not renamed: {cause}.", symbol.name);
    let outcomes: Vec<_> = outcomes.into_iter().collect::<Result<_, _>>().map_err(refusal)?;
    if outcomes.iter().all(|(_, defines)| !defines) {
        return Err(refusal("the project does not define it".to_owned()));
    }
    Ok(outcomes.into_iter().map(|(edited, _)| edited).filter(|it| !it.edits.is_empty()).collect())
}

fn subject<'r>(desk: Desk<'_>, reading: &'r Reading<'_>, offset: u32) -> Result<&'r Occurrence, String> {
    let touched = reading.occurrence_at(offset).ok_or("There is no name here.")?;
    let is_the_vendors =
        |class: &str, name: &str| !desk.analyzer.objects().definitions(Layer::Stock, class, name).is_empty();
    let name = &touched.symbol.name;
    let cause = match &touched.symbol.kind {
        Kind::Input(_) => "IdentityIQ passes it under this name",
        Kind::Unresolved(..) => "what it means here is not known",
        Kind::Declared(Home::Rule(rule), _)
            if is_the_vendors("Rule", rule) && reading_lends(reading, rule) =>
        {
            "its library is the vendor's, and the vendor's objects may use it"
        }
        Kind::Named(NameKind::Object(class), _) if is_the_vendors(class, name) => {
            "the install has an object of this name, which IdentityIQ may look for"
        }
        Kind::Local(..) | Kind::Declared(..) | Kind::WorkflowVariable(_) | Kind::Step(_) => {
            return Ok(touched);
        }
        Kind::Named(NameKind::Object(_), _) => return Ok(touched),
        _ => "only variables, script methods, steps and objects can be",
    };
    Err(format!("`{name}` is not renamed: {cause}."))
}

/// False only for a rule of this document that is no library.
fn reading_lends(reading: &Reading<'_>, rule: &str) -> bool {
    let mut own = reading.analysis.scripts.iter().filter(|it| it.position.rule.as_deref() == Some(rule));
    own.all(|it| it.position.is_library)
}

fn check_new_name(desk: Desk<'_>, symbol: &Symbol, name: &str) -> Result<(), String> {
    // Such a name would be read as a list, a scriptlet or a token in some of the places that take it.
    let is_plain = !name.is_empty()
        && name == name.trim()
        && !name.contains(|c: char| c.is_control() || c == ',' || c == ':')
        && !["%%", "$(", "]]>"].iter().any(|mark| name.contains(mark));
    match &symbol.kind {
        Kind::Step(_) | Kind::Named(..) if !is_plain => {
            Err("A name cannot be blank, or hold a comma, a colon or a token.".to_owned())
        }
        Kind::Named(NameKind::Object(class), _) if desk.analyzer.objects().get(class, name).is_some() => {
            Err(format!("There is already a {class} named `{name}`."))
        }
        Kind::Step(_) | Kind::Named(..) => Ok(()),
        _ if bsh::is_identifier(name) => Ok(()),
        _ => Err(format!("`{name}` is not a name that BeanShell accepts.")),
    }
}

/// With whether the document defines the symbol. An error names the place that forbids the change.
fn edits_in(
    renaming: &Renaming<'_>,
    reading: &Reading<'_>,
    is_own: bool,
) -> Result<(Vec<Edit>, bool), String> {
    let symbol = renaming.symbol;
    let uses: Vec<_> = reading.occurrences_of(symbol).filter(|_| is_own || symbol.is_global()).collect();
    if let Some((span, cause)) = renaming.doubt_in(reading, &uses, is_own) {
        return Err(at(reading.document, span, cause));
    }
    let spans: Vec<_> = uses.iter().map(|it| it.span).collect();
    let edit = |(occurrence, escaping): (&&Occurrence, syntax::xml::Escaping)| {
        let text = match occurrence.spelling {
            Spelling::InJavaString => bsh::escape_string(renaming.new_name),
            _ => renaming.new_name.to_owned(),
        };
        let text = escaping
            .apply(&text)
            .ok_or_else(|| at(reading.document, occurrence.span, "cannot hold that name"))?;
        Ok(Edit::new(occurrence.span, text))
    };
    let mut edits: Vec<_> =
        uses.iter().zip(escapings(reading.document, &spans)).map(edit).collect::<Result<_, String>>()?;
    edits.dedup();
    Ok((edits, uses.iter().any(|it| it.role == Role::Definition)))
}

fn at(document: &deployment::Document, span: Span, cause: &str) -> String {
    let name = document.path.file_name().unwrap_or_default().display();
    format!("{name}:{} {cause}", LineIndex::new(&document.text).position(span.start).line)
}
