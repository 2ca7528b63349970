//! One object that names others. What takes a reading of all of it is worked out once.

use std::sync::Arc;

use deployment::artifact::{Mention, mentions_in};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::values::Values;
use crate::references::{Found, References};
use crate::report::AnalysedScript;
use crate::sites::{Anchor, Workflow};

#[derive(Clone, Copy)]
pub(super) struct Caller<'c, 't> {
    pub references: &'c References<'t>,
    pub found: Found<'t>,
}

/// By class and key.
struct Mentions(FxHashMap<(&'static str, SmolStr), Vec<Mention>>);

impl<'c, 't> Caller<'c, 't> {
    /// The first places that name an object by any of its keys, and whether there are more.
    pub fn mentions(self, class: &'static str, keys: &[&str], most: usize) -> (Vec<Mention>, bool) {
        let all = self.references.study(self.found, |_| {
            let mut by_key = FxHashMap::<_, Vec<_>>::default();
            for mention in mentions_in(self.found.element) {
                by_key.entry((mention.class, mention.key.clone())).or_default().push(mention);
            }
            Mentions(by_key)
        });
        let lists = keys.iter().filter_map(|&key| all.0.get(&(class, key.into())));
        let mut found: Vec<_> = lists.flat_map(|list| list.iter().take(most + 1)).cloned().collect();
        found.sort_by_key(|it| it.element);
        let has_more = found.len() > most;
        found.truncate(most);
        (found, has_more)
    }

    /// Itself, if it is one.
    pub fn workflows(self) -> Vec<Workflow<'t>> {
        let is_one = self.found.element.name() == "Workflow";
        Vec::from_iter(is_one.then(|| Workflow::read_alone(self.references, self.found)))
    }

    pub fn values<'w>(self, workflows: &'w [Workflow<'t>]) -> Values<'w, 't>
    where
        'c: 'w,
    {
        Values::new(self.references, workflows, self.found)
    }

    /// What `read` makes of the script in one of its `<Source>`s. None when that holds no BeanShell, or its text
    /// fails the test.
    pub fn of_script<V: Send + Sync + 'static>(
        self,
        source: Element<'t>,
        is_worth_typing: fn(&str) -> bool,
        read: impl Fn(&AnalysedScript<'_>) -> V,
    ) -> Arc<Option<V>> {
        self.references.study(self.found.other(source.id()), |references| {
            let caller =
                is_worth_typing(&source.text()).then_some(Caller { references, found: self.found })?;
            caller.values(&caller.workflows()).script_at(Anchor::Source(source)).map(|it| read(&it))
        })
    }
}
