//! Keeps text from a user or an install from being read as Markdown.

use syntax::text::steers_display;

/// More than any real name, and little enough that a stray argument cannot fill the answer.
const MAX_CODE_CHARACTERS: usize = 300;

/// An inline code span that is safe in a sentence and in a table cell.
pub fn code(text: &str) -> String {
    whole_code(&text.chars().take(MAX_CODE_CHARACTERS).collect::<String>()).replace('|', "\\|")
}

/// An inline code span of any length, for outside a table.
pub(super) fn whole_code(text: &str) -> String {
    let text = text.replace(steers_display, " ");
    let longest_run = longest_backtick_run(&text);
    let (fence, padding) =
        ("`".repeat(longest_run + 1), if longest_run > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// Code spans separated by commas, with a count in place of those past `limit`.
pub fn code_list<S: AsRef<str>>(items: &[S], limit: usize) -> String {
    let shown: Vec<String> = items.iter().take(limit).map(|item| code(item.as_ref())).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        hidden => format!("{} and {hidden} more", shown.join(", ")),
    }
}

/// Text that stays text, on one line.
pub fn text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\`*_[]<>&|~#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if steers_display(c) { ' ' } else { c });
    }
    escaped
}

/// One of our own messages, in which only the backticks around names are markup.
pub fn message(message: &str) -> String {
    if message.matches('`').count() % 2 == 1 || message.contains("``") {
        return text(message);
    }
    let parts = message.split('`').zip([false, true].into_iter().cycle());
    parts.map(|(part, is_name)| if is_name { code(part) } else { text(part) }).collect()
}

/// A code block that nothing in `text` can close.
pub(super) fn block(language: &str, text: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", with_lf(text.trim_end()))
}

/// A block quote, which ends whatever `markdown` leaves open.
pub fn quote(markdown: &str) -> String {
    let line = |line: &str| if line.is_empty() { ">\n".to_owned() } else { format!("> {line}\n") };
    with_lf(markdown.trim()).lines().map(line).collect()
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The line that opens a code block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fence<'t> {
    pub marker: &'t str,
    /// What follows the marker: the language, and any options.
    pub info: &'t str,
}

impl<'t> Fence<'t> {
    /// The block that is open after `line`, given the one that was open before it.
    pub fn after(open: Option<Self>, line: &'t str) -> Option<Self> {
        let is_shallow = |line: &&str| open.is_none() || !line.starts_with("    ");
        let fence = Some(line).filter(is_shallow).and_then(|line| Self::parse(line.trim()));
        match (open, fence) {
            (Some(open), Some(it)) if it.info.is_empty() && it.marker.starts_with(open.marker) => None,
            _ => open.or(fence),
        }
    }

    fn parse(line: &'t str) -> Option<Self> {
        let sign = line.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let (marker, info) = line.split_at(line.len() - line.trim_start_matches(sign).len());
        (marker.len() >= 3 && !info.contains('`')).then(|| Self { marker, info: info.trim() })
    }
}
