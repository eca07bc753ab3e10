//! The command line.

use clap::{ArgAction, Parser};

/// The installation's folders, by name and by their path below the prefix.
pub const FOLDERS: [(&str, &str); 7] = [
    ("prefix", ""),
    ("bindir", "/bin"),
    ("libdir", "/lib"),
    ("incdir", "/include"),
    ("mandir", "/share/man"),
    ("pkglibdir", "/lib/oshmem"),
    ("sysconfdir", "/etc"),
];

/// Open MPI takes these long flags with one dash too.
const ONE_DASH: [&str; 9] =
    ["-mca", "-gmca", "-all", "-param", "-parsable", "-parseable", "-level", "-path", "-version"];

const EXAMPLES: &str = "Examples:
  oshmem_info                          the components, and whether each can run here
  oshmem_info --param btl tcp          one component's parameters
  oshmem_info --all --parsable         everything, for a script
  oshmem_info --mca btl_vader_flags 8 --param btl vader";

/// Shows this installation's components and parameters.
#[derive(Parser)]
#[command(name = "oshmem_info", disable_version_flag = true, after_help = EXAMPLES)]
pub struct Options {
    /// Show everything
    #[arg(short, long)]
    pub all: bool,
    /// Show the parameters of a framework's component; either may be `all`
    #[arg(long, alias = "params", num_args = 2, value_names = ["FRAMEWORK", "COMPONENT"], action = ArgAction::Append)]
    pub param: Vec<String>,
    /// Accepted for Open MPI's users; every parameter is shown at every level
    #[arg(short, long, value_parser = clap::value_parser!(u8).range(1..=9))]
    level: Option<u8>,
    /// Accepted for Open MPI's users; no parameter is hidden
    #[arg(long)]
    internal: bool,
    /// One fact to a line, with colons between its fields
    #[arg(long, alias = "parseable")]
    pub parsable: bool,
    /// The parameters' defaults and help, as the manual has them
    #[arg(long, conflicts_with = "parsable")]
    pub markdown: bool,
    /// Show the version
    #[arg(short = 'V', long)]
    pub version: bool,
    /// Show a folder
    #[arg(long, value_name = "NAME", value_parser = folder_names())]
    pub path: Vec<String>,
    /// Show how the library was built
    #[arg(short, long)]
    pub config: bool,
    /// Show the architecture
    #[arg(long)]
    pub arch: bool,
    /// Show this host's name
    #[arg(long)]
    pub hostname: bool,
    /// Set a parameter, as oshrun would
    #[arg(long, alias = "gmca", num_args = 2, value_names = ["NAME", "VALUE"], allow_hyphen_values = true, action = ArgAction::Append)]
    pub mca: Vec<String>,
}

fn folder_names() -> Vec<&'static str> {
    ["all"].into_iter().chain(FOLDERS.map(|(name, _)| name)).collect()
}

impl Options {
    pub fn of_process() -> Self {
        Self::parse_from(std::env::args_os().map(|word| match ONE_DASH.iter().find(|&&flag| word == flag) {
            Some(flag) => format!("-{flag}").into(),
            None => word,
        }))
    }

    /// Whether the components and the general facts are wanted.
    pub fn is_summary(&self) -> bool {
        let is_specific = self.version || self.config || self.arch || self.hostname;
        self.all || !is_specific && self.path.is_empty() && self.param.is_empty()
    }

    pub fn wants_folder(&self, name: &str) -> bool {
        self.all
            || self.is_summary() && name == "prefix"
            || self.path.iter().any(|path| path == name || path == "all")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn the_manual_and_the_completions_name_every_flag() {
        let manual = include_str!("../man/oshmem_info.1").replace("\\-", "-");
        for text in [
            &manual,
            include_str!("../completions/oshmem_info.bash"),
            include_str!("../completions/_oshmem_info"),
        ] {
            for flag in Options::command().get_arguments().filter_map(|flag| flag.get_long()).chain(["help"])
            {
                assert!(text.contains(&format!("--{flag}")), "--{flag} is not in {}", &text[..20]);
            }
        }
    }
}
