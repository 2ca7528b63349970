//! The Java classes whose methods a `call:` can name: the handler and the `libraries`.

use java::{Class, Classpath, Member, Method};
use syntax::xml::Element;

use super::{WORKFLOWS, comma_separated};

const CONTEXT: &str = "sailpoint.workflow.WorkflowContext";

pub struct Callables<'t> {
    classpath: &'t Classpath,
    handler: Option<&'t str>,
    libraries: Option<&'t str>,
}

/// A handler or library, as the workflow names it.
pub struct Provider<'t> {
    pub written: &'t str,
    pub class: Option<&'t Class>,
}

impl<'t> Callables<'t> {
    pub fn of(classpath: &'t Classpath, workflow: Element<'t>) -> Self {
        let attribute = |name| workflow.attribute(name).map(str::trim).filter(|value| !value.is_empty());
        Self { classpath, handler: attribute("handler"), libraries: attribute("libraries") }
    }

    pub fn providers(&self) -> impl Iterator<Item = Provider<'t>> {
        let standard = WORKFLOWS.standard_handler.as_str();
        let handlers = self.handler.filter(|&it| it != standard).into_iter().chain([standard]);
        let libraries = comma_separated(self.libraries.unwrap_or(&WORKFLOWS.default_libraries));
        let providers =
            handlers.chain(libraries).map(|written| Provider { written, class: self.class(written) });
        // A default that this version lacks is nothing that the workflow asked for.
        providers.filter(|it| it.class.is_some() || self.libraries.is_some() || it.written.contains('.'))
    }

    /// `Identity` is short for `sailpoint.workflow.IdentityLibrary`.
    fn class(&self, written: &str) -> Option<&'t Class> {
        let names = [
            format!("sailpoint.workflow.{written}Library"),
            format!("sailpoint.workflow.{written}"),
            written.into(),
        ];
        names.iter().find_map(|name| self.classpath.class(name).found())
    }

    pub fn find(&self, name: &str) -> Option<Member<'t, Method>> {
        self.providers().find_map(|provider| self.find_in(provider.class?, name))
    }

    pub fn find_in(&self, class: &Class, name: &str) -> Option<Member<'t, Method>> {
        self.classpath.methods(class, name).found()?.methods.into_iter().find(|it| is_callable(it.member))
    }

    pub fn method_names(&self) -> impl Iterator<Item = &'t str> {
        let classes = self.providers().filter_map(|provider| provider.class);
        let methods =
            classes.flat_map(|it| self.classpath.ancestors(it).classes()).flat_map(|it| &it.methods);
        methods.filter(|method| is_callable(method)).map(|method| method.name.as_str())
    }
}

fn is_callable(method: &Method) -> bool {
    method.modifiers.is_public()
        && matches!(&method.params[..], [only] if only.ty.class_name() == Some(CONTEXT))
}
