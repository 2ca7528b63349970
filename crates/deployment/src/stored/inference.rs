//! Which getters are stored, judged by the DDL. A getter counts as computed only when every column, or every
//! table of a collection, that could hold it is accounted for by another.

use std::collections::BTreeMap;

use java::{Class, Classpath};
use smol_str::SmolStr;

use super::getters::Getter;
use super::tables::{Column, Table, Tables, plain};
use super::{Basis, Content, Property, Storage};
use crate::facts::QUERIES;

/// The position of an object in its owner's list.
const POSITION: &str = "idx";

pub(super) fn infer(
    tables: &Tables,
    classpath: &Classpath,
    class: &Class,
    getters: &[Getter],
) -> (Basis, BTreeMap<SmolStr, Property>) {
    let ancestors = classpath.ancestors(class).classes();
    let Some(table) = [class].into_iter().chain(ancestors).find_map(|it| tables.of_class(it.simple_name()))
    else {
        return (
            Basis::Getters,
            getters.iter().map(|it| (it.name.clone(), it.property(Storage::Unsure))).collect(),
        );
    };
    let mut inference = Inference {
        tables,
        table,
        spare: table.columns.iter().filter(|it| it.name != POSITION).collect(),
        open: getters.iter().collect(),
        properties: BTreeMap::new(),
    };
    let listed = QUERIES.columns.get(class.simple_name());
    inference.pair(|getter, column| getter.plain == column.plain);
    inference
        .pair(|getter, column| column.plain.strip_suffix("id") == Some(&getter.plain) && getter.has_setter);
    inference.pair(|getter, column| listed.and_then(|it| it.get(&getter.name)) == Some(&column.name));
    inference.pair(|getter, column| {
        let target = || getter.class.as_ref().and_then(|it| tables.of_class(it)).map(|it| &it.name);
        getter.has_setter
            && !getter.is_many
            && !getter.is_universal
            && column.refers_to.is_some()
            && target() == column.refers_to.as_ref()
    });
    inference.pair(|getter, column| is_named_after(column, getter));
    let mut properties = inference.settle_the_rest(getters);
    for (name, elements) in QUERIES.collections.get(class.simple_name()).into_iter().flatten() {
        let content =
            if elements == "String" { Content::Unknown } else { Content::Objects(elements.clone()) };
        properties
            .insert(name.clone(), Property { storage: Storage::Stored, content, is_many: true, ty: None });
    }
    (Basis::Table(table.name.clone()), properties)
}

struct Inference<'a> {
    tables: &'a Tables,
    table: &'a Table,
    /// The columns and the getters that have found no partner yet.
    spare: Vec<&'a Column>,
    open: Vec<&'a Getter>,
    properties: BTreeMap<SmolStr, Property>,
}

impl Inference<'_> {
    /// A column that suits several getters goes to all of them.
    fn pair(&mut self, suits: impl Fn(&Getter, &Column) -> bool) {
        let columns = self.spare.clone();
        self.open.retain(|getter| {
            let Some(column) = columns.iter().find(|column| suits(getter, column)) else { return true };
            let mut property = getter.property(Storage::Stored);
            // The key knows the class where the getter names only a superclass.
            if let Some(class) = column.refers_to.as_ref().and_then(|it| self.tables.class_in(it))
                && getter.class.as_ref().is_some_and(|it| self.tables.of_class(it).is_none())
            {
                property.content = Content::Objects(class.clone());
            }
            self.properties.insert(getter.name.clone(), property);
            self.spare.retain(|it| it.name != column.name);
            false
        });
    }

    fn settle_the_rest(mut self, getters: &[Getter]) -> BTreeMap<SmolStr, Property> {
        // A key that no getter reads belongs to a collection of the other class.
        self.spare.retain(|it| it.refers_to.is_none());
        let lists: Vec<_> = self.tables.children_of(self.table).filter(|it| it.class.is_none()).collect();
        for getter in &self.open {
            let storage = match getter.is_many {
                true => self.of_collection(getter, getters, &lists),
                false if self.spare.is_empty() || getter.is_universal => Storage::Computed,
                false => Storage::Unsure,
            };
            self.properties.entry(getter.name.clone()).or_insert_with(|| getter.property(storage));
        }
        // The Javadoc leaves out private getters, and Hibernate needs no other.
        for column in &self.spare {
            let unsure =
                Property { storage: Storage::Unsure, content: Content::Unknown, is_many: false, ty: None };
            self.properties.entry(camel_case(&column.name)).or_insert(unsure);
        }
        self.properties
    }

    fn of_collection(&self, getter: &Getter, getters: &[Getter], lists: &[&Table]) -> Storage {
        let lists = lists.iter().copied();
        let is_table_of = |list: &Table, getter: &Getter| {
            let owner = list.plain.strip_suffix(&getter.plain).filter(|_| getter.is_many);
            owner.is_some_and(|owner| owner.is_empty() || owner == self.table.plain)
        };
        if lists.clone().any(|list| is_table_of(list, getter)) {
            return Storage::Stored;
        }
        // The setter of a collection may be private, but most getters without one only select from another.
        if !getter.has_setter && !is_named_after_elements(getter) {
            return Storage::Computed;
        }
        let mut unclaimed = lists.filter(|list| !getters.iter().any(|other| is_table_of(list, other)));
        match getter.class.as_ref().and_then(|it| self.tables.of_class(it)) {
            Some(elements) if elements.refers_to(self.table) => Storage::Stored,
            Some(elements) if unclaimed.any(|list| list.refers_to(elements)) => Storage::Stored,
            // Some tables name their owner in a column that has no foreign key.
            Some(elements)
                if elements.columns.iter().any(|it| it.name.ends_with("_id") && it.refers_to.is_none()) =>
            {
                Storage::Unsure
            }
            Some(_) => Storage::Computed,
            None if self.spare.is_empty() && unclaimed.all(is_a_join) => Storage::Computed,
            None => Storage::Unsure,
        }
    }
}

fn is_named_after_elements(getter: &Getter) -> bool {
    getter.class.as_ref().is_some_and(|class| getter.plain.trim_end_matches('s') == plain(class))
}

/// Whether the table links two objects, and so holds no values.
fn is_a_join(list: &Table) -> bool {
    list.columns.iter().all(|it| it.name == POSITION || it.refers_to.is_some())
}

/// Columns avoid reserved words with another word, as `iiqlock` and `from_address` do, and long names by
/// leaving letters out.
fn is_named_after(column: &Column, getter: &Getter) -> bool {
    let (letters, name) = (&column.plain, &getter.plain);
    let is_padded = column.name.split('_').any(|word| word.strip_prefix("iiq").unwrap_or(word) == name);
    let mut rest = name.chars();
    let is_shortened = getter.has_setter
        && letters.len() * 2 > name.len()
        && letters.chars().next() == name.chars().next()
        && letters.chars().all(|letter| rest.any(|it| it == letter));
    column.refers_to.is_some() == getter.class.is_some() && !getter.is_many && (is_padded || is_shortened)
}

fn camel_case(column: &str) -> SmolStr {
    let mut words = column.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    let later = words.filter_map(|word| word.split_at_checked(1));
    later.fold(first, |name, (initial, rest)| name + &initial.to_uppercase() + rest).into()
}
