//! Named tokens, and the refusal to serve strangers by accident.

use serde_json::json;

use super::serve;
use crate::harness::{Hosted, folder, run};

const FIRST: &str = "0123456789abcdef0123456789abcdef";
const SECOND: &str = "ZmVkY2JhOTg3NjU0MzIxMGZlZGNiYQ==";

#[test]
fn a_listed_token_is_let_in_under_its_name() {
    let secrets = folder(&[("tokens", &format!("\u{feff}# The build server\r\nci = {SECOND}\r\n"))]);
    let mut command = serve(&[]);
    command
        .env("IIQ_GROUND_TOKENS", format!("laptop={FIRST}"))
        .arg("--tokens-file")
        .arg(secrets.path().join("tokens"));
    let mut server = Hosted::start(&mut command);
    for (header, name) in [
        (format!("Authorization: Bearer {FIRST}"), "laptop"),
        (format!("authorization: bearer {SECOND}"), "ci"),
    ] {
        assert_eq!(server.call_status(&[&header]).status, 200);
        let event = server.next_event("tool.call");
        assert_eq!(
            json!([event["caller"], event["auth"], event["verdict"]]),
            json!([name, "token", "confirmed"])
        );
    }
    for header in [
        "X-Other: 1",
        "Authorization: Bearer ",
        "Authorization: Bearer laptop",
        &format!("Authorization: Basic {FIRST}"),
    ] {
        let reply = server.call_status(&[header]);
        assert!(
            reply.status == 401 && reply.header("www-authenticate").unwrap().starts_with("Bearer "),
            "{header}"
        );
    }
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn a_bad_token_list_stops_the_start_without_being_repeated() {
    for (tokens, message) in [
        (FIRST.to_owned(), "entry 1: expected NAME=TOKEN"),
        ("a=0123456789abcdef".to_owned(), "24 or more characters"),
        (format!("a={FIRST},b={FIRST}"), "entry 2: this token is already listed"),
    ] {
        let refused = run(serve(&["--http", "0"]).env("IIQ_GROUND_TOKENS", tokens));
        refused.assert_refused(message);
        assert!(!refused.stderr.contains("0123456789"));
    }
    let secrets = folder(&[("tokens", "# Nobody yet\n")]);
    run(serve(&["--http", "0", "--tokens-file"]).arg(secrets.path().join("tokens")))
        .assert_refused("holds no tokens");
}

#[test]
fn without_authentication_only_loopback_is_served() {
    for options in [
        &["--http", "0.0.0.0:0"][..],
        &["--http", "[::]:0"],
        &["--http", "0", "--public-url", "https://iiq.example.com/mcp"],
        &["--http", "0", "--allow-host", "iiq.example.com"],
    ] {
        let unset = [
            "TOKENS",
            "CLOUDFLARE_TEAM",
            "CLOUDFLARE_AUDIENCE",
            "OIDC_ISSUER",
            "OIDC_SCOPE",
            "TOKENS_FILE",
            "MAX_CALLS",
            "TOOLSETS",
        ];
        let unset = unset.map(|name| (format!("IIQ_GROUND_{name}"), ""));
        run(serve(options).envs(unset))
            .assert_refused("refusing to serve beyond loopback without authentication");
    }
}

#[test]
fn half_configured_authentication_stops_the_start() {
    let oidc = "--oidc-issuer http://127.0.0.1:1 --oidc-audience api";
    for (options, message) in [
        ("--cloudflare-team http://127.0.0.1:1".to_owned(), "must be given together"),
        ("--oidc-scope read".to_owned(), "OIDC needs --oidc-issuer"),
        (oidc.to_owned(), "OIDC needs --oidc-scope or --oidc-role"),
        (format!("{oidc} --oidc-scope read"), "OIDC needs --public-url"),
        (format!("{oidc} --oidc-scope read --public-url https://iiq.example.com --no-auth"), "contradicts"),
        (
            "--cloudflare-team http://team.invalid --cloudflare-audience tag".to_owned(),
            "must start with https://",
        ),
    ] {
        run(serve(&["--http", "0"]).args(options.split(' '))).assert_refused(message);
    }
}
