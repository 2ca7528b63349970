//! The settings that can be given on the command line, before or after the command.

use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Settings")]
pub(crate) struct Flags {
    /// The IdentityIQ install: its folder, its WEB-INF, identityiq.war or the vendor's zip [env: IIQ_HOME]
    #[arg(long, global = true, value_name = "PATH")]
    pub(crate) iiq: Option<PathBuf>,

    /// An install of another version, for schema differences; repeats
    #[arg(long, global = true, value_name = "PATH")]
    pub(crate) compare_iiq: Vec<PathBuf>,

    /// sailpoint.dtd, when it is not in the install [env: IIQ_DTD]
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) dtd: Option<PathBuf>,

    /// More jars, class folders or plugin zips; repeats [env: IIQ_CLASSPATH]
    #[arg(long, global = true, value_name = "PATH")]
    pub(crate) classpath: Vec<PathBuf>,

    /// More Javadoc, as a folder or jar; repeats [env: IIQ_JAVADOC]
    #[arg(long, global = true, value_name = "PATH")]
    pub(crate) javadoc: Vec<PathBuf>,

    /// The deployment's objects, as a console export or a folder; repeats [env: IIQ_EXPORT]
    #[arg(long, global = true, value_name = "PATH")]
    pub(crate) export: Vec<PathBuf>,

    /// The SSB environment whose tokens apply [env: SPTARGET]
    #[arg(long, global = true, value_name = "ENV")]
    pub(crate) target: Option<String>,

    /// The team's notes and patterns, instead of iiq-notes in the project [env: IIQ_NOTES]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) notes: Option<PathBuf>,

    /// Local code to search; repeats
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) search_dir: Vec<PathBuf>,

    /// The Java release that IdentityIQ runs on, such as 11; newer JDK members are then refuted
    #[arg(long, global = true, value_name = "NUMBER", value_parser = clap::value_parser!(u8).range(8..))]
    pub(crate) java_release: Option<u8>,

    /// The team's review overrides, instead of iiq-ground.reviews.toml beside the settings [env: IIQ_REVIEWS]
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) reviews: Option<PathBuf>,

    /// The settings file, instead of the nearest iiq-ground.toml [env: IIQ_GROUND_CONFIG]
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,
}
