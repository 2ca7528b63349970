//! Where a file of the vendor's names a Java class, or a method that a workflow calls.

use std::sync::{Arc, OnceLock};

use files::{File, Phrase, WatchedFile};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{self, StmtKind};
use syntax::xml::{self, Element};

use super::text::FileText;
use crate::artifact::Artifact;
use crate::artifact::workflow::{provider_names, scriptlets_of};
use crate::facts::Evaluation;
use crate::model::Connector;

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Usage {
    /// The whole value of an attribute.
    Attribute { element: SmolStr, attribute: SmolStr },
    /// A `call:` in a workflow whose handler and libraries are these classes.
    Call { providers: Arc<[String]> },
    /// A script imports it and uses it. An import alone proves nothing, as BeanShell never looks it up.
    Import,
}

pub(crate) struct Mention<'v> {
    pub(crate) file: &'v File,
    pub(crate) usage: &'v Usage,
}

/// A file that cannot be read holds nothing.
pub(super) struct VendorText {
    watched: Arc<WatchedFile>,
    text: OnceLock<FileText>,
    connectors: OnceLock<Vec<Arc<Connector>>>,
}

impl VendorText {
    pub(super) fn of(watched: &Arc<WatchedFile>) -> Self {
        Self { watched: watched.clone(), text: OnceLock::new(), connectors: OnceLock::new() }
    }

    fn text(&self) -> &FileText {
        self.text.get_or_init(|| FileText::of(&self.watched))
    }

    /// None when the text has none of these words, and is not worth parsing.
    pub(super) fn parsed<T>(&self, words: &[Phrase<'_>], read: impl FnOnce(Element<'_>) -> T) -> Option<T> {
        words.iter().find(|word| self.may_hold(word))?;
        parse(&self.text().read()).map(|tree| read(tree.root()))
    }

    pub(super) fn may_hold(&self, phrase: &Phrase<'_>) -> bool {
        self.text().may_hold(phrase)
    }

    pub(super) fn holds(&self, word: &str, phrase: &Phrase<'_>) -> bool {
        self.may_hold(phrase) && self.text().read().contains(word)
    }

    pub(super) fn usages(&self) -> FxHashMap<SmolStr, Vec<Usage>> {
        usages_in(&self.text().read())
    }

    pub(super) fn connectors(&self) -> &[Arc<Connector>] {
        self.connectors.get_or_init(|| {
            let found = self.parsed(&[Phrase::new("<Application")], Connector::all_in);
            found.into_iter().flatten().map(Arc::new).collect()
        })
    }
}

/// Some connector templates start with a blank line, which their own loader forgives.
fn parse(text: &str) -> Option<xml::Tree<'_>> {
    xml::parse(text.trim_start()).ok()
}

fn usages_in(text: &str) -> FxHashMap<SmolStr, Vec<Usage>> {
    let mut usages = FxHashMap::<SmolStr, Vec<Usage>>::default();
    let Some(tree) = parse(text) else { return usages };
    let mut add = |name: &str, usage| {
        let known = usages.entry(name.into()).or_default();
        if !known.contains(&usage) {
            known.push(usage);
        }
    };
    let artifact = Artifact::of(&tree);
    for &element in &artifact.elements {
        for it in element.attributes().filter(|it| is_qualified_name(it.value.trim())) {
            add(
                it.value.trim(),
                Usage::Attribute { element: element.name().into(), attribute: it.name.into() },
            );
        }
    }
    for workflow in artifact.workflows() {
        let providers: Arc<[String]> = provider_names(workflow).into();
        let scriptlets = workflow.descendants().flat_map(scriptlets_of);
        for call in scriptlets.filter(|it| it.evaluation == Evaluation::Call && !it.is_in_form()) {
            add(call.text(), Usage::Call { providers: providers.clone() });
        }
    }
    artifact.named("Source").flat_map(used_imports).for_each(|class| add(&class, Usage::Import));
    usages
}

fn is_qualified_name(value: &str) -> bool {
    value.contains('.') && value.chars().all(|c| c == '.' || is_in_identifier(c))
}

fn is_in_identifier(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

fn used_imports(source: Element<'_>) -> Vec<String> {
    let text = source.text();
    if !text.contains("import") {
        return Vec::new();
    }
    let script = bsh::parse(&text);
    let imports = script.stmts.iter().filter_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(name), wildcard: false, is_static: false } => Some(name),
        _ => None,
    });
    let is_used = |simple: &str| {
        text.match_indices(simple).map(|(at, _)| Span::new(at, at + simple.len())).any(|word| {
            !text[..word.start as usize].ends_with(|c| c == '.' || is_in_identifier(c))
                && !text[word.end as usize..].starts_with(is_in_identifier)
                && !script.comments.iter().any(|comment| comment.contains(word))
        })
    };
    let used = imports.filter(|name| name.parts.last().is_some_and(|simple| is_used(&simple.text)));
    used.map(|name| name.dotted()).collect()
}
