//! `iiq_rule_catalog`.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use syntax::Verdict;
use views::Workspace;
use views::rule_catalog::{self, CatalogEntry};

use crate::tools::budget::{LOOKUP_RESULT_CHARACTERS, size_of};
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// Literal text to find, in any letter case, in a type's name or description. Empty names every type.
    #[serde(default)]
    keyword: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_rule_catalog",
        "Helps to choose a rule type: lists the types by family, with what each is for, when it fires, what \
         runs it and what it returns. `doc_covered: false` marks a type that the vendor does not describe, \
         and `in_dtd: false` one that this install lacks. The verdict is always advisory: confirm your choice \
         with iiq_rule_signature.",
        run,
    )
    .example(json!({ "keyword": "CSV" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let matches = rule_catalog::mentioning(workspace, &arguments.keyword);
    let mut families = by_family(&matches, Detail::Whole);
    let is_index = size_of(&families) > LOOKUP_RESULT_CHARACTERS;
    for detail in [Detail::Purpose, Detail::Name] {
        if size_of(&families) > LOOKUP_RESULT_CHARACTERS {
            families = by_family(&matches, detail);
        }
    }
    let mut result = json!({ "keyword": arguments.keyword, "count": matches.len() });
    result["families"] = families.into();
    let mut report = Report::new(Verdict::Advisory, result);
    if is_index {
        report = report
            .limit("index", "So many types are only listed. A narrower `keyword` describes them in full.");
    }
    if matches.is_empty() {
        report = report.warning(
            "The catalog's text does not mention this, though a type may still fit. Try one word, or none.",
        );
    }
    if workspace.dtd_rule_types().is_none() {
        report =
            report.limit("no_dtd", "With no DTD, this cannot tell which of these types the install has.");
    }
    Ok(report)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Name,
    Purpose,
    Whole,
}

fn by_family(matches: &[CatalogEntry<'_>], detail: Detail) -> Map<String, Value> {
    let mut families = Map::new();
    for CatalogEntry { contract, is_absent } in matches {
        let mut entry = json!({});
        if detail != Detail::Name {
            entry["purpose"] = json!(contract.purpose);
        }
        if detail == Detail::Whole {
            entry["fires_when"] = json!(contract.fires_when);
            entry["executor"] = json!(contract.executor);
            entry["returns"] = json!(contract.returns.description);
        }
        entry["doc_covered"] = contract.doc_covered.into();
        if *is_absent {
            entry["in_dtd"] = false.into();
        }
        families.entry(contract.family).or_insert(Value::Null)[&contract.rule_type] = entry;
    }
    families
}
