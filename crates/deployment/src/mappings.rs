//! Hibernate mappings: the properties of each persistent class, with their columns and lengths.

use std::sync::OnceLock;

use files::File;
use java::Classpath;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::text::decode_xml;
use syntax::xml::{self, Element};

const FOLDER: &str = "sailpoint/object";
const ENDING: &str = ".hbm.xml";
/// Real mappings take a few kilobytes, and include at most two levels deep.
const MAX_MAPPING_BYTES: usize = 4 << 20;
const MAX_INCLUDES: usize = 64;
/// Hibernate's length for a string column that states none.
const DEFAULT_LENGTH: u32 = 255;
const CLASS_ELEMENTS: [&str; 4] = ["class", "subclass", "joined-subclass", "union-subclass"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassMapping {
    /// The simple name.
    pub class: SmolStr,
    /// As stated, or else made from the class's name; without the `spt_` that IdentityIQ adds.
    pub table: SmolStr,
    /// Inherited ones too.
    pub properties: Vec<MappedProperty>,
    /// False when only a part was read, such as the extended attributes. Absence then proves nothing.
    pub complete: bool,
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MappedProperty {
    /// The members of a component are dotted.
    pub name: SmolStr,
    pub kind: PropertyKind,
    /// As stated, or else made from the name. None for a collection.
    pub column: Option<SmolStr>,
    /// The most characters that it stores. None for anything but a bounded string.
    pub length: Option<u32>,
    /// A slot for an extended attribute, numbered or named.
    pub extended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    /// With its Hibernate type, where one is stated.
    Value(Option<SmolStr>),
    Component,
    /// With the simple name of the class referred to, where one is stated.
    ToOne(Option<SmolStr>),
    /// With the simple name of the elements' class, when they are objects.
    ToMany(Option<SmolStr>),
}

impl ClassMapping {
    pub fn property(&self, name: &str) -> Option<&MappedProperty> {
        self.properties.iter().find(|property| property.name == name)
    }
}

/// Each file is read when a class in it is first asked for.
pub struct Mappings {
    /// By file name without its ending.
    files: FxHashMap<SmolStr, MappingFile>,
}

struct MappingFile {
    file: File,
    classes: OnceLock<files::Result<Vec<ClassMapping>>>,
}

impl Mappings {
    /// A file hides its namesakes later on the classpath.
    pub(super) fn on(classpath: &Classpath) -> Self {
        let mut files = FxHashMap::default();
        for file in classpath.resources_in(FOLDER) {
            if let Some(stem) = file.name().strip_suffix(ENDING).map(SmolStr::new) {
                files.entry(stem).or_insert(MappingFile { file, classes: OnceLock::new() });
            }
        }
        Self { files }
    }

    /// The mapping of a class, by its simple or qualified name.
    pub fn class(&self, name: &str) -> Option<&ClassMapping> {
        let name = java::simple_name_of(name);
        let in_file = |stem: &str| self.classes_in(stem).iter().find(|mapping| mapping.class == name);
        let anywhere = || self.classes().find(|mapping| mapping.class == name && mapping.complete);
        in_file(name).or_else(anywhere).or_else(|| in_file(&format!("{name}Extended")))
    }

    /// Every mapping, in no order. The extended attributes of a class also appear as an incomplete one.
    pub(crate) fn classes(&self) -> impl Iterator<Item = &ClassMapping> {
        self.files.keys().flat_map(|stem| self.classes_in(stem))
    }

    /// The other classes of a mapping's file that are stored in its table.
    pub(crate) fn sharing_table_with<'a>(
        &'a self,
        mapping: &'a ClassMapping,
    ) -> impl Iterator<Item = &'a ClassMapping> {
        self.classes_in(&mapping.class)
            .iter()
            .filter(|it| it.table == mapping.table && it.class != mapping.class)
    }

    /// The files that could not be read, by path.
    pub(crate) fn problems(&self) -> Vec<&files::Error> {
        let mut problems: Vec<_> =
            self.files.iter().filter_map(|(stem, file)| self.load(stem, file).as_ref().err()).collect();
        problems.sort_by_key(|problem| &problem.path);
        problems
    }

    fn classes_in(&self, stem: &str) -> &[ClassMapping] {
        self.files.get(stem).and_then(|file| self.load(stem, file).as_deref().ok()).unwrap_or_default()
    }

    fn load<'a>(&self, stem: &str, mapping: &'a MappingFile) -> &'a files::Result<Vec<ClassMapping>> {
        mapping.classes.get_or_init(|| {
            let (body, whole) = self.with_includes(&mapping.file)?;
            // A fragment has no root of its own.
            let wrapped = format!("<mapping>{body}</mapping>");
            let tree = xml::parse(&wrapped).map_err(|error| files::Error::new(&mapping.file, error))?;
            let source = mapping.file.to_string();
            let classes =
                tree.root().descendants().filter(|element| CLASS_ELEMENTS.contains(&element.name()));
            let mut mappings: Vec<_> =
                classes.filter_map(|class| class_mapping(class, whole, &source)).collect();
            if let (true, Some(class)) = (mappings.is_empty(), stem.strip_suffix("Extended")) {
                let properties = properties(tree.root(), "");
                mappings.push(ClassMapping {
                    class: class.into(),
                    table: snake_case(class),
                    properties,
                    complete: false,
                    source,
                });
            }
            Ok(mappings)
        })
    }

    /// The file's elements with its entities filled in from other mappings, and whether all were there.
    /// An entity's address is never followed: only its last part is looked up among the mapping files.
    fn with_includes(&self, file: &File) -> files::Result<(String, bool)> {
        let text = read_without_comments(file)?;
        let (prolog, body) = text.split_at(text.find("<hibernate-mapping").unwrap_or(0));
        let entities: Vec<_> = prolog.split("<!ENTITY").skip(1).filter_map(entity).collect();
        let (mut body, mut whole) = (body.to_owned(), true);
        for _ in 0..MAX_INCLUDES {
            let Some((reference, stem)) = entities.iter().find(|(reference, _)| body.contains(reference))
            else {
                return Ok((body, whole));
            };
            let included =
                self.files.get(*stem).map(|included| read_without_comments(&included.file)).transpose()?;
            whole &= included.is_some();
            let included = included.unwrap_or_default();
            if body.len() + included.len() * body.matches(reference).count() > MAX_MAPPING_BYTES {
                break;
            }
            body = body.replace(reference, &included);
        }
        Err(files::Error::new(file, "its entities include each other without end"))
    }
}

/// Also without the XML declaration, which cannot stand inside another document.
fn read_without_comments(file: &File) -> files::Result<String> {
    let bytes = file.read_at_most(MAX_MAPPING_BYTES as u64)?;
    let text = decode_xml(&bytes).map_or_else(|error| error.text, |decoded| decoded.text);
    let text = text
        .strip_prefix("<?xml")
        .and_then(|rest| rest.split_once("?>"))
        .map_or(text.as_str(), |(_, rest)| rest);
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, (_, after))) =
        rest.split_once("<!--").and_then(|(before, comment)| Some((before, comment.split_once("-->")?)))
    {
        kept += before;
        rest = after;
    }
    Ok(kept + rest)
}

/// From ` Name SYSTEM "classpath://sailpoint/object/File.hbm.xml">`, the pair `&Name;` and `File`.
fn entity(declaration: &str) -> Option<(String, &str)> {
    let name = declaration.split_whitespace().next()?;
    let file = declaration.split(['"', '\'']).nth(1)?.rsplit('/').next()?;
    Some((format!("&{name};"), file.strip_suffix(ENDING).unwrap_or(file)))
}

fn class_mapping(element: Element<'_>, whole: bool, source: &str) -> Option<ClassMapping> {
    let name_of =
        |class: Element<'_>| class.attribute("name").map(|name| SmolStr::new(java::simple_name_of(name)));
    let lineage: Vec<_> = [element]
        .into_iter()
        .chain(element.ancestors())
        .filter(|class| CLASS_ELEMENTS.contains(&class.name()))
        .collect();
    let table_owner = lineage.iter().copied().find(|class| class.name() != "subclass").unwrap_or(element);
    Some(ClassMapping {
        class: name_of(element)?,
        table: table_owner
            .attribute("table")
            .map(snake_case)
            .or_else(|| Some(snake_case(&name_of(table_owner)?)))?,
        properties: lineage.iter().rev().flat_map(|&class| properties(class, "")).collect(),
        complete: whole && lineage.iter().all(|class| class.attribute("extends").is_none()),
        source: source.to_owned(),
    })
}

fn properties(parent: Element<'_>, prefix: &str) -> Vec<MappedProperty> {
    let mut found = Vec::new();
    for element in parent.children() {
        if matches!(element.name(), "natural-id" | "properties" | "join") {
            found.extend(properties(element, prefix));
        } else if let Some(property) = property(element, prefix) {
            let members = (property.kind == PropertyKind::Component)
                .then(|| properties(element, &format!("{}.", property.name)));
            found.push(property);
            found.extend(members.into_iter().flatten());
        }
    }
    found
}

fn property(element: Element<'_>, prefix: &str) -> Option<MappedProperty> {
    let name = element.attribute("name")?;
    let class_of = |element: Element<'_>| {
        element.attribute("class").map(|class| SmolStr::new(java::simple_name_of(class)))
    };
    let stated_type = element.attribute("type").or_else(|| element.child("type")?.attribute("name"));
    let kind = match element.name() {
        "id" | "property" | "version" | "timestamp" => PropertyKind::Value(stated_type.map(SmolStr::new)),
        "component" => PropertyKind::Component,
        "many-to-one" | "one-to-one" | "any" => PropertyKind::ToOne(class_of(element)),
        "array" | "bag" | "idbag" | "list" | "map" | "primitive-array" | "set" => PropertyKind::ToMany(
            element.child("one-to-many").or_else(|| element.child("many-to-many")).and_then(class_of),
        ),
        _ => return None,
    };
    let column = element.child("column");
    let stated_column = element.attribute("column").or_else(|| column?.attribute("name"));
    let stated_length =
        element.attribute("length").or_else(|| column?.attribute("length")).map(|length| length.parse().ok());
    let is_string = matches!(stated_type, Some("string" | "java.lang.String"));
    // Without a type, only the Java class knows whether it is a string; `sql-type` overrides any length.
    let length = stated_length.unwrap_or(is_string.then_some(DEFAULT_LENGTH)).filter(|_| {
        matches!(kind, PropertyKind::Value(_))
            && (is_string || stated_type.is_none())
            && column.is_none_or(|column| column.attribute("sql-type").is_none())
    });
    let is_numbered = name.starts_with("extended") && name.ends_with(|c: char| c.is_ascii_digit());
    Some(MappedProperty {
        name: format!("{prefix}{name}").into(),
        column: matches!(kind, PropertyKind::Value(_) | PropertyKind::ToOne(_))
            .then(|| snake_case(stated_column.unwrap_or(name))),
        length,
        extended: is_numbered
            || element.attribute("access").is_some_and(|access| access.contains("ExtendedProperty")),
        kind,
    })
}

/// Hibernate's improved naming: an underscore goes before a capital that stands between small letters.
pub(super) fn snake_case(name: &str) -> SmolStr {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let is_small =
            |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|letter| letter.is_lowercase());
        if letter.is_uppercase() && is_small(at.checked_sub(1)) && is_small(Some(at + 1)) {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake.into()
}
