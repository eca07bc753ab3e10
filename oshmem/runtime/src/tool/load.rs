//! Finds a tool or the reader of symbols: linked into the program, or beside the components.

use crate::Configuration;
use oshmem_tool::{
    Library, Provides,
    stack::{NoSymbols, Symbols},
};
use std::sync::OnceLock;

pub fn library(configuration: &Configuration, name: &str) -> Result<&'static Provides, String> {
    if let Some(library) = Library::linked(name) {
        return Ok(&library.provides);
    }
    let file = format!("tool_{name}.so");
    let path = (configuration.component_path.iter().map(|folder| folder.join(&file)))
        .find(|path| path.exists())
        .ok_or_else(|| format!("{file} is in no folder of components; install the library again"))?;
    let unusable = |error| format!("{} cannot be loaded: {error}", path.display());
    // SAFETY: the file is part of the installation, and is never unloaded. Its build is checked first.
    let library = unsafe {
        let loaded = Box::leak(Box::new(libloading::Library::new(&path).map_err(unusable)?));
        &**loaded.get::<*const Library>(format!("oshmem_tool_{name}")).map_err(unusable)?
    };
    if (library.build)() != Library::this_build() {
        return Err(format!("{} is of another build; install it with the library", path.display()));
    }
    Ok(&library.provides)
}

/// A message is worth more without names than not at all, so this cannot fail.
pub fn symbols(configuration: &Configuration) -> &'static dyn Symbols {
    static SYMBOLS: OnceLock<&dyn Symbols> = OnceLock::new();
    *SYMBOLS.get_or_init(|| match library(configuration, "symbols") {
        Ok(Provides::Symbols(open)) => open(),
        _ => &NoSymbols,
    })
}
