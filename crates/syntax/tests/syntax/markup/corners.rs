//! Unusual files, each with the verdict of the JDK's validating parser. `tools/oracles/dtd` re-checks them.

use syntax::dtd::Dtd;
use syntax::{text, xml};

const DOCTYPE: &str = "<!DOCTYPE Rule PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>";

/// Whether a file decodes, is well-formed, has a DOCTYPE and is valid.
pub fn accepts(dtd: &Dtd, bytes: &[u8]) -> bool {
    text::decode_xml(bytes).is_ok_and(|decoded| {
        xml::parse(&decoded.text).is_ok_and(|tree| tree.doctype().is_some() && dtd.validate(&tree).is_empty())
    })
}

pub fn corners() -> Vec<(Vec<u8>, bool)> {
    let documents =
        DOCUMENTS.iter().map(|&(text, verdict)| (text.replace('@', DOCTYPE).into_bytes(), verdict));
    documents.chain(encodings()).collect()
}

/// `@` stands for the DOCTYPE.
const DOCUMENTS: &[(&str, bool)] = &[
    ("@<Rule/>", true),
    ("<Rule/>", false),
    ("\n@<Rule/>", true),
    ("@@<Rule/>", false),
    ("<!DOCTYPE Rule><Rule/>", false),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd'><Rule/>", true),
    ("<!DOCTYPE Rule PUBLIC 'sailpoint.dtd'><Rule/>", false),
    ("<!DOCTYPE Rule PUBLIC 'a{b' 'sailpoint.dtd'><Rule/>", false),
    ("<!DOCTYPE Rule SYSTEM 'sail\u{1}point.dtd'><Rule/>", false),
    ("<!doctype Rule SYSTEM 'sailpoint.dtd'><Rule/>", false),
    ("<?xml\nversion = '1.0'\n?>@<Rule/>", true),
    ("<?xml version='1.1'?>@<Rule/>", true),
    ("<?xml version='2.0'?>@<Rule/>", false),
    ("<?xml encoding='UTF-8'?>@<Rule/>", false),
    ("<?xml version='1.0'encoding='UTF-8'?>@<Rule/>", false),
    ("<?xml version='1.0'?><?xml version='1.0'?>@<Rule/>", false),
    ("<?xml\u{FEFF} version='1.0'?>@<Rule/>", false),
    ("<?XML version='1.0'?>@<Rule/>", false),
    ("\n<?xml version='1.0'?>@<Rule/>", false),
    ("\u{FEFF}\u{FEFF}@<Rule/>", false),
    ("<?xml version='1.0' standalone='maybe'?>@<Rule/>", false),
    ("<?xml version='1.0' standalone='no'?>@<Rule> </Rule>", true),
    ("<?xml version='1.0' standalone='yes'?>@<Rule><Source> </Source></Rule>", true),
    ("<?xml version='1.0' standalone='yes'?>@<Rule> </Rule>", false),
    ("<?xml-stylesheet href='a'?>@<Rule/><!-- end --><?pi?>", true),
    ("@<Rule><?pi'x'?></Rule>", false),
    ("@<Rule type=' BuildMap\n'/>", true),
    ("@<Rule type='BuildMap&#10;'/>", false),
    ("@<Rule xmlns='urn:x'/>", false),
    ("@<Rule xmlns=''/>", false),
    ("@<Rule xmlns:xml='http://www.w3.org/XML/1998/namespace'/>", false),
    ("@<Rule :name='x'/>", false),
    ("@<Rule></:Rule>", false),
    ("@<Rule>&#10;</Rule>", true),
    ("@<Rule>\u{A0}</Rule>", false),
    ("@<Rule><![CDATA[]]></Rule>", false),
    ("@<Rule><Owner><null></null></Owner></Rule>", true),
    ("@<Rule><Owner><null> </null></Owner></Rule>", false),
    ("@<Rule><Owner><null><!-- --></null></Owner></Rule>", false),
    ("@<Rule><Source>&#xD800;</Source></Rule>", false),
    ("@<Rule><Source>&#X41;</Source></Rule>", false),
    ("@<Rule><Source>&#x1F600;\u{7F}\u{85}</Source></Rule>", true),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd' [<!ENTITY s '<Source>a</Source>'>]><Rule>&s;&s;</Rule>", true),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd' [<!ENTITY s '<Source>'>]><Rule>&s;</Source></Rule>", false),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd' [<!ENTITY t 'BuildMap'>]><Rule type='&t;'/>", true),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd' [<!ENTITY t '&t;'>]><Rule name='&t;'/>", false),
    ("<!DOCTYPE Rule SYSTEM 'sailpoint.dtd' [<!ATTLIST Rule colour CDATA #IMPLIED>]><Rule colour=''/>", true),
    ("<!DOCTYPE a [<!ELEMENT a EMPTY>]><a/>", true),
];

fn encodings() -> Vec<(Vec<u8>, bool)> {
    let head = |label: &str| format!("<?xml version='1.0' encoding='{label}'?>{DOCTYPE}<Rule name='");
    let bytes = |bom: &[u8], label, name: &[u8]| [bom, head(label).as_bytes(), name, b"'/>"].concat();
    let wide = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let utf16 = |bom: &str, label| wide(format!("{bom}{}é'/>", head(label)));
    vec![
        (bytes(b"", "utf-8", "é".as_bytes()), true),
        (bytes(b"\xEF\xBB\xBF", "UTF-8", b""), true),
        (bytes(b"\xEF\xBB\xBF", "ISO-8859-1", b"\xE9"), true),
        (bytes(b"", "UTF-8", b"\xE9"), false),
        (bytes(b"", "UTF-8", b"\xED\xA0\x80"), false),
        (bytes(b"", "UTF8", b"\xE9"), true),
        (bytes(b"", "ISO-8859-1", b"\x81\xE9"), true),
        (bytes(b"", "ISO-8859-15", b"\xA4"), true),
        (bytes(b"", "windows-1252", b"\x80\x81"), true),
        (bytes(b"", "Cp1252", b"\x80"), true),
        (bytes(b"", "Shift_JIS", b"\x82\xA0"), true),
        (bytes(b"", "US-ASCII", b"e"), true),
        (bytes(b"", "US-ASCII", b"\xE9"), false),
        (bytes(b"", "UTF-16", b""), false),
        (bytes(b"", "ANSI", b""), false),
        (utf16("\u{FEFF}", "UTF-16"), true),
        (utf16("\u{FEFF}", "UTF-16LE"), true),
        (utf16("\u{FEFF}", "UTF-16BE"), false),
        (utf16("\u{FEFF}", "UTF-8"), false),
        (utf16("", "UTF-16"), true),
        (wide(format!("\u{FEFF}{DOCTYPE}<Rule/>")), true),
        (wide(format!("{DOCTYPE}<Rule/>")), false),
    ]
}
