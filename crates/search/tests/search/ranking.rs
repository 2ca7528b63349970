//! The order of hits, and the cuts that keep an answer small.

use search::{Kind, MAX_ANSWER_CHARS, Query};

use crate::mock::Mock;
use crate::support::*;

#[tokio::test]
async fn lines_are_told_apart_by_what_they_do() {
    let cases = [
        ("public class FindUser {", Kind::Declaration),
        ("  public static Map<String, List<String>> findUser(String name) {", Kind::Declaration),
        ("String[] findUser (name) {", Kind::Declaration),
        ("private static final String FINDUSER = \"x\";", Kind::Declaration),
        ("<Rule language=\"beanshell\" name=\"Acme FindUser\">", Kind::Declaration),
        ("return findUser(name);", Kind::Call),
        ("x = new FindUser();", Kind::Call),
        ("if (count > findUser(name)) {", Kind::Call),
        ("names.map(name -> findUser(name));", Kind::Call),
        ("get(\"http://host\").findUser(name);", Kind::Call),
        ("<Reference class=\"sailpoint.object.Rule\" name=\"FindUser\"/>", Kind::Code),
        ("FindUser é = null;", Kind::Code),
        ("import acme.FindUser;", Kind::Import),
        ("run(); // then findUser(name)", Kind::Comment),
        (" * @see findUser", Kind::Comment),
        ("  /*\n  x = findUser(name);\n  */", Kind::Comment),
        ("<!--\n<Rule name=\"FindUser\"/>\n-->", Kind::Comment),
        ("/* old */\nglob(\"lib/*\");\nfindUser(name);", Kind::Call),
    ];
    for (text, kind) in cases {
        let (_parent, codebase) = folder(&[("A.java", text)]);
        assert_eq!(find(&codebase, "finduser").await.hits[0].kind, kind, "{text}");
    }
}

#[tokio::test]
async fn declarations_come_first_then_calls_spread_over_files_then_comments() {
    let files = [
        ("A.java", "// run\nrunAll();\nrun();\nrun();\n"),
        ("B.java", "run();\n"),
        ("C.java", "void run() {}\n"),
    ];
    let (_parent, codebase) = folder(&files);
    let expected = ["C.java:1", "A.java:3", "B.java:1", "A.java:4", "A.java:2", "A.java:1"];
    let all = find(&codebase, "run").await;
    assert_eq!((places(&all), all.limits), (expected.map(String::from).into(), vec![]));
    let few = codebase.search(Query { max_hits: 3, ..query("run") }).await.unwrap();
    assert_eq!(places(&few), expected[..3]);
    assert!(mentions(&few.limits, "max_results: Showing the best 3 of 6 matching lines"));
}

#[tokio::test]
async fn projects_take_turns() {
    let mock = Mock::start().await;
    mock.push("team/many", &[("A.java", "run();"), ("B.java", "run();"), ("C.java", "run();")]);
    mock.push("team/one", &[("Z.java", "run();")]);
    let answer = copied(&mock, "team").await.search(Query { max_hits: 3, ..query("run") }).await.unwrap();
    assert_eq!(projects(&answer), ["team/many", "team/one", "team/many"]);
}

#[tokio::test]
async fn long_lines_and_long_answers_are_cut_and_say_so() {
    let line = format!("{0}needle{0}\n", "é\"".repeat(2000));
    let (_parent, codebase) = folder(&[("min.js", line.repeat(100))]);
    let answer = find(&codebase, "needle").await;
    assert!(serde_json::to_string(&answer).unwrap().chars().count() <= MAX_ANSWER_CHARS);
    assert!(answer.hits.len() > 10 && answer.hits.iter().all(|hit| hit.snippet.contains("needle")));
    assert!(mentions(&answer.limits, &format!("answer_size: Showing the best {} of 100", answer.hits.len())));
    assert!(mentions(&answer.limits, "Snippet lines over"));
}

#[tokio::test]
async fn errors_cannot_fill_an_answer() {
    let answer = open(&without_copies(&estate(400).await), "team").search(regex("needle")).await.unwrap();
    assert!(serde_json::to_string(&answer).unwrap().len() <= MAX_ANSWER_CHARS);
    assert!(mentions(&answer.limits, &format!("{} more projects failed", 400 - answer.errors.len())));
}
