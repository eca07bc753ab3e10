use crate::harness::{Outcome, Scratch, run};

#[test]
fn mistakes_get_one_line_with_the_remedy() {
    for (arguments, status, words) in [
        ("", 2, "name a program"),
        ("-np 2", 2, "name a program"),
        ("-np", 2, "-np must be followed by N"),
        ("-np 0 true", 2, "-np '0': use a whole number"),
        ("-np true", 2, "-np 'true'"),
        ("--timout 3 true", 2, "did you mean --timeout?"),
        ("--timeout nan true", 2, "number of seconds"),
        ("--tag-output=1 true", 2, "takes no value"),
        ("-mca a 1 -mca a 2 true", 2, "both '1' and '2'"),
        ("--bind-to moon true", 2, "use none, hwthread[:N]"),
        ("--bind-to socket:2 true", 2, "use none, hwthread[:N]"),
        ("--map-by ppr:2 true", 2, "ppr:N:WHAT"),
        ("--cpu-set 8000 true", 2, "choose among CPUs"),
        ("-np 2 --stdin 2 true", 2, "the PEs are 0 to 1"),
        ("-np 1 true : false", 2, "'false' has no -np"),
        ("-np 1 true : -np 1", 2, "name a program"),
        ("-H 'a;b' true", 2, "--host 'a;b'"),
        ("--hostfile absent true", 1, "cannot read host file 'absent'"),
        ("--tune absent true", 1, "absent"),
        ("-np 4 --wdir absent true", 1, "cannot enter --wdir 'absent'"),
        ("-np 4 absent", 127, "neither on PATH nor"),
        ("-np 4 /etc/passwd", 126, "not an executable file"),
    ] {
        run(&format!("oshrun {arguments}"), "").assert_refused(status, words);
    }
}

#[test]
fn a_script_saved_with_crlf_is_explained() {
    let scratch = Scratch::new();
    scratch.write("dos", "#!/bin/sh\r\ntrue\r\n");
    scratch.run("oshrun -np 2 dos").assert_refused(126, "CRLF");
}

#[test]
fn help_has_examples() {
    assert!(run("oshrun --help", "").lines().contains(&"  oshrun -np 4 ./ring"));
    assert_eq!(run("oshrun -V", "").lines(), [concat!("oshrun (oshmem-rs) ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn arguments_after_the_program_are_its_own() {
    let outcome = run(r"oshrun --np=1 -oversubscribe ./pe -np 3 '' 'a b' $'\xff'", r#"printf '%q|' "$@""#);
    assert_eq!(outcome, Outcome::new(0, r"-np|3|''|a\ b|$'\377'|", ""));
}

#[test]
fn each_program_has_its_own_count_variables_and_directory() {
    let script = r#"init; pmi get_appnum; echo "$pe/$PMI_SIZE ${reply##*=} $A$B $PWD"; pmi finalize"#;
    let outcome = run("oshrun -x A=a -np 1 -wd / ./pe : -np 2 -x B=b --wdir /usr ./pe", script);
    assert_eq!(outcome.lines(), ["0/3 0 a /", "1/3 1 ab /usr", "2/3 1 ab /usr"]);
}

#[test]
fn parameters_arrive_as_variables() {
    let outcome = run("oshrun -np 1 -mca btl self,tcp --gmca pml 'o b' ./pe", "env | grep _MCA_");
    assert_eq!(outcome.lines(), ["OMPI_MCA_pml=o b", "OSHRUN_MCA_btl=self,tcp", "OSHRUN_MCA_pml=o b"]);
}

#[test]
fn the_command_line_beats_tune_files_which_beat_the_list() {
    let scratch = Scratch::with_pe(r#"echo "$A $B $C $D $OSHRUN_MCA_mca_base_envar_file_prefix""#);
    scratch.write("one", "\u{feff}-x A=one -x B=one\r\n");
    scratch.write("two", "-x B=two\n-x C=two\n");
    let outcome =
        scratch.run("OMPI_MCA_mca_base_env_list='C=list;D=list' oshrun -np 1 --tune one,two -x A=x ./pe");
    let folder = scratch.path().canonicalize().unwrap();
    assert_eq!(outcome.lines(), [format!("x one two list {0}/one,{0}/two", folder.display())]);
}

#[test]
fn open_mpi_gets_its_settings_from_tune_files() {
    let scratch = Scratch::with_pe("env | grep OMPI_MCA_");
    scratch.write("tune", "-mca pml file -mca mtl file -mca coll file -mca btl ours\n");
    let outcome = scratch.run("OMPI_MCA_mtl=variable oshrun -np 1 -mca coll flag --tune tune ./pe");
    assert_eq!(outcome.lines(), ["OMPI_MCA_coll=flag", "OMPI_MCA_mtl=variable", "OMPI_MCA_pml=file"]);
}

#[test]
fn an_unset_variable_draws_one_warning() {
    run("oshrun -np 3 -x ABSENT true", "").assert_refused(0, "warning: ABSENT is not set");
    run("oshrun -np 1 true : -np 1 -x ABSENT true", "").assert_refused(0, "warning: ABSENT is not set");
}

#[test]
fn a_job_inside_a_job_is_its_own() {
    let outcome =
        run("oshrun -np 1 -mca btl self oshrun -np 2 ./pe", r#"echo "$pe/$PMI_SIZE$OSHRUN_MCA_btl""#);
    assert_eq!(outcome.lines(), ["0/2", "1/2"]);
}
