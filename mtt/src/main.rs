use std::process::ExitCode;

use oshmtt::cli::Cli;
use oshmtt::process::{interrupt, keeper};

fn main() -> ExitCode {
    if std::env::args_os().next().is_some_and(|name| name == keeper::NAME) {
        return keeper::main().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    match Cli::from_environment().and_then(|cli| oshmtt::run(&cli)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => interrupt::received().map_or(ExitCode::FAILURE, |signal| ExitCode::from(128 + signal)),
        Err(error) => {
            eprintln!("oshmtt: {error:#}");
            ExitCode::from(2)
        }
    }
}
