//! Other people's builds, and jobs that are killed at any moment.

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use oshmem_tests::{Program, checkout, isolated, prefix, run, tool};
use std::{fs, process::Command, process::Stdio, time::Duration};

#[test]
fn a_moved_installation_serves_oshcc_pkg_config_and_cmake() {
    let folder = tempfile::tempdir().unwrap();
    run(Command::new("cp").arg("-a").arg(prefix()).arg(folder.path().join("moved"))).is_clean();
    for source in ["programs/hello.c", "c/check.h"] {
        run(Command::new("cp").arg(checkout().join("tests").join(source)).arg(folder.path())).is_clean();
    }
    let project = "cmake_minimum_required(VERSION 3.16)\nproject(hello C)\nfind_package(Shmem REQUIRED)\n\
                   add_executable(hello hello.c)\ntarget_link_libraries(hello Shmem::shmem)\n";
    fs::write(folder.path().join("CMakeLists.txt"), project).unwrap();
    for build in [
        "moved/bin/oshcc hello.c -o hello",
        "cc hello.c -o hello $(PKG_CONFIG_PATH=$PWD/moved/lib/pkgconfig pkg-config --cflags --libs shmem)",
        "cc hello.c -o hello -Imoved/include -Lmoved/lib -Wl,-rpath,$PWD/moved/lib -loshmem",
        "cmake -DCMAKE_PREFIX_PATH=$PWD/moved . && cmake --build .",
    ] {
        let script = format!("rm -f hello && {build} && ldd hello && moved/bin/oshrun -np 2 ./hello");
        run(isolated("sh").current_dir(&folder).args(["-c", &script]))
            .is_clean()
            .prints(&["/moved/lib/", "2 PEs"]);
    }
}

#[test]
fn the_library_works_from_inside_one_that_is_opened_and_closed() {
    let library = Program::build(Command::new(tool("oshcc")), "programs/heap_only.c", &["-shared", "-fPIC"]);
    let interpreter = Program::build(Command::new("cc"), "programs/plugin_user.c", &["-ldl"]);
    interpreter.run(3, "", &[library.path.to_str().unwrap()]).is_clean();
}

#[test]
fn a_library_that_was_loaded_by_a_relative_name_finds_its_components_from_any_folder() {
    let mut compiler = Command::new("cc");
    compiler.arg("-I").arg(prefix().join("include")).arg("-L").arg(prefix().join("lib"));
    let library = Program::build(compiler, "programs/heap_only.c", &["-shared", "-fPIC", "-lshmem"]);
    let interpreter = Program::build(Command::new("cc"), "programs/plugin_user.c", &["-ldl"]);
    run(isolated(&interpreter.path).arg(&library.path).current_dir(prefix()).env("LD_LIBRARY_PATH", "lib"))
        .is_clean();
}

fn processes_running(program: &Program) -> Vec<Pid> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let running =
        entries.filter(|entry| fs::read_link(entry.path().join("exe")).is_ok_and(|exe| exe == program.path));
    running.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw).collect()
}

/// `KILLS=200` makes more of them, and `--nocapture` shows the longest that a job outlived one.
#[test]
fn a_job_that_is_killed_at_any_moment_leaves_nothing() {
    let (program, mut random, mut longest) = (Program::new("c/soak.c"), 1u64, Duration::ZERO);
    for round in 0..std::env::var("KILLS").map_or(24, |count| count.parse().unwrap()) {
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let mut command = Command::new(tool("oshrun"));
        command
            .args(["-np", "4", "-mca", "btl", ["self,vader", "self,tcp"][round / 2 % 2]])
            .arg(&program.path);
        let mut oshrun = command
            .env("TMPDIR", program.folder.path())
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(Duration::from_micros((random >> 33) % 60_000));
        let pes = processes_running(&program);
        let victim = pes.get(random as usize % 4).filter(|_| round % 2 == 0).copied();
        let _ = kill(victim.unwrap_or(Pid::from_raw(oshrun.id() as i32)), Signal::SIGKILL);

        let killed = std::time::Instant::now();
        while oshrun.try_wait().unwrap().is_none() || !processes_running(&program).is_empty() {
            assert!(killed.elapsed() < Duration::from_secs(60), "round {round}: the job hangs");
            std::thread::sleep(Duration::from_millis(2));
        }
        longest = longest.max(killed.elapsed());
        assert_eq!(fs::read_dir(&program.folder).unwrap().count(), 1, "round {round}: a file is left");
    }
    println!("the longest ending took {longest:?}");
}
