//! Other people's builds.

use oshmem_tests::{Outcome, Program, checkout, isolated, prefix, run, tool};
use std::{fs, path::Path, process::Command};

#[test]
fn a_moved_installation_serves_oshcc_pkg_config_and_cmake() {
    let folder = tempfile::tempdir().unwrap();
    run(Command::new("cp").arg("-a").arg(prefix()).arg(folder.path().join("moved"))).is_clean();
    for source in ["programs/hello.c", "c/check.h"] {
        run(Command::new("cp").arg(checkout().join("tests").join(source)).arg(folder.path())).is_clean();
    }
    let project = "cmake_minimum_required(VERSION 3.16)\nproject(hello C)\nfind_package(Shmem 0.1 REQUIRED)\n\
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

fn shell(folder: &Path, script: &str) -> Outcome {
    let mut bash = isolated("bash");
    bash.env("P", prefix()).env("TESTS", checkout().join("tests")).env_remove("LD_LIBRARY_PATH");
    run(bash.current_dir(folder).args(["-ec", script]))
}

#[test]
fn cmake_compares_versions() {
    let folder = tempfile::tempdir().unwrap();
    let exact = concat!(env!("CARGO_PKG_VERSION"), " EXACT");
    for (wanted, is_found) in
        [("", 1), ("0.0.1", 1), (exact, 1), ("0.1...<99", 1), ("99", 0), ("0.0.1 EXACT", 0), ("0...<0.1", 0)]
    {
        let project = format!(
            "cmake_minimum_required(VERSION 3.19)\nproject(p NONE)\nfind_package(Shmem {wanted} QUIET)\n\
             message(STATUS \"{wanted}: ${{Shmem_FOUND}}\")"
        );
        fs::write(folder.path().join("CMakeLists.txt"), project).unwrap();
        let outcome = shell(folder.path(), "rm -f CMakeCache.txt; cmake -DCMAKE_PREFIX_PATH=$P .");
        outcome.has_status(0).prints(&[&format!("{wanted}: {is_found}")]);
    }
}

#[test]
fn oshrun_supplies_the_library_only_to_a_program_that_cannot_find_it() {
    let folder = tempfile::tempdir().unwrap();
    let project = "cmake_minimum_required(VERSION 3.16)\nproject(hello C)\nfind_package(Shmem REQUIRED)\n\
                   add_executable(hello $ENV{TESTS}/programs/hello.c)\ninclude_directories($ENV{TESTS}/c)\n\
                   target_link_libraries(hello Shmem::shmem)\ninstall(TARGETS hello)\n";
    fs::write(folder.path().join("CMakeLists.txt"), project).unwrap();
    let build = "cmake -DCMAKE_PREFIX_PATH=$P -DCMAKE_INSTALL_PREFIX=$PWD . && make install";
    shell(folder.path(), build).is_clean();
    shell(folder.path(), "bin/hello").has_status(127).says(&["libshmem.so.1"]);
    for launcher in ["local", "hydra"] {
        let job = format!("OSHRUN_LAUNCHER={launcher} $P/bin/oshrun -np 2 env EXPECTED_PES=2 bin/hello");
        shell(folder.path(), &job).is_clean().prints(&["2 PEs"]);
    }
    let shown = shell(folder.path(), "$P/bin/oshrun -np 1 sh -c 'echo \"[$LD_LIBRARY_PATH]\"' ./hello");
    shown.is_clean().prints(&["[]"]);
}

fn linked_statically(source: &str) -> Program {
    Program::build(Command::new(tool("oshcc")), source, &["-static-libshmem"])
}

#[test]
fn a_program_with_the_archive_needs_no_installation() {
    let hello = linked_statically("programs/hello.c");
    assert!(!run(Command::new("ldd").arg(&hello.path)).is_clean().stdout.contains("shmem.so"));
    let mut hydra = isolated("mpiexec.mpich");
    hydra.env("EXPECTED_PES", "3").env("LD_DEBUG", "files").args(["-n", "3"]).arg(&hello.path);
    let outcome = run(&mut hydra).has_status(0).prints(&["3 PEs, 3 of them sharing memory"]);
    assert!(!outcome.stderr.contains("mca_"), "{}", outcome.stderr);
    hello.run(2, "-mca spml ucx", &[]).is_clean().prints(&["2 PEs"]);
}

#[test]
fn the_archive_behaves_as_the_shared_library_does() {
    for source in ["c/rma.c", "c/collectives.c", "c/threads.c"] {
        let program = linked_statically(source);
        for flags in ["", "-mca btl self,tcp"] {
            program.run(3, flags, &[]).is_clean();
        }
    }
    let profiler = checkout().join("tests/programs/profiler.c");
    let flags = ["-static-libshmem", profiler.to_str().unwrap()];
    let profiled = Program::build(Command::new(tool("oshcc")), "programs/yoda_faults.c", &flags);
    profiled.run(2, "", &[]).is_clean().prints(&["barriers 1, quiets 0, gets 1, atomics 0"]);
}

#[test]
fn oshcc_says_which_static_links_cannot_work() {
    let folder = tempfile::tempdir().unwrap();
    let oshcc =
        |flags| shell(folder.path(), &format!("$P/bin/oshcc {flags} -I$TESTS/c $TESTS/programs/hello.c"));
    oshcc("-static").has_status(1).says_once(&["-static cannot work", "use -static-libshmem"]);
    oshcc("-static-libshmem -shared").has_status(1).says_once(&["is for programs"]);
    oshcc("-static -static-libshmem -c").is_clean();
}

#[test]
fn the_module_file_finds_its_installation_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let script = "mkdir oshmem-rs && ln -s $P/share/modulefiles/oshmem-rs/* oshmem-rs
        . /usr/share/lmod/lmod/init/bash
        module use $PWD && module load oshmem-rs
        [ $(command -v oshrun) -ef $P/bin/oshrun ] && pkg-config --exists shmem && echo loaded
        module unload oshmem-rs && echo \"root: [$OSHMEM_RS_ROOT]\"";
    shell(folder.path(), &format!("HOME=$PWD; {script}")).is_clean().prints(&["loaded", "root: []"]);
}

#[test]
fn the_installed_manuals_links_lead_somewhere() {
    let root = prefix().join("share/doc/oshmem-rs");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain([root.join("README.md")]).filter(|page| page.extension() == Some("md".as_ref())) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn the_rpm_has_the_projects_version() {
    let spec = fs::read_to_string(checkout().join("packaging/oshmem-rs.spec")).unwrap();
    let version = spec.lines().find_map(|line| line.strip_prefix("Version:"));
    assert_eq!(version.map(str::trim), Some(env!("CARGO_PKG_VERSION")));
}
