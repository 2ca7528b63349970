//! Which release's rules apply to a template or a schedule, and what the model of a template tells an editor.

use std::fs;

use analysis::{Analyzer, Members, Rank, analyze};
use deployment::{Document, Sources};

use crate::demo;

fn email(body: &str) -> Document {
    let signature = r#"<Signature><Inputs><Argument name="identity" type="Identity"/></Inputs></Signature>"#;
    document(&format!(r#"<EmailTemplate name="Mail">{signature}<Body>{body}</Body></EmailTemplate>"#))
}

fn document(object: &str) -> Document {
    let text = format!(
        r#"<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd"><sailpoint>{object}</sailpoint>"#
    );
    Document::from_bytes("Case.xml", text.as_bytes())
}

/// The worst finding, on the demo install with one more jar. Only the jar's name matters.
fn rank_with(jar: &str, document: &Document) -> Option<Rank> {
    let (folder, install) = (tempfile::tempdir().unwrap(), demo::repository().join("examples/demo/install"));
    let jar = folder.path().join(jar);
    fs::copy(install.join("WEB-INF/lib/logging-stubs.jar"), &jar).unwrap();
    let analyzer = Analyzer::new(Sources { iiq: Some(install), classpath: vec![jar], ..Sources::default() });
    analyze(&analyzer, document).diagnostics.iter().map(|it| it.rank()).max()
}

#[test]
fn a_template_is_read_by_the_velocity_on_the_classpath() {
    let jars = [
        "velocity-1.5.jar",
        "velocity-engine-core-2.0.jar",
        "velocity-engine-core-2.3.jar",
        "velocity-9.jar",
    ];
    let ranks = |body| jars.map(|jar| rank_with(jar, &email(body)));
    let (refuted, likely) = (Some(Rank::Refuted), Some(Rank::Likely));
    assert_eq!(ranks("$identity.name.substring(1 + 1)"), [refuted, None, None, Some(Rank::Unverifiable)]);
    assert_eq!(
        ranks("#foreach($it in [1]) #else none #end"),
        [refuted, refuted, None, Some(Rank::Unverifiable)]
    );
    assert_eq!(ranks(r#"#set($quote = "\"")"#), [None, refuted, refuted, likely]);
    assert_eq!(ranks("#foreach($it in [1]) $velocityCount #end"), [None, likely, likely, None]);
}

#[test]
fn a_schedule_is_read_by_the_quartz_on_the_classpath() {
    let expressions = "<CronExpressions><String>0 0/90 * * * ?</String></CronExpressions>";
    let schedule = document(&format!(r#"<TaskSchedule name="Often">{expressions}</TaskSchedule>"#));
    let ranks = ["quartz-2.2.3.jar", "quartz-2.3.2.jar", "quartz-9.jar"].map(|jar| rank_with(jar, &schedule));
    assert_eq!(ranks, [None, Some(Rank::Refuted), Some(Rank::Likely)]);
}

#[test]
fn the_model_has_the_names_in_scope_and_the_type_of_each_step() {
    let body = "#set($boss = $identity.manager) #foreach($link in $boss.links) $link.application #end done";
    let analysis = analyze(demo::snapshot(), &email(body));
    let [template] = &analysis.templates[..] else { panic!("the body is one template") };
    let at = |text| body.find(text).unwrap() as u32;
    let names = |text| template.names_at(at(text)).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    assert_eq!(names("#set"), ["identity", "spTools"]);
    assert_eq!(names("application"), ["boss", "foreach", "identity", "link", "spTools", "velocityCount"]);
    assert_eq!(names("done"), ["boss", "identity", "spTools"]);

    let application = template.value_at(at("application")).unwrap();
    assert_eq!(application.label(), "sailpoint.object.Application");
    assert!(Members::of(demo::snapshot()).property_names(application).contains(&"connector".to_owned()));
}

#[test]
fn a_template_past_a_limit_is_unverifiable() {
    let analysis = analyze(demo::snapshot(), &email(&"#if($identity)".repeat(1000)));
    let unread: Vec<_> = analysis.diagnostics.iter().filter_map(|it| it.why_unread()).collect();
    assert!(matches!(&unread[..], [why] if why.contains("over the limit of 64 levels")), "{unread:?}");
    assert_eq!(analysis.verdict(), syntax::Verdict::Unverifiable);
}
