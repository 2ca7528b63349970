//! Ant's file patterns: `**` for any folders, `*` and `?` within a name, letter case significant.

use super::sieve::Sieve;

/// What separates the parts that a pattern spells out.
const MARKS: [char; 4] = ['*', '?', '/', '\\'];

/// The patterns of an ignore or include file, which may be many.
pub(super) struct Patterns {
    pub(super) lines: Vec<String>,
    sieve: Sieve,
}

impl Patterns {
    /// Ant takes each line whole, blanks included. A comment is to it a pattern that matches nothing.
    pub(super) fn of(text: &str) -> Self {
        let lines = || text.split(['\r', '\n']).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let parts: Vec<_> = lines().map(|line| line.split(MARKS).collect()).collect();
        Self { lines: lines().map(str::to_owned).collect(), sieve: Sieve::new(&parts) }
    }

    pub(super) fn any_matches(&self, path: &str) -> bool {
        self.sieve.pass(path).any(|position| matches(&self.lines[position], path))
    }
}

/// Whether a `/`-separated relative path matches an Ant pattern.
pub(super) fn matches(pattern: &str, path: &str) -> bool {
    // Most patterns are ruled out here, before anything is allocated.
    if !pattern.rsplit(MARKS).all(|literal| path.contains(literal)) {
        return false;
    }
    let mut wanted: Vec<&str> = pattern.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
    if pattern.ends_with(['/', '\\']) {
        wanted.push("**");
    }
    let names: Vec<&str> = path.split('/').collect();
    matches_sequence(&wanted, &names, |&part| part == "**", |part, name| matches_name(part, name))
}

fn matches_name(pattern: &str, name: &str) -> bool {
    if !pattern.contains(['*', '?']) {
        return pattern == name;
    }
    let (pattern, name): (Vec<char>, Vec<char>) = (pattern.chars().collect(), name.chars().collect());
    matches_sequence(&pattern, &name, |&c| c == '*', |&wanted, &c| wanted == '?' || wanted == c)
}

/// Wildcard matching that backtracks only to the latest wildcard, so never takes exponential time.
pub(super) fn matches_sequence<P, T>(
    pattern: &[P],
    items: &[T],
    is_wildcard: impl Fn(&P) -> bool,
    accepts: impl Fn(&P, &T) -> bool,
) -> bool {
    let (mut p, mut i) = (0, 0);
    let mut retry = None;
    while i < items.len() {
        match (pattern.get(p), retry) {
            (Some(part), _) if is_wildcard(part) => {
                p += 1;
                retry = Some((p, i));
            }
            (Some(part), _) if accepts(part, &items[i]) => (p, i) = (p + 1, i + 1),
            (_, Some((after_wildcard, tried))) => {
                (p, i) = (after_wildcard, tried + 1);
                retry = Some((p, i));
            }
            (_, None) => return false,
        }
    }
    pattern[p..].iter().all(is_wildcard)
}
