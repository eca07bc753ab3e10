//! oshmtt as its users run it.

mod causes;
mod convert;
mod files;
mod history;
mod limits;
mod matrix;
mod page;
mod plugins;
mod processes;
mod reports;
mod site;
mod verdicts;
