//! Findings and their fixes, and the life of the server.

use lsp_server::Message;
use serde_json::{Value, json};

use super::{LIBRARY, edited, editor, project, rule, settings, texts, workflow, write};
use crate::harness::{Editor, demo, folder, program, run};

const SLIP: &str = "identity.getEmial();";

fn change(editor: &mut Editor, name: &str, version: i32, change: Value) {
    let document = json!({ "uri": editor.uri(name), "version": version });
    editor.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
}

#[test]
fn the_findings_are_those_of_check() {
    let report = run(program(demo()).args(["check", "config", "drafts", "--format", "json"])).json();
    let mut editor = Editor::start(&mut program(demo()), &demo(), json!({}));
    for file in report["files"].as_array().unwrap() {
        let name = file["path"].as_str().unwrap();
        editor.show_saved(name, "");
        let published = editor.wait_for_codes(name, &texts(&file["findings"], "code"));
        for (shown, found) in
            published["diagnostics"].as_array().unwrap().iter().zip(file["findings"].as_array().unwrap())
        {
            let from_zero = |key: &str| found[key].as_u64().unwrap() - 1;
            assert_eq!(
                shown["range"]["start"],
                json!({ "line": from_zero("line"), "character": from_zero("column") })
            );
            assert_eq!(shown["severity"] == 1, found["verdict"] == "refuted");
            assert!(shown["message"].as_str().unwrap().contains(found["message"].as_str().unwrap()));
        }
    }
}

#[test]
fn columns_and_edits_count_in_the_clients_units() {
    let project = project(&[]);
    for (offered, name, column) in [
        (json!(null), "utf-16", 19),
        (json!(["utf-8", "utf-16"]), "utf-8", 22),
        (json!(["utf-32"]), "utf-32", 18),
    ] {
        let capabilities = json!({ "general": { "positionEncodings": offered } });
        let mut editor = Editor::start(&mut program(&project), project.path(), capabilities);
        assert_eq!(editor.capabilities["positionEncoding"], name);
        editor
            .show("A.xml", &format!("\u{feff}{}", rule(&format!("/* 😀é */ {SLIP}")).replace('\n', "\r\n")));
        let range = editor.wait_for_codes("A.xml", &["unknown-method"])["diagnostics"][0]["range"].take();
        assert_eq!(range["start"], json!({ "line": 2, "character": column }), "{name}");
        change(&mut editor, "A.xml", 77, json!({ "range": range, "text": "getEmail" }));
        assert_eq!(editor.wait_for_codes("A.xml", &[])["version"], 77);
    }
}

#[test]
fn an_open_caller_follows_its_library_saved_or_not() {
    let project = project(&[]);
    let mut editor = editor(&project);
    editor.show("A.xml", &rule("tidy(\"a\");"));
    editor.wait_for_codes("A.xml", &[]);
    let changed = LIBRARY.replace("String text", "String text, int width");
    editor.show("Library.xml", &changed);
    editor.wait_for_codes("A.xml", &["wrong-arguments"]);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("Library.xml") } }));
    editor.wait_for_codes("A.xml", &[]);
    write(&project, "Library.xml", &changed);
    editor.wait_for_codes("A.xml", &["wrong-arguments"]);
}

#[test]
fn the_settings_and_the_baseline_are_followed() {
    let text = rule("\"a\".lenght();");
    let project = project(&[("A.xml", &text)]);
    let mut editor = editor(&project);
    editor.show("A.xml", &text);
    editor.wait_for_codes("A.xml", &["unknown-method"]);
    write(&project, "iiq-ground.toml", &(settings() + "baseline = 'known.txt'"));
    run(program(&project).args(["check", "--write-baseline"]));
    editor.wait_for_codes("A.xml", &[]);

    write(&project, "iiq-ground.toml", "iiqq = 1");
    editor.wait_for(
        |it| matches!(it, Message::Notification(it) if it.params["message"].to_string().contains("iiqq")),
    );
    editor.show("A.xml", &rule(SLIP));
    editor.wait_for_codes("A.xml", &["unknown-method"]);
}

#[test]
fn other_files_get_nothing_and_a_missing_install_is_told_once() {
    let project = folder(&[]);
    let mut editor = editor(&project);
    for (name, text) in
        [("pom.xml", "<project><a></project>"), ("New.xml", ""), ("A.java", "class A { List<> x; }")]
    {
        assert_eq!(editor.ask("completion", name, text), Value::Null);
    }
    for name in ["a.bsh", "b.bsh"] {
        editor.show(name, "\"a\".lenght();");
        editor.wait_for_codes(name, &["unknown-method"]);
    }
    assert!(editor.request("no/suchMethod", json!({})).is_err());
    assert!(editor.request("textDocument/hover", json!({ "position": 1 })).is_err());
    assert_eq!(editor.request("shutdown", Value::Null), Ok(Value::Null));
    let [Message::Notification(told)] = &editor.unasked[..] else { panic!("{:#?}", editor.unasked) };
    assert!(told.params["message"].as_str().unwrap().contains("install"), "{told:?}");
    assert_eq!(editor.exit(), Some(0));
}

#[test]
fn a_client_that_pulls_is_asked_to_pull_again() {
    let project = project(&[]);
    let capabilities = json!({ "textDocument": { "diagnostic": {} }, "workspace": { "diagnostics": { "refreshSupport": true } } });
    let mut editor = Editor::start(&mut program(&project), project.path(), capabilities);
    assert_eq!(texts(&editor.ask("diagnostic", "A.xml", &rule(SLIP))["items"], "code"), ["unknown-method"]);
    editor.wait_for(|it| matches!(it, Message::Request(it) if it.method == "workspace/diagnostic/refresh"));
    assert!(editor.unasked.iter().all(|it| matches!(it, Message::Request(_))), "{:#?}", editor.unasked);
}

#[test]
fn fixes_are_escaped_and_a_comment_silences_wherever_it_can_stand() {
    let project = project(&[]);
    let mut editor = editor(&project);
    let misnamed = rule("return 1;").replace("R&amp;D Library", "R&amp;D Lib‸rery");
    for (text, outcomes) in [
        (
            rule("  identity.getEm‸ial();"),
            ["identity.getEmail();", "  // iiq-ground: ignore unknown-method\n  identity"],
        ),
        (misnamed, ["'R&amp;D Library'", "<!-- iiq-ground: ignore dangling-reference -->"]),
        (
            workflow("<Step name='A' action='script:\"a\".leng‸ht()'/>"),
            ["\"a\".length()", "script:/* iiq-ground: ignore unknown-method */ \"a\""],
        ),
    ] {
        let mut place = editor.show("A.xml", &text);
        place["range"] = json!({ "start": place["position"], "end": place["position"] });
        place["context"] = json!({ "diagnostics": [] });
        let actions = editor.request("textDocument/codeAction", place).unwrap();
        let actions = actions.as_array().unwrap();
        for (action, outcome) in [&actions[0], actions.last().unwrap()].into_iter().zip(outcomes) {
            let after = edited(&text, action["edit"]["changes"][editor.uri("A.xml")].as_array().unwrap());
            assert!(after.contains(outcome), "{after}");
        }
    }
}

#[test]
fn no_request_fails_on_a_half_typed_document() {
    let project = project(&[]);
    let mut editor = editor(&project);
    let script =
        "<![CDATA[import java.util.*; é(a){ for(x : a) if (x.b < 1) tidy(\"%%T%%\", new Date().); }]]>";
    let whole = workflow(&format!(
        "<Step name='A&amp;'><Script><Source>{script}</Source></Script><Transition to='ref:b'/></Step>"
    ));
    for (cut, _) in whole.char_indices().skip(55).step_by(3) {
        for rest in ["", "]]></Source></Script></Step></Workflow>"] {
            let mut place = editor.show("A.xml", &format!("{}‸{rest}", &whole[..cut]));
            place["context"] = json!({ "includeDeclaration": true, "triggerKind": 1, "isRetrigger": false });
            for method in [
                "completion",
                "hover",
                "signatureHelp",
                "definition",
                "documentSymbol",
                "semanticTokens/full",
            ] {
                let answer = editor.request(&format!("textDocument/{method}"), place.clone());
                assert!(answer.is_ok(), "{method} at {cut}: {answer:?}");
            }
        }
    }
}
