//! A call that takes a name, written much as in Java.
//!
//! | Written | Means |
//! |---|---|
//! | `A.m\|n(…)` | Either method, on an `A`. A class with no package is in `sailpoint.object` |
//! | `A.g().m(…)` | The method, on what that getter of an `A` returns |
//! | `*.m(…)`, `new A$B(…)` | The method on anything; the constructor of a nested class |
//! | `name`, `_`, `"text"` | The argument that is the name; any argument; that very string |
//! | `class`, `scope` | The argument that gives the object's class; the one that gives the application |

use serde::Deserialize;
use smol_str::SmolStr;

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct CallPattern {
    pub receiver: Receiver,
    /// For a constructor, the class's simple name.
    pub methods: Vec<SmolStr>,
    pub parameters: Vec<Parameter>,
}

/// A class is given by its binary name.
#[derive(Debug)]
pub enum Receiver {
    Any,
    New(SmolStr),
    Instance { class: SmolStr, getter: Option<SmolStr> },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Parameter {
    Name,
    Class,
    Scope,
    Any,
    Text(SmolStr),
}

impl CallPattern {
    fn parse(written: &str) -> Option<Self> {
        let (callee, parameters) = written.strip_suffix(')')?.rsplit_once('(')?;
        let parameters =
            parameters.split(',').map(|it| Parameter::parse(it.trim())).collect::<Option<_>>()?;
        if let Some(class) = callee.strip_prefix("new ") {
            let methods = vec![class.rsplit(['.', '$']).next()?.into()];
            return Some(Self { receiver: Receiver::New(qualified(class)), methods, parameters });
        }
        let (receiver, methods) = callee.rsplit_once('.')?;
        let receiver = match receiver.strip_suffix("()").and_then(|it| it.rsplit_once('.')) {
            Some((class, getter)) => {
                Receiver::Instance { class: qualified(class), getter: Some(getter.into()) }
            }
            None if receiver == "*" => Receiver::Any,
            None => Receiver::Instance { class: qualified(receiver), getter: None },
        };
        Some(Self { receiver, methods: methods.split('|').map(SmolStr::from).collect(), parameters })
    }
}

impl Parameter {
    fn parse(written: &str) -> Option<Self> {
        Some(match written {
            "name" => Self::Name,
            "class" => Self::Class,
            "scope" => Self::Scope,
            "_" => Self::Any,
            _ => Self::Text(written.strip_prefix('"')?.strip_suffix('"')?.into()),
        })
    }
}

fn qualified(class: &str) -> SmolStr {
    if class.contains('.') { class.into() } else { format!("sailpoint.object.{class}").into() }
}

impl TryFrom<String> for CallPattern {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        Self::parse(&written).ok_or_else(|| format!("`{written}` is not a call"))
    }
}
