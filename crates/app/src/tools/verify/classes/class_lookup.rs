//! `iiq_class_lookup`.

use java::Class;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use syntax::Verdict;
use views::{Workspace, classes};

use super::member::ShownMember;
use super::{find, name_in, origin, with_ancestry_limit};
use crate::tools::{Report, Tool, ToolError};

/// At about 130 characters each, a page stays within the answer budget.
const MEMBERS_PER_PAGE: usize = 220;
/// Past this many members, their summaries would crowd out the members themselves.
const MAX_SUMMARISED: usize = 110;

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
    let page = arguments.offset..arguments.offset.saturating_add(MEMBERS_PER_PAGE);
    let mut index = 0..;
    let mut paged = |members: &mut dyn Iterator<Item = ShownMember>| -> Vec<ShownMember> {
        let mut members: Vec<_> =
            members.filter(|_| index.next().is_some_and(|index| page.contains(&index))).collect();
        members.iter_mut().filter(|_| total > MAX_SUMMARISED).for_each(|member| member.summary = None);
        members
    };
    let result = json!({
        "fqn": class.source_name(),
        "kind": class.kind.keyword(),
        "modifiers": class.modifiers.keywords().collect::<Vec<_>>(),
        "superclass": class.superclass.as_ref().map(ToString::to_string),
        "interfaces": class.interfaces.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "origin": origin(class),
        "deprecated": class.deprecated,
        "summary": notes.overview.summary,
        "nested_classes": class.nested.iter().map(|nested| nested.replace('$', ".")).collect::<Vec<_>>(),
        "constructors": paged(&mut constructors.iter().map(|it| ShownMember::method(it, &notes))),
        "methods": paged(&mut methods.iter().map(|it| ShownMember::method(it, &notes))),
        "fields": paged(&mut fields.iter().map(|it| ShownMember::field(it, &notes))),
        "inherited_methods": inherited(workspace, class),
    });
    let mut report = with_ancestry_limit(Report::new(Verdict::Confirmed, result), workspace, class);
    if total > MAX_SUMMARISED {
        report =
            report.limit("summaries", "Left out for so large a class; `iiq_method_signature` gives them.");
    }
    if page.end < total {
        let detail =
            format!("The class has {total} members; call again with offset={} for the rest.", page.end);
        report = report.limit("truncated", detail);
    }
    Ok(report)
}

fn inherited(workspace: &Workspace, class: &Class) -> Map<String, Value> {
    let listed = classes::inherited_methods(workspace, class).into_iter();
    listed.map(|(ancestor, names)| (ancestor.source_name().into_owned(), json!(names))).collect()
}
