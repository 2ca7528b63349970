//! What the search tools may read, and how they reach GitLab and Redis.
//!
//! A settings file can arrive with a checkout, so it never says where the token goes: the GitLab and
//! Redis addresses come from the environment alone. And unless the user has named the file, it opens
//! nothing beyond its own folder, neither other folders nor GitLab projects.

use std::env;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use search::GitLabConfig;

use super::file::SettingsFile;
use super::variable;

pub(crate) const IIQ: &str = "iiq";
const GITLAB_URL: &str = "IID_MCP_GITLAB_URL";
const GITLAB_TOKEN: &str = "IID_MCP_GITLAB_TOKEN";
const REDIS_URL: &str = "IID_MCP_REDIS_URL";

pub(crate) struct SearchSettings {
    /// IdentityIQ first, then the `[products.<name>]` tables.
    pub(crate) products: Vec<Product>,
    /// Commands turn this on for a caller on this machine. Only such a one is told where folders lie, and
    /// gets the current project searched when nothing is configured.
    pub(crate) has_local_caller: bool,
}

#[derive(Clone)]
pub(crate) struct Product {
    pub(crate) name: String,
    pub(crate) folders: Vec<PathBuf>,
    /// GitLab project and group paths.
    pub(crate) scope: Vec<String>,
    /// The folder, or why there is none.
    pub(crate) patterns: Result<PathBuf, String>,
    /// Folders and scope entries in the settings file that were not obeyed, each with the reason.
    pub(crate) ignored: Vec<(String, String)>,
}

impl SearchSettings {
    /// `is_named` says that the user chose the file, so that it is trusted as a flag is.
    pub(super) fn resolve(
        flag_folders: &[PathBuf],
        file: Option<&SettingsFile>,
        is_named: bool,
    ) -> Result<Self> {
        let mut iiq = Product::new(IIQ);
        iiq.folders =
            flag_folders.iter().map(|path| existing_folder(path, "--search-dir")).collect::<Result<_>>()?;
        let mut products = vec![iiq];
        if let Some(file) = file {
            if flag_folders.is_empty() {
                products[0].folders = products[0].allowed_folders(file, "search_dir", is_named)?;
            }
            for (name, _) in file.texts("products") {
                products.push(Product::from_table(&name, file, is_named)?);
            }
        }
        Ok(Self { products, has_local_caller: false })
    }

    /// The instance that the scopes refer to, if any product has one.
    pub(crate) fn gitlab(&self) -> Result<Option<GitLabConfig>> {
        let Some(product) = self.products.iter().find(|product| !product.scope.is_empty()) else {
            return Ok(None);
        };
        let url = text(GITLAB_URL).with_context(|| {
            format!(
                "search_{} has a GitLab scope, so {GITLAB_URL} must be set; there is no default",
                product.name
            )
        })?;
        let defaults = GitLabConfig::new(url);
        let count = |name| anyhow::Ok(positive(name)?.map(TryInto::try_into).transpose()?);
        let memory_mb: Option<u32> = number("IID_MCP_MEMORY_MB", "0")?;
        Ok(Some(GitLabConfig {
            token: text(GITLAB_TOKEN).map(Into::into),
            redis_url: text(REDIS_URL).map(Into::into),
            searches_per_call: count("IID_MCP_SCOPE_MAX_CONCURRENT_SEARCHES")?
                .unwrap_or(defaults.searches_per_call),
            concurrent_calls: count("IID_MCP_MAX_CONCURRENT_SEARCH_CALLS")?
                .unwrap_or(defaults.concurrent_calls),
            memory_bytes: memory_mb.map_or(defaults.memory_bytes, |mb| (mb as usize).saturating_mul(1 << 20)),
            refresh: seconds("IID_MCP_REFRESH_SECONDS")?.unwrap_or(defaults.refresh),
            request_timeout: seconds("IID_MCP_GITLAB_TIMEOUT_SECONDS")?.unwrap_or(defaults.request_timeout),
            cache_ttl: seconds("IID_MCP_CACHE_TTL_SECONDS")?.unwrap_or(defaults.cache_ttl),
            cache_timeout: positive("IID_MCP_REDIS_TIMEOUT_MS")?
                .map_or(defaults.cache_timeout, |ms| Duration::from_millis(ms.get().into())),
            ..defaults
        }))
    }

    pub(crate) fn deadline(&self) -> Result<Option<Duration>> {
        seconds("IID_MCP_SEARCH_DEADLINE_SECONDS")
    }

    /// The `marked` project, else the enclosing Git checkout, else the working folder. Assistants start
    /// servers anywhere, so the home folder and those above it never count.
    pub(crate) fn default_folder(&self, marked: Option<&PathBuf>) -> Option<PathBuf> {
        let here = env::current_dir().ok().filter(|_| self.has_local_caller)?;
        let home = env::home_dir().and_then(|home| dunce::canonicalize(home).ok());
        let checkout = here.ancestors().find(|folder| folder.join(".git").exists());
        let candidates = marked.map(PathBuf::as_path).into_iter().chain(checkout).chain([here.as_path()]);
        candidates.filter_map(|folder| dunce::canonicalize(folder).ok()).find(|folder| {
            folder.parent().is_some() && !home.as_ref().is_some_and(|home| home.starts_with(folder))
        })
    }
}

impl Product {
    fn new(name: &str) -> Self {
        let scope = entries(&text(&scope_variable(name)).unwrap_or_default());
        let patterns = Err(format!("`products.{name}.patterns` is not set"));
        Self { name: name.to_owned(), folders: Vec::new(), scope, patterns, ignored: Vec::new() }
    }

    fn from_table(name: &str, file: &SettingsFile, is_named: bool) -> Result<Self> {
        let key = |key| format!("products.{name}.{key}");
        let mut product = Self::new(name);
        product.folders = product.allowed_folders(file, &key("search_dir"), is_named)?;
        if let Some((path, origin)) = file.paths(&key("patterns")).pop() {
            product.patterns =
                allowed_folder(file, &path, &origin, is_named)?.ok_or_else(|| distrust(&key("patterns")));
        }
        if product.scope.is_empty() {
            for (value, _) in file.texts(&key("scope")) {
                if is_named {
                    product.scope.extend(entries(&value));
                } else {
                    let remedy = format!("{}, or set {}", distrust(&key("scope")), scope_variable(name));
                    product.ignored.push((value, remedy));
                }
            }
        }
        Ok(product)
    }

    fn allowed_folders(&mut self, file: &SettingsFile, key: &str, is_named: bool) -> Result<Vec<PathBuf>> {
        let mut allowed = Vec::new();
        for ((path, origin), (value, _)) in file.paths(key).into_iter().zip(file.texts(key)) {
            match allowed_folder(file, &path, &origin, is_named)? {
                Some(folder) => allowed.push(folder),
                None => self.ignored.push((value, distrust(key))),
            }
        }
        Ok(allowed)
    }

    pub(crate) fn is_configured(&self) -> bool {
        !(self.folders.is_empty() && self.scope.is_empty() && self.ignored.is_empty())
    }
}

pub(crate) fn scope_variable(product: &str) -> String {
    format!("IID_MCP_{}_SCOPE", product.to_uppercase())
}

pub(super) fn distrust(key: &str) -> String {
    format!(
        "`{key}` reaches beyond the settings file's own folder; if you trust the file, name it with \
         --config or IIQ_GROUND_CONFIG"
    )
}

pub(super) fn allowed_folder(
    file: &SettingsFile,
    path: &Path,
    origin: &str,
    is_named: bool,
) -> Result<Option<PathBuf>> {
    let folder = existing_folder(path, origin)?;
    Ok((is_named || folder.starts_with(dunce::canonicalize(file.folder())?)).then_some(folder))
}

/// With links resolved, so that one cannot pass for a folder inside the project.
pub(super) fn existing_folder(path: &Path, origin: &str) -> Result<PathBuf> {
    if !path.is_dir() {
        let problem = if path.exists() { "is not a folder" } else { "does not exist" };
        bail!("{origin}: {} {problem}", path.display());
    }
    dunce::canonicalize(path).with_context(|| format!("{origin}: cannot reach {}", path.display()))
}

fn entries(list: &str) -> Vec<String> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(String::from).collect()
}

fn text(name: &str) -> Option<String> {
    variable(name).map(|value| value.to_string_lossy().trim().to_owned())
}

fn number<T: std::str::FromStr>(name: &str, least: &str) -> Result<Option<T>> {
    let parse = |value: String| {
        value.parse().ok().with_context(|| format!("{name} must be a whole number from {least} up"))
    };
    text(name).map(parse).transpose()
}

fn positive(name: &str) -> Result<Option<NonZeroU32>> {
    number(name, "1")
}

fn seconds(name: &str) -> Result<Option<Duration>> {
    Ok(positive(name)?.map(|seconds| Duration::from_secs(seconds.get().into())))
}
