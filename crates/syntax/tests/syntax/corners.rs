//! The files of corners that `tools/oracles/languages` also reads.

/// Each text, with whether each release accepts it. `¶` stands for a line break.
pub fn read(file: &str) -> Vec<(String, Vec<bool>)> {
    let lines =
        file.lines().filter(|line| line.starts_with(['+', '-'])).filter_map(|line| line.split_once(' '));
    lines
        .map(|(signs, text)| (text.replace('¶', "\n"), signs.chars().map(|sign| sign == '+').collect()))
        .collect()
}
