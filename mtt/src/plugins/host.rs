//! Plugins that only look at the host: AlreadyInstalled and DefaultProfile.

use anyhow::{Result, ensure};

use crate::input::keys::Keys;
use crate::process::Ending;
use crate::run::work::{Plugin, Work};

const PROFILE: [(&str, &str); 6] = [
    ("kernelName", "-s"),
    ("nodeName", "-n"),
    ("kernelRelease", "-r"),
    ("kernelVersion", "-v"),
    ("machineName", "-m"),
    ("processorType", "-p"),
];

struct AlreadyInstalled(Option<String>);

pub fn already_installed(keys: &mut Keys) -> Box<dyn Plugin> {
    Box::new(AlreadyInstalled(keys.word("exec")))
}

impl Plugin for AlreadyInstalled {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let Some(program) = &self.0 else { return Ok(()) };
        let job = work.job(["sh", "-c", "command -v -- \"$0\"", program], &std::env::current_dir()?);
        ensure!(
            work.execute(&job).ending == Ending::Exited(0),
            "{program} is not on PATH; add its directory"
        );
        Ok(())
    }
}

/// The flags for `uname`.
struct Profile(Vec<&'static str>);

pub fn profile(keys: &mut Keys) -> Box<dyn Plugin> {
    let wanted = PROFILE.into_iter().filter(|(key, _)| keys.flag(key).unwrap_or(true));
    Box::new(Profile(wanted.map(|(_, flag)| flag).collect()))
}

impl Plugin for Profile {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        work.succeed(&work.job(["uname"].iter().chain(&self.0), work.session.scratch())).map(drop)
    }
}
