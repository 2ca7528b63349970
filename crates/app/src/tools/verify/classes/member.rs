//! A method or field as the class tools show it.

use java::{ClassNotes, Field, Method, Modifiers, Note, Releases};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct ShownMember {
    pub name: String,
    /// Left out for a plain public member.
    #[serde(skip_serializing_if = "Option::is_none")]
    modifiers: Option<String>,
    #[serde(flatten)]
    shape: Shape,
    #[serde(skip_serializing_if = "Option::is_none")]
    deprecated: Option<Deprecated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    since_java: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shape {
    Method {
        parameters: Vec<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        parameter_names: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        return_type: Option<String>,
    },
    Field {
        r#type: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<String>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Deprecated {
    Flag(bool),
    Reason(String),
}

impl ShownMember {
    pub fn method(method: &Method, notes: &ClassNotes) -> Self {
        let note = notes.method(method);
        let mut parameters: Vec<String> = method.params.iter().map(|param| param.ty.to_string()).collect();
        if let Some(last) = parameters.last_mut().filter(|last| method.varargs && last.ends_with("[]")) {
            last.replace_range(last.len() - 2.., "...");
        }
        let compiled_names = || {
            method.params.iter().filter_map(|param| param.name.as_ref()).map(ToString::to_string).collect()
        };
        let parameter_names = note.map_or_else(compiled_names, |note| {
            note.parameter_names.iter().map(ToString::to_string).collect()
        });
        let return_type = (!method.constructor).then(|| method.returns.to_string());
        let shape = Shape::Method { parameters, parameter_names, return_type };
        Self::new(&method.name, method.modifiers, shape, method.deprecated, method.releases, note)
    }

    pub fn field(field: &Field, notes: &ClassNotes) -> Self {
        let shape = Shape::Field {
            r#type: field.ty.to_string(),
            value: field.constant.as_ref().map(ToString::to_string),
        };
        Self::new(
            &field.name,
            field.modifiers,
            shape,
            field.deprecated,
            field.releases,
            notes.field(&field.name),
        )
    }

    fn new(
        name: &str,
        modifiers: Modifiers,
        shape: Shape,
        is_deprecated: bool,
        releases: Option<Releases>,
        note: Option<&Note>,
    ) -> Self {
        let reason = note.and_then(|note| note.deprecation.clone()).map(Deprecated::Reason);
        Self {
            name: name.to_owned(),
            modifiers: (modifiers != Modifiers::PUBLIC).then(|| modifiers.to_string()),
            shape,
            deprecated: reason.or(is_deprecated.then_some(Deprecated::Flag(true))),
            since_java: releases.map(|releases| releases.first).filter(|&first| first > Releases::ALL.first),
            summary: note.and_then(|note| note.summary.clone()),
        }
    }
}
