//! oshmtt as its users run it.

mod causes;
mod files;
mod matrix;
mod plugins;
mod processes;
mod reports;
mod site;
mod verdicts;
