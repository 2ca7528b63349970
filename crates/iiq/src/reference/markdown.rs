//! Keeps text from a user or an install from being read as Markdown.

/// More than any real name, and little enough that a stray argument cannot fill the answer.
const MAX_CODE_CHARACTERS: usize = 300;

/// An inline code span that is safe in a sentence and in a table cell.
pub(super) fn code(text: &str) -> String {
    let text: String =
        text.chars().take(MAX_CODE_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) =
        ("`".repeat(longest_run + 1), if longest_run > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{padding}{}{padding}{fence}", text.replace('|', "\\|"))
}

/// Code spans separated by commas, with a count in place of those past `limit`.
pub(super) fn code_list<S: AsRef<str>>(items: &[S], limit: usize) -> String {
    let shown: Vec<String> = items.iter().take(limit).map(|item| code(item.as_ref())).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        hidden => format!("{} and {hidden} more", shown.join(", ")),
    }
}
