//! A request for one file, and the lines of it that are returned.

use serde::Serialize;
use syntax::secrets::MASK;

use crate::answer::{Version, json_chars};
use crate::text::NotText;
use crate::{Limit, Refusal, secrets};

/// The longest project name, path or ref, in bytes.
const MAX_NAME_BYTES: usize = 1024;

/// Room kept for the notes that are written after the lines have been fitted.
const NOTES_CHARS: usize = 400;

#[derive(Clone, Debug, Default)]
pub struct FileRequest {
    pub project: String,
    pub path: String,
    /// A branch, tag or commit; the default branch when absent.
    pub git_ref: Option<String>,
    pub start_line: Option<usize>,
    pub end_line: Option<usize>,
}

#[derive(Debug, Serialize)]
pub struct Excerpt {
    pub project: String,
    pub path: String,
    #[serde(rename = "ref")]
    pub git_ref: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    pub start_line: usize,
    pub end_line: usize,
    pub total_lines: usize,
    pub web_url: String,
    /// Everything that was cut, and how to get the rest.
    pub limits: Vec<Limit>,
    /// The lines from `start_line` to `end_line`, with LF line ends.
    pub content: String,
}

/// A whole file as a source returns it.
pub(crate) struct File {
    pub version: Version,
    pub text: String,
    pub caveats: Vec<Limit>,
}

impl FileRequest {
    /// Normalises the request, and refuses one that names a secret or could leave the project.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.git_ref = self.git_ref.filter(|name| !name.is_empty());
        let names = [Some(&self.project), Some(&self.path), self.git_ref.as_ref()];
        if names
            .into_iter()
            .flatten()
            .any(|name| name.len() > MAX_NAME_BYTES || name.contains(char::is_control))
        {
            return Err(Refusal(format!(
                "a project, path or ref may have {MAX_NAME_BYTES} bytes at most, and no control characters"
            )));
        }
        self.path = self.path.replace('\\', "/").trim_start_matches("./").to_owned();
        if self.path.split('/').any(|part| matches!(part, "" | "." | "..")) {
            return Err(
                self.refusal("give a file's path from the project's root, as a hit shows it, without '..'")
            );
        }
        if secrets::is_secret_path(&self.path) {
            return Err(self.refusal(NotText::Secret));
        }
        // Git reads `main:folder` as a tree, from which a path would mean something else.
        let is_revision_syntax =
            |name: &str| name.contains([':', '~', '^', '{', '\\', ' ']) || name.contains("..");
        if self.git_ref.as_deref().is_some_and(is_revision_syntax) {
            return Err(self.refusal("the ref must be a branch, a tag or a commit id"));
        }
        if self.start_line == Some(0) || self.end_line.is_some_and(|end| end < self.start_line.unwrap_or(1)) {
            return Err(self.refusal("lines count from 1, and end_line cannot be before start_line"));
        }
        Ok(self)
    }

    pub(crate) fn refusal(&self, reason: impl std::fmt::Display) -> Refusal {
        Refusal(format!("cannot return {} from {}: {reason}", self.path, self.project))
    }
}

impl Excerpt {
    pub(crate) fn new(file: File, request: &FileRequest, max_chars: usize) -> Result<Self, Refusal> {
        let total_lines = file.text.lines().count();
        let start_line = request.start_line.unwrap_or(1);
        if start_line > total_lines.max(1) {
            return Err(request.refusal(format!("it has only {total_lines} lines")));
        }
        let last_line = request.end_line.map_or(total_lines, |end| end.min(total_lines));
        let mut excerpt = Self {
            web_url: file.version.web_url(&request.path, start_line),
            project: file.version.project,
            path: request.path.clone(),
            git_ref: file.version.git_ref,
            commit: file.version.commit,
            start_line,
            end_line: start_line - 1,
            total_lines,
            limits: file.caveats,
            content: String::new(),
        };
        let room = max_chars.saturating_sub(json_chars(&excerpt) + NOTES_CHARS);
        excerpt.fill(file.text.split_inclusive('\n').take(last_line).skip(start_line - 1), room);
        if excerpt.end_line < last_line {
            let (end, next) = (excerpt.end_line, excerpt.end_line + 1);
            excerpt.limits.push(Limit::new(
                "answer_size",
                format!("Cut after line {end} of {total_lines}. Continue with start_line={next}."),
            ));
        }
        if excerpt.content.contains(MASK) {
            excerpt.limits.push(Limit::masked());
        }
        Ok(excerpt)
    }

    /// Takes whole lines while they fit. A first line that is too long is cut, so that paging advances.
    fn fill<'a>(&mut self, lines: impl Iterator<Item = &'a str>, mut room: usize) {
        let escaped_chars = |c: char| match c {
            '"' | '\\' | '\n' | '\r' | '\t' => 2,
            ..' ' => 6,
            _ => 1,
        };
        for line in lines {
            let overflow = line.char_indices().find(|&(_, c)| {
                room = room.saturating_sub(escaped_chars(c));
                room == 0
            });
            if overflow.is_some() && !self.content.is_empty() {
                return;
            }
            self.end_line += 1;
            self.content.push_str(&line[..overflow.map_or(line.len(), |(at, _)| at)]);
            if overflow.is_some() {
                let (number, shown) = (self.end_line, self.content.chars().count());
                return self.limits.push(Limit::new(
                    "long_line",
                    format!("Line {number} is cut after {shown} characters."),
                ));
            }
        }
    }
}
