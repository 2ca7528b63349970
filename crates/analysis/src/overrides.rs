//! A team's changes to the reviews: checks turned off or rated otherwise, and banned classes and methods.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use deployment::Snapshot;
use deployment::api::{Standing, Uncertainty, nearest_classes, standing_of};
use files::File;
use java::MemberKind;
use serde::Deserialize;
use syntax::suggest::nearest;
use syntax::text::{LineIndex, decode_plain};
use toml::Spanned;

use crate::finding::{Rating, Ruleset, Severity};

const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Debug, Default)]
pub struct Overrides {
    /// None when there is no such file, and the bundled ratings stand.
    pub file: Option<PathBuf>,
    /// By code. None turns the check off.
    pub checks: BTreeMap<&'static str, Option<Severity>>,
    pub bans: Vec<Ban>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ban {
    /// With its package.
    pub class: String,
    /// None bans the whole class.
    pub method: Option<String>,
    pub reason: String,
    pub severity: Option<Severity>,
    pub ruleset: Option<Ruleset>,
    #[serde(skip)]
    line: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(default)]
    checks: BTreeMap<Spanned<String>, Spanned<toml::Value>>,
    #[serde(default)]
    banned: Vec<Spanned<Ban>>,
}

/// A byte offset, and what is wrong there.
type Mistake = (usize, String);

impl Overrides {
    /// The name under which the file is found beside the settings.
    pub const FILE_NAME: &str = "iiq-ground.reviews.toml";

    /// `reviews` are the codes that can be overridden.
    pub(crate) fn read_for(reviews: &[&'static str], path: &Path) -> Result<Self, String> {
        let bytes = match File::on_disk(path).read_at_most(MAX_FILE_BYTES) {
            Ok(bytes) => bytes,
            Err(error) if error.is_missing() => return Ok(Self::default()),
            Err(error) => return Err(error.to_string()),
        };
        let text = match &bytes[..] {
            [] => String::new(),
            bytes => decode_plain(bytes).map_err(|error| format!("{}: {error}", path.display()))?.text,
        };
        let overrides = Self::parse(&text, reviews).map_err(|(offset, problem)| {
            format!("{}:{}: {problem}", path.display(), LineIndex::new(&text).position(offset as u32).line)
        })?;
        Ok(Self { file: Some(path.to_owned()), ..overrides })
    }

    fn parse(text: &str, reviews: &[&'static str]) -> Result<Self, Mistake> {
        let written: Written = toml::from_str(text)
            .map_err(|error| (error.span().map_or(0, |span| span.start), error.message().to_owned()))?;
        let checks =
            written.checks.iter().map(|(code, level)| Ok((known_code(code, reviews)?, severity(level)?)));
        let checks = checks.collect::<Result<_, Mistake>>()?;
        let lines = LineIndex::new(text);
        let bans =
            written.banned.into_iter().map(|ban| well_formed(ban, &lines)).collect::<Result<_, _>>()?;
        Ok(Self { file: None, checks, bans })
    }

    /// A sentence for each ban that names what the classpath lacks. Such a ban stops no command, since one
    /// file may serve several versions of IdentityIQ.
    pub(crate) fn idle_bans(&self, snapshot: &Snapshot) -> Vec<String> {
        let file = self.file.as_deref().and_then(Path::file_name).unwrap_or_default().display();
        let sentence = |ban: &Ban| {
            let (missing, near) = ban.unknown_name(snapshot)?;
            let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            Some(format!(
                "{file}:{}: this ban names {missing}, which is not on the classpath{hint}",
                ban.line
            ))
        };
        self.bans.iter().filter_map(sentence).collect()
    }

    /// None when the check is off.
    pub(crate) fn rating_of(&self, code: &str, bundled: Rating) -> Option<Rating> {
        let severity = self.checks.get(code).copied().unwrap_or(Some(bundled.severity))?;
        Some(Rating { severity, ..bundled })
    }
}

impl Ban {
    /// What is missing, and the nearest name. Where absence cannot be proved, only a near miss counts.
    fn unknown_name(&self, snapshot: &Snapshot) -> Option<(String, Option<String>)> {
        let classpath = snapshot.classpath();
        let nearest_class = || nearest_classes(snapshot, &self.class).into_iter().next();
        let missing_class = |near| (format!("the class `{}`", self.class), near);
        let class = match standing_of(snapshot, &self.class) {
            Standing::Found(class) => class,
            Standing::Missing => return Some(missing_class(nearest_class())),
            Standing::Uncertain(Uncertainty::IncompleteClasspath)
                if classpath.has_package(java::package_of(&self.class)) =>
            {
                return Some(missing_class(Some(nearest_class()?)));
            }
            Standing::Uncertain(_) => return None,
        };
        let method = self.method.as_deref()?;
        let found = classpath.methods(class, method);
        // A ban on a class covers the calls on its subtypes.
        if found.is_found()
            || !classpath.subtypes_with(&class.name, MemberKind::Method, method).items.is_empty()
        {
            return None;
        }
        let methods = classpath.all_methods(class);
        let near =
            nearest(method, methods.iter().map(|it| it.member.name.as_str()), 1).pop().map(str::to_owned);
        (found.is_absent() || near.is_some()).then(|| (format!("the method `{}.{method}`", self.class), near))
    }
}

fn known_code(code: &Spanned<String>, reviews: &[&'static str]) -> Result<&'static str, Mistake> {
    let codes = || reviews.iter().copied();
    codes().find(|known| known == code.get_ref()).ok_or_else(|| {
        let hint = match nearest(code.get_ref(), codes(), 1).first() {
            Some(near) => format!("did you mean `{near}`?"),
            None => "only reviews can be overridden, and the checks that gate cannot".to_owned(),
        };
        (code.span().start, format!("`{code}` is not a review check; {hint}"))
    })
}

fn severity(level: &Spanned<toml::Value>) -> Result<Option<Severity>, Mistake> {
    let word = level.get_ref().as_str();
    let severity = Severity::ALL.into_iter().find(|severity| Some(severity.as_str()) == word);
    if severity.is_none() && word != Some("off") {
        return Err((level.span().start, r#"a check is set to "off", "low", "medium" or "high""#.to_owned()));
    }
    Ok(severity)
}

/// A ban that could never match would be no ban, and nobody would notice.
fn well_formed(ban: Spanned<Ban>, lines: &LineIndex<'_>) -> Result<Ban, Mistake> {
    let is_name =
        |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    let (offset, ban) = (ban.span().start, ban.into_inner());
    let names_a_class =
        ban.class.rsplit_once('.').is_some_and(|(_, last)| last.starts_with(char::is_uppercase));
    let problem = if !names_a_class || !ban.class.split('.').all(is_name) {
        r#"this ban's `class` must be one class with its package, such as "java.lang.Thread""#
    } else if !ban.method.as_deref().is_none_or(is_name) {
        r#"this ban's `method` must be a bare name, such as "sleep""#
    } else if ban.reason.trim().is_empty() {
        "this ban's `reason` is empty, and it is all that a developer is told"
    } else {
        return Ok(Ban { line: lines.position(offset as u32).line, ..ban });
    };
    Err((offset, problem.to_owned()))
}
