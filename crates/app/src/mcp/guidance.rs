//! What the server teaches a model: its instructions, and the rule-authoring prompt.

use rmcp::model::{GetPromptRequestParams, GetPromptResult, Prompt, PromptArgument, PromptMessage, Role};

use crate::tools::{Toolbox, Toolset};

const PROMPT_NAME: &str = "iiq_rule_authoring_contract";
const PROMPT_SUMMARY: &str = "How to write an IdentityIQ rule so that every name in it is checked.";
const PROMPT_TEXT: &str = include_str!("rule_authoring_contract.md");

const OPENING: &str = "This server reads the user's own SailPoint IdentityIQ install and project. Your memory of \
    its API and XML is unreliable, and you do not know their names. The shortest path:";

/// Each step is taught only when its toolset is on offer.
const STEPS: [(Toolset, &str); 7] = [
    (
        Toolset::Reference,
        "Ask get_iiq_deployment for what your change touches: applications, attributes, Custom keys, library \
         methods, the inputs of workflows and templates, or a report's properties. Never guess such a name, \
         and do not read XML to find it.",
    ),
    (Toolset::Verify, "For a rule, read iiq_rule_signature. iiq_rule_catalog finds the type."),
    (
        Toolset::Reference,
        "If the shape is new to you, take one example from get_iiq_examples or one topic from get_iiq_patterns.",
    ),
    (
        Toolset::Verify,
        "Write it, and pass the whole XML to iiq_verify_artifact before you save. That checks every class, \
         method and name at once, so do not look them up one by one. Apply its fixes and repeat, and mend \
         what `callers` says that the edit breaks. Scripts are BeanShell 2: no lambdas, diamonds or \
         try-with-resources.",
    ),
    (
        Toolset::Verify,
        "When a finding leaves you stuck, ask iiq_method_signature or iiq_search_api. iiq_grounding_status says \
         why something cannot be checked. Before renaming or deleting an object, ask iiq_find_usages.",
    ),
    (Toolset::Search, "For how the team's other code does it, use search_iiq, then fetch_iiq_file."),
    (
        Toolset::Verify,
        "Say \"verified\" only of a confirmed verdict. Refuted means wrong, and likely means probably wrong. \
         Unverifiable means not checked, never clean. Advisory is judgement. Tell the user every unverifiable \
         and advisory item.",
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
