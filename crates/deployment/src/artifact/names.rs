//! Every place where a document's XML gives the name of something.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::Span;
use syntax::source_map::Mapped;
use syntax::xml::{Attribute, Element};

use super::workflow::{Scriptlet, scriptlets_of};
use super::{Container, key_of, rules_in_slot};
use crate::facts::{Evaluation, MarkupRow, NameKind, NameTable, OnMiss, is_replaced_by_a_script};

/// A name that is written out, in XML or in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub kind: NameKind,
    pub text: SmolStr,
    pub scope: Scope,
    pub on_miss: OnMiss,
    /// It stands in a variable, to which a caller can give another value.
    pub is_overridable: bool,
    /// It may be a key of the system configuration instead.
    pub may_be_a_setting: bool,
}

/// The object that says which names of a kind exist, for the kinds that have many such objects.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Unknown,
    /// An application, or a Custom object.
    Named(SmolStr),
    /// The applications that refer to the object with this class and name.
    UsersOf(SmolStr, SmolStr),
}

pub struct NameInMarkup<'t> {
    pub name: Name,
    /// Of the name alone, without a prefix or the rest of its list.
    pub span: Span,
    pub element: Element<'t>,
}

impl Name {
    fn object(class: &str, text: &str) -> Self {
        let kind = NameKind::Object(java::simple_name_of(class).into());
        Self {
            kind,
            text: text.into(),
            scope: Scope::Unknown,
            on_miss: OnMiss::Refuted,
            is_overridable: false,
            may_be_a_setting: false,
        }
    }
}

/// The names in an element and all below it, in document order. Computed names are left out.
pub fn names_in<'t>(table: &NameTable, root: Element<'t>) -> Vec<NameInMarkup<'t>> {
    let mut search = Search { table, object: root, found: Vec::new(), variables: FxHashMap::default() };
    search.in_container(root);
    search.found.sort_by_key(|it| it.span.start);
    // A variable can be reached both by its own name and through what reads it.
    search
        .found
        .dedup_by(|later, earlier| later.span == earlier.span && later.name.kind == earlier.name.kind);
    search.found
}

struct Search<'r, 't> {
    table: &'r NameTable,
    object: Element<'t>,
    found: Vec<NameInMarkup<'t>>,
    /// The workflow variables that a place reads its name from.
    variables: FxHashMap<&'t str, &'r MarkupRow>,
}

impl<'r, 't> Search<'r, 't> {
    fn in_container(&mut self, element: Element<'t>) {
        self.object = element;
        self.at(element);
        if Container::of(element.name().as_bytes(), b"").is_some() {
            return element.children().for_each(|child| self.in_container(child));
        }
        element.descendants().for_each(|inner| self.at(inner));
        let variables = std::mem::take(&mut self.variables);
        for variable in element.children().filter(|it| !variables.is_empty() && it.name() == "Variable") {
            let row = variable.attribute("name").and_then(|name| variables.get(name));
            let Some((row, initializer)) = row.zip(variable.find_attribute("initializer")) else { continue };
            self.in_attribute(row, variable, initializer, &scriptlets_of(variable));
        }
        self.variables.clear();
    }

    fn at(&mut self, element: Element<'t>) {
        let scriptlets = scriptlets_of(element);
        let mut object = |class, text: &str, span| {
            self.found.push(NameInMarkup { name: Name::object(class, text), span, element });
        };
        for rule in
            scriptlets.iter().filter(|it| it.evaluation == Evaluation::Rule && !it.text().contains("$("))
        {
            object("Rule", rule.text(), rule.span());
        }
        if element.name() == "entry" {
            let rules = rules_in_slot(element).into_iter().flat_map(|(_, rules)| rules);
            rules.for_each(|(name, span)| object("Rule", &name, span));
        } else if element.name() == "Reference" && scriptlets.is_empty() {
            let named = element.attribute("class").zip(key_of(element));
            named.into_iter().for_each(|(class, key)| object(class, key.value, key.value_span));
        }
        let (table, object) = (self.table, self.object);
        for (row, path) in
            table.markup.ending_at(element.name()).filter(|(_, it)| it.ends_at(element, object))
        {
            if let Some(attribute) = element.find_attribute(path.attribute.as_deref().unwrap_or("value")) {
                self.in_attribute(row, element, attribute, &scriptlets);
            } else if path.attribute.is_none() {
                let strings = element.descendants().filter(|it| it.name() == "String");
                strings.for_each(|string| self.add(row, element, &string.mapped_text(), 0, false));
            }
        }
    }

    fn in_attribute(
        &mut self,
        row: &'r MarkupRow,
        element: Element<'t>,
        attribute: Attribute<'t>,
        scriptlets: &[Scriptlet<'t>],
    ) {
        if is_replaced_by_a_script(element, attribute.name) {
            return;
        }
        let Some(scriptlet) = scriptlets.iter().find(|it| it.attribute.name == attribute.name) else {
            let prefix = if attribute.value.starts_with("string:") { "string:".len() } else { 0 };
            return self.add(row, element, &attribute.mapped_value(), prefix, row.list);
        };
        let is_whole =
            !scriptlet.is_interpolated || attribute.value.len() == scriptlet.text().len() + "$()".len();
        if scriptlet.evaluation == Evaluation::Ref && is_whole {
            self.variables.insert(scriptlet.text(), row);
        }
    }

    fn add(&mut self, row: &MarkupRow, element: Element<'t>, value: &Mapped, from: usize, is_list: bool) {
        let mut start = from;
        for item in items(&value.text[from..], is_list) {
            // IdentityIQ trims the items of a list, and nothing else.
            let text = if is_list { item.trim().trim_matches('"') } else { item };
            let at = start + item.find(text).unwrap_or_default();
            start += item.len() + 1;
            if text.trim().is_empty() || text.contains("$(") {
                continue;
            }
            let name = Name {
                kind: row.kind.clone(),
                text: text.into(),
                scope: self.scope(row, element),
                on_miss: row.on_miss,
                is_overridable: element.name() == "Variable",
                may_be_a_setting: row.or_setting,
            };
            self.found.push(NameInMarkup {
                name,
                span: value.map.to_input(Span::new(at, at + text.len())),
                element,
            });
        }
    }

    fn scope(&self, row: &MarkupRow, element: Element<'t>) -> Scope {
        if let Some(name) = self.object.attribute("name").filter(|_| row.users) {
            return Scope::UsersOf(self.object.name().into(), name.into());
        }
        let named = row.scope.iter().find_map(|path| path.read_around(element)).flatten();
        named.map_or(Scope::Unknown, |name| Scope::Named(name.into()))
    }
}

/// A name that holds a comma stands in quotes.
fn items(value: &str, is_list: bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    value.split(move |c| {
        is_quoted ^= c == '"';
        is_list && c == ',' && !is_quoted
    })
}
