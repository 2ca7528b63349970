//! What a workflow can `call:` in the vendor's handler and libraries.

use std::collections::BTreeSet;

use deployment::artifact::workflow::{library_with, vendor_callables};
use deployment::model::Call;

use super::wording::{name, names, paragraph};
use super::{Entry, Pages};
use crate::reference::View;
use crate::reference::markdown::quote;

/// Javadoc leaves out some that the vendor's own workflows make.
pub(super) fn entries(pages: &Pages<'_>) -> Vec<Entry> {
    let declared =
        vendor_callables(pages.workspace.classpath()).into_iter().map(|it| it.member.name.as_str());
    let made = pages.objects().calls().into_iter().flat_map(|calls| calls.keys()).map(|it| it.as_str());
    declared.chain(made).collect::<BTreeSet<_>>().into_iter().map(Entry::of_install).collect()
}

pub(super) fn page(pages: &Pages<'_>, call: &str) -> Option<View> {
    let (classpath, unseen) = (pages.workspace.classpath(), Call::default());
    let known = pages.objects().calls().and_then(|calls| calls.get(call)).unwrap_or(&unseen);
    let method = vendor_callables(classpath).into_iter().find(|it| it.member.name == call);
    let mut text = format!("# {}\n", name(&format!("call:{call}")));
    text += &paragraph("Declared in", &names(method.map(|it| it.class.source_name())));
    let library = library_with(classpath, call).or_else(|| Some(known.library.as_ref()?.to_string()));
    text += &paragraph("The workflow's `libraries` must hold", &names(library));
    let needed: Vec<_> = known.needed().collect();
    text += &paragraph("Arguments that it needs", &names(&needed));
    text += &paragraph("Arguments", &names(known.arguments().into_iter().filter(|it| !needed.contains(it))));
    text += match known.arguments().is_empty() {
        true => "\nThe install's registry and steps show no arguments, though it may read some.\n",
        false => "\nThese are what the install's registry and steps show. It may read others.\n",
    };
    let description = method.and_then(|method| {
        let docs = classpath.docs(&method.class.name).ok()??;
        Some(docs.method(method.member)?.1.description())
    });
    text.extend(description.filter(|it| !it.is_empty()).map(|it| format!("\n{}", quote(&it))));
    Some(View::plain(text))
}
