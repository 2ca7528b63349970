//! `iiq_workflow_graph`, through MCP.

use serde_json::{Value, json};

use crate::harness::{Session, demo, folder, program};

const TOOL: &str = "iiq_workflow_graph";

fn chart(answer: &Value) -> Vec<&str> {
    let lines = answer["result"]["mermaid"].as_str().unwrap().lines().map(str::trim);
    lines.filter(|line| !line.starts_with("classDef")).collect()
}

#[test]
fn marks_faults_on_their_steps() {
    let xml = r#"<Workflow name="Draft">
  <Step name="Ask"><Approval owner="spadmin"/><Transition to="Sned" when="approved"/></Step>
  <Step name="Send" action="audit"><Transition to="Refresh"/><Transition to="Ask"/></Step>
  <Step name="Refresh">
    <Arg name="identityName" value="ref:launcher"/>
    <WorkflowRef><Reference class="sailpoint.object.Workflow" name="Identity Refresh"/></WorkflowRef>
  </Step>
</Workflow>"#;
    let answer = Session::demo().json(TOOL, json!({ "workflow_xml": xml }));
    let expected = [
        "flowchart TD",
        r#"s0{{"Ask<br/>approval<br/>refuted: missing-step"}}:::refuted"#,
        r#"s1["Send<br/>audit<br/>advisory: unreachable-step"]:::advisory"#,
        r#"s2[["Refresh<br/>Identity Refresh"]]"#,
        r#"s0 -->|"approved"| s0t0["Sned<br/>no such step"]:::refuted"#,
        "s0 -.-> s1",
        "s1 --> s2",
        "s1 --x s0",
    ];
    assert_eq!(chart(&answer), expected);
    assert_eq!(answer["verdict"], "refuted");
    let first = &answer["result"]["findings"][0];
    assert_eq!((&first["step"], &first["line"]), (&json!("Ask"), &json!(2)));
    assert_eq!(first["valid_alternatives"], json!(["Send"]));
}

#[test]
fn points_into_a_scriptlet_past_its_prefix_and_entities() {
    let xml = r#"<Workflow><Step name="a" condition="!script: &quot;a&quot;.lenght()"/></Workflow>"#;
    let answer = Session::demo().json(TOOL, json!({ "workflow_xml": xml }));
    assert_eq!(answer["result"]["findings"][0]["column"], xml.find("lenght").unwrap() + 1);
}

#[test]
fn draws_a_workflow_of_the_project_or_the_vendor_by_name() {
    let mut session = Session::demo();
    for (name, file) in [("Demo Leaver", "Leaver.xml"), ("Identity Refresh", "workflow.xml")] {
        let answer = session.json(TOOL, json!({ "name": name }));
        assert_eq!(answer["verdict"], "confirmed", "{answer}");
        assert_eq!(answer["result"]["workflow"], name);
        assert!(answer["result"]["defined_at"].as_str().unwrap().contains(file));
    }
}

#[test]
fn names_stay_text() {
    let xml =
        r#"<Workflow><Step name="é&quot;]&#10;click s0 &lt;b>`x`|%%{init}#1;"/><Step name=""/></Workflow>"#;
    let answer = Session::demo().json(TOOL, json!({ "workflow_xml": xml }));
    let escaped = "é#34;#93; click s0 #60;b#62;#96;x#96;#124;#37;#37;#123;init#125;#35;1#59;";
    assert_eq!(chart(&answer)[1..3], [format!(r#"s0(["{escaped}"])"#), r##"s1(["#160;"])"##.to_owned()]);
}

#[test]
fn shows_no_token_value() {
    let project = folder(&[
        ("iiq-ground.toml", ""),
        ("dev.target.properties", "%%KEY%%=hunter2\n"),
        (
            "config/Flow.xml",
            r#"<Workflow name="Flow"><Step name="Use %%KEY%%" action="call:log"/></Workflow>"#,
        ),
    ]);
    let mut command = program(project.path());
    command.args(["serve", "--iiq"]).arg(demo().join("install"));
    let answer = Session::start(&mut command).json(TOOL, json!({ "name": "Flow" }));
    assert!(chart(&answer)[1].contains("KEY") && !answer.to_string().contains("hunter2"), "{answer}");
}

#[test]
fn says_why_it_cannot_draw() {
    let mut session = Session::demo();
    let bundle = r#"<sailpoint><Workflow name="A"/><Workflow name="B"/></sailpoint>"#;
    for (arguments, reason) in [
        (json!({}), "or `name` must be given"),
        (json!({ "name": "Demo Leavre" }), "nearest are: Demo Leaver"),
        (json!({ "workflow_xml": "<Workflow>\n<Step></Workflow>" }), "not well-formed at line 2"),
        (json!({ "workflow_xml": "<Rule/>" }), "holds no Workflow"),
        (json!({ "workflow_xml": bundle }), "workflows: A, B"),
    ] {
        let answer = session.json(TOOL, arguments);
        assert!(answer["error"]["message"].as_str().unwrap().contains(reason), "{answer}");
    }
    assert_eq!(session.json(TOOL, json!({ "workflow_xml": bundle, "name": "B" }))["result"]["workflow"], "B");
}
