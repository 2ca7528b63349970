//! A tool's arguments: their schema, flat enough for every client, and their decoding.
//!
//! Clients variously reject `$ref`, lists of types, `anyOf` and unknown formats, so none is left.

use std::sync::Arc;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::ToolError;

/// The arguments of a tool that takes none.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct NoArguments {}

pub(crate) struct Schema(Arc<Map<String, Value>>);

impl Schema {
    pub(super) fn of<A: JsonSchema>() -> Self {
        let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
        let mut derived = settings.into_generator().into_root_schema_for::<A>().to_value();
        flatten(&mut derived);
        let mut schema = Map::new();
        schema.insert("type".into(), "object".into());
        schema.insert("properties".into(), derived.get_mut("properties").map_or(json!({}), Value::take));
        schema.extend(derived.get_mut("required").map(|names| ("required".into(), names.take())));
        schema.insert("additionalProperties".into(), false.into());
        Self(Arc::new(schema))
    }

    pub(crate) fn json(&self) -> &Arc<Map<String, Value>> {
        &self.0
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0["properties"].as_object().into_iter().flatten().map(|(name, schema)| (name.as_str(), schema))
    }

    pub(crate) fn argument(&self, name: &str) -> Option<&Value> {
        self.0["properties"].get(name)
    }

    pub(crate) fn requires(&self, name: &str) -> bool {
        self.0
            .get("required")
            .and_then(Value::as_array)
            .is_some_and(|names| names.iter().any(|it| it == name))
    }

    /// Errors name the argument and what it takes, and never repeat its value.
    pub(super) fn decode<A: DeserializeOwned>(&self, mut values: Map<String, Value>) -> Result<A, ToolError> {
        if let Some(unknown) = values.keys().find(|name| self.argument(name).is_none()) {
            let names: Vec<_> = self.arguments().map(|(name, _)| format!("`{name}`")).collect();
            let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return Err(ToolError::argument(unknown, format!("is not an argument; this tool takes {names}")));
        }
        // Models often spell "not given" as null.
        values.retain(|_, value| !value.is_null());
        let mut absent = self.arguments().filter(|(name, _)| !values.contains_key(*name));
        if let Some((name, schema)) = absent.find(|(name, _)| self.requires(name)) {
            return Err(ToolError::argument(
                name,
                format!("is required, and must be {}", expectation(schema)),
            ));
        }
        serde_path_to_error::deserialize(Value::Object(values)).map_err(|error| {
            let name = error.path().iter().next().map(ToString::to_string).unwrap_or_default();
            let schema = self.argument(&name).unwrap_or(&Value::Null);
            ToolError::argument(&name, format!("must be {}", expectation(schema)))
        })
    }
}

fn expectation(schema: &Value) -> String {
    if let Some(choices) = schema["enum"].as_array() {
        return format!("one of {}", choices.iter().map(Value::to_string).collect::<Vec<_>>().join(", "));
    }
    match (schema["type"].as_str(), schema.get("minimum")) {
        (Some("array"), _) => format!("a list in which each item is {}", expectation(&schema["items"])),
        (Some("boolean"), _) => "true or false".to_owned(),
        (Some("integer"), Some(minimum)) => format!("a whole number, {minimum} or more"),
        (Some("integer"), None) => "a whole number".to_owned(),
        (Some("number"), _) => "a number".to_owned(),
        (Some("string"), _) => "a string".to_owned(),
        _ => "an object that fits the tool's schema".to_owned(),
    }
}

fn flatten(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    if let Some(Value::Array(mut choices)) = keywords.remove("anyOf").or_else(|| keywords.remove("oneOf")) {
        choices.retain(|choice| choice["type"] != "null");
        choices.iter_mut().for_each(flatten);
        // What remains is an optional value's own schema, or an enumeration's variants.
        let values: Vec<_> =
            choices.iter().filter_map(|choice| choice["enum"].as_array()).flatten().collect();
        if !values.is_empty() {
            keywords.insert("enum".into(), json!(values));
        }
        for (keyword, value) in choices.first().and_then(Value::as_object).into_iter().flatten() {
            if keyword != "description" {
                keywords.entry(keyword).or_insert_with(|| value.clone());
            }
        }
    }
    if let Some(only) = keywords.remove("const") {
        keywords.insert("enum".into(), json!([only]));
    }
    keywords.retain(|keyword, value| !value.is_null() && keyword != "format" && keyword != "title");
    for (keyword, value) in keywords {
        match (keyword.as_str(), &mut *value) {
            ("type", Value::Array(types)) => *value = json!(types.iter().find(|&name| name != "null")),
            ("enum", Value::Array(choices)) => choices.retain(|choice| !choice.is_null()),
            ("description", Value::String(text)) => *text = text.replace('\n', " "),
            ("properties", Value::Object(properties)) => properties.values_mut().for_each(flatten),
            ("items", items) => flatten(items),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    #[serde(rename_all = "lowercase")]
    enum Mode {
        /// Documented variants are listed apart.
        Literal,
        Regex,
    }

    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    struct Arguments {
        names: Vec<String>,
        /// How to
        /// match.
        mode: Option<Mode>,
        title: Option<String>,
        #[serde(default)]
        limit: usize,
    }

    fn decode(values: Value) -> Result<Arguments, String> {
        Schema::of::<Arguments>()
            .decode(serde_json::from_value(values).unwrap())
            .map_err(|error| error.message)
    }

    #[test]
    fn schemas_are_flat() {
        let properties = json!({
            "names": { "type": "array", "items": { "type": "string" } },
            "mode": { "description": "How to match.", "type": "string", "enum": ["regex", "literal"] },
            "title": { "type": "string" },
            "limit": { "type": "integer", "minimum": 0, "default": 0 },
        });
        assert_eq!(
            json!(Schema::of::<Arguments>().json()),
            json!({ "type": "object", "properties": properties, "required": ["names"], "additionalProperties": false })
        );
    }

    #[test]
    fn null_means_not_given() {
        let expected = Arguments { names: vec![], mode: None, title: None, limit: 0 };
        assert_eq!(decode(json!({ "names": [], "limit": null, "mode": null })), Ok(expected));
    }

    #[test]
    fn errors_name_the_argument_and_not_its_value() {
        for (values, message) in [
            (json!({}), "`names` is required, and must be a list in which each item is a string"),
            (json!({ "names": [1] }), "`names` must be a list in which each item is a string"),
            (json!({ "names": [], "limit": "secret" }), "`limit` must be a whole number, 0 or more"),
            (json!({ "names": [], "mode": "secret" }), "`mode` must be one of \"regex\", \"literal\""),
            (
                json!({ "name": [] }),
                "`name` is not an argument; this tool takes `names`, `mode`, `title`, `limit`",
            ),
        ] {
            assert_eq!(decode(values), Err(message.to_owned()));
        }
    }
}
