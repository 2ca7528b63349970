//! Plants made-up secrets everywhere, and runs every command, format and tool.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{CURSOR, Editor, Hosted, Session, assert_has, folder, program, run};

/// Each secret, and each part of one, starts with this.
const MARK: &str = "zqx";

const SCRIPT: &str = r#"import sailpoint.object.*;
String password = "Zqx1"; password.lenght();
String held = "Zqx2 Zqx3"; held.sise();
Identity user = new Identity(); user.setPassword(held);
String key = "password"; Map map = new HashMap(); map.put(key, "Zqx4"); "a".emty();
String url = "jdbc:oracle:thin:scott/Zqx5@db".toUpper();
pwd = Zqx6;
map.put("Authorization", "Bearer " + password.trimm());
context.getObjectByName(Application.class, "ldap://ada:Zqx7@host");
"#;
const BROKEN_SCRIPT: &str =
    "String password = “Zqx8 Zqx9”;\nsecret = Zqxa!Zqxb;\nList<String> pwd = \"Zqxc\" \"x\";\n";

const WORKFLOW: &str = r#"<Workflow name="Planted Flow">
<Variable name="password" initializer="string:Zqxd" bogus="1"/>
<Step name="Start" action="script:login(&quot;ada&quot;, &quot;Zqxe&quot;)" condition="script:password.equals(&quot;Zqxf&quot;)">
<Arg name="token" value="Zqxg" bogus="1"/>
<Transition to="Nowhere" when='"Zqxh".equals(password)'/>
<Transition to="Stop"><Script><Source>String a = "Zqxi"; return password == a;</Source></Script></Transition>
</Step><Step name="Stop"/></Workflow>"#;

const APPLICATION: &str = r#"<Application name="Planted App" bogus="1"><Attributes><Map>
<entry key="password" value="Zqxj" bogus="1"/>
<entry key="clientSecret"><value>
<String bogus="1">Zqxk</String></value></entry>
</Map></Attributes></Application>"#;
const BROKEN_APPLICATION: &str =
    r#"<Application name="Broken App"><entry key="password" value="Zqxl&Zqxm;"/></Application>"#;
const UNCLOSED_APPLICATION: &str = "<Application name=\"Open App\"><entry key=\"password\"><value><String>Zqxn<Zqxo></String>\n</value></entry></Application>";

/// Values and people that look like no secret, and so that no masker hides.
const SETTINGS: &str = r#"<sailpoint>
<Application name="Valued App" type="JDBC"><Attributes><Map><entry key="user" value="ZqxC"/></Map></Attributes>
<Owner><Reference class="sailpoint.object.Identity" name="ZqxD"/></Owner>
<ProvisioningForms><Form name="Create"><Field name="unit" value="ZqxE"/></Form></ProvisioningForms></Application>
<Custom name="Valued Map"><Attributes><Map><entry key="hosts"><value><Map><entry key="first" value="ZqxF"/></Map></value></entry>
<entry key="list"><value><List><String>ZqxG</String></List></value></entry><entry key="%%NAME%%" value="a"/></Map></Attributes></Custom>
<Rule name="Valued Library"><Source>String HOST = "ZqxH"; String host() { return "ZqxI"; }</Source></Rule>
<Workflow name="Valued Flow"><Variable name="approver" input="true" initializer="ZqxJ"/></Workflow>
<EmailTemplate name="Valued Mail" cc="ZqxK"><Body>ZqxL</Body></EmailTemplate>
<Form name="Valued Form"><Field name="owner" value="ZqxM"/></Form>
<TaskDefinition name="Valued Task"><Attributes><Map><entry key="recipient" value="ZqxN"/></Map></Attributes></TaskDefinition>
<ImportAction name="merge"><Configuration name="ConnectorRegistry"><Attributes><Map><entry key="applicationTemplates"><value><List>
<Application name="Valued Template" type="Valued Type"><Attributes><Map><entry key="tenant" value="ZqxP"/></Map></Attributes></Application>
</List></value></entry></Map></Attributes></Configuration></ImportAction>
<Custom name="Named %%NAME%%"/><Identity name="ZqxO"/></sailpoint>"#;

const TOKENS: &str = "%%MARKUP%%=Zqxp<Zqxq>\n%%ENTITY%%=Zqxr&Zqxs;\n%%METHOD%%=zqxtMethod\n\
                      %%CODE%%=String zqxuName = \"a\";\n%%NAME%%=Zqxv\n%%STEP%%=Zqxw Step\n";

fn rule(name: &str, inside: &str, script: &str) -> String {
    format!("<Rule name=\"{name}\">{inside}<Source><![CDATA[\n{script}]]></Source></Rule>")
}

/// By path, the XML and the scripts, which are also sent to the tools that take some.
fn documents() -> Vec<(&'static str, String)> {
    let library = r#"<ReferencedRules><Reference class="sailpoint.object.Rule" name="Planted Library"/></ReferencedRules>"#;
    let lends = "%%CODE%%\nString APP = \"%%NAME%%\";\nvoid %%METHOD%%() {}\n";
    let borrows = "context.getObjectByName(sailpoint.object.Application.class, APP);\n";
    vec![
        ("config/Rule.xml", rule("Planted Rule", "", SCRIPT)),
        ("config/Silenced.xml", rule("Silenced", "", &SCRIPT.replace(";\n", "; // iiq-ground: ignore literal-secret\n"))),
        ("config/Broken.xml", rule("Broken", "", BROKEN_SCRIPT)),
        ("config/script.bsh", SCRIPT.into()),
        ("config/tokens.bsh", format!("{lends}{borrows}%%METHOD%%(1);\n")),
        ("config/broken.bsh", BROKEN_SCRIPT.into()),
        ("config/Workflow.xml", WORKFLOW.into()),
        ("config/App.xml", APPLICATION.into()),
        ("config/BrokenApp.xml", BROKEN_APPLICATION.into()),
        ("config/OpenApp.xml", UNCLOSED_APPLICATION.into()),
        ("config/Markup.xml", "<Rule name=\"Markup\"><Description>%%MARKUP%%\n\n</Description>\n</Rule>".into()),
        ("config/Entity.xml", "<Rule name=\"Entity\"><Description>%%ENTITY%%</Description></Rule>".into()),
        ("config/Library.xml", rule("Planted Library", "", lends)),
        ("config/Borrower.xml", rule("Borrower", library, &format!("{borrows}zxqtMethod();\nreturn zxquName;\n"))),
        ("config/Own.xml", rule("Own", "", &format!("{lends}{borrows}%%METHOD%%(1);\nimport a.%%NAME%%;\nreturn zxquName;\n"))),
        ("config/Steps.xml", r#"<Workflow name="Steps"><Step name="A"><Transition to="Zxqw Step"/></Step><Step name="%%STEP%%"/></Workflow>"#.into()),
    ]
}

const OTHER_FILES: [(&str, &str); 8] = [
    ("build.xml", "<project/>"),
    ("dev.target.properties", TOKENS),
    (".env", "API_TOKEN=Zqxx\n"),
    ("conf/db.properties", "db.password = Zqxy\n"),
    ("conf/app.json", "{\"password\": \"Zqxz\"}\n"),
    ("conf/tomcat-users.xml", "<tomcat-users><user username=\"ada\" password=\"Zqx0\"/></tomcat-users>\n"),
    (
        "export/planted.xml",
        "<sailpoint><Identity name=\"ada\"><Attributes><Map><entry key=\"pwd\" value=\"ZqxB\"/></Map></Attributes></Identity></sailpoint>",
    ),
    (
        "install/WEB-INF/config/examplePlanted.xml",
        "<Rule name=\"Planted Example\"><Source>pwd = \"ZqxA\";</Source></Rule>",
    ),
];

fn paths() -> impl Iterator<Item = &'static str> {
    documents().into_iter().map(|(path, _)| path).chain(OTHER_FILES.map(|(path, _)| path))
}

/// The demo with the secrets added, in a folder whose name Markdown escapes.
struct Planted(TempDir);

impl Planted {
    fn new() -> Self {
        let planted = Self(folder(&[]));
        assert_eq!(run(program(&planted.0).args(["demo", "the_project"])).code, 0);
        let others = OTHER_FILES.map(|(path, text)| (path, text.to_owned()));
        documents().into_iter().chain(others).for_each(|(path, text)| planted.write(path, &text));
        planted
    }

    fn root(&self) -> std::path::PathBuf {
        self.0.path().join("the_project")
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn output(&self, line: &str) -> String {
        let ran = run(program(self.root()).args(line.split(' ')));
        assert_clean(line, ran.stdout + &ran.stderr)
    }

    /// The part of every absolute path that no name in the project holds.
    fn place(&self) -> &str {
        self.0.path().file_name().unwrap().to_str().unwrap()
    }

    /// Each tool with its example, and then with each probe for each argument that takes text.
    fn calls(&self) -> Vec<(String, Value)> {
        let names = [
            "Planted Flow",
            "Planted Rule",
            "Planted Example",
            "Planted App",
            "Steps",
            "password",
            "missing",
        ];
        let names = names.map(str::to_owned).to_vec();
        let paths: Vec<String> = paths().map(str::to_owned).collect();
        let texts: Vec<String> = documents().into_iter().map(|(_, text)| text).collect();
        let mut calls = Vec::new();
        for tool in run(program(self.root()).args(["tools", "--format", "json"])).json().as_array().unwrap() {
            let (name, mut example) = (tool["name"].as_str().unwrap(), tool["example"].clone());
            if name == "fetch_iiq_file" {
                example = json!({ "project": "the_project", "path": "build.xml" });
            }
            calls.push((name.to_owned(), example.clone()));
            for (argument, schema) in tool["input_schema"]["properties"].as_object().into_iter().flatten() {
                let probes = match argument.as_str() {
                    name if name.ends_with("xml") || name == "source" => &texts,
                    "path" => &paths,
                    _ => &names,
                };
                for probe in probes.iter().filter(|_| schema["type"].to_string().contains("string")) {
                    let mut arguments = example.clone();
                    arguments[argument] = json!(probe);
                    calls.extend([arguments, json!({ argument: probe })].map(|it| (name.to_owned(), it)));
                }
            }
        }
        calls
    }
}

#[track_caller]
fn assert_clean(source: &str, output: String) -> String {
    let leaks = output.to_ascii_lowercase();
    let around = |(at, _): (usize, _)| {
        &output[output.ceil_char_boundary(at.saturating_sub(100))..output.floor_char_boundary(at + 40)]
    };
    let leaks: Vec<&str> = leaks.match_indices(MARK).map(around).collect();
    assert!(leaks.is_empty(), "{source} shows {leaks:#?}");
    output
}

fn text_of(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { text_of(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn no_command_or_format_shows_a_secret() {
    let planted = Planted::new();
    let help = planted.output("check --help");
    let formats = help.split_once("--format").unwrap().1.split_once("possible values: ").unwrap().1;
    let formats: Vec<_> = formats.split_once(']').unwrap().0.split(", ").collect();
    assert!(formats.contains(&"sarif"), "{formats:?}");
    for reviews in ["", "[checks]\nliteral-secret = \"off\"\n"] {
        planted.write("iiq-ground.reviews.toml", reviews);
        let shown = planted.output("check --show all");
        assert_eq!(shown.contains("literal-secret]"), reviews.is_empty(), "{shown}");
        assert_has(
            &shown,
            &["held = \"*********\"", "put(\"Authorization\", \"Bearer \" + ", "`%%MARKUP%%`"],
        );
        for format in &formats {
            planted.output(&format!("check --show all --target dev --format {format}"));
        }
        // Alone, a file shows the lines of faults that others repeat.
        for path in paths() {
            planted.output(&format!("check --show all {path}"));
        }
        assert_has(&planted.output("check --diff"), &["+<!DOCTYPE", "no patch"]);
    }

    let lines = [
        "usages password",
        "usages held --format json",
        "upgrade --compare-iiq install",
        "status",
        "status --format json",
        "reference --out ../pages",
        "call search_iiq query=password max_results=200",
        "check --baseline known.txt --write-baseline --format json",
        "check --fix",
        "explain literal-secret",
        "tools",
        "init --client cursor",
        "dtd --out ../new.dtd --java missing",
        "demo ../other",
        "completions bash",
    ];
    lines.iter().for_each(|line| drop(planted.output(line)));
    let help = planted.output("--help");
    let is_run = |command: &&str| lines.iter().any(|line| line.starts_with(command));
    let commands =
        help.split_once("Commands:\n").unwrap().1.lines().map_while(|it| it.split_whitespace().next());
    let left: Vec<_> = commands.filter(|it| !is_run(it)).collect();
    assert_eq!(left, ["serve", "lsp", "hook", "help"]);

    assert_clean("the baseline", fs::read_to_string(planted.root().join("known.txt")).unwrap());
    let pages = assert_clean("the reference", text_of(&planted.0.path().join("pages")));
    assert!(pages.contains("Planted Example") && !pages.contains(planted.place()));
}

#[test]
fn no_editor_or_hook_is_shown_a_secret() {
    let planted = Planted::new();
    let mut editor =
        Editor::start(program(planted.root()).args(["--target", "dev"]), &planted.root(), json!({}));
    for (path, text) in documents() {
        planted.write("event.json", &json!({ "tool_input": { "file_path": path } }).to_string());
        let event = fs::File::open(planted.root().join("event.json")).unwrap();
        assert_clean(path, run(program(planted.root()).arg("hook").stdin(event)).stderr);
        for method in ["diagnostic", "documentSymbol"] {
            assert_clean(path, editor.ask(method, path, &text).to_string());
        }
        for (at, _) in text.match_indices("%%") {
            let marked = format!("{}{CURSOR}{}", &text[..at], &text[at..]);
            for method in ["hover", "completion", "signatureHelp", "definition"] {
                assert_clean(&format!("{method} in {path}"), editor.ask(method, path, &marked).to_string());
            }
        }
    }
    assert_clean("what was pushed", format!("{:?}", editor.unasked));
}

#[test]
fn no_tool_or_log_shows_a_secret() {
    let planted = Planted::new();
    let mut session = Session::start(program(planted.root()).args(["serve", "--target", "dev"]));
    for (tool, arguments) in planted.calls() {
        assert_clean(&format!("{tool} {arguments}"), session.call(&tool, arguments).to_string());
    }
    for guess in ["Zqx1", "Zqx2 Zqx3", "Zqx4", "Zqxg", "Zqxi", "Zqxj", "Zqxv", "ZqxB"] {
        let mut answer = |tool, argument: &str, guess: &str| {
            session.text(tool, json!({ argument: guess })).replace(guess, "")
        };
        for (tool, argument) in [("search_iiq", "query"), ("iiq_find_usages", "name")] {
            assert_eq!(answer(tool, argument, guess), answer(tool, argument, "Zqy1"), "{guess}");
        }
    }
    session.call("fetch_iiq_file", json!({ "project": "https://ada:Zqx1@host", "path": "a" }));
    assert_clean("the log", json!(session.finish()).to_string());
}

#[test]
fn no_page_of_the_deployment_shows_a_value_or_a_person() {
    for path in ["config/Settings.xml", "export/Settings.xml"] {
        let planted = Planted::new();
        planted.write(path, SETTINGS);
        let mut session = Session::start(program(planted.root()).args(["serve", "--target", "dev"]));
        let mut ask = |kind: &str, name: &str| {
            session.text("get_iiq_deployment", json!({ "kind": kind, "name": name }))
        };
        let quoted = |text: &str| text.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
        let mut pages = ask("", "");
        let kinds: Vec<_> =
            pages.lines().filter(|it| it.starts_with("- ")).map(|it| quoted(it).remove(0)).collect();
        for kind in &kinds {
            let list = ask(kind, "");
            pages.extend(quoted(&list).iter().map(|name| ask(kind, name)).chain([list.clone()]));
        }
        let pages = assert_clean(path, pages);
        assert_has(
            &pages,
            &[
                "`unit`",
                "`first`",
                "`String HOST`",
                "`approver`",
                "`owner`",
                "`recipient`",
                "`tenant`",
                "`%%NAME%%`",
            ],
        );
        for (kind, guess) in [("custom", "Named Zqxv"), ("", "Named Zqxv"), ("", "ZqxO")] {
            let wrong = guess.replace("Zqx", "Zqy");
            assert_eq!(ask(kind, guess).replace(guess, ""), ask(kind, &wrong).replace(&wrong, ""));
        }
    }
}

#[test]
fn no_answer_over_http_shows_a_path_of_the_server() {
    let planted = Planted::new();
    planted.write("export/damaged.zip", "not a zip");
    planted.write("install/WEB-INF/lib/damaged.jar", "not a jar");
    let hosted = Hosted::start(program(planted.root()).args(["serve", "--search-dir", "."]));
    assert_has(&hosted.call_status(&[]).body, &["the_project/install", "damaged.jar"]);
    for (tool, arguments) in planted.calls() {
        let answer = assert_clean(&tool, hosted.call(&[], &tool, arguments).body);
        assert!(!answer.contains(planted.place()), "{answer}");
    }
}

#[test]
fn an_export_is_searched_only_when_it_is_named() {
    let planted = Planted::new();
    let hits = |folder: &str| {
        let arguments = ["call", "search_iiq", "query=<Identity name", "--search-dir", folder];
        let answer = run(program(planted.root()).args(arguments)).json();
        answer["hits"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|hit| hit.to_string().contains("planted.xml"))
            .count()
    };
    assert_eq!((hits("."), hits("export")), (0, 1));
}
