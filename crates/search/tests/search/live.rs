//! GitLab's own search: its limits, its failures and its habits.

use std::time::Duration;

use futures::future::join_all;
use search::{Codebase, CodebaseConfig, GitLabConfig, Query};

use crate::mock::{Endpoint, Fault, Mock, TOKEN, scoped};
use crate::support::*;

#[tokio::test]
async fn a_hit_names_the_matching_line_once_and_ignores_matches_by_path() {
    let mock = Mock::start().await;
    let text = "1\r\n2\r\n3\r\n4\r\nNeedle\r\nneedle\r\n7\r\n8\r\n9\r\n";
    mock.push("team/app", &[("src/é needle.xml", text), ("needle.txt", "nothing here")]);
    let codebase = open(&without_copies(&mock), "team");
    let answer = find(&codebase, "needle").await;
    assert_eq!(places(&answer), ["src/é needle.xml:5", "src/é needle.xml:6"]);
    let hit = &answer.hits[0];
    assert_eq!((hit.snippet.as_str(), hit.snippet_line), ("3\n4\nNeedle\nneedle\n7", 3));
    assert_eq!(hit.web_url, format!("{}/team/app/-/blob/main/src/%C3%A9%20needle.xml#L5", mock.url));
    assert!(mentions(&answer.limits, "team/app: not in memory"));
    let exact = codebase.search(Query { case_sensitive: true, ..query("Needle") }).await.unwrap();
    assert_eq!(places(&exact), ["src/é needle.xml:5"]);
}

#[tokio::test]
async fn one_call_keeps_8_searches_in_flight_and_all_calls_32() {
    let mock = estate(38).await;
    mock.state().delays.insert(Endpoint::Search, Duration::from_millis(150));
    let codebase = open(&without_copies(&mock), "team");
    find(&codebase, "needle").await;
    assert!((2..=8).contains(&mock.state().most_searches_in_flight));
    for answer in join_all((0..10).map(|_| find(&codebase, "needle"))).await {
        assert_eq!((answer.hits.len(), answer.errors.len()), (38, 0));
    }
    assert!((9..=32).contains(&mock.state().most_searches_in_flight));
}

#[tokio::test]
async fn thirty_seven_projects_answer_when_the_thirty_eighth_hangs() {
    let mock = estate(38).await;
    mock.fail(Endpoint::Search, "team/p07", Fault::Hang);
    let limit = Duration::from_secs(4);
    let by_request = open(&GitLabConfig { request_timeout: limit, ..without_copies(&mock) }, "team");
    let by_call =
        Codebase::new(CodebaseConfig { deadline: limit, ..scoped(&without_copies(&mock), "team") }).unwrap();
    for answer in join_all([find(&by_request, "needle"), find(&by_call, "needle")]).await {
        assert_eq!(answer.hits.len(), 37);
        assert_eq!(errors(&answer), [("team/p07", "timeout")]);
    }
}

#[tokio::test]
async fn each_failure_is_one_entry_in_errors() {
    let faults = [
        (Fault::Status(401), "unauthorized"),
        (Fault::Status(403), "forbidden"),
        (Fault::Status(404), "not_found"),
        (Fault::Status(408), "timeout"),
        (Fault::Status(429), "throttled"),
        (Fault::Status(500), "bad_response"),
        (Fault::Status(502), "bad_response"),
        (Fault::Html, "bad_response"),
        (Fault::Truncated, "bad_response"),
    ];
    for (fault, kind) in faults {
        let mock = estate(12).await;
        mock.fail(Endpoint::Search, "team/p00", fault);
        let answer = find(&open(&without_copies(&mock), "team"), "needle").await;
        assert_eq!((answer.hits.len(), errors(&answer)), (11, vec![("team/p00", kind)]));
        assert_eq!(mock.count(Endpoint::Search), 12);
        assert!(!format!("{answer:?}").contains(TOKEN));
    }
}

#[tokio::test]
async fn a_short_retry_after_is_waited_out() {
    let mock = estate(1).await;
    mock.fail(Endpoint::Search, "team/p00", Fault::ThrottleOnce(1));
    assert_eq!(projects(&find(&open(&without_copies(&mock), "team"), "needle").await), ["team/p00"]);
    assert_eq!(mock.count(Endpoint::Search), 2);
}

#[tokio::test]
async fn nothing_is_sent_during_a_long_retry_after() {
    let mock = estate(38).await;
    mock.state().search_allowance = Some(30);
    let codebase = open(&without_copies(&mock), "team");
    let answer = find(&codebase, "needle").await;
    assert!(answer.hits.len() >= 23 && answer.hits.len() + answer.errors.len() == 38, "{answer:?}");
    let sent = mock.count(Endpoint::Search);
    let answer = find(&codebase, "needle").await;
    assert_eq!(answer.errors.iter().filter(|error| error.kind == "throttled").count(), 38);
    assert_eq!(mock.count(Endpoint::Search), sent);
}

#[tokio::test]
async fn a_second_page_of_results_is_a_named_cut() {
    let mock = Mock::start().await;
    mock.push("team/app", &[("A.java", "needle\n".repeat(150))]);
    let answer = find(&open(&without_copies(&mock), "team"), "needle").await;
    assert!(mentions(&answer.limits, "more results than the first 100"), "{:?}", answer.limits);
}

#[tokio::test]
async fn a_query_that_gitlab_would_misread_is_an_error_and_not_an_empty_answer() {
    let mock = estate(1).await;
    let codebase = open(&without_copies(&mock), "team");
    for query in [
        regex("need.e"),
        query("x"),
        query("this"),
        query("db path:prod"),
        query("a1  b1"),
        query(&"x".repeat(101)),
    ] {
        assert_eq!(errors(&codebase.search(query).await.unwrap()), [("team/p00", "not_in_memory")]);
    }
    assert_eq!(mock.count(Endpoint::Search), 0);
}

#[tokio::test]
async fn the_archive_answers_when_the_search_fails() {
    for status in [400, 401, 500] {
        let mock = estate(12).await;
        (0..12).for_each(|n| mock.fail(Endpoint::Search, &format!("team/p{n:02}"), Fault::Status(status)));
        mock.state().delays.insert(Endpoint::Head, Duration::from_millis(50));
        let one_call = Codebase::new(scoped(&mock.config(), "team")).unwrap();
        for codebase in [one_call, open(&mock.config(), "team")] {
            let answer = find(&codebase, "needle").await;
            assert_eq!((answer.hits.len(), errors(&answer)), (12, vec![]), "{status}");
            assert!(answer.hits.iter().all(|hit| hit.commit.is_some()));
        }
    }
}
