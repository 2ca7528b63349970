//! `iiq_class_lookup`.

use java::Class;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use syntax::Verdict;
use views::{Workspace, classes};

use super::member::ShownMember;
use super::{find, name_in, origin, with_ancestry_limit};
use crate::tools::budget::{LOOKUP_RESULT_CHARACTERS, filling, size_of};
use crate::tools::{Report, Tool, ToolError};

/// What the names of a large class leave for its first members in full.
const ROOM_FOR_MEMBERS: usize = 500;

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The fully qualified name, such as `sailpoint.object.ProvisioningPlan.AccountRequest`.
    class_fqn: String,
    /// How many members to pass over, for a class that needs more than one answer.
    #[serde(default)]
    offset: usize,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_class_lookup",
        "Lists one class's supertypes, constructors, methods and fields, from this install's own classes. \
         Members are public unless `modifiers` says otherwise, and inherited methods are listed by name. \
         A large class comes in pages, and the first has its `member_names`. \
         confirmed: it exists. refuted: it is certainly not on the classpath. unverifiable: it could not be \
         inspected, and `reason` says why. A miss suggests the nearest real classes.",
        run,
    )
    .example(json!({ "class_fqn": "sailpoint.object.Filter.MatchMode" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let class = match find(workspace, name_in("class_fqn", &arguments.class_fqn)?) {
        Ok(class) => class,
        Err(report) => return Ok(report),
    };
    let notes = workspace.classpath().notes_on(class);
    let is_api = |method: &&java::Method| method.modifiers.is_api() && !method.is_generated();
    let constructors: Vec<_> = class.constructors.iter().filter(is_api).collect();
    let mut methods: Vec<_> = class.methods.iter().filter(is_api).collect();
    methods.sort_by_key(|method| (!method.modifiers.is_public(), &method.name));
    let fields: Vec<_> =
        class.fields.iter().filter(|field| field.modifiers.is_api() && !field.synthetic).collect();

    let total = constructors.len() + methods.len() + fields.len();
    let first_method = constructors.len();
    let first_field = first_method + methods.len();
    let of_methods = constructors.iter().chain(&methods).map(|it| ShownMember::method(it, &notes));
    let mut members: Vec<_> =
        of_methods.chain(fields.iter().map(|it| ShownMember::field(it, &notes))).collect();
    let offset = arguments.offset;
    let mut result = json!({
        "fqn": class.source_name(),
        "kind": class.kind.keyword(),
        "modifiers": class.modifiers.keywords().collect::<Vec<_>>(),
        "superclass": class.superclass.as_ref().map(ToString::to_string),
        "interfaces": class.interfaces.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "origin": origin(class),
        "deprecated": class.deprecated,
        "summary": notes.overview.summary,
        "nested_classes": class.nested.iter().map(|nested| nested.replace('$', ".")).collect::<Vec<_>>(),
        "constructors": [],
        "methods": [],
        "fields": [],
        "inherited_methods": if offset == 0 { inherited(workspace, class) } else { Map::new() },
    });
    let mut room = LOOKUP_RESULT_CHARACTERS.saturating_sub(size_of(&result));
    let is_large = size_of(&members) > if offset == 0 { room } else { LOOKUP_RESULT_CHARACTERS };
    members.iter_mut().filter(|_| is_large).for_each(|member| member.summary = None);
    if offset == 0 && size_of(&members) > room {
        let mut names: Vec<_> = members[first_method..].iter().map(|it| it.name.as_str()).collect();
        names.dedup();
        let names = filling(room.saturating_sub(ROOM_FOR_MEMBERS), names).join(" ");
        room = room.saturating_sub(names.len());
        result["member_names"] = names.into();
    }
    let page = filling(room, members.iter().skip(offset));
    let end = offset.saturating_add(page.len());
    for (list, range) in [
        ("constructors", 0..first_method),
        ("methods", first_method..first_field),
        ("fields", first_field..total),
    ] {
        let placed = page.iter().zip(offset..end).filter(|(_, index)| range.contains(index));
        result[list] = placed.map(|(member, _)| json!(member)).collect();
    }
    let report = Report::new(Verdict::Confirmed, result).lookup("`get_iiq_api` has the whole class.");
    let mut report = with_ancestry_limit(report, workspace, class);
    if is_large {
        report =
            report.limit("summaries", "Left out for so large a class; `iiq_method_signature` gives them.");
    }
    if end < total {
        let detail = format!(
            "The class has {total} members. Ask `iiq_method_signature` for one, or call again with offset={end} for the rest."
        );
        report = report.limit("truncated", detail);
    }
    Ok(report)
}

fn inherited(workspace: &Workspace, class: &Class) -> Map<String, Value> {
    let listed = classes::inherited_methods(workspace, class).into_iter();
    listed.map(|(ancestor, names)| (ancestor.source_name().into_owned(), json!(names))).collect()
}
