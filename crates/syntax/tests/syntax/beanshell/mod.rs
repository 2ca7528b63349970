//! The BeanShell parser: its verdicts, trees, messages and limits.

mod errors;
mod limits;
mod properties;
mod recovery;
mod tree;
mod verdicts;

/// Each script of `cases.jsonl` and `corners.txt`, with whether BeanShell 2.1.8 parses it.
/// The scripts are model-written; the verdicts are the real parser's.
fn judged_scripts() -> Vec<(String, bool)> {
    let cases =
        cases().map(|case| (case["source"].as_str().unwrap().to_owned(), case["parses_in_eval"] == true));
    let corners = include_str!("corners.txt").lines().filter_map(|line| match line.split_once(' ')? {
        (sign @ ("+" | "-"), source) => Some((source.to_owned(), sign == "+")),
        _ => None,
    });
    cases.chain(corners).collect()
}

fn cases() -> impl Iterator<Item = serde_json::Value> {
    include_str!("cases.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}
