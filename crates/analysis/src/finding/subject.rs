//! What a finding is about.

use syntax::bsh::ErrorKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// `class` is a simple name, and `name` may be an id.
    Object {
        class: String,
        name: String,
    },
    /// A class or package, as the source writes it.
    Class(String),
    /// A method, constructor or field.
    Member(String),
    /// A variable of a script or workflow, an input, or an argument.
    Variable(String),
    /// With its `%%`.
    Token(String),
    RuleType(String),
    Step(String),
    /// An XML element, attribute or action.
    Markup(String),
    /// A stored property or attribute of a class.
    Property(String),
    /// A table, column or alias.
    Sql(String),
    File(String),
    /// A key of a `.properties` file.
    Setting(String),
    Syntax(ErrorKind),
    /// A script that holds `<` or `&` outside CDATA.
    RawScript,
    /// The text under the finding, which must never be shown.
    Secret,
}

impl Subject {
    pub(crate) fn object(class: &str, name: &str) -> Self {
        Self::Object { class: class.to_owned(), name: name.to_owned() }
    }

    /// As answers show it. Stored baselines hash this, so its spelling is fixed.
    pub fn label(&self) -> String {
        match self {
            Self::Object { class, name } => format!("{class}:{name}"),
            Self::Syntax(kind) => snake_case(&format!("{kind:?}")),
            Self::RawScript => "Source".to_owned(),
            named => named.clone().name_mut().cloned().unwrap_or_default(),
        }
    }

    /// The part that comes from the user's text.
    pub(crate) fn name_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Object { name, .. }
            | Self::Class(name)
            | Self::Member(name)
            | Self::Variable(name)
            | Self::Token(name)
            | Self::RuleType(name)
            | Self::Step(name)
            | Self::Markup(name)
            | Self::Property(name)
            | Self::Sql(name)
            | Self::File(name)
            | Self::Setting(name) => Some(name),
            Self::Syntax(_) | Self::RawScript | Self::Secret => None,
        }
    }
}

fn snake_case(name: &str) -> String {
    let words =
        name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()));
    words.skip(1).collect()
}
