//! The brief part of a class's Javadoc, kept so that asking again costs nothing.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::Classpath;
use crate::javadoc::{Docs, Prose};
use crate::{Class, Method};

#[derive(Debug, Default)]
pub struct Note {
    /// The first sentence, as Markdown.
    pub summary: Option<String>,
    pub deprecation: Option<String>,
    pub parameter_names: Vec<SmolStr>,
}

/// Empty for a class that has no Javadoc.
#[derive(Debug, Default)]
pub struct ClassNotes {
    pub overview: Note,
    methods: FxHashMap<SmolStr, Vec<(Method, Note)>>,
    fields: FxHashMap<SmolStr, Note>,
}

impl Classpath {
    pub fn notes_on(&self, class: &Class) -> Arc<ClassNotes> {
        let read = || self.docs(&class.name).ok().flatten().map(|docs| ClassNotes::of(&docs));
        self.notes.get_or(class.name.clone(), || Arc::new(read().unwrap_or_default()))
    }
}

impl ClassNotes {
    fn of(docs: &Docs) -> Self {
        let mut notes = Self { overview: Note::of(docs.overview()), ..Self::default() };
        for method in docs.class().methods.iter().chain(&docs.class().constructors) {
            let parameter_names = method.params.iter().filter_map(|param| param.name.clone()).collect();
            let note = docs.method(method).map(|(_, prose)| Note::of(prose)).unwrap_or_default();
            let overloads = notes.methods.entry(method.name.clone()).or_default();
            overloads.push((method.clone(), Note { parameter_names, ..note }));
        }
        let fields = docs.class().fields.iter();
        notes.fields = fields
            .filter_map(|field| Some((field.name.clone(), Note::of(docs.field(&field.name)?))))
            .collect();
        notes
    }

    pub fn method(&self, method: &Method) -> Option<&Note> {
        let overloads = self.methods.get(&method.name)?;
        overloads.iter().find(|(documented, _)| documented.same_params(method)).map(|(_, note)| note)
    }

    pub fn field(&self, name: &str) -> Option<&Note> {
        self.fields.get(name)
    }
}

impl Note {
    fn of(prose: Prose<'_>) -> Self {
        let summary = Some(prose.summary()).filter(|summary| !summary.is_empty());
        Self { summary, deprecation: prose.deprecation(), parameter_names: Vec::new() }
    }
}
