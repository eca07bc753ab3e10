//! Running out of descriptors, memory, processes or disk gives one line, and leaves nothing behind.

use oshmem_tests::{Outcome, Program, isolated, prefix, run, tool};
use std::{fs, os::unix::fs::MetadataExt, process::Command};

const TRANSPORTS: [&str; 2] = ["", "-mca btl self,tcp"];

/// A program and a copy of the installation, in a folder that any user can reach.
struct Site(Program);

impl Site {
    fn new() -> Self {
        let site = Self(Program::new("programs/hello.c"));
        let script = r#"cp -r "$0"/lib . && install -D -t bin "$0"/bin/oshrun && chmod -R a+rX ."#;
        run(Command::new("sh").args(["-c", script]).arg(prefix()).current_dir(site.0.folder.path()))
            .is_clean();
        site
    }

    /// Runs `line`, in which `$job` starts three PEs.
    fn run(&self, flags: &str, line: &str) -> Outcome {
        let folder = self.0.folder.path();
        let mut command = isolated("sh");
        command
            .args(["-c", line])
            .env("job", format!("bin/oshrun -np 3 {flags} ./hello"))
            .current_dir(folder);
        let outcome = run(command.env("LD_LIBRARY_PATH", folder.join("lib")).env("HOME", folder));
        let is_of_job =
            |process: &fs::DirEntry| process.path().join("cwd").read_link().is_ok_and(|cwd| cwd == folder);
        assert_eq!(
            fs::read_dir("/proc").unwrap().flatten().filter(is_of_job).count(),
            0,
            "{line}: {outcome:#?}"
        );
        outcome
    }

    /// Raises `$n` until the job runs. Until then it must fail with one line that has one of `causes` in it.
    fn sweep(&self, values: impl Iterator<Item = u32> + Clone, line: &str, causes: &[&str]) {
        for flags in TRANSPORTS {
            let runs = |n: u32| {
                let outcome = self.run(flags, &format!("n={n}; {line}"));
                let is_explained = outcome.stderr.lines().count() == 1
                    && causes.iter().any(|cause| outcome.stderr.contains(cause));
                assert!(
                    outcome.status == Some(0) || matches!(outcome.status, Some(1 | 255)) && is_explained,
                    "{line} with {n} and {flags:?}: {outcome:#?}"
                );
                outcome.status == Some(0)
            };
            assert!(values.clone().position(runs) > Some(0), "{line} always ran, or never did");
        }
    }
}

#[test]
fn too_few_descriptors() {
    Site::new().sweep((8..200).step_by(4), "exec prlimit --nofile=$n $job", &["ulimit -n", "ulimit -Hn"]);
}

#[test]
fn a_program_that_uses_up_its_descriptors_is_not_told_that_a_peer_is_lost() {
    let outcome = Program::new("programs/endings.c").run(8, "prlimit --nofile=200", &["no_descriptors"]);
    outcome.has_status(255).says_once(&["PE 0: btl vader: cannot connect to PE 5", "raise ulimit -n"]);
}

#[test]
fn too_little_memory() {
    let site = Site::new();
    site.sweep((12..400).step_by(8), "exec prlimit --as=$((n << 20)) $job", &["ulimit -"]);
    site.sweep((1..100).step_by(4), "exec prlimit --data=$((n << 20)) $job", &["ulimit -d"]);
}

#[test]
fn too_few_processes() {
    // Root has no such limit. Another user's count starts afresh in a user namespace.
    let user = match fs::metadata("/proc/self").unwrap().uid() {
        0 => format!("setpriv --reuid {} --regid 65534 --clear-groups", 60_000 + std::process::id() % 4000),
        _ => "unshare --map-root-user".into(),
    };
    Site::new().sweep(
        1..40,
        &format!("exec {user} prlimit --nproc=$n $job"),
        &["Resource temporarily unavailable"],
    );
}

#[test]
fn a_full_disk_fails_oshmem_info() {
    let outcome = run(isolated("sh").args(["-c", r#""$0" --version >/dev/full"#]).arg(tool("oshmem_info")));
    outcome.has_status(1).says_once(&["cannot write the report: No space left"]);
}
