//! What is sought. One name is read in every way that it can be: object, class and member.

use deployment::{Layer, Snapshot};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::is_word_character;

pub struct Query {
    pub(super) name: String,
    /// Of the objects that have the name, for references that give nothing else.
    pub(super) ids: Vec<SmolStr>,
    /// The name without its owner, if that could be a method's or a field's.
    pub(super) member: Option<String>,
    /// The class or library before a `#` or the last dot.
    pub(super) owner: Option<String>,
}

impl Query {
    /// None for a blank name.
    pub fn new(snapshot: &Snapshot, name: &str) -> Option<Self> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let bare = name.split_once('(').filter(|_| name.ends_with(')')).map_or(name, |(before, _)| before);
        let (owner, member) = match bare.rsplit_once('#').or_else(|| bare.rsplit_once('.')) {
            Some((owner, member)) => (Some(owner).filter(|owner| !owner.is_empty()), member),
            None => (None, bare),
        };
        let objects = snapshot.objects();
        let known = objects.in_layer(Layer::Project).chain(objects.exported_configuration());
        let ids = known.filter(|it| it.name.as_deref() == Some(name)).filter_map(|it| it.id.clone());
        Some(Self {
            name: name.to_owned(),
            ids: ids.filter(|id| !id.is_empty()).collect(),
            member: (!member.is_empty() && member.chars().all(is_word_character)).then(|| member.to_owned()),
            owner: owner.map(str::to_owned),
        })
    }

    /// A cheap test that spares most documents their analysis. XML and Java escape all but plain words.
    pub fn may_occur_in(&self, text: &str) -> bool {
        let words = self.member.as_ref().unwrap_or(&self.name).split(|c: char| !c.is_ascii_alphanumeric());
        words.into_iter().all(|word| text.contains(word))
            || self.ids.iter().any(|id| text.contains(id.as_str()))
    }

    pub(super) fn has_token(&self) -> bool {
        deployment::ssb::has_token(&self.name)
    }

    /// Where the name stands as a whole word, for text that no parser could read.
    pub fn words_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Span> + 'a {
        let word = self.member.as_ref().unwrap_or(&self.name);
        let spans = text.match_indices(word).map(|(at, _)| Span::new(at, at + word.len()));
        spans.filter(|span| {
            let (before, after) = (&text[..span.start as usize], &text[span.end as usize..]);
            let line = before.rsplit(['\n', '\r', '<', ';']).next().unwrap_or_default();
            !before.ends_with(is_word_character)
                && !after.starts_with(is_word_character)
                && !syntax::secrets::mentions_secret(line)
        })
    }
}

/// Whether `written`, simple or qualified, names the class with this binary or source name.
pub(super) fn names_class(written: &str, class: &str) -> bool {
    let (written, class) = (written.replace('$', "."), class.replace('$', "."));
    class.strip_suffix(&written).is_some_and(|before| before.is_empty() || before.ends_with('.'))
}
