use syntax::suggest::{Lexicon, nearest, related};

const NAMES: [&str; 9] = [
    "getName",
    "getEmail",
    "getManager",
    "getLinks",
    "getDisplayName",
    "setName",
    "length",
    "description",
    "getId",
];

#[test]
fn finds_case_typos_words_and_abbreviations() {
    for (written, meant) in [
        ("getname", "getName"),
        ("lenght", "length"),
        ("getEmailAddress", "getEmail"),
        ("getNameDisplay", "getDisplayName"),
        ("get_display_name", "getDisplayName"),
        ("getAllLinks", "getLinks"),
        ("desc", "description"),
        ("getDispName", "getDisplayName"),
        ("isManager", "getManager"),
        ("getMManager", "getManager"),
    ] {
        assert_eq!(nearest(written, NAMES, 1), [meant], "{written}");
    }
}

#[test]
fn offers_nothing_for_an_unrelated_name() {
    for written in ["getAge", "frobnicate", "", "é"] {
        assert_eq!(nearest(written, NAMES, 3), [""; 0], "{written}");
    }
}

#[test]
fn a_name_for_another_thing_is_no_suggestion() {
    for (written, other) in [
        ("stripAccents", "strip"),
        ("getString", "toString"),
        ("getNativeId", "getId"),
        ("ObjectExporter", "Objects"),
        ("getManager", "getManagersEmail"),
        ("setOwner", "getOwner"),
        ("setAccountSelections", "getAccountSelection"),
        ("sysadmin", "spadmin"),
        ("AD Customization Rule", "HR Customization Rule"),
        ("Approval 1", "Approval 2"),
    ] {
        assert_eq!(nearest(written, [other], 1), [""; 0], "{written}");
    }
}

#[test]
fn ranks_and_leaves_out_repeats_and_the_name_itself() {
    let candidates = ["getDisplayName", "getNames", "getNames", "getName", "GetName"];
    assert_eq!(nearest("getName", candidates, 5), ["GetName", "getNames"]);
    assert_eq!(related("getName", candidates, 5), ["GetName", "getNames", "getDisplayName"]);
}

#[test]
fn huge_names_and_a_spent_budget_get_no_suggestion() {
    let long = "a".repeat(300);
    assert!(nearest(&long, [&long[1..]], 1).is_empty());
    let budget = syntax::suggest::Budget::default();
    let many = || std::iter::repeat_n("lenght", 1_000_000).chain(["length"]);
    assert_eq!(budget.nearest("lenght", many, 1), ["length"]);
    assert!(budget.nearest("lenght", || ["length"], 1).is_empty());
}

#[test]
fn a_large_lexicon_compares_few_names_and_finds_the_one_meant() {
    let series = (0..5_000).map(|number| format!("Acme Rule {number} Correlation"));
    let names: Lexicon = series.chain(["Payroll Feed Owner".to_owned()]).collect();
    for slip in ["Bayroll Feed Owner", "Payroll Fed Owner", "Payroll Feed Ownre", "Owner Payroll Feeds"] {
        let compared = names.around(slip);
        assert!(compared.len() < 200);
        assert_eq!(nearest(slip, compared, 1), ["Payroll Feed Owner"], "{slip}");
    }
}
