//! Methods, constructors and fields, each as one line or in full.

use std::collections::BTreeSet;

use deployment::Snapshot;
use java::javadoc::{Docs, Prose};
use java::{Class, Field, Method, Releases};
use syntax::suggest::related;

use super::class::{is_shown_field, is_shown_method, origin};
use crate::reference::markdown::{block, code, quote, whole_code};
use crate::reference::{SUGGESTIONS, named, offer};

/// Every overload and field of this name that the class declares or inherits.
pub(super) fn page(snapshot: &Snapshot, class: &Class, written: &str) -> String {
    let classpath = snapshot.classpath();
    let inherited = classpath.all_methods(class).into_iter().map(|it| (it.class, it.member));
    let methods = class.constructors.iter().map(|it| (class, it)).chain(inherited);
    let methods: Vec<_> = methods.filter(|(_, method)| is_shown_method(method)).collect();
    let fields: Vec<_> = classpath.all_fields(class).filter(|field| is_shown_field(field)).collect();
    let all_names: BTreeSet<&str> = methods
        .iter()
        .map(|(_, it)| it.name.as_str())
        .chain(fields.iter().map(|it| it.member.name.as_str()))
        .collect();
    let names = named(all_names.iter().copied(), written, |name| name);
    let Some(name) = names.first() else { return miss(snapshot, class, written, all_names) };

    let mut text = format!("# {}\n", code(&format!("{}#{name}", class.source_name())));
    for owner in classpath.ancestors(class).classes() {
        let is_wanted = |class: &Class, name: &str| class.name == owner.name && names.contains(&name);
        let methods: Vec<_> = methods.iter().filter(|(class, it)| is_wanted(class, &it.name)).collect();
        let fields: Vec<_> = fields.iter().filter(|it| is_wanted(it.class, &it.name)).collect();
        if methods.is_empty() && fields.is_empty() {
            continue;
        }
        let docs = classpath.docs(&owner.name).ok().flatten();
        text += &format!("\n## Declared in {}\n\n{}\n", code(&owner.source_name()), origin(owner));
        text.extend(methods.iter().map(|(_, method)| Entry::of_method(method, docs.as_ref()).in_full()));
        text.extend(fields.iter().map(|field| Entry::of_field(field, docs.as_ref()).in_full()));
    }
    text
}

fn miss(snapshot: &Snapshot, class: &Class, written: &str, names: BTreeSet<&str>) -> String {
    let (title, member) = (code(&class.source_name()), code(written));
    let opening = if snapshot.classpath().ancestors(class).proves_absence() {
        format!("{title} has no public or protected member {member}.")
    } else {
        format!(
            "{member} was not found in {title}. It may exist: the class or an ancestor has no bytecode here."
        )
    };
    format!("{opening}{}\n", offer(&related(written, names, SUGGESTIONS)))
}

/// A sentence with a space before it, for what some Java releases lack.
pub(super) fn releases(releases: Option<Releases>) -> String {
    match releases.filter(|&releases| releases != Releases::ALL) {
        None => String::new(),
        Some(Releases { first, last }) if last == Releases::ALL.last => format!(" Since Java {first}."),
        Some(Releases { first, last }) => format!(" Only in Java {first} to {last}."),
    }
}

pub(super) struct Entry<'d> {
    declaration: Declaration,
    deprecated: bool,
    releases: Option<Releases>,
    prose: Option<Prose<'d>>,
}

enum Declaration {
    Method(Method),
    Field(Field),
}

impl<'d> Entry<'d> {
    pub(super) fn of_method(method: &Method, docs: Option<&'d Docs>) -> Self {
        let documented = docs.and_then(|docs| docs.method(method));
        let mut named = method.clone();
        for (own, documented) in named.params.iter_mut().zip(documented.iter().flat_map(|(it, _)| &it.params))
        {
            own.name = documented.name.clone().or(own.name.take());
        }
        let (deprecated, releases) = (method.deprecated, method.releases);
        let prose = documented.map(|(_, prose)| prose);
        Self { declaration: Declaration::Method(named), deprecated, releases, prose }
    }

    pub(super) fn of_field(field: &Field, docs: Option<&'d Docs>) -> Self {
        let (deprecated, releases) = (field.deprecated, field.releases);
        let prose = docs.and_then(|docs| docs.field(&field.name));
        Self { declaration: Declaration::Field(field.clone()), deprecated, releases, prose }
    }

    pub(super) fn line(&self) -> String {
        let declaration = match &self.declaration {
            Declaration::Method(method) => format!("{method:#}"),
            Declaration::Field(field) if field.enum_constant => field.name.to_string(),
            Declaration::Field(field) => format!("{field:#}{}", value(field)),
        };
        let mut line = format!("- {}", whole_code(declaration.trim_start_matches("public ")));
        line += if self.deprecated { " **Deprecated.**" } else { "" };
        line += &releases(self.releases);
        if let Some(summary) = self.prose.map(|prose| prose.summary()).filter(|it| !it.is_empty()) {
            line += &format!(" {summary}");
        }
        line + "\n"
    }

    pub(super) fn in_full(&self) -> String {
        let declaration = match &self.declaration {
            Declaration::Method(method) => method.to_string(),
            Declaration::Field(field) => format!("{field}{}", value(field)),
        };
        let mut paragraphs = vec![releases(self.releases).trim().to_owned()];
        let deprecation = self.prose.and_then(|prose| prose.deprecation());
        if self.deprecated || deprecation.is_some() {
            paragraphs.push(format!("**Deprecated.** {}", deprecation.unwrap_or_default()));
        }
        if let Some(prose) = self.prose {
            let parameters = prose.parameters().into_iter().filter(|(_, text)| !text.is_empty());
            let tags = (parameters.map(|(name, text)| format!("- {}: {text}\n", code(&name))))
                .chain(prose.returns().map(|text| format!("- Returns: {text}\n")))
                .chain(
                    prose
                        .throws()
                        .into_iter()
                        .map(|(name, text)| format!("- Throws {}: {text}\n", code(&name))),
                );
            paragraphs.extend([prose.description(), tags.collect()]);
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        format!("\n{}{}", block("java", &declaration), quote(&paragraphs.join("\n\n")))
    }
}

fn value(field: &Field) -> String {
    field.constant.as_ref().map(|constant| format!(" = {constant}")).unwrap_or_default()
}
