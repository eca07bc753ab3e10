//! A directory in which the real oshmtt runs real scripts.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use oshmtt::results::{Run, TestResult, Verdict};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub struct Site(tempfile::TempDir);

impl Site {
    pub fn new() -> Self {
        let site = Self(tempfile::Builder::new().prefix("a site's ").tempdir().unwrap());
        fs::create_dir(site.path("t")).unwrap();
        site
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Another process makes the executable, or a fork by another test could keep it open and busy.
    pub fn script(&self, name: &str, body: &str) {
        let draft = format!("{name}.draft");
        self.write(&draft, format!("#!/bin/sh\nulimit -c 0\n{body}\n"));
        finish(self.command("install").args([&draft, name]), 0);
        fs::remove_file(self.path(&draft)).unwrap();
    }

    pub fn ini(&self, sections: &str) {
        self.write("a.ini", format!("[MTTDefaults]\n{sections}"));
    }

    /// Writes a file that runs the tests in `t/` with further `keys`, the first of them on line 6.
    pub fn suite(&self, keys: &str) {
        self.ini(&format!("[TestRun:t]\nplugin = OpenMPI\ncommand = launch.sh\ntest_dir = t\n{keys}"));
    }

    pub fn command(&self, program: &str) -> Command {
        let path = format!("{}:{FIXTURES}:{}", self.path("bin").display(), std::env::var("PATH").unwrap());
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("PATH", path);
        for variable in ["MTT_ARGS", "LMOD_CMD", "MODULES_CMD", "GIT_DIR", "GIT_INDEX_FILE"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn oshmtt(&self, flags: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_oshmtt"));
        command.args(flags);
        command
    }

    /// Runs `a.ini`, checks the exit status, and returns all that was printed.
    #[track_caller]
    pub fn run(&self, flags: &[&str], status: i32) -> String {
        finish(self.oshmtt(flags).arg("a.ini"), status)
    }

    #[track_caller]
    pub fn shell(&self, script: &str, status: i32) -> String {
        finish(self.command("sh").args(["-c", script]), status)
    }

    pub fn results(&self) -> Run {
        Run::load(&self.path("mttscratch")).unwrap()
    }

    pub fn test(&self, name: &str) -> TestResult {
        self.results().tests.into_iter().find(|test| test.name == name).unwrap_or_else(|| panic!("no {name}"))
    }

    #[track_caller]
    pub fn assert_verdict(&self, name: &str, verdict: Verdict, reason: &str) {
        let test = self.test(name);
        assert_eq!((test.verdict, test.reason.as_deref().unwrap_or("")), (verdict, reason), "{name}");
    }

    /// Whether any process is left of those whose PIDs are in the file `name`.
    pub fn any_alive(&self, name: &str) -> bool {
        self.read(name).lines().any(|pid| Path::new("/proc").join(pid).exists())
    }
}

#[track_caller]
pub fn finish(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}
