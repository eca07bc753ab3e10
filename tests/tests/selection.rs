//! Parameters, and the choice of components.

use oshmem_tests::{Program, isolated, prefix, run, tool};
use std::{fs, process::Command};

fn hello() -> Program {
    Program::new("programs/hello.c")
}

#[test]
fn no_flags_and_no_launcher_are_needed() {
    let hello = hello();
    run(&mut isolated(&hello.path)).is_clean().prints(&["1 PEs"]);
    for _ in 0..10 {
        hello.run(5, "", &[]).is_clean().prints(&["5 PEs, 5 of them"]);
    }
}

#[test]
fn a_one_host_job_loads_no_vendor_library() {
    let loaded = hello().run(2, "-x LD_DEBUG=files", &[]).has_status(0).says(&["mca_btl_vader.so"]).stderr;
    for library in ["libucp", "libfabric", "libportals", "libpmix", "libmpi"] {
        assert!(!loaded.contains(library), "{library}");
    }
}

#[test]
fn components_for_other_jobs_are_loaded_only_when_a_setting_may_want_them() {
    const SITE: &str =
        "-mca btl self,vader,tcp,openib -mca spml ^ikrit -mca btl_tcp_if_include lo -mca pml ob1";
    let hello = hello();
    let loaded = |flags: &str| {
        let files = hello.run(2, &format!("-x LD_DEBUG=files {flags}"), &[]).has_status(0).stderr;
        let names = ["btl_vader", "btl_tcp", "btl_portals4", "scoll_hier", "scoll_mpi"];
        names.map(|name| files.contains(&format!("mca_{name}.so")))
    };
    for flags in ["", "-x SHMEM_SYMMETRIC_SIZE=64M", "-mca oshmem_check 1", SITE] {
        assert_eq!(loaded(flags), [true, true, false, false, false], "{flags}");
    }
    for flags in ["-mca btl ^tcp", "-x SMA_OFI_PROVIDER=tcp", "-x SHMEM_INFO=1", "-x SHMEM_DEBUG=1"] {
        assert_eq!(loaded(flags), [true; 5], "{flags}");
    }
    assert_eq!(loaded("-mca scoll_hier_alltoall_limit 8"), [true, true, false, true, false]);
    hello.run(2, "-mca scoll_hier_alltoall_limit few", &[]).has_status(255).says_once(&["\"few\""]);
    hello.run(2, "-mca scoll_hier_alltoal_limit 8", &[]).says_once(&["mean scoll_hier_alltoall_limit?"]);

    // One PE loads them all, and the other does not. They must still agree.
    let path = hello.path.to_str().unwrap();
    let programs = [path, ":", "-np", "1", "env", "SMA_OFI_PROVIDER=tcp", path];
    let mut job = isolated(tool("oshrun"));
    run(job.env("EXPECTED_PES", "2").args(["-np", "1"]).args(programs)).is_clean().prints(&["2 PEs"]);
}

#[test]
fn names_of_other_software_pass_and_misspelt_ones_warn_once() {
    let hello = hello();
    hello
        .run(3, "-mca pml ob1 -mca btl sm,self,openib -mca btl_openib_if_include mlx5 -mca spml ikrit", &[])
        .is_clean();
    hello
        .run(3, "-mca btl_tcp_if_inclde lo", &[])
        .has_status(0)
        .says_once(&["did you mean btl_tcp_if_include?"]);
}

#[test]
fn what_cannot_be_done_is_one_error_with_the_alternatives() {
    let hello = hello();
    let cases: &[(&str, &[&str])] = &[
        (
            "-mca btl self,vadre",
            &["btl component vadre (named by command line) was not found", "self, tcp, vader"],
        ),
        ("-mca btl self", &["no selected BTL (self) reaches PE"]),
        ("-mca btl self,^tcp", &["parameter btl is \"self,^tcp\" (command line)"]),
        ("-mca spml ^yoda,ucx", &["no spml component can run"]),
        ("-mca scoll mpi", &["scoll component mpi", "the program has loaded no MPI"]),
        ("-mca btl_vader_flags 0x40", &["btl_vader_flags", "put (2)"]),
        ("-mca scoll_basic_barrier_alg fastest", &["scoll_basic_barrier_alg", "dissemination (3)"]),
        ("-x SHMEM_SYMMETRIC_SIZE=lots", &["(environment variable SHMEM_SYMMETRIC_SIZE)"]),
        ("-mca oshmem_progress_cpus first", &["oshmem_progress_cpus"]),
    ];
    for (flags, words) in cases {
        hello.run(3, flags, &[]).has_status(255).says_once(words);
    }
}

#[test]
fn pes_that_choose_differently_are_named() {
    let hello = hello();
    let second = [":", "-np", "1", "env", "OSHMEM_MCA_scoll=basic", hello.path.to_str().unwrap()];
    hello.run(1, "", &second).has_status(255).says_once(&["PE 0 chose spml yoda", "but PE 1 chose"]);
}

#[test]
fn verbosity_shows_each_answer_and_route() {
    hello().run(2, "-mca spml_base_verbose 10 -mca btl_base_verbose 10", &[]).has_status(0).says(&[
        "PE 0: spml yoda: ready",
        "PE 1: btl vader: ready",
        "PE 0: spml yoda: PE 1 heap: btl vader, key mapped; put direct, get direct, atomics direct",
        "PE 0: route to PE 1 statics: put mapped",
    ]);
}

#[test]
fn standard_variables_print_what_they_should() {
    let hello = hello();
    assert_eq!(hello.run(2, "-x SMA_VERSION=0", &[]).is_clean().stdout.matches("OpenSHMEM 1.6").count(), 1);
    let flags =
        "-x SHMEM_INFO=1 -x SHMEM_SYMMETRIC_SIZE=1.5G -x SMA_SYMMETRIC_SIZE=1M -x SHMEM_DISABLE_ASLR_CHECK=1";
    hello.run(2, flags, &[]).is_clean().prints(&[
        "Build: ",
        "spml yoda",
        "Heap: 1610612736 bytes",
        "btl_tcp_if_include = ",
    ]);
    hello.run(1, "-x SHMEM_DEBUG=1", &[]).has_status(0).says(&["PE 0: heap: "]);
}

#[test]
fn oshmem_info_is_readable_and_parsable() {
    let info = |arguments: &str| {
        run(isolated(tool("oshmem_info"))
            .env("OMPI_MCA_btl_sm_flags", "3")
            .args(arguments.split_whitespace()))
    };
    info("").is_clean().prints(&[
        "OpenSHMEM: 1.6",
        "vader",
        "(ready)",
        "(declined: the program has loaded no MPI",
    ]);
    info("--parsable --param btl sm").is_clean().prints(&[
        "mca:btl:vader:param:btl_vader_flags:value:3\nmca:btl:vader:param:btl_vader_flags:source:environment\n",
        "mca:btl:vader:param:btl_vader_single_copy_mechanism:enumerator:value:1:cma\n",
    ]);
    info("--parsable --all")
        .is_clean()
        .prints(&["mca:spml:yoda:version:\"component:", &format!("path:prefix:{}\n", prefix().display())]);
    info("--param btl nothing").has_status(1).says_once(&["there is no component btl nothing"]);
}

/// A folder that holds scoll `chatty`.
fn chatty(flags: &[&str]) -> tempfile::TempDir {
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-I"]).arg(prefix().join("include"));
    let built = Program::build(compiler, "programs/component.c", flags);
    fs::rename(&built.path, built.folder.path().join("mca_scoll_chatty.so")).unwrap();
    built.folder
}

#[test]
fn a_component_in_c_is_selected_and_broken_files_are_passed_over() {
    let (hello, good, old) = (hello(), chatty(&[]), chatty(&["-DVERSION=99"]));
    let whole = fs::read(good.path().join("mca_scoll_chatty.so")).unwrap();
    fs::write(old.path().join("mca_btl_cut.so"), &whole[..whole.len() / 2]).unwrap();
    fs::write(old.path().join("mca_btl_text.so"), "not a library".repeat(100)).unwrap();
    fs::write(old.path().join("mca_btl_tcp.so"), &whole).unwrap();
    let with = |folder: &tempfile::TempDir, flags: &str| {
        hello.run(3, &format!("-mca mca_base_component_path {} {flags}", folder.path().display()), &[])
    };

    let chosen =
        with(&good, "-mca scoll chatty,basic -mca scoll_chatty_word howdy -mca scoll_base_verbose 40");
    chosen.has_status(0).says(&["barrier on 3 PEs: scoll chatty, algorithm howdy"]);
    with(&good, "-mca scoll_base_verbose 10").has_status(0).says(&["scoll chatty: declined: nobody asked"]);
    assert!(!with(&good, "-x LD_DEBUG=files").has_status(0).stderr.contains("mca_scoll_chatty.so"));
    with(&old, "-mca btl self,tcp").is_clean();
    let reasons = [
        "mca_btl_cut.so is passed over",
        "mca_btl_text.so is passed over",
        "has no symbol oshmem_mca_btl_tcp",
    ];
    with(&old, "-mca btl_base_verbose 10").has_status(0).says(&reasons);
    with(&old, "-mca scoll chatty")
        .has_status(255)
        .says_once(&["it has ABI 99, and this library needs 1; rebuild it"]);
}

#[test]
fn of_files_with_one_name_the_first_that_loads_is_used_whether_or_not_it_is_on_demand() {
    let (hello, good, old) = (hello(), chatty(&[]), chatty(&["-DVERSION=99"]));
    let (ordinary, cut) = (chatty(&["-DALWAYS_LOADED"]), tempfile::tempdir().unwrap());
    fs::write(cut.path().join("mca_scoll_chatty.so"), "\x7fELF").unwrap();
    let with = |folders: [&tempfile::TempDir; 2], flags: &str| {
        let path = folders.map(|folder| folder.path().display().to_string()).join(":");
        hello.run(2, &format!("-mca mca_base_component_path {path} {flags}"), &[])
    };
    let loads_ordinary = |first| {
        let files = with([first, &ordinary], "-x LD_DEBUG=files").has_status(0).stderr;
        files.contains(ordinary.path().join("mca_scoll_chatty.so").to_str().unwrap())
    };
    assert_eq!([&good, &old].map(loads_ordinary), [false, true]);
    with([&old, &good], "-mca scoll chatty,basic").is_clean();
    with([&old, &cut], "-mca scoll chatty").has_status(255).says_once(&["it has ABI 99"]);
    assert!(!with([&good, &cut], "-mca scoll_base_verbose 10").has_status(0).stderr.contains("passed over"));
}
