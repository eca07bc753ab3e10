//! btl `ofi` on libfabric's software providers. `mtt/suite.ini` runs the whole C suite over them.

use oshmem_tests::{Outcome, Program, run, tool};
use std::process::Command;
use test_needs::needs;

const RXM: &str = "-mca btl self,ofi -mca btl_ofi_provider tcp;ofi_rxm";
const PROVIDER_ATOMICS: &str = "-mca btl_ofi_provider_atomics 1";

#[test]
fn puts_arrive_by_rma_and_by_sends_in_each_key_mode() {
    let program = Program::new("c/rma.c");
    for flags in [
        "-mca btl_ofi_put_min 0 -mca btl_ofi_mr_mode basic",
        "-mca btl_ofi_flags put",
        "-mca btl_ofi_flags send",
    ] {
        program.run(2, &format!("{RXM} {flags}"), &[]).is_clean();
    }
}

#[test]
fn a_target_does_not_fall_asleep_on_a_reply_that_has_found_its_socket_full() {
    Program::new("fabrics/full_socket.c").run(2, RXM, &[]).is_clean();
}

#[test]
fn emulated_atomics_are_used_only_on_request_and_cost_rxm_its_order() {
    let program = Program::new("fabrics/splits.c");
    for (flags, atomics, is_ordered) in [
        ("", "send", true),
        (PROVIDER_ATOMICS, "rdma", false),
        ("-mca btl_ofi_flags send,put,get,atomics,fetching-atomics", "rdma", false),
        ("-mca btl_ofi_flags 0x18007 -mca btl_ofi_provider_atomics 0", "send", true),
        ("-mca btl_ofi_flags put,get -mca btl_ofi_provider_atomics 1", "send", true),
    ] {
        let flags = format!("{RXM} -mca btl_base_verbose 40 -mca spml_base_verbose 10 {flags}");
        program.run(2, &flags, &[]).has_status(0).says(&[
            &format!("PE 1 heap: btl ofi, key registered; put rdma, get rdma, atomics {atomics}"),
            &format!("transfer_after_transfer: {is_ordered}, send_after_transfer: {is_ordered}"),
        ]);
    }
}

#[test]
fn no_signal_or_fenced_put_overtakes_a_write() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/streams.c"));
    for stream in ["signals", "fences"] {
        let arguments = [stream, "300", "65536"];
        program.run(2, RXM, &arguments).is_clean();
        for (demands, is_ordered) in [("verbs local", false), ("verbs local ordered", true)] {
            let order = format!("transfer_after_transfer: false, send_after_transfer: {is_ordered}");
            run(library.oshrun(&program, demands, 2, "").args(arguments)).has_status(0).says(&[&order]);
        }
    }
}

/// How many lanes PE 0 opened for the three threads of `lanes.c`.
fn lanes(outcome: Outcome) -> usize {
    outcome.has_status(0).stderr.matches("PE 0: spml yoda: a private context has lane").count()
}

#[test]
fn private_contexts_get_endpoints_up_to_the_bound() {
    let program = Program::new("fabrics/lanes.c");
    for (flags, expected) in [
        (RXM.into(), 3),
        (format!("{RXM} {PROVIDER_ATOMICS} -mca btl_ofi_mr_mode basic -x SHMEM_OFI_STX_MAX=3"), 2),
        (format!("{RXM} -x SHMEM_OFI_STX_MAX=1"), 0),
        ("-mca btl self,ofi -mca btl_ofi_provider sockets".into(), 3),
    ] {
        let outcome = program.run(3, &format!("{flags} -mca spml_base_verbose 10"), &[]);
        assert_eq!(lanes(outcome), expected, "{flags}");
    }
}

#[test]
fn each_lane_meets_a_cards_demands_and_a_refused_one_is_done_without() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/lanes.c"));
    for (demands, flags, expected) in [
        ("lanes busy local endpoint virtual keys", PROVIDER_ATOMICS, 2),
        ("lanes verbs ordered local", "", 2),
        ("local", "", 0),
    ] {
        let outcome =
            run(&mut library.oshrun(&program, demands, 2, &format!("{flags} -mca spml_base_verbose 10")));
        assert_eq!(lanes(outcome.says(&["was refused", "fi_endpoint: No space"])), expected, "{demands}");
    }
}

#[needs(namespaces)]
#[test]
fn lanes_reach_other_hosts() {
    let flags = "-mca spml_base_verbose 10 -x SHMEM_OFI_PROVIDER=tcp;ofi_rxm -x SHMEM_OFI_DOMAIN=eth*";
    let outcome = Program::new("fabrics/lanes.c").run_on_hosts(&[2, 2], flags, &[]);
    assert_eq!(lanes(outcome.says(&["PE 2 heap: btl ofi"])), 3);
}

#[test]
fn a_buffer_that_is_mapped_again_is_registered_again() {
    Program::new("fabrics/remapped.c").run(2, &format!("{RXM} -mca btl_ofi_mr_mode basic"), &[]).is_clean();
}

#[test]
fn the_variables_choose_in_either_spelling() {
    let program = Program::new("fabrics/splits.c");
    for prefix in ["SHMEM", "SMA"] {
        let choice = format!(
            "-x {prefix}_OFI_PROVIDER=sockets -x {prefix}_OFI_FABRIC=127.* -x {prefix}_OFI_DOMAIN=lo"
        );
        let flags = format!("-mca btl self,ofi -mca btl_base_verbose 10 -x {prefix}_OFI_STX_MAX=1 {choice}");
        program.run(2, &flags, &[]).has_status(0).says(&["provider sockets, fabric 127.", "domain lo"]);
    }
}

#[test]
fn a_choice_that_matches_nothing_lists_what_exists() {
    let program = Program::new("fabrics/splits.c");
    for variable in ["PROVIDER", "FABRIC", "DOMAIN"] {
        let flags = format!("-mca btl self,ofi -x SHMEM_OFI_{variable}=nonesuch");
        program.run(2, &flags, &[]).has_status(255).says_once(&[
            "nonesuch",
            "sockets",
            "tcp;ofi_rxm",
            "here: lo",
        ]);
    }
}

#[test]
fn a_one_host_job_that_does_not_name_it_loads_no_libfabric() {
    let program = Program::new("fabrics/splits.c");
    let outcome = run(program.oshrun(2, "-mca btl_base_verbose 10").env("LD_DEBUG", "files")).has_status(0);
    let loads = outcome.says(&["libshmem.so", "btl ofi: declined"]).stderr;
    assert!(!loads.contains("libfabric.so") && !loads.contains("libportals.so"), "{loads}");
}

/// The real libfabric behind `fabrics/demanding.c`.
struct Demanding(Program);

impl Demanding {
    fn new() -> Self {
        let library = Program::build(Command::new("cc"), "fabrics/demanding.c", &["-shared", "-fPIC"]);
        std::fs::rename(&library.path, library.folder.path().join("libfabric.so.1")).unwrap();
        Self(library)
    }

    fn run(&self, program: &Program, demands: &str) -> Outcome {
        self.run_with(program, demands, 2, "")
    }

    fn run_with(&self, program: &Program, demands: &str, pes: u32, more: &str) -> Outcome {
        let flags = format!("{PROVIDER_ATOMICS} -x SHMEM_OFI_STX_MAX=1 {more}");
        run(&mut self.oshrun(program, demands, pes, &flags))
    }

    fn oshrun(&self, program: &Program, demands: &str, pes: u32, more: &str) -> Command {
        let mut command =
            program.oshrun(pes, &format!("{RXM} -mca btl_ofi_put_min 0 -mca btl_base_verbose 40 {more}"));
        command.env("LD_LIBRARY_PATH", self.0.folder.path()).env("DEMANDS", demands);
        command
    }
}

#[test]
fn every_registration_mode_is_followed_on_one_transmit_context() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/everything.c"));
    for (demands, traits) in [
        ("local", "needs_local_key: true, uses_addresses: false"),
        // As Slingshot's provider is.
        ("endpoint keys", "needs_local_key: false, uses_addresses: false"),
        // As those for EFA and InfiniBand are.
        ("local virtual keys", "needs_local_key: true, uses_addresses: true"),
    ] {
        library.run(&program, demands).has_status(0).says(&["RmaAndAtomics, atomic widths 12", traits]);
    }
}

#[test]
fn what_a_provider_lacks_is_done_by_sends() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/everything.c"));
    for (demands, found) in [
        ("no-xor32 short", "RmaAndAtomics, atomic widths 8"),
        ("no-atomics", "Rma, atomic widths 0"),
        ("no-rma local short busy", "Messages, atomic widths 0"),
    ] {
        library.run(&program, demands).has_status(0).says(&[found]);
    }
}

#[test]
fn threads_take_turns_in_a_busy_provider() {
    Demanding::new().run(&Program::new("c/threads.c"), "busy local endpoint virtual keys").has_status(0);
}

#[test]
fn an_error_completion_ends_the_job_in_the_providers_words() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/everything.c"));
    library.run(&program, "failing severed").has_status(255).says(&["lost PE ", "the card is on strike"]);
    let outcome = library.run(&program, "failing");
    outcome.has_status(255).says(&["to PE ", "Permission denied: the card is on strike", "tcp;ofi_rxm"]);
}

#[test]
fn only_a_buffer_that_the_provider_cannot_register_is_copied() {
    let (library, program) = (Demanding::new(), Program::new("c/buffers.c"));
    let log = library.run(&program, "local").has_status(0).stderr;
    assert!(!log.contains("will be copied"), "{log}");
    let log = library.run(&program, "verbs local").has_status(0).says(&["will be copied"]).stderr;
    let mut copies = log.lines().filter(|line| line.contains("will be copied"));
    assert!(copies.all(|line| line.contains("read-only") && !line.contains("ulimit")), "{log}");
}

#[cfg_attr(not(target_arch = "x86_64"), ignore = "-mcmodel=medium is for x86-64")]
#[test]
fn statics_with_constants_among_them_are_registered() {
    let program =
        Program::build(Command::new(tool("oshcc")), "fabrics/large_statics.c", &["-mcmodel=medium"]);
    Demanding::new().run(&program, "verbs local").has_status(0);
}

#[test]
fn a_heap_over_the_lock_limit_ends_the_job_with_the_remedy() {
    let flags = "-x SHMEM_SYMMETRIC_SIZE=8M prlimit --memlock=65536";
    let outcome = Demanding::new().run_with(&Program::new("fabrics/splits.c"), "pinned", 2, flags);
    outcome.has_status(255).says(&["cannot register", "of the heap", "raise ulimit -l from 64"]);
}

#[test]
fn bounce_buffers_over_the_lock_limit_end_the_job_with_their_settings() {
    let flags = "-x SHMEM_SYMMETRIC_SIZE=2M -mca oshmem_workspace_size 2M -x SHMEM_BOUNCE_SIZE=1M \
        prlimit --memlock=8388608";
    let outcome = Demanding::new().run_with(&Program::new("c/atomics.c"), "pinned local", 2, flags);
    outcome.has_status(255).says(&[
        "cannot register",
        "SHMEM_MAX_BOUNCE_BUFFERS",
        "raise ulimit -l from 8192",
    ]);
}

#[test]
fn a_write_that_completes_before_it_lands_is_read_back() {
    let library = Demanding::new();
    for (source, demands) in [("c/ordering.c", "verbs local"), ("c/rma.c", "verbs local busy")] {
        library.run_with(&Program::new(source), demands, 3, "").has_status(0);
    }
}

#[test]
fn libfabric_is_told_the_jobs_size_unless_the_user_has() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/splits.c"));
    library.run(&program, "verbs").has_status(0);
    let outcome = library.run_with(&program, "verbs", 2, "-x FI_UNIVERSE_SIZE=200");
    outcome.has_status(255).says(&["fi_enable", "too long for the card"]);
}

#[test]
fn a_hosts_pes_spread_over_the_working_cards_of_one_fabric() {
    let (library, program) = (Demanding::new(), Program::new("fabrics/everything.c"));
    for (flags, cards) in [("", [1, 3, 1]), ("-x SHMEM_OFI_DOMAIN=card3", [3; 3])] {
        let outcome = library.run_with(&program, "verbs cards", 3, flags).has_status(0);
        let choice = |pe| {
            format!("PE {pe}: btl ofi: provider verbs;ofi_rxm, fabric compute, domain card{}", cards[pe])
        };
        outcome.says(&[&choice(0), &choice(1), &choice(2)]);
    }
}

#[test]
fn rxd_works_or_is_refused() {
    let flags = "-mca btl self,ofi -mca btl_ofi_provider udp;ofi_rxd";
    let outcome = Program::new("fabrics/everything.c").run(2, flags, &[]);
    if outcome.status != Some(0) {
        outcome.has_status(255).says_once(&["udp;ofi_rxd crashes", "use libfabric 2.5 or later"]);
    }
}

/// The program behind a shell script, which may use `PMI_RANK`.
fn run_wrapped(program: &Program, script: &str, flags: &str, arguments: &[&str]) -> Outcome {
    let wrapper = program.folder.path().join("wrapper");
    std::fs::write(&wrapper, script).unwrap();
    program.run(2, &format!("{flags} sh {}", wrapper.display()), arguments)
}

#[test]
fn pes_may_differ_in_chunk_size() {
    let script = r#"OSHMEM_MCA_btl_ofi_chunk_size=$((300 + 9000 * PMI_RANK)) exec "$@""#;
    let flags = format!("{RXM} -mca btl_ofi_flags send -mca btl_ofi_doorbell 0");
    run_wrapped(&Program::new("fabrics/everything.c"), script, &flags, &[]).is_clean();
}

#[test]
fn a_peer_that_dies_under_gets_is_named() {
    // A wrapper that outlives its PE keeps the launcher from noticing. The BTL or the runtime does.
    let script = r#""$@"; status=$?; [ $status != 137 ] || exec sleep 100; exit $status"#;
    let flags = format!("{RXM} -mca btl_ofi_timeout 10");
    let outcome = run_wrapped(&Program::new("programs/endings.c"), script, &flags, &["dies_under_gets"]);
    outcome.has_status(255).says(&["lost PE 1"]);
}

#[needs(namespaces)]
#[test]
fn between_hosts_a_software_provider_is_used_only_if_it_is_chosen() {
    let (program, verbose) = (Program::new("fabrics/everything.c"), "-mca spml_base_verbose 10");
    let outcome = program.run_on_hosts(&[2, 1], &format!("{verbose} -mca btl_base_verbose 10"), &[]);
    outcome.has_status(0).says(&["is not a hardware provider", "PE 2 heap: btl tcp"]);
    let flags = format!("{verbose} -x SHMEM_OFI_PROVIDER=tcp;ofi_rxm -x SHMEM_OFI_DOMAIN=eth*");
    let outcome = program.run_on_hosts(&[2, 1], &flags, &[]);
    outcome.has_status(0).says(&["PE 0: spml yoda: PE 1 heap: btl vader", "PE 2 heap: btl ofi"]);
}

#[needs(namespaces)]
#[test]
fn a_domain_that_leads_nowhere_ends_the_job_with_the_remedy() {
    let flags = "-x SHMEM_OFI_PROVIDER=tcp;ofi_rxm -x SHMEM_OFI_DOMAIN=island0 -mca btl_ofi_timeout 1";
    let outcome = Program::new("fabrics/splits.c").run_on_hosts(&[2, 1], flags, &[]);
    outcome.has_status(255).says(&["lost PE", "domain island0", "set SHMEM_OFI_DOMAIN"]);
}
