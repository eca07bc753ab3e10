//! What the runtime is to its components: it selects them, serves them, and passes on their records.

pub mod records;
pub mod selection;
pub mod services;
pub mod spml_services;
