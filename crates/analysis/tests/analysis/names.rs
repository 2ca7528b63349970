//! Names in scripts come from the table alone, and those that cannot be checked are accounted for.

use analysis::{Analyzer, analyze, names_in_script};
use deployment::facts::{CallPattern, NAMES, Parameter, Receiver};
use deployment::{BareScript, Document, Sources, UncheckedNames};

fn call_of(pattern: &CallPattern, method: &str) -> String {
    let argument = |parameter: &Parameter| match parameter {
        Parameter::Name => "\"sought\"".to_owned(),
        Parameter::Class => "Rule.class".to_owned(),
        Parameter::Text(text) => format!("{text:?}"),
        Parameter::Scope | Parameter::Any => "other".to_owned(),
    };
    let arguments = pattern.parameters.iter().map(argument).collect::<Vec<_>>().join(", ");
    match &pattern.receiver {
        Receiver::Any => format!("it.{method}({arguments});"),
        Receiver::New(class) => format!("new {}({arguments});", class.replace('$', ".")),
        Receiver::Instance { class, getter } => {
            let getter = getter.as_ref().map(|it| format!(".{it}()")).unwrap_or_default();
            format!("(({}) it){getter}.{method}({arguments});", class.replace('$', "."))
        }
    }
}

#[test]
fn every_row_of_calls_finds_its_name() {
    let analyzer = Analyzer::new(Sources::default());
    for pattern in NAMES.calls.iter().flat_map(|row| &row.at) {
        for script in pattern.methods.iter().map(|method| call_of(pattern, method)) {
            let analysis = analyze(&analyzer, &Document::script(&script, BareScript::default()));
            let names = names_in_script(&analyzer, &analysis.scripts[0]);
            assert_eq!(
                names.iter().map(|(_, span)| &script[span.range()]).collect::<Vec<_>>(),
                ["sought"],
                "{script}"
            );
        }
    }
}

#[test]
fn a_name_with_no_defining_object_is_no_finding_and_is_accounted_for() {
    let analyzer = Analyzer::new(Sources::default());
    let trigger = "<IdentityTrigger name='Mover' type='AttributeChange' attributeName='site'/>";
    let analysis = analyze(&analyzer, &Document::new("", trigger));
    let unchecked = UncheckedNames::Attributes("Identity".into());
    assert!(analysis.diagnostics.iter().all(|it| it.code != "unknown-attribute"));
    assert!(analyzer.status().unchecked_names.contains(&unchecked.to_string()));
    assert_eq!(Vec::from_iter(analysis.unchecked_names), [unchecked]);
}
