//! The backstop that keeps every answer readable by a model. Tools page their own output; what is still
//! too long is cut here, from the end of its longest parts, and the cut is named.

use serde::Serialize;
use serde_json::Value;
use views::reference::markdown::Fence;

use super::envelope;

/// Clients set aside or refuse longer answers.
pub(crate) const ANSWER_CHARACTERS: usize = 40_000;

/// Some clients put a longer answer in a file instead of showing it to the model.
const LOOKUP_CHARACTERS: usize = 7_900;
/// What a lookup's result may take, beside the envelope and its limits.
pub(crate) const LOOKUP_RESULT_CHARACTERS: usize = 6_500;

/// The part of the budget that is for naming the cuts.
const NAMING_CHARACTERS: usize = 1_200;
const KEPT_CHARACTERS: usize = ANSWER_CHARACTERS - NAMING_CHARACTERS;
const NAMED_CUTS: usize = 5;
const PATH_CHARACTERS: usize = 100;
/// With no more parts than this, a value is a record: its long parts shrink, and none is dropped.
const RECORD_PARTS: usize = 16;
const LONG_PART_CHARACTERS: usize = 500;
const REMEDY: &str = "Ask for less at a time to get the rest.";

pub(super) fn fit_text(text: String) -> String {
    let total = text.chars().count();
    if total <= ANSWER_CHARACTERS {
        return text;
    }
    let kept = prefix(&text, KEPT_CHARACTERS);
    let whole_lines = kept.rfind('\n').filter(|&end| end > kept.len() / 2);
    let kept = whole_lines.map_or(kept, |end| &kept[..end]);
    let open_fence = kept.lines().fold(None, Fence::after);
    let closing_fence = open_fence.map(|fence| format!("\n{}", prefix(fence.marker, PATH_CHARACTERS)));
    let (closing_fence, shown) = (closing_fence.unwrap_or_default(), kept.chars().count());
    format!("{kept}{closing_fence}\n\nTruncated: this is the first {shown} of {total} characters. {REMEDY}\n")
}

#[derive(Clone, Copy)]
pub(super) struct Budget {
    characters: usize,
    /// How to get what was cut.
    remedy: &'static str,
}

impl Budget {
    pub(super) const ANY_ANSWER: Self = Self { characters: ANSWER_CHARACTERS, remedy: REMEDY };

    pub(super) fn of_lookup(remedy: &'static str) -> Self {
        Self { characters: LOOKUP_CHARACTERS, remedy }
    }
}

/// The first items, until they fill `room`. There is always one, so that paging gets on.
pub(crate) fn filling<T: Serialize>(room: usize, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut size = 0;
    let fits = |item: &T| {
        let is_first = size == 0;
        size += size_of(item) + 1;
        is_first || size <= room
    };
    items.into_iter().take_while(fits).collect()
}

/// Cuts the object `answer` to fit, names the cuts in its `limits`, and returns it serialized.
pub(super) fn fit_json(answer: &mut Value, budget: Budget) -> String {
    let text = serialize(answer);
    let mut size = text.chars().count();
    if size <= budget.characters {
        return text;
    }
    let (mut cuts, kept) = (Vec::<Cut>::new(), budget.characters - NAMING_CHARACTERS);
    while size > kept {
        let Some(cut) = shrink(answer, size - kept, String::new()) else { break };
        match cuts.iter_mut().find(|earlier| earlier.path == cut.path) {
            Some(earlier) => earlier.kept = cut.kept,
            None => cuts.push(cut),
        }
        size = size_of(answer);
    }
    if let Value::Object(fields) = answer
        && let Value::Array(limits) = fields.entry("limits").or_insert(Value::Array(Vec::new()))
    {
        limits.push(envelope::limit("truncated", &describe(&cuts, budget)));
    }
    serialize(answer)
}

struct Cut {
    path: String,
    kept: usize,
    total: usize,
    unit: &'static str,
}

fn describe(cuts: &[Cut], Budget { characters, remedy }: Budget) -> String {
    let mut text = format!("The answer was over {characters} characters.");
    for Cut { path, kept, total, unit } in cuts.iter().take(NAMED_CUTS) {
        let path = prefix(path.trim_start_matches('.'), PATH_CHARACTERS);
        text += &format!(" `{path}` holds the first {kept} of {total} {unit}.");
    }
    if cuts.len() > NAMED_CUTS {
        text += &format!(" {} more parts were cut.", cuts.len() - NAMED_CUTS);
    }
    format!("{text} {remedy}")
}

/// Takes up to `excess` characters from the longest list or string in `value`, but at most half of it,
/// so that several long parts share the loss.
fn shrink(value: &mut Value, excess: usize, path: String) -> Option<Cut> {
    let sizes: Vec<usize> = match &*value {
        Value::String(text) => {
            let total = text.chars().count();
            let kept = total - excess.min(total.div_ceil(2));
            *value = prefix(text, kept).into();
            return (kept < total).then_some(Cut { path, kept, total, unit: "characters" });
        }
        Value::Array(items) => items.iter().map(|item| size_of(item) + 1).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| name.len() + size_of(field) + 4).collect(),
        _ => return None,
    };
    let size: usize = sizes.iter().sum();
    let (longest, &longest_size) = sizes.iter().enumerate().max_by_key(|&(_, size)| size)?;
    if longest_size > LONG_PART_CHARACTERS && (sizes.len() <= RECORD_PARTS || longest_size > size / 2) {
        let inner = match value {
            Value::Object(fields) => {
                let (name, field) = fields.iter_mut().nth(longest)?;
                shrink(field, excess, format!("{path}.{name}"))
            }
            _ => shrink(value.get_mut(longest)?, excess, format!("{path}[{longest}]")),
        };
        if inner.is_some() {
            return inner;
        }
    }
    let mut room = size - excess.min(size.div_ceil(2));
    let kept = sizes.iter().map_while(|&size| room.checked_sub(size).map(|left| room = left)).count();
    match value {
        Value::Object(fields) => *fields = std::mem::take(fields).into_iter().take(kept).collect(),
        _ => value.as_array_mut()?.truncate(kept),
    }
    Some(Cut { path, kept, total: sizes.len(), unit: "entries" })
}

fn prefix(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}

pub(crate) fn size_of(value: &impl Serialize) -> usize {
    serialize(value).chars().count()
}

fn serialize(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a JSON value always serializes")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fitted(mut answer: Value) -> (Value, String) {
        assert!(fit_json(&mut answer, Budget::ANY_ANSWER).chars().count() <= ANSWER_CHARACTERS);
        let detail = answer["limits"][0]["detail"].as_str().unwrap_or_default().to_owned();
        (answer, detail)
    }

    #[test]
    fn short_answers_are_untouched() {
        let answer = json!({ "result": "é".repeat(30_000) });
        assert_eq!(fitted(answer.clone()).0, answer);
        assert_eq!(fit_text("é".repeat(ANSWER_CHARACTERS)).chars().count(), ANSWER_CHARACTERS);
    }

    #[test]
    fn a_long_list_keeps_its_start_and_the_cut_is_named() {
        let methods: Vec<_> = (0..9000).map(|index| format!("method{index}")).collect();
        let (answer, detail) = fitted(json!({ "result": { "methods": methods, "name": "A" }, "limits": [] }));
        let kept = answer["result"]["methods"].as_array().unwrap();
        assert!(kept.len() > 2500);
        assert_eq!(kept[..], methods[..kept.len()]);
        assert_eq!(answer["result"]["name"], "A");
        assert!(
            detail.contains(&format!("`result.methods` holds the first {} of 9000", kept.len())),
            "{detail}"
        );
    }

    #[test]
    fn every_stage_survives_when_several_are_long() {
        let stage = json!({ "findings": vec!["x".repeat(100); 900], "verdict": "refuted" });
        let (answer, detail) = fitted(json!({ "stages": vec![stage; 7] }));
        for stage in 0..7 {
            assert_eq!(answer["stages"][stage]["verdict"], "refuted");
            assert!(answer["stages"][stage]["findings"][20].is_string());
        }
        assert!(detail.contains("2 more parts"), "{detail}");
    }

    #[test]
    fn long_strings_maps_and_keys_are_cut() {
        assert!(fitted(json!({ "content": "é\"".repeat(90_000) })).1.contains("of 180000 characters"));
        let map = Value::from_iter((0..9000).map(|index| (format!("key{index}"), index)));
        assert!(fitted(json!({ "tables": map })).1.contains("of 9000 entries"));
        assert!(fitted(json!({ "names": { "k".repeat(90_000): 1 } })).1.contains("`names`"));
    }

    #[test]
    fn markdown_is_cut_at_a_line_and_its_code_block_closed() {
        let text = fit_text(format!("# Title\n````java\n```\n{}````\n", "int é = 1;\n".repeat(9000)));
        assert!(text.chars().count() <= ANSWER_CHARACTERS);
        assert!(text.contains("int é = 1;\n````\n\nTruncated: this is the first"));
    }
}
