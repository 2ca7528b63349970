//! Where scripts stand in an artifact, and what each position gives its script.

mod embedded;
mod evidence;
mod rule;
mod scope;

use std::sync::Arc;

use beanshell::{Given, Ty};
use deployment::artifact::workflow::{Storage, scriptlets_of};
use deployment::contracts::{Invoker, RuleInput};
use deployment::facts::{Evaluation, PositionInput};
use java::Type;
use smol_str::SmolStr;
use syntax::source_map::Mapped;
use syntax::xml::Element;

use crate::checks::ArtifactContext;

pub(crate) use evidence::adapt;
pub(crate) use rule::of_bare_script;
pub(crate) use scope::{Scope, value_type};

/// What IdentityIQ sets up before it runs a script.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// As a message names it: "a Correlation rule".
    pub label: String,
    pub rule_type: Option<SmolStr>,
    pub inputs: Vec<Given>,
    /// Inputs that only the author declares. They are in scope, on the author's word.
    pub declared_only: Vec<SmolStr>,
    /// Inputs that one of several possible callers passes, and whose names give that caller away.
    pub(crate) implied: Vec<Given>,
    /// Whether `inputs` is known to be complete.
    pub is_closed: bool,
    /// Whether libraries that are not named here may be loaded first, with their imports and methods.
    pub borrows_code: bool,
    /// A rule with no type that only declares things, for other scripts to load.
    pub is_library: bool,
    /// Set for a rule that has no type, and so may turn out to be a library.
    pub(crate) has_no_type: bool,
    /// The rules that load first, in order.
    pub libraries: Vec<ObjectKey>,
    /// Fields, arguments and workflow variables, innermost first. Those that a script reads become `implied`.
    pub(crate) shared: Vec<Arc<Scope>>,
    /// Whether callers that cannot be seen pass arguments of their own choosing.
    pub(crate) has_unknown_caller: bool,
    /// Which variables are saved, for a script that can set a workflow's.
    pub(crate) storage: Option<Arc<Storage>>,
    /// The workflow variable that takes the script's result.
    pub(crate) result_variable: Option<SmolStr>,
}

impl Position {
    /// Every name that is in scope when the script starts, libraries aside.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let given = self.inputs.iter().chain(&self.implied).map(|input| &input.name);
        given.chain(&self.declared_only).map(SmolStr::as_str)
    }
}

/// An object's name or id.
pub(crate) type ObjectKey = SmolStr;

/// One script in a document.
pub(crate) struct Site<'t> {
    /// Maps into the XML text.
    pub text: Mapped,
    /// The element whose text or attribute holds it.
    pub holder: Element<'t>,
    pub is_in_attribute: bool,
    /// Set when the script is not BeanShell.
    pub other_language: Option<String>,
    pub position: Position,
}

pub(crate) fn find_sites<'t>(cx: &ArtifactContext<'t>) -> Vec<Site<'t>> {
    let (mut sites, mut embedded) = (Vec::new(), embedded::Embedded::new(cx));
    for element in cx.artifact.elements.iter().copied() {
        match (element.name(), element.parent()) {
            ("Source", Some(parent)) if parent.name() == "Rule" => {
                sites.push(rule::site(cx, parent, element))
            }
            ("Source", Some(parent)) if parent.name().ends_with("Script") => {
                sites.push(Site::in_source(element, embedded.position(parent, None)))
            }
            _ => {}
        }
        for scriptlet in scriptlets_of(element).into_iter().filter(|it| it.evaluation == Evaluation::Script) {
            let mut position = embedded.position(element, Some(scriptlet.attribute.name));
            position.result_variable.take_if(|_| scriptlet.is_interpolated);
            let text = scriptlet.mapped();
            sites.push(Site { text, holder: element, is_in_attribute: true, other_language: None, position });
        }
    }
    sites
}

impl<'t> Site<'t> {
    /// The script in a `<Source>`. IdentityIQ trims it, which matters to a closing `//` comment.
    fn in_source(source: Element<'t>, position: Position) -> Self {
        let text = source.mapped_text();
        let length = text.text.trim_end_matches(|c| c <= ' ').len();
        let language = source.parent().and_then(|script| script.attribute("language"));
        Self {
            text: text.slice(syntax::Span::new(0, length)),
            holder: source,
            is_in_attribute: false,
            other_language: language
                .filter(|name| !name.eq_ignore_ascii_case("beanshell"))
                .map(str::to_owned),
            position,
        }
    }
}

/// What every script gets, whoever runs it.
pub(crate) fn universal_inputs() -> Vec<Given> {
    Invoker::Connector.default_inputs().iter().map(given).collect()
}

fn given_at(input: &PositionInput) -> Given {
    let ty = match (&input.java_type, &input.likely) {
        (Some(ty), _) => Ty::declared(parse_type(ty)),
        (None, Some(ty)) => Ty::declared(parse_type(ty)).hinted(),
        (None, None) => Ty::untyped(),
    };
    Given::new(&input.name, ty)
}

fn given(input: &RuleInput) -> Given {
    Given::new(
        &input.name,
        input.java_type.as_deref().map_or_else(Ty::untyped, |ty| Ty::declared(parse_type(ty))),
    )
}

/// Reads a contract's type: `java.util.Map<java.lang.String,java.util.List<sailpoint.object.Link>>`.
fn parse_type(text: &str) -> Type {
    let text = text.trim();
    if let Some(element) = text.strip_suffix("[]") {
        return Type::array_of(parse_type(element));
    }
    let Some((name, args)) = text.strip_suffix('>').and_then(|text| text.split_once('<')) else {
        return java::Primitive::from_keyword(text)
            .map_or_else(|| Type::class(text), |it| Type::class(it.boxed()));
    };
    let mut depth = 0;
    let is_separator = |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        c == ',' && depth == 0
    };
    Type::Class { name: name.into(), args: args.split(is_separator).map(parse_type).collect() }
}
