//! Runs commands in a scratch folder, and checks that they leave no process behind.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

pub const OSHRUN: &str = env!("CARGO_BIN_EXE_oshrun");
pub const AFFINITY: &str = "grep Cpus_allowed_list /proc/self/status | cut -f2";

/// Lets a PE's script say `pmi COMMAND FIELDS...`, and find the answer in `$reply`.
const PRELUDE: &str = r#"
pmi() { echo "cmd=$*" >&"$PMI_FD"; read -r reply <&"$PMI_FD"; }
init() { pmi init pmi_version=1 pmi_subversion=1; }
pe=${PMI_RANK:-$PMIX_RANK}
"#;

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> Self {
        Self { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
    }

    /// The sorted lines of a job that succeeded.
    #[track_caller]
    pub fn lines(&self) -> Vec<&str> {
        assert_eq!(self.status, Some(0), "{self:?}");
        let mut lines: Vec<_> = self.stdout.lines().collect();
        lines.sort_unstable();
        lines
    }

    #[track_caller]
    pub fn assert_refused(&self, status: i32, words: &str) {
        let is_one_line = self.stderr.starts_with("oshrun: ") && self.stderr.lines().count() == 1;
        assert!(self.status == Some(status) && is_one_line && self.stderr.contains(words), "{self:?}");
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes an executable file. Another process does so, or a concurrent fork could keep it busy.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path().join(name);
        let mut tee =
            Command::new("tee").arg(&path).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        tee.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(tee.wait().unwrap().success());
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    /// Makes `./pe`, a bash script that can speak PMI.
    pub fn with_pe(script: &str) -> Self {
        let scratch = Self::new();
        scratch.write("pe", &format!("#!/bin/bash{PRELUDE}{script}\n"));
        scratch
    }

    /// A shell command, with oshrun on its PATH and nothing of a job or a site in its environment.
    pub fn command(&self, line: &str) -> Command {
        let folder = Path::new(OSHRUN).parent().unwrap().display();
        let mut command = Command::new("bash");
        command.args(["-c", line]).current_dir(self.path()).process_group(0).env_clear();
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command.env("HOME", self.path()).env("TMPDIR", self.path()).env("LC_ALL", "C");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.finish(self.command(line).spawn().unwrap())
    }

    /// Starts `line`, and returns once it has printed `n_lines`.
    pub fn start(&self, line: &str, n_lines: usize) -> Child {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        assert_eq!(read_lines(child.stdout.as_mut().unwrap(), n_lines).len(), n_lines);
        child
    }

    pub fn finish(&self, child: Child) -> Outcome {
        let output = child.wait_with_output().unwrap();
        self.assert_no_process_remains();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The job's processes are those that have this folder for a home.
    pub fn processes(&self) -> Vec<Pid> {
        let mark = format!("HOME={}\0", self.path().display());
        let is_ours = |pid: &i32| {
            fs::read(format!("/proc/{pid}/environ"))
                .is_ok_and(|all| String::from_utf8_lossy(&all).contains(&mark))
        };
        let pids =
            fs::read_dir("/proc").unwrap().flatten().filter_map(|e| e.file_name().to_str()?.parse().ok());
        pids.filter(is_ours).map(Pid::from_raw).collect()
    }

    pub fn assert_no_process_remains(&self) {
        eventually("every process ends", || self.processes().is_empty());
    }

    pub fn compile_mpi_hello(&self, compiler: &str) {
        self.write("hello.c", include_str!("mpi_hello.c"));
        let outcome = self.run(&format!("{compiler} -Wall -Wextra -Werror hello.c -o hello"));
        assert_eq!(outcome, Outcome::new(0, "", ""));
    }

    /// Runs `line` on the first of three hosts.
    pub fn on_cluster(&self, line: &str) -> String {
        self.write("job", &format!("#!/bin/bash\n{line}\n"));
        format!("exec '{}/../../tests/cluster' 3 ./job", env!("CARGO_MANIFEST_DIR"))
    }
}

/// Reads no further than the lines that it gives.
pub fn read_lines(source: impl std::io::Read, count: usize) -> Vec<String> {
    BufReader::with_capacity(1, source).lines().take(count).map(Result::unwrap).collect()
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "expected that {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id() as i32)
}

pub fn signal(child: &Child, signal: Signal) {
    kill(pid(child), signal).unwrap();
}

/// Runs a line in which `./pe` is `script`.
pub fn run(line: &str, script: &str) -> Outcome {
    Scratch::with_pe(script).run(line)
}
