//! Typed MCA parameters and their layered sources.
//!
//! [`parameters!`] declares each parameter once. [`Sources`] gathers what the user and the site
//! have set, and [`Sources::resolve`] checks it against the declarations.

mod declare;
mod error;
pub mod file;
mod foreign;
mod list;
mod parse;
mod resolve;
mod sources;
pub mod text;

pub use declare::{Kind, Param, Setting, Size, Switch, Value};
pub use error::Error;
pub use foreign::{is_foreign, is_foreign_component};
pub use list::ComponentList;
pub use resolve::{Resolved, Settings};
pub use sources::{Origin, Sources};

parameters! {
    /// The parameters that say where other parameters and the components are.
    pub struct Base, prefix "mca_base_" {
        /// Parameter files, separated by commas; the leftmost wins and `none` reads none. Empty
        /// means ~/.openmpi/mca-params.conf, then PREFIX/etc/openmpi-mca-params.conf.
        param_files: String = "", synonyms "mca_param_files";
        /// Tune files, separated by commas; `oshrun --tune` sets this.
        envar_file_prefix: String = "";
        /// Variables that oshrun gives to every PE, as in `A=1;B`.
        env_list: String = "";
        /// Folders to search for components, separated by colons, before PREFIX/lib/oshmem and
        /// ~/.openmpi/components.
        component_path: String = "", synonyms "mca_component_path";
    }
}
