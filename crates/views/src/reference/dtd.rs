//! The DTD: the index of elements, or one element in full.

use deployment::{Snapshot, SourceKind};
use syntax::dtd::{
    AttributeDecl, AttributeDefault, AttributeType, ContentModel, Dtd, ElementDecl, Particle, Repeat, Term,
};
use syntax::suggest::related;

use super::markdown::{block, code, code_list};
use super::{SUGGESTIONS, View, named, offer};

pub(super) fn view(snapshot: &Snapshot, name: Option<&str>) -> View {
    let Some(dtd) = snapshot.dtd() else { return View::lacking(snapshot, "DTD", &[SourceKind::Dtd]) };
    let Some(name) = name.map(|name| name.trim_matches(['<', '>', '/', ' '])) else {
        return View::plain(index(dtd));
    };
    let spellings: Vec<_> = dtd.element_names().filter(|own| own.eq_ignore_ascii_case(name)).collect();
    match named(dtd.elements(), name, |element| element.name())[..] {
        [] => View::plain(format!(
            "The DTD has no element {}.{} With no element, this lists them all.\n",
            code(name),
            offer(&related(name, dtd.element_names(), SUGGESTIONS))
        )),
        [element] => View::about(element.name(), page(element, spellings)),
        _ => View::plain(format!("{} could be any of: {}.\n", code(name), all(&spellings))),
    }
}

fn all<S: AsRef<str>>(names: &[S]) -> String {
    code_list(names, usize::MAX)
}

fn index(dtd: &Dtd) -> String {
    let mut names: Vec<_> = dtd.element_names().collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    let initial = |name: &str| name.chars().next().map(|first| first.to_ascii_lowercase());
    let paragraphs: Vec<_> = names.chunk_by(|a, b| initial(a) == initial(b)).map(all).collect();
    format!(
        "# sailpoint.dtd\n\n{} elements. Name one for its children, attributes, parents and a skeleton.\n\n{}\n",
        names.len(),
        paragraphs.join("\n\n")
    )
}

fn page(element: ElementDecl<'_>, mut spellings: Vec<&str>) -> String {
    let mut text = format!("# Element {}\n", code(element.name()));
    spellings.retain(|name| *name != element.name());
    if !spellings.is_empty() {
        text += &format!("\nXML is case-sensitive, and the DTD also has {}.\n", all(&spellings));
    }
    let Some(model) = element.model() else {
        return text
            + "\nThe DTD's declaration of this element is malformed. Run `iiq-ground dtd` for a new one.\n";
    };
    text += &format!("\n## Content\n\n{}", content(element, model));
    text += &match element.attributes() {
        [] => "\nIt has no attributes.\n".to_owned(),
        attributes => attribute_list(attributes),
    };
    text += &match &element.parents()[..] {
        [] => "\n## Parents\n\nNo element names it as a child.\n".to_owned(),
        parents => format!("\n## Parents\n\n{}\n", all(parents)),
    };
    text + &match element.skeleton() {
        Some(xml) => format!("\n## Smallest XML that the DTD accepts\n\n{}", block("xml", &xml)),
        None => "\nNo skeleton could be made: the children that it requires nest too deeply.\n".to_owned(),
    }
}

fn content(element: ElementDecl<'_>, model: &ContentModel) -> String {
    let children = all(&element.children());
    match model {
        ContentModel::Empty => "None, not even white space or a comment.\n".to_owned(),
        ContentModel::Any => "Text, and any declared element.\n".to_owned(),
        ContentModel::Text(names) if names.is_empty() => "Text.\n".to_owned(),
        ContentModel::Text(_) => format!("Text, and in any order: {children}\n"),
        ContentModel::Elements(particle) if particle.repeat == Repeat::ZeroOrMore && is_any_one(particle) => {
            format!("Any number of these, in any order: {children}\n")
        }
        ContentModel::Elements(_) => {
            let model: String = element.model_text().split_whitespace().collect();
            format!("Children: {children}\n\nIn this arrangement:\n\n{}", block("dtd", &model))
        }
    }
}

/// Whether each child that the particle names satisfies it alone.
fn is_any_one(particle: &Particle) -> bool {
    match &particle.term {
        Term::Name(_) => true,
        Term::Choice(parts) => parts.iter().all(is_any_one),
        Term::Sequence(parts) => matches!(&parts[..], [only] if is_any_one(only)),
    }
}

/// Every attribute that takes any text and is optional goes on one line, as most are of that kind.
fn attribute_list(attributes: &[AttributeDecl]) -> String {
    let is_plain =
        |it: &&AttributeDecl| it.kind == AttributeType::Cdata && it.default == AttributeDefault::Implied;
    let (plain, others): (Vec<_>, Vec<_>) = attributes.iter().partition(is_plain);
    let mut text = String::from("\n## Attributes\n\n");
    if !plain.is_empty() {
        text +=
            &format!("- Optional, any text: {}\n", all(&plain.iter().map(|it| &it.name).collect::<Vec<_>>()));
    }
    for attribute in others {
        let need = match &attribute.default {
            AttributeDefault::Required => "required".to_owned(),
            AttributeDefault::Implied | AttributeDefault::Fixed(_) => "optional".to_owned(),
            AttributeDefault::Value(value) => format!("{} by default", code(value)),
        };
        let values = match (attribute.values(), &attribute.kind) {
            ([only], _) => format!("only {}", code(only)),
            ([], AttributeType::Id) => "a name that is unique in the file".to_owned(),
            ([], AttributeType::IdRef) => "the ID of an element in the file".to_owned(),
            ([], AttributeType::IdRefs) => "IDs of elements in the file".to_owned(),
            ([], AttributeType::NmToken) => "one word".to_owned(),
            ([], AttributeType::NmTokens) => "words".to_owned(),
            ([], _) => "any text".to_owned(),
            (values, _) => format!("one of {} values: {}", values.len(), all(values)),
        };
        text += &format!("- {}, {need}; {values}\n", code(&attribute.name));
    }
    text
}
