//! Where a document uses an object, a class or a method.
//!
//! A usage is a place and a few names. It holds no source text, so it cannot show a secret, and only
//! the text as saved is matched, so it cannot confirm a guess at a token's value.

mod in_script;
mod in_xml;
mod named;
mod query;
mod survey;

use analysis::{Analyzer, DefinedObject, names_in_script, read_as_built};
use deployment::artifact::{Artifact, names_in};
use deployment::facts::NAMES;
use deployment::{Document, Kind};
use serde::Serialize;
use syntax::Span;

pub use query::Query;
pub use survey::{PlacedUsage, Usages};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum UsageKind {
    Definition,
    /// A `<Reference>`, or an `//#include`.
    Reference,
    /// The name as an attribute's value or an element's text.
    String,
    Script,
    /// The name is there, and what it means could not be settled.
    Possible,
}

impl UsageKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Definition => "definition",
            Self::Reference => "reference",
            Self::String => "string",
            Self::Script => "script",
            Self::Possible => "possible",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Usage {
    /// In the document's text.
    span: Span,
    kind: UsageKind,
    /// What stands there: "`CorrelationRule`", "call".
    role: String,
    /// What the name is known to be there, such as "Identity attribute".
    name_kind: Option<String>,
    /// The object that holds the usage.
    within: Option<DefinedObject>,
}

impl Usage {
    fn new(span: Span, kind: UsageKind, role: impl Into<String>) -> Self {
        Self { span, kind, role: role.into(), name_kind: None, within: None }
    }
}

/// Everything that may be the name, whatever it means there. Empty for a document that cannot be read.
pub fn places_in(analyzer: &Analyzer, document: &Document, query: &Query) -> Vec<Span> {
    find(analyzer, document, query).into_iter().flatten().map(|usage| usage.span).collect()
}

/// In file order. The error says why the document could not be searched.
fn find(analyzer: &Analyzer, document: &Document, query: &Query) -> Result<Vec<Usage>, String> {
    if let Some(fault) = &document.unreadable {
        return Err(fault
            .remedy
            .iter()
            .fold(fault.message.clone(), |cause, remedy| format!("{cause}; {remedy}")));
    }
    if document.kind == Kind::Logging || !query.may_occur_in(&document.text) {
        return Ok(Vec::new());
    }
    let analysis = read_as_built(analyzer, document);
    let (mut usages, mut names) = (Vec::new(), Vec::new());
    if document.kind == Kind::Xml {
        match syntax::xml::parse(&document.text) {
            Ok(tree) => {
                in_xml::find(&Artifact::of(&tree), query, &mut usages);
                names.extend(
                    names_in(&NAMES, tree.root()).into_iter().map(|it| (it.name, it.span, UsageKind::String)),
                );
            }
            Err(_) => {
                usages.extend(query.words_in(&document.text).map(|span| {
                    Usage::new(span, UsageKind::Possible, "text of a file that is not well-formed")
                }))
            }
        }
    }
    for script in analysis.scripts.iter().filter(|_| analysis.is_well_formed || document.kind != Kind::Xml) {
        let holder = analysis.object_at(script.source.map.to_input(Span::empty_at(0)));
        names.extend(
            names_in_script(analyzer, script).into_iter().map(|(name, span)| (name, span, UsageKind::Script)),
        );
        for mut usage in in_script::find(script, query, holder) {
            usage.span = script.source.map.to_input(usage.span);
            if !deployment::ssb::has_token(&document.text[usage.span.range()]) || query.has_token() {
                usages.push(usage);
            }
        }
    }
    usages.retain(|usage| analysis.secrets(&document.text).at(usage.span).is_empty());
    usages.sort_by_key(|usage| (usage.span.start, usage.kind));
    usages.dedup_by(|later, earlier| later.span.overlaps(earlier.span));
    named::add(names, &document.text, query, &mut usages);
    // In broken XML, an object whose name was lost says nothing of the place.
    let holder = |span| analysis.object_at(span).filter(|it| analysis.is_well_formed || it.name.is_some());
    usages.iter_mut().for_each(|usage| usage.within = holder(usage.span).cloned());
    let is_a_record = |it: &DefinedObject| it.is_run_time_data() && it.name.as_ref() != Some(&query.name);
    usages.retain(|usage| !usage.within.as_ref().is_some_and(is_a_record));
    Ok(usages)
}
