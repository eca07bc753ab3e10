use std::{io, path::PathBuf};

/// Why the settings cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("parameter {name} is {text:?} ({origin}), but must be {allowed}")]
    BadValue { name: String, text: String, origin: String, allowed: String },
    #[error("cannot read parameter file {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot merge the parameters' sources: {0}")]
    Merge(#[from] Box<config::ConfigError>),
}
