//! Phrases that several messages share.

/// "`a`, `b` and `c`", cut after `limit` names with a count of the rest.
pub fn listed<S: AsRef<str>>(names: impl IntoIterator<Item = S>, limit: usize) -> String {
    let mut shown: Vec<String> = names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect();
    if shown.len() > limit {
        let rest = shown.split_off(limit).len();
        shown.push(format!("{rest} more"));
    }
    match shown.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => "nothing".to_owned(),
    }
}

/// The runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
