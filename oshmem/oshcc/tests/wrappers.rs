//! Runs the wrappers in an installation whose library has one function.

use std::process::Command;

const INSTALL: &str = r#"
mkdir -p p/bin p/include p/lib
cp "$OSHCC" p/bin/oshcc
for name in {osh,shmem}{cc,c++,cxx,CC,fort}; do [ -e p/bin/$name ] || ln -s oshcc p/bin/$name; done
echo 'int shmem_answer(void);' >p/include/shmem.h
echo 'int shmem_answer(void) { return 42; }' | cc -shared -fPIC -x c - -o p/lib/libshmem.so
printf '#include <shmem.h>\n#include <stdio.h>\nint main(void) { printf("%%d\\n", shmem_answer()); }\n' >main.c
PATH=$PWD/p/bin:$PATH
"#;

/// The output of `script`, with `P` for the installation's path.
fn run(script: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-ec", &format!("exec 2>&1{INSTALL}{script}")]).current_dir(scratch.path()).env_clear();
    bash.env("PATH", std::env::var_os("PATH").unwrap()).env("OSHCC", env!("CARGO_BIN_EXE_oshcc"));
    let output = bash.output().unwrap();
    let prefix = scratch.path().canonicalize().unwrap().join("p");
    let text = String::from_utf8_lossy(&output.stdout).replace(prefix.to_str().unwrap(), "P");
    assert!(output.status.success(), "{script}\n{text}");
    text.trim_end().to_owned()
}

#[test]
fn a_moved_installation_builds_programs_that_run() {
    let script = "mv p 'new, place'; ln -s 'new, place/bin/oshcc' oshcc; ./oshcc -Wall -Wextra -Werror main.c; ./a.out";
    assert_eq!(run(script), "42");
}

#[test]
fn the_name_chooses_the_compiler() {
    let compilers =
        run("for name in {osh,shmem}{cc,c++,cxx,CC,fort}; do $name --showme:command; done | xargs");
    assert_eq!(compilers, "cc c++ c++ c++ gfortran cc c++ c++ c++ gfortran");
}

#[test]
fn showme_answers() {
    const LINK: &str = "-LP/lib -Wl,-rpath,P/lib -lshmem";
    for (line, expected) in [
        ("oshcc --showme", format!("cc -IP/include {LINK}")),
        ("oshcc -O2 'a b.c' -show", format!("cc -O2 'a b.c' -IP/include {LINK}")),
        ("oshcc -showme a.o -Xlinker -E", format!("cc a.o -Xlinker -E -IP/include {LINK}")),
        ("oshcc -showme a.o -Xlinker -static", format!("cc a.o -Xlinker -static -IP/include {LINK}")),
        ("oshcc -showme -c a.c", "cc -c a.c -IP/include".into()),
        ("oshcc -showme -E -", "cc -E - -IP/include".into()),
        ("oshcc -showme -v", "cc -v".into()),
        ("oshcc --showme:link", LINK.into()),
        ("for t in incdirs libdirs libs; do oshcc -showme:$t; done", "P/include\nP/lib\nshmem".into()),
        ("oshfort --showme:compile", "-IP/include -fcray-pointer -fallow-argument-mismatch".into()),
        ("OSHMEM_FC=flang oshfort --showme:compile", "-IP/include".into()),
        ("OSHMEM_CC= SHMEM_CC='ccache gcc' SMA_CC=no OMPI_CC=no oshcc --showme:command", "ccache gcc".into()),
        (
            "OSHMEM_CPPFLAGS= OSHMEM_CFLAGS=-g OSHMEM_LDFLAGS=-Lx OSHMEM_LIBS=-ly oshcc -show",
            "cc -g -Lx -ly".into(),
        ),
    ] {
        assert_eq!(run(line), expected, "{line}");
    }
}

#[test]
fn failures_name_the_remedy() {
    for (line, words) in [
        ("OSHMEM_CXX=absent oshc++ main.c", "name another in OSHMEM_CXX"),
        ("OSHMEM_CC=oshcc oshcc main.c", "leads back to this wrapper"),
        ("OSHMEM_CFLAGS=\\\" oshcc main.c", "quote it as for a shell"),
        ("oshcc --showme:lnk", "use command, compile, link"),
    ] {
        assert!(run(&format!("! {line}")).contains(words), "{line}");
    }
}

#[test]
fn our_header_wins_over_open_mpis() {
    assert_eq!(run("OSHMEM_CC=mpicc.openmpi oshcc -Werror main.c; ./a.out"), "42");
    // The compiler ignores an -I for a system directory, as /usr/local/include is.
    let system =
        "mkdir p/include/oshmem; ln -s ../shmem.h p/include/oshmem; export C_INCLUDE_PATH=$PWD/p/include";
    assert_eq!(run(&format!("{system}; OSHMEM_CC=mpicc.openmpi oshcc -Werror main.c; ./a.out")), "42");
}

#[test]
fn autoconf_accepts_the_wrapper() {
    let script = "printf '%s\n' 'AC_INIT(a,1)' AC_PROG_CC AC_PROG_CPP 'AC_CHECK_HEADER(shmem.h)' \
            'AC_CHECK_FUNC(shmem_answer)' AC_OUTPUT >configure.ac
        autoconf; ./configure CC=oshcc | grep -e shmem -e 'we are cross'";
    let expected = "checking whether we are cross compiling... no\n\
                    checking for shmem.h... yes\nchecking for shmem_answer... yes";
    assert_eq!(run(script), expected);
}

#[test]
fn oshfort_compiles_cray_pointers_and_mismatched_arguments() {
    let script = "printf '      %s\n' 'real a(1), r' 'integer i' 'pointer (p, a)' 'call put(i)' 'call put(r)' end >old.f
        ! gfortran -c old.f 2>/dev/null; oshfort -w -c old.f; ls old.o";
    assert_eq!(run(script), "old.o");
}
