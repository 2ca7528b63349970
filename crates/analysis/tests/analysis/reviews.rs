//! What the pages of the reviews cannot show: no install, comments, overrides, masking and flags.

use std::fs;
use std::path::Path;

use analysis::{Analysis, Analyzer, Severity, Stage, analyze, checks, robustness_flags};
use deployment::{BareScript, Document, Grounding, Sources};
use syntax::Verdict;
use syntax::text::LineIndex;

use crate::demo;
use crate::pages::{block, document};

fn script(source: &str) -> Document {
    Document::script(source, BareScript::default())
}

fn review_codes(analysis: &Analysis<'_>) -> Vec<&'static str> {
    analysis.findings_of(Stage::Reviews).map(|finding| finding.code).collect()
}

#[test]
fn reviews_need_no_install() {
    let ungrounded = Analyzer::new(Sources { reviews: Some(demo::optional_reviews()), ..Sources::default() });
    let needs_more = ["deprecated-api", "enum-equals-string", "banned-api"];
    let mut differences = Vec::new();
    for review in checks::all().filter(|review| review.rating.is_some() && !needs_more.contains(&review.code))
    {
        let page =
            fs::read_to_string(demo::repository().join(format!("docs/checks/{}.md", review.code))).unwrap();
        for block in block::parse(&page).iter().filter(|block| block.is_checked()) {
            let found = review_codes(&analyze(&ungrounded, &document(block, &block.text, Path::new(""))));
            if found.iter().filter(|&&code| code == review.code).count() != block.markers().len() {
                differences.push((review.code, block.line));
            }
        }
    }
    assert_eq!(differences, []);
}

#[test]
fn a_script_may_evaluate_the_names_of_its_own_variables() {
    let codes =
        |name: &str| review_codes(&analyze(demo::snapshot(), &script(&format!("n = {name}; eval(n);"))));
    assert_eq!(codes("this.variables[0]"), [""; 0]);
    assert_eq!(codes("formulas[0]"), ["dynamic-eval"]);
}

#[test]
fn a_comment_silences_its_line_or_the_next() {
    let codes = |source: &str| review_codes(&analyze(demo::snapshot(), &script(source)));
    let (ignore, sleep) = ("// iiq-ground: ignore blocking-sleep", "Thread.sleep(5000);");
    let stacked =
        format!("{ignore}\r\n/* iiq-ground: ignore console-output */\r\n{sleep} System.out.println();");
    let listed = format!(
        "// iiq-ground: ignore console-output, blocking-sleep (meant)\n{sleep} System.out.println();"
    );
    for silenced in [format!("{sleep} {ignore}"), format!("  {ignore}\r{sleep}"), stacked, listed] {
        assert_eq!(codes(&silenced), [""; 0], "{silenced}");
    }
    for heard in [
        format!("{ignore}\n\n{sleep}"),
        format!("log.debug(1); {ignore}\n{sleep}"),
        format!("{sleep} // iiq-ground: ignore blocking"),
        format!("{sleep} log.debug(\"{ignore}\");"),
    ] {
        assert_eq!(codes(&heard), ["blocking-sleep"], "{heard}");
    }
}

#[test]
fn a_comment_works_in_xml() {
    let entry = r#"<entry key="password" value="tr0mbone"/>"#;
    let text = format!(
        "<sailpoint><Custom name='c'><Attributes><Map>\n<!-- iiq-ground: ignore literal-secret -->\n{entry}\n{entry}\n\
         </Map></Attributes></Custom><Rule name='r'>\n<Source><![CDATA[// iiq-ground: ignore blocking-sleep\n\
         Thread.sleep(5000);]]></Source></Rule></sailpoint>"
    );
    let analysis = analyze(demo::snapshot(), &Document::new("", &text));
    let lines =
        analysis.findings_of(Stage::Reviews).map(|it| LineIndex::new(&text).position(it.span.start).line);
    assert_eq!(lines.collect::<Vec<_>>(), [4]);
}

#[test]
fn a_silenced_refutation_is_never_confirmed() {
    let verdict = |source| analyze(demo::snapshot(), &script(source)).verdict();
    assert_eq!(verdict("\"a\".lenght();"), Verdict::Refuted);
    assert_eq!(verdict("\"a\".lenght(); // iiq-ground: ignore unknown-method"), Verdict::Unverifiable);
}

#[test]
fn a_secret_that_a_token_supplies_is_not_literal() {
    let project = tempfile::tempdir().unwrap();
    fs::create_dir(project.path().join("config")).unwrap();
    fs::write(project.path().join("dev.target.properties"), "%%DB%%=tr0mbone\n").unwrap();
    let snapshot = Analyzer::new(Sources { project: vec![project.path().to_owned()], ..Sources::default() });
    let text = r#"<Rule name="r"><Source>String password = "%%DB%%";</Source></Rule>"#;
    let analysis = analyze(&snapshot, &Document::new(project.path().join("config/Rule.xml"), text));
    assert!(analysis.scripts[0].source.text.contains("tr0mbone"));
    assert_eq!(review_codes(&analysis), [""; 0]);
}

#[test]
fn overrides_follow_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("team.toml");
    let grounding = Grounding::new(Sources { reviews: Some(path.clone()), ..Sources::default() });
    let mut analyzer = std::sync::Arc::new(Analyzer::on(grounding.current()));
    let mut severity = || {
        analyzer = analyzer.following(grounding.refresh());
        let analysis = analyze(&analyzer, &script("System.out.println();"));
        analysis.diagnostics.iter().find_map(|finding| finding.rating).map(|rating| rating.severity)
    };
    assert_eq!(severity(), None);
    for (text, expected) in [
        ("\u{feff}[checks]\r\nconsole-output = 'high'\r\n", Some(Severity::High)),
        ("[checks]\nconsole-output = 'off'", None),
        ("[checks]\nconsole-output = 'broken'", None),
        ("[checks]\nconsole-output = 'low'", Some(Severity::Low)),
        ("", None),
    ] {
        fs::write(&path, text).unwrap();
        assert_eq!(severity(), expected, "{text}");
    }
}

#[test]
fn a_mistake_in_the_overrides_has_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("team.toml");
    for (text, expected) in [
        (
            "[checks]\nconsole-ouptut = 'off'",
            ":2: `console-ouptut` is not a review check; did you mean `console-output`?",
        ),
        ("[checks]\n\nsyntax-error = 'off'", ":3: `syntax-error` is not a review check"),
        ("[checks]\nconsole-output = false", ":2: a check is set to"),
        ("\n[check]", ":2: unknown field `check`"),
        ("\n[[banned]]\nclass = 'java.lang.Thread'", ":2: missing field `reason`"),
        ("\n[[banned]]\nclass = 'Thread'\nreason = 'r'", ":2: this ban's `class`"),
        ("[[banned]]\nclass = 'a.B'\nmethod = 'run()'\nreason = 'r'", ":1: this ban's `method`"),
        ("[checks]\n[checks", ":2: "),
    ] {
        fs::write(&path, text).unwrap();
        let error = analysis::Overrides::read(&path).unwrap_err();
        assert!(error.contains(&format!("team.toml{expected}")), "{error}");
    }
}

#[test]
fn flags_name_what_a_script_risks() {
    let flags = |source| {
        let analysis = analyze(demo::snapshot(), &script(source));
        robustness_flags(demo::snapshot(), &analysis.scripts[0])
            .into_iter()
            .map(|flag| flag.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        flags("log.debug(1); for (o : all) context.getObjects(Link.class, o);"),
        ["no_exception_handling", "search_in_loop"]
    );
    assert_eq!(flags("try { log.debug(1); } catch (e) { throw e; }"), [""; 0]);
}

#[test]
fn long_chains_are_reviewed() {
    let branches = "if (a == 1) return 1; else ".repeat(5000);
    let sum = " + \"x\"".repeat(5000);
    let source = format!(
        "int f(a) {{ {branches} return 2; }} c.executeQuery(\"a = '\" + a{sum}); log.debug(password{sum});"
    );
    assert!(review_codes(&analyze(demo::snapshot(), &script(&source))).contains(&"logged-secret"));
}
