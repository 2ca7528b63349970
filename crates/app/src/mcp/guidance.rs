//! What the server teaches a model: its instructions, and the rule-authoring prompt.

use rmcp::model::{GetPromptRequestParams, GetPromptResult, Prompt, PromptArgument, PromptMessage, Role};

use crate::tools::{Toolbox, Toolset};

const PROMPT_NAME: &str = "iiq_rule_authoring_contract";
const PROMPT_SUMMARY: &str = "How to write an IdentityIQ rule so that every name in it is checked first.";
const PROMPT_TEXT: &str = include_str!("rule_authoring_contract.md");

const OPENING: &str = "This server reads the user's own SailPoint IdentityIQ install. Your memory of its API, \
    rule inputs and XML is unreliable, so look things up first and write last. In order:";

/// Each step is taught only when its toolset is on offer.
const STEPS: [(Toolset, &str); 7] = [
    (Toolset::Verify, "Call iiq_grounding_status once, to learn what can be proved here."),
    (Toolset::Verify, "Pick a rule type with iiq_rule_catalog; read its inputs with iiq_rule_signature."),
    (
        Toolset::Reference,
        "Read get_iiq_patterns, then the closest example from get_iiq_examples. Check classes with \
         get_iiq_api, XML with get_iiq_dtd and SQL with get_iiq_schema.",
    ),
    (
        Toolset::Verify,
        "Confirm each class and method with iiq_class_lookup or iiq_method_signature; find names with \
         iiq_search_api.",
    ),
    (Toolset::Search, "See how the team's code uses them with search_iiq, then fetch_iiq_file."),
    (
        Toolset::Verify,
        "Write the artifact. Scripts are BeanShell 2: no lambdas, diamonds or try-with-resources. Pass a \
         whole Rule to iiq_verify_rule_artifact, apply its fixes, and repeat until nothing is refuted. For \
         other XML use iiq_verify_artifact. Before renaming or deleting, ask iiq_find_usages.",
    ),
    (
        Toolset::Verify,
        "Say \"verified\" only of a confirmed verdict. Refuted means wrong. Unverifiable means not checked, \
         never clean. Advisory is judgement. Tell the user every unverifiable and advisory item.",
    ),
];

/// Some clients keep only the first 2,000 characters.
pub(super) fn instructions(toolbox: &Toolbox) -> String {
    let steps = STEPS.iter().filter(|(toolset, _)| offers(toolbox, *toolset));
    steps.zip(1..).fold(OPENING.to_owned(), |text, ((_, step), number)| format!("{text}\n{number}. {step}"))
}

pub(super) fn prompts(toolbox: &Toolbox) -> Vec<Prompt> {
    let task = PromptArgument::new("task").with_description("What the rule should do").with_required(false);
    let prompt = Prompt::new(PROMPT_NAME, Some(PROMPT_SUMMARY), Some(vec![task]));
    offers(toolbox, Toolset::Verify).then_some(prompt).into_iter().collect()
}

pub(super) fn prompt(toolbox: &Toolbox, request: &GetPromptRequestParams) -> Option<GetPromptResult> {
    if request.name != PROMPT_NAME || !offers(toolbox, Toolset::Verify) {
        return None;
    }
    let task = request.arguments.as_ref().and_then(|arguments| arguments.get("task")?.as_str());
    let text = match task.filter(|task| !task.trim().is_empty()) {
        Some(task) => format!("{PROMPT_TEXT}\n## The task\n\n{task}\n"),
        None => PROMPT_TEXT.to_owned(),
    };
    Some(
        GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text)])
            .with_description(PROMPT_SUMMARY),
    )
}

fn offers(toolbox: &Toolbox, toolset: Toolset) -> bool {
    toolbox.tools().iter().any(|tool| tool.toolset == toolset)
}
