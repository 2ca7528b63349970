//! The `check` command.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Run, demo, folder, program, repository, run};

const DOCTYPE: &str = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#;

fn check(folder: &Path, arguments: &[&str]) -> Run {
    run(program(folder).arg("check").arg("--iiq").arg(demo().join("install")).args(arguments))
}

/// The code, line and column of each refutation.
fn refutations(file: &Value) -> Vec<Value> {
    let refuted =
        file["findings"].as_array().unwrap().iter().filter(|finding| finding["verdict"] == "refuted");
    refuted.map(|finding| json!([finding["code"], finding["line"], finding["column"]])).collect()
}

#[test]
fn the_demo_config_is_clean() {
    let checked = run(program(repository()).args(["check", "examples/demo/config", "--format", "json"]));
    let summary = &checked.json()["summary"];
    assert_eq!((checked.code, &summary["confirmed"]), (0, &summary["files"]));
    assert_eq!(summary["calls"], summary["calls_resolved"]);
}

#[test]
fn the_demo_drafts_show_each_mistake_with_its_line_and_fix() {
    let checked = run(program(repository()).args(["check", "examples/demo/drafts"]));
    assert_eq!(checked.code, 1);
    for (code, place, fix) in [
        ("unknown-method", "InventedMethod.xml:10:21", "use `getEmail`"),
        ("undefined-variable", "WrongVariable.xml:11:38", "`account`"),
        ("modern-java", "Lambda.xml:10:37", "loop"),
        ("unknown-rule-type", "BadRuleType.xml:3:38", "use `Correlation`"),
        ("missing-doctype", "MissingDoctype.xml:2:2", DOCTYPE),
        ("dangling-reference", "DanglingReference.xml:6:52", "use `Demo Library`"),
    ] {
        let shown = checked.stdout.split("\n\n").find(|finding| finding.contains(place)).expect(place);
        assert!(shown.starts_with(&format!("refuted[{code}]")), "{shown}");
        assert!(shown.split_once("= fix: ").unwrap().1.contains(fix), "{shown}");
    }
}

#[test]
fn the_demo_drafts_show_names_that_the_deployment_lacks() {
    let checked = run(program(repository()).args(["check", "examples/demo/drafts", "--show", "all"]));
    for (heading, place, fix) in [
        ("likely[unknown-attribute]", "MisspeltAttribute.xml:6:39", "use `department`"),
        ("likely[unknown-attribute]", "UnsearchableAttribute.xml:10:38", "`extendedNumber`"),
        ("likely[unknown-custom-key]", "WrongCustomKey.xml:9:54", "use `leaversUnit`"),
        ("unverifiable[dangling-reference]", "MissingWorkflow.xml:8:38", "use `Demo Leaver`"),
        ("advisory[unknown-key]", "WrongConnectorKey.xml:7:19", "use `delimiter`"),
    ] {
        let shown = checked.stdout.split("\n\n").find(|finding| finding.contains(place)).expect(place);
        assert!(shown.starts_with(heading) && shown.contains(fix), "{shown}");
    }
}

#[test]
fn positions_survive_every_way_of_saving() {
    let text = format!(
        "{DOCTYPE}\n<Rule name=\"É\"><Source>x = 1 &lt; 2; <![CDATA[\n  \"é\".lenght();]]></Source></Rule>\n"
    );
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 =
        format!(r#"<?xml version="1.0" encoding="ISO-8859-1"?>{text}"#).chars().map(|c| c as u8).collect();
    let project = folder(&[]);
    for (name, bytes) in [
        ("plain.xml", text.clone().into_bytes()),
        ("bom é.XML", format!("\u{feff}{text}").into_bytes()),
        ("crlf.xml", text.replace('\n', "\r\n").into_bytes()),
        ("cr.xml", text.replace('\n', "\r").into_bytes()),
        ("utf16.xml", utf16),
        ("latin1.xml", latin1),
    ] {
        fs::write(project.path().join(name), bytes).unwrap();
    }
    let report = check(project.path(), &["--format", "json"]).json();
    assert_eq!(report["summary"]["files"], 6);
    for file in report["files"].as_array().unwrap() {
        assert_eq!(refutations(file), [json!(["unknown-method", 3, 7])], "{file}");
    }
}

#[test]
fn bad_files_are_named_and_stop_nothing() {
    let deep_xml = format!("{DOCTYPE}<Rule>{}{}</Rule>", "<Map>".repeat(5000), "</Map>".repeat(5000));
    let deep_script = format!("x = {}1{};", "(".repeat(5000), ")".repeat(5000));
    let long_script = format!("x = \"a\"{}; x{};", " + 1".repeat(20_000), ".trim()".repeat(20_000));
    let good = format!("{DOCTYPE}<Rule name='Good'/>");
    let project = folder(&[
        ("binary.xml", "\0\u{1}\u{2}\0"),
        ("build.xml", "<project name='ant'/>"),
        ("deep.bsh", &deep_script),
        ("deep.xml", &deep_xml),
        ("empty.xml", ""),
        ("good.xml", &good),
        ("long.bsh", &long_script),
        ("report.xml", "<jasperReport name='other'/>"),
        ("truncated.xml", &good[..good.len() - 4]),
    ]);
    let report = check(project.path(), &["--format", "json"]).json();
    let verdicts: Vec<_> = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| json!([file["path"], file["verdict"]]))
        .collect();
    let expected = json!([
        ["binary.xml", "refuted"],
        ["deep.bsh", "unverifiable"],
        ["deep.xml", "unverifiable"],
        ["empty.xml", "refuted"],
        ["good.xml", "confirmed"],
        ["long.bsh", "confirmed"],
        ["truncated.xml", "refuted"],
    ]);
    assert_eq!(json!(verdicts), expected);
    assert_eq!(check(project.path(), &[]).code, 1);
}

#[test]
fn exit_codes_tell_a_missing_source_from_a_fault() {
    let rule = |source| format!("{DOCTYPE}<Rule name='R'><Source>{source}</Source></Rule>");
    let project = folder(&[
        ("good.xml", &rule("return 1;")),
        ("bad.xml", &rule("'a'.lenght();")),
        ("other/pom.xml", "<project/>"),
    ]);
    let ungrounded = |path| run(program(project.path()).args(["check", path]));
    assert_eq!(check(project.path(), &["good.xml"]).code, 0);
    assert_eq!(ungrounded("bad.xml").code, 1);
    let lacking = ungrounded("good.xml");
    assert_eq!(lacking.code, 3);
    assert!(lacking.stderr.contains("--dtd"));
    ungrounded("absent.xml").assert_refused("absent.xml does not exist");
    ungrounded("other").assert_refused("nothing to check");
}

#[test]
fn a_bare_script_takes_a_rule_type_from_a_file_or_standard_input() {
    let project = folder(&[("draft.txt", "return identity;")]);
    assert_eq!(check(project.path(), &["draft.txt", "--rule-type", "IdentityCreation"]).code, 0);
    check(project.path(), &["draft.txt", "--rule-type", "Corelation"]).assert_refused("`Correlation`");
    let input = fs::File::open(project.path().join("draft.txt")).unwrap();
    let piped = run(program(demo())
        .args(["check", "-", "--rule-type", "Correlation", "--format", "json"])
        .stdin(input));
    assert_eq!(refutations(&piped.json()["files"][0]), [json!(["undefined-variable", 1, 8])]);
}

#[test]
fn token_values_are_never_printed() {
    let rule = format!(
        "{DOCTYPE}\n<Rule name='R' type='Correlation'><Source>\nx = %%WORD%%;\ny = %%PATH%%.trim();\n</Source></Rule>"
    );
    let project = folder(&[
        ("prod.target.properties", "%%WORD%%=hunter2\n%%PATH%%=swordfish.secretive\n%%AMP%%=open&sesame\n"),
        ("config/Rule.xml", &rule),
        ("config/Broken.xml", &format!("{DOCTYPE}\n<Rule name='%%AMP%%'/>")),
    ]);
    for format in ["text", "json"] {
        let checked = check(project.path(), &["--format", format]);
        assert_eq!(checked.code, 1);
        assert!(
            ["%%WORD%%", "%%PATH%%", "%%AMP%%"].iter().all(|name| checked.stdout.contains(name)),
            "{}",
            checked.stdout
        );
        assert!(
            ["hunter2", "swordfish", "sesame"].iter().all(|value| !checked.stdout.contains(value)),
            "{}",
            checked.stdout
        );
    }
}

#[test]
fn explain_prints_a_page_or_the_nearest_code() {
    let explain = |code| run(program(demo()).args(["explain", code]));
    assert!(explain("unknown-method").stdout.starts_with("# unknown-method\n"));
    explain("unknown-methd").assert_refused("`unknown-method`");
}

#[test]
fn a_part_of_a_project_resolves_against_the_whole() {
    let library = format!("{DOCTYPE}<Rule name='Helpers'/>");
    let user = format!(
        "{DOCTYPE}<Rule name='User'><ReferencedRules><Reference class='sailpoint.object.Rule' name='Helpers'/>\
         </ReferencedRules></Rule>"
    );
    let by_folder = folder(&[("config/Library/Helpers.xml", &library), ("config/Rule/User.xml", &user)]);
    assert_eq!(check(by_folder.path(), &["config/Rule"]).code, 0);
    let by_settings =
        folder(&[("iiq-ground.toml", ""), ("shared/Helpers.xml", &library), ("drafts/User.xml", &user)]);
    assert_eq!(check(by_settings.path(), &["drafts"]).code, 0);
}

#[test]
fn the_program_carries_the_demo_and_overwrites_nothing() {
    let place = folder(&[]);
    assert_eq!(run(program(place.path()).arg("demo")).code, 0);
    assert_eq!(run(program(place.path()).args(["check", "iiq-demo/config"])).code, 0);
    run(program(place.path()).arg("demo")).assert_refused("not empty");
}
