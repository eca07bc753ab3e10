//! Other people's builds.

use oshmem_tests::{Program, checkout, isolated, prefix, run, tool};
use std::{fs, process::Command};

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
