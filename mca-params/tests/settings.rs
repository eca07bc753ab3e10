use mca_params::{
    ComponentList, Error, Kind, Param, Settings, Size, Sources, Switch, choices, file, parameters, text,
};
use proptest::prelude::*;
use std::{fs, os::fd::AsRawFd, path::Path};

choices! {
    enum Copy { Cma = 1: "cma" | "cross_memory", Nothing = 3: "none" }
}

parameters! {
    struct Demo, prefix "btl_demo_" {
        /// Interfaces.
        if_include: String = "", synonyms "btl_old_if_include";
        /// Sockets.
        sockets: u32 = "1", allowed "1..4096";
        /// Heap.
        heap: Option<Size> = "0", variables "SYMMETRIC_SIZE,SYMMETRIC_HEAP_SIZE";
        /// Debugging.
        debug: Switch = "false", variables "DEBUG";
        /// Mechanism.
        copy: Copy = "cma";
    }
}

fn resolve_in(etc: &Path, variables: &[(&str, &str)]) -> Result<Settings, Error> {
    let environment = variables.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
    Sources::gather_from(environment, etc)?.resolve(&[Demo::PARAMS, mca_params::Base::PARAMS].concat())
}

fn resolve(variables: &[(&str, &str)]) -> Result<Settings, Error> {
    resolve_in(Path::new("/nonexistent"), variables)
}

fn demo(variables: &[(&str, &str)]) -> Demo {
    let settings = resolve(variables).unwrap();
    Demo::read(|name| settings.value(name))
}

#[test]
fn each_source_beats_the_one_below() {
    let folder = tempfile::tempdir().unwrap();
    let etc = folder.path();
    let write = |name, sockets| fs::write(etc.join(name), format!("btl_demo_sockets = {sockets}\n")).unwrap();
    let tune = etc.join("tune");
    fs::create_dir(etc.join(".openmpi")).unwrap();
    fs::write(&tune, "-x A=1 --mca btl_demo_sockets 4\n").unwrap();
    let mut variables = vec![("HOME", etc.to_str().unwrap())];
    let sockets = |variables: &[_]| resolve_in(etc, variables).unwrap().value("btl_demo_sockets").number;

    assert_eq!(sockets(&variables), 1);
    write("openmpi-mca-params.conf", 2);
    assert_eq!(sockets(&variables), 2);
    write(".openmpi/mca-params.conf", 3);
    assert_eq!(sockets(&variables), 3);
    assert_eq!(sockets(&[variables[0], ("OMPI_MCA_mca_base_param_files", "none")]), 1);
    let stronger = [
        ("OSHRUN_MCA_mca_base_envar_file_prefix", tune.to_str().unwrap()),
        ("OMPI_MCA_btl_demo_sockets", "5"),
        ("OSHMEM_MCA_btl_demo_sockets", "6"),
        ("OSHRUN_MCA_btl_demo_sockets", "7"),
    ];
    for (expected, variable) in (4..).zip(stronger) {
        variables.push(variable);
        assert_eq!(sockets(&variables), expected);
    }
    write("openmpi-mca-params-override.conf", 8);
    assert_eq!(sockets(&variables), 8);
    let settings = resolve_in(etc, &variables).unwrap();
    assert!(matches!(settings.warnings(), [only] if only.contains("(command line) is ignored")));
}

#[test]
fn a_synonym_keeps_the_strength_of_its_source() {
    let variables = [("OMPI_MCA_btl_demo_if_include", "eth0"), ("OSHRUN_MCA_btl_old_if_include", "lo")];
    assert_eq!(demo(&variables).if_include, "lo");
}

#[test]
fn standard_variables_follow_the_specification() {
    let heap = |variables: &[_]| demo(variables).heap.map(|size| size.0);
    assert_eq!(heap(&[]), None);
    assert_eq!(heap(&[("SHMEM_SYMMETRIC_SIZE", "1.5G"), ("SMA_SYMMETRIC_SIZE", "1M")]), Some(3 << 29));
    assert_eq!(heap(&[("SHMEM_SYMMETRIC_HEAP_SIZE", "20kk"), ("SMA_SYMMETRIC_SIZE", "1M")]), Some(20 << 10));
    assert_eq!(heap(&[("SMA_SYMMETRIC_SIZE", ".5m")]), Some(512 << 10));
    assert_eq!(heap(&[("SMA_SYMMETRIC_SIZE", "3.1")]), Some(4));
    assert!(demo(&[("SHMEM_DEBUG", "0")]).debug.0);
    assert!(!demo(&[("OSHMEM_MCA_btl_demo_debug", "0")]).debug.0);
}

#[test]
fn numbers_and_choices_take_every_spelling() {
    for (text, number) in [("0x10", 16), ("010", 8), ("2K", 2048), (" 7 ", 7)] {
        assert_eq!(demo(&[("OMPI_MCA_btl_demo_sockets", text)]).sockets, number);
    }
    for (text, copy) in [("NONE", Copy::Nothing), ("3", Copy::Nothing), ("cross-memory", Copy::Cma)] {
        assert_eq!(demo(&[("OMPI_MCA_btl_demo_copy", text)]).copy.name(), copy.name());
    }
    let flags = Param { kind: Kind::Flags, allowed: "send=1,put=2,big=0x100", ..Demo::PARAMS[0] };
    assert_eq!(
        ["send,0x100", "3", "4", "sned", ""].map(|text| flags.parse(text)),
        [Some(257), Some(3), None, None, None]
    );
}

#[test]
fn a_bad_value_names_the_parameter_its_source_and_what_is_allowed() {
    let error = resolve(&[("OMPI_MCA_btl_demo_sockets", "abc")]).unwrap_err().to_string();
    assert_eq!(
        error,
        "parameter btl_demo_sockets is \"abc\" (environment variable OMPI_MCA_btl_demo_sockets), \
         but must be an integer from 1 to 4096"
    );
    for text in ["", "-1", "abc", "inf", "nan", "1e30", "12x", "k"] {
        assert!(resolve(&[("SHMEM_SYMMETRIC_SIZE", text)]).is_err(), "{text:?}");
    }
    assert!(resolve(&[("OMPI_MCA_btl_demo_copy", "2")]).unwrap_err().to_string().contains("none (3)"));
}

#[test]
fn a_misspelt_name_warns_once_and_a_foreign_one_never() {
    let twice = [("OSHRUN_MCA_btl_demo_if_inclde", "lo"), ("OMPI_MCA_btl_demo_if_inclde", "lo")];
    let settings = resolve(&twice).unwrap();
    assert!(matches!(settings.warnings(), [only] if only.ends_with("did you mean btl_demo_if_include?")));
    for name in
        ["pml", "btl_openib_if_include", "btl_vader_eager_limit", "mca_base_component_show_load_errors"]
    {
        assert_eq!(resolve(&[(&format!("OSHRUN_MCA_{name}"), "x")]).unwrap().warnings(), [""; 0]);
    }
}

#[test]
fn a_variable_in_a_file_draws_a_hint() {
    let etc = tempfile::tempdir().unwrap();
    fs::write(etc.path().join("openmpi-mca-params.conf"), "OMPI_MCA_btl=self,tcp\nSHMEM_DEBUG=1").unwrap();
    let settings = resolve_in(etc.path(), &[]).unwrap();
    let [ours, standard] = settings.warnings() else { panic!("{settings:?}") };
    assert!(ours.ends_with(".conf:1) is a variable's name, which a file ignores; write `btl = self,tcp`"));
    assert!(standard.starts_with("SHMEM_DEBUG") && standard.contains("export it"));
}

#[test]
fn long_files_draw_few_warnings() {
    let etc = tempfile::tempdir().unwrap();
    let misspelt: String = (1000..3000).map(|n| format!("btl_demo_if_includ{n:x} = lo\n")).collect();
    fs::write(etc.path().join("openmpi-mca-params.conf"), misspelt + "btl_demo_sockets = 2").unwrap();
    fs::write(etc.path().join("openmpi-mca-params-override.conf"), "btl_demo_sockets = 3\n".repeat(99))
        .unwrap();
    assert_eq!(resolve_in(etc.path(), &[]).unwrap().warnings().len(), 500 + 1);
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let clean = "# one\n/* two\n three */ a = 1\n// four\nb\t=\t\"x y\" # five\nc = /*/lib\n-mca d 'p q'\n";
    let expected = file::parse(clean);
    let values: Vec<_> =
        expected.assignments.iter().map(|found| (found.value.as_str(), found.line)).collect();
    assert_eq!(values, [("1", 3), ("x y", 5), ("/*/lib", 6), ("p q", 7)]);
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(file::parse(&text::decode(windows.as_bytes())), expected);
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(file::parse(&text::decode(&utf16)), expected);
    assert_eq!(file::parse("a = 1\nnonsense\n/* never closed\nb = 2").bad_lines, [2, 3]);
}

#[test]
fn a_line_that_is_passed_over_sets_nothing() {
    for line in ["-mca a 1 -x B -np 2", "-x B -mca a", "-x =1"] {
        assert_eq!(file::parse(line), file::Contents { bad_lines: vec![1], ..Default::default() }, "{line}");
    }
}

#[test]
fn endless_files_and_pipes_are_refused() {
    let refusal = |path: &Path| file::read(path).unwrap_err().to_string();
    assert!(refusal(Path::new("/dev/zero")).contains("larger than the limit of 1 MiB"));
    let (unwritten, _writer) = std::io::pipe().unwrap();
    assert!(refusal(format!("/dev/fd/{}", unwritten.as_raw_fd()).as_ref()).contains("it is a pipe"));
}

#[test]
fn lists_include_or_exclude() {
    let admits = |list, name| ComponentList::parse(list).unwrap().admits(|listed| listed == name);
    assert!(admits("", "tcp") && admits("self, tcp", "tcp") && admits("^vader", "tcp"));
    assert!(!admits("self", "tcp") && !admits("^vader,tcp", "tcp"));
    assert_eq!(ComponentList::parse("self,^tcp"), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_size_is_never_negative(text in "[-+0-9.xekKmgé ]{0,8}") {
        prop_assert!(Demo::PARAMS[2].parse(&text).is_none_or(|bytes| bytes >= 0));
    }
}
