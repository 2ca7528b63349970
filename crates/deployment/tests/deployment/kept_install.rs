//! What is kept of an install between runs gives the answers that reading it gives, and follows its changes.

use std::fs;

use deployment::api::is_called_by_vendor;
use deployment::{Snapshot, Sources};

use crate::fixture::{Fixture, demo_entries, entries, resolve, zip};
use crate::long_ago::write_long_ago;

fn write_edition(fixture: &Fixture, word: &str) {
    let workflow = format!(
        "<sailpoint><Workflow name='{word}'><Step action='call:{word}'><Arg name='{word}'/></Step>\
         <Step action='rule:{word}'/></Workflow></sailpoint>"
    );
    write_long_ago(&fixture.path("iiq"), "WEB-INF/config/0.xml", workflow.as_bytes());
    let jar = zip(&entries(&[(&format!("{word}/Thing.class"), "")]));
    write_long_ago(&fixture.path("iiq"), "WEB-INF/lib/0.jar", &jar);
}

fn large_install() -> Fixture {
    let fixture = Fixture::new();
    let write = |name: &str, bytes: &[u8]| drop(write_long_ago(&fixture.path("iiq"), name, bytes));
    demo_entries(|name| !name.starts_with("doc/")).iter().for_each(|(name, bytes)| write(name, bytes));
    let mut includes = String::new();
    for number in 0..30 {
        write(&format!("WEB-INF/config/{number}.xml"), format!("<Rule name='{number}'/>").as_bytes());
        write(&format!("WEB-INF/lib/{number}.jar"), &zip(&entries(&[("a.txt", "")])));
        includes += &format!("<ImportAction name='include' value='WEB-INF/config/{number}.xml'/>");
    }
    write("WEB-INF/config/init.xml", format!("<sailpoint>{includes}</sailpoint>").as_bytes());
    fixture
}

fn knows(fixture: &Fixture, word: &str) -> [bool; 5] {
    let snapshot = Snapshot::new(Sources { cache_dir: Some(fixture.path("cache")), ..fixture.sources() });
    [
        snapshot.classpath().has_package(word),
        resolve(&snapshot, "Workflow", word) == "Stock",
        is_called_by_vendor(&snapshot, word),
        snapshot.objects().vendor_keys("Step").contains(word),
        !snapshot.objects().naming("Rule", &[word]).is_empty(),
    ]
}

#[test]
fn a_later_run_answers_as_the_first_did_until_the_install_changes() {
    let fixture = large_install();
    for (present, absent) in [("first", "second"), ("second", "first")] {
        write_edition(&fixture, present);
        for _ in 0..2 {
            assert_eq!((knows(&fixture, present), knows(&fixture, absent)), ([true; 5], [false; 5]));
        }
        assert_eq!(fs::read_dir(fixture.path("cache")).unwrap().count(), 5);
    }
}

/// Each is long enough to be worth keeping.
fn write_large_files(fixture: &Fixture, length: u32) {
    let padding = " ".repeat(100_000);
    let write = |name: &str, text: String| {
        write_long_ago(&fixture.path("iiq"), name, (text + &padding).as_bytes());
    };
    let table = format!("create table spt_new (name varchar({length}));");
    write("WEB-INF/database/create_identityiq_tables-8.5.mysql", table);
    let registry = format!(
        "<RuleRegistry name='Rule Registry'><Templates><Rule type='New{length}'><Signature/></Rule></Templates>\
         </RuleRegistry>"
    );
    write("WEB-INF/config/rules.xml", registry);
    write("sailpoint.dtd", format!("<!ELEMENT sailpoint (New{length})*><!ELEMENT New{length} EMPTY>"));
}

#[test]
fn what_is_kept_of_one_large_file_follows_that_file() {
    let fixture = large_install();
    let snapshot = || Snapshot::new(Sources { cache_dir: Some(fixture.path("cache")), ..fixture.sources() });
    for length in [7, 70] {
        write_large_files(&fixture, length);
        for snapshot in [snapshot(), snapshot()] {
            let name = format!("New{length}");
            assert_eq!(snapshot.schema().column_length("spt_new", "name"), Some(length));
            assert!(snapshot.contracts().get(&name).is_some());
            assert!(snapshot.dtd().unwrap().element(&name).is_some());
        }
        assert_eq!(fs::read_dir(fixture.path("cache")).unwrap().count(), 3);
    }
    let cut_off = format!("<!ELEMENT sailpoint (Rule)*>{}", " ".repeat(100_000));
    write_long_ago(&fixture.path("iiq"), "sailpoint.dtd", cut_off.as_bytes());
    assert!(snapshot().dtd().is_none() && snapshot().dtd().is_none());
}
