//! The exports, the headers and the profiling interface.

use oshmem_tests::{Program, checkout, prefix, run, tool};
use std::{collections::BTreeSet, fs, process::Command};

fn exports(library: &str) -> BTreeSet<String> {
    let listing =
        run(Command::new("nm").args(["-D", "--defined-only", "-j"]).arg(prefix().join(library))).is_clean();
    listing.stdout.lines().map(String::from).collect()
}

#[test]
fn the_library_exports_every_routine_with_a_twin_and_nothing_else() {
    let (exports, list) =
        (exports("lib/libshmem.so"), fs::read_to_string(checkout().join("tests/symbols-c.tsv")).unwrap());
    let listed: Vec<_> =
        list.lines().skip(1).filter_map(|line| line.split_once('\t')).map(|(name, _)| name).collect();
    assert!(listed.len() >= 1788);
    for name in listed {
        assert!(exports.contains(name) && exports.contains(&format!("p{name}")), "{name}");
    }
    let table: BTreeSet<_> = oshmem_api_table::table::all()
        .flat_map(|shape| shape.routines())
        .map(|routine| routine.name)
        .collect();
    // Fortran's names end in an underscore.
    for name in exports.iter().filter(|name| !name.ends_with('_')) {
        assert!(table.contains(name) || table.contains(&name[1..]), "{name} is exported by accident");
        assert!(!name.starts_with("shmem_") || exports.contains(&format!("p{name}")), "{name} has no twin");
    }
}

#[test]
fn each_component_exports_one_function() {
    for file in fs::read_dir(prefix().join("lib/oshmem")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert_eq!(
            exports(&format!("lib/oshmem/{name}")),
            [format!("oshmem_{}", name.trim_end_matches(".so"))].into()
        );
    }
}

#[test]
fn generated_files_have_not_drifted() {
    let component_header = ("oshmem/component.h".to_owned(), mca_registry::c_header());
    for (name, text) in oshmem_api_table::headers::all().into_iter().chain([component_header]) {
        let committed = fs::read_to_string(checkout().join("oshmem/capi/include").join(&name)).unwrap();
        assert!(committed == text, "{name} has drifted; run `make generate`");
    }
    // A machine may lack some components, so each section that it has is compared.
    let committed = fs::read_to_string(checkout().join("docs/parameters.md")).unwrap();
    for section in run(Command::new(tool("oshmem_info")).arg("--markdown")).is_clean().stdout.split("\n## ") {
        assert!(
            committed.split("\n## ").any(|known| known == section),
            "run `make generate` for:\n{section}"
        );
    }
}

#[test]
fn headers_compile_cleanly_in_every_dialect_and_leave_names_alone() {
    let dialects =
        [("oshcc", "c", "c99"), ("oshcc", "c", "c11"), ("oshc++", "c++", "c++11"), ("oshCC", "c++", "c++20")];
    for (wrapper, language, standard) in dialects {
        let mut compiler = Command::new(tool(wrapper));
        compiler.args(["-x", language, &format!("-std={standard}"), "-pedantic", "-Wshadow", "-Wundef"]);
        run(&mut Command::new(&Program::build(compiler, "programs/headers.c", &[]).path)).is_clean();
    }
}

/// Calls each generic for each of its types, with and without a context, and sees which routine it became.
#[test]
fn every_generic_picks_its_routine_in_c11_and_cxx() {
    let (mut source, mut expected) = (String::from("#include <shmemx.h>\n"), BTreeSet::new());
    for shape in oshmem_api_table::table::all() {
        let Some(generic) = shape.generic_name() else { continue };
        for routine in shape
            .routines()
            .iter()
            .filter(|routine| routine.element.is_some_and(|element| !element.is_sized()))
        {
            let declared = routine
                .parameters
                .iter()
                .map(|parameter| format!("{} {}", routine.c(&parameter.c_type), parameter.name));
            let names: Vec<_> = routine.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            let declared = declared.collect::<Vec<_>>().join(", ");
            source +=
                &format!("void call_{}({declared}) {{ {generic}({}); }}\n", routine.name, names.join(", "));
            let is_basic =
                routine.element.is_some_and(|element| element.c == element.underlying && element.c != "long");
            expected.extend(is_basic.then(|| routine.name.clone()));
        }
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.c"), source).unwrap();
    for wrapper in ["oshcc", "oshc++"] {
        let flags = ["-Wall", "-Wextra", "-Werror", "-c", "all.c", "-o", "all.o"];
        run(Command::new(tool(wrapper)).current_dir(&folder).args(flags)).is_clean();
        let used = run(Command::new("nm").current_dir(&folder).args(["-u", "-j", "all.o"])).stdout;
        let used: BTreeSet<_> = used.lines().map(String::from).collect();
        assert_eq!(expected.difference(&used).next(), None, "{wrapper}");
    }
}

#[test]
fn cxx_programs_use_the_generic_names() {
    Program::build(Command::new(tool("oshc++")), "programs/overloads.cpp", &[]).run(3, "", &[]).is_clean();
}

#[test]
fn a_profiler_sees_exactly_the_programs_own_calls() {
    let counts = "barriers 1, quiets 0, gets 1, atomics 0\n".repeat(2);
    let profiler = checkout().join("tests/programs/profiler.c");
    let linked =
        Program::build(Command::new(tool("oshcc")), "programs/yoda_faults.c", &[profiler.to_str().unwrap()]);
    assert_eq!(linked.run(2, "", &[]).is_clean().stdout, counts);
    let library = Program::build(Command::new(tool("oshcc")), "programs/profiler.c", &["-shared", "-fPIC"]);
    let preload = format!("-mca btl self,tcp -x LD_PRELOAD={}", library.path.display());
    assert_eq!(Program::new("programs/yoda_faults.c").run(2, &preload, &[]).is_clean().stdout, counts);
}
