//! The Java classes whose methods a `call:` can name: the handler and the `libraries`.

use java::{Class, Classpath, Member, Method};
use syntax::xml::Element;

use super::{WORKFLOWS, comma_separated};

const CONTEXT: &str = "sailpoint.workflow.WorkflowContext";
const PACKAGE: &str = "sailpoint.workflow";
const SUFFIX: &str = "Library";

pub struct Callables<'t> {
    classpath: &'t Classpath,
    workflow: Element<'t>,
}

/// A handler or library.
pub struct Provider<'t> {
    /// The qualified name under which the engine looks for it.
    pub name: String,
    pub class: Option<&'t Class>,
}

impl<'t> Callables<'t> {
    pub fn of(classpath: &'t Classpath, workflow: Element<'t>) -> Self {
        Self { classpath, workflow }
    }

    pub fn providers(&self) -> impl Iterator<Item = Provider<'t>> {
        let provider = |name: String| Provider { class: self.classpath.class(&name).found(), name };
        let lists_its_own = listed(self.workflow, "libraries").is_some();
        // A default that this version lacks is nothing that the workflow asked for.
        let libraries =
            libraries(self.workflow).map(provider).filter(move |it| it.class.is_some() || lists_its_own);
        handlers(self.workflow).map(provider).chain(libraries)
    }

    pub fn find(&self, name: &str) -> Option<Member<'t, Method>> {
        self.providers().find_map(|provider| find_in(self.classpath, provider.class?, name))
    }

    pub fn method_names(&self) -> impl Iterator<Item = &'t str> {
        let classes = self.providers().filter_map(|provider| provider.class);
        let methods =
            classes.flat_map(|it| self.classpath.ancestors(it).classes()).flat_map(|it| &it.methods);
        methods.filter(|method| is_callable(method)).map(|method| method.name.as_str())
    }
}

impl Provider<'_> {
    /// Whether this may be the standard handler, under a name that it had in another package.
    pub fn is_named_like_standard_handler(&self) -> bool {
        let standard = WORKFLOWS.standard_handler.as_str();
        self.name != standard && java::simple_name_of(&self.name) == java::simple_name_of(standard)
    }
}

/// The vendor's library that answers a `call:`, as `libraries` would name it.
pub fn library_with(classpath: &Classpath, call: &str) -> Option<String> {
    classpath.classes_in(PACKAGE).iter().find_map(|class| {
        let library = java::simple_name_of(class).strip_suffix(SUFFIX)?;
        find_in(classpath, classpath.class(class).found()?, call).map(|_| library.to_owned())
    })
}

/// What the standard handler and the vendor's libraries can answer, the handler's first.
pub fn vendor_callables(classpath: &Classpath) -> Vec<Member<'_, Method>> {
    let in_package = classpath.classes_in(PACKAGE);
    let libraries = in_package.iter().map(|name| &**name).filter(|name| name.ends_with(SUFFIX));
    let names = std::iter::once(WORKFLOWS.standard_handler.as_str()).chain(libraries);
    let methods =
        names.filter_map(|name| classpath.class(name).found()).flat_map(|it| classpath.all_methods(it));
    methods.filter(|it| is_callable(it.member)).collect()
}

/// The classes that a workflow's calls go to, with the standard handler under its own name only.
pub(crate) fn provider_names(workflow: Element<'_>) -> Vec<String> {
    let providers = handlers(workflow).chain(libraries(workflow)).map(|name| Provider { name, class: None });
    providers.filter(|it| !it.is_named_like_standard_handler()).map(|it| it.name).collect()
}

fn handlers(workflow: Element<'_>) -> impl Iterator<Item = String> {
    let standard = &WORKFLOWS.standard_handler;
    let own = listed(workflow, "handler").map(qualified).filter(|it| it != standard);
    own.into_iter().chain([standard.clone()])
}

/// The engine appends `Library` to a name that does not end with it, whether or not the name has a package.
fn libraries(workflow: Element<'_>) -> impl Iterator<Item = String> {
    let written = comma_separated(listed(workflow, "libraries").unwrap_or(&WORKFLOWS.default_libraries));
    written.map(|name| qualified(name) + if name.ends_with(SUFFIX) { "" } else { SUFFIX })
}

fn qualified(name: &str) -> String {
    if name.contains('.') { name.to_owned() } else { format!("{PACKAGE}.{name}") }
}

fn listed<'t>(workflow: Element<'t>, attribute: &str) -> Option<&'t str> {
    workflow.attribute(attribute).map(str::trim).filter(|value| !value.is_empty())
}

fn find_in<'c>(classpath: &'c Classpath, class: &Class, name: &str) -> Option<Member<'c, Method>> {
    classpath.methods(class, name).found()?.methods.into_iter().find(|it| is_callable(it.member))
}

fn is_callable(method: &Method) -> bool {
    method.modifiers.is_public()
        && matches!(&method.params[..], [only] if only.ty.class_name() == Some(CONTEXT))
}
