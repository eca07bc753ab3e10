//! The files that users write: INI files and `test_parameters.conf`.

pub mod conf;
pub mod file;
pub mod ini;
pub mod interpolate;
pub mod keys;
pub mod size;
pub mod title;
