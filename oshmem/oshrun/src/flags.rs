//! The table of flags, from which come both parsing and `--help`.
//!
//! `clap` cannot read mpirun's grammar: long flags with one dash, and `:` between programs.

use std::fmt::Write;

use crate::synonyms::{SYNONYMS, Synonym};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Count,
    PerHost,
    Hosts,
    HostFile,
    RankFile,
    AppFile,
    Mca,
    Tune,
    Export,
    Directory,
    Prefix,
    BindTo,
    MapBy,
    RankBy,
    CpuSet,
    CountThreads,
    ReportBindings,
    ReportHosts,
    Quiet,
    Tag,
    Timestamp,
    OutputFiles,
    Merge,
    Stdin,
    Timeout,
    Profile,
    Trace,
    Sanitize,
    Needless,
    Version,
    Help,
}

pub struct Flag {
    pub id: Id,
    /// The usual spellings, separated by spaces. Any of them may take one dash or two.
    names: &'static str,
    /// What follows the flag: one word for each argument.
    pub values: &'static str,
    help: &'static str,
}

const fn flag(id: Id, names: &'static str, values: &'static str, help: &'static str) -> Flag {
    Flag { id, names, values, help }
}

const FLAGS: &[Flag] = &[
    flag(Id::Count, "-np -n -c", "N", "Start N PEs (default: one per core, or per slot)"),
    flag(Id::PerHost, "-N --npernode -ppn", "N", "Start N PEs on each host"),
    flag(Id::Hosts, "-H --host --hosts", "A,B:2", "Run on these hosts; :2 gives a host two slots"),
    flag(Id::HostFile, "--hostfile --machinefile -f", "FILE", "Read hosts from lines of `host slots=N`"),
    flag(Id::RankFile, "--rankfile -rf", "FILE", "Place PEs by lines of `rank N=host slot=CORES`"),
    flag(Id::AppFile, "--app", "FILE", "Read a program and its flags from each line"),
    flag(Id::Mca, "--mca --gmca", "NAME VALUE", "Set a parameter; `oshmem_info --all` lists them"),
    flag(Id::Tune, "--tune", "FILE,FILE", "Read -mca and -x settings from files"),
    flag(Id::Export, "-x", "NAME[=VALUE]", "Give the PEs an environment variable"),
    flag(Id::Directory, "--wdir -wd", "DIR", "Start the PEs in DIR"),
    flag(Id::Prefix, "--prefix", "DIR", "Put DIR/bin and DIR/lib first on the PEs' paths"),
    flag(Id::BindTo, "--bind-to", "WHAT", "none, hwthread[:N], core[:N], l3cache, numa or socket"),
    flag(Id::MapBy, "--map-by", "HOW", "slot, core, l3cache, numa, socket, node or ppr:N:WHAT; add :PE=N"),
    flag(Id::RankBy, "--rank-by", "HOW", "Number the PEs by slot, core, numa, socket or node"),
    flag(Id::CpuSet, "--cpu-set --cpu-list", "0,2-5", "Use only these CPUs"),
    flag(Id::CountThreads, "--use-hwthread-cpus", "", "Count hardware threads as cores"),
    flag(Id::ReportBindings, "--report-bindings --display-map", "", "Print where each PE runs"),
    flag(Id::ReportHosts, "--display-allocation", "", "Print the hosts and their slots"),
    flag(Id::Quiet, "-q --quiet", "", "Do not warn, or say which PE exited with an error"),
    flag(Id::Tag, "--tag-output", "", "Begin each line with its PE"),
    flag(Id::Timestamp, "--timestamp-output", "", "Begin each line with the time"),
    flag(Id::OutputFiles, "--output-filename", "DIR", "Copy output to DIR/1/rank.N/stdout and stderr"),
    flag(Id::Merge, "--merge-stderr-to-stdout", "", "Send the PEs' stderr to stdout"),
    flag(Id::Stdin, "--stdin", "PE|none", "Give standard input to this PE (default: 0)"),
    flag(Id::Timeout, "--timeout", "SECONDS", "Then say where the PEs are, and end with status 110"),
    flag(Id::Profile, "--profile", "DIR", "Say where the time goes, and write DIR/report.html"),
    flag(Id::Trace, "--trace", "", "Add a timeline for Perfetto to the profile"),
    flag(Id::Sanitize, "--sanitize", "", "Report races and overruns, and then end with status 66"),
    flag(Id::Needless, "--oversubscribe --allow-run-as-root", "", "Accepted, and never needed"),
    flag(Id::Version, "-V --version", "", "Print the version"),
    flag(Id::Help, "-h --help", "", "Print this text"),
];

fn spellings() -> impl Iterator<Item = (&'static str, &'static Flag)> {
    FLAGS.iter().flat_map(|flag| flag.names.split(' ').map(move |name| (name, flag)))
}

fn bare(name: &str) -> &str {
    name.trim_start_matches('-')
}

pub fn find(typed: &str) -> Option<&'static Flag> {
    spellings().find(|(name, _)| bare(name) == bare(typed)).map(|(_, flag)| flag)
}

pub fn find_synonym(typed: &str) -> Option<&'static Synonym> {
    SYNONYMS.iter().find(|synonym| synonym.names.split(' ').any(|name| bare(name) == bare(typed)))
}

pub fn nearest(typed: &str) -> Option<&'static str> {
    let distances = spellings().map(|(name, _)| (strsim::damerau_levenshtein(bare(name), bare(typed)), name));
    distances.min().filter(|&(distance, _)| distance * 3 <= bare(typed).len()).map(|(_, name)| name)
}

pub fn help() -> String {
    let mut text = String::from(
        "Starts an OpenSHMEM job.\n\n\
         Usage: oshrun [FLAGS] PROGRAM [ARGUMENTS] [: [FLAGS] PROGRAM [ARGUMENTS]]...\n\n",
    );
    for flag in FLAGS {
        let synopsis = format!("{} {}", flag.names.replace(' ', ", "), flag.values);
        let gap = if synopsis.len() > 28 { format!("\n{:30}", "") } else { String::new() };
        let _ = writeln!(text, "  {:28}{gap} {}", synopsis.trim_end(), flag.help);
    }
    text + "
Long flags also take one dash. Open MPI's other flags work too, or say what to use instead.
SIGQUIT (Ctrl-\\) asks a running job where its PEs are.
Jobs on other hosts go to srun, Hydra or Open MPI's mpirun; OSHRUN_LAUNCHER chooses.

Examples:
  oshrun -np 4 ./ring
  oshrun -np 2 -mca btl self,tcp -x SHMEM_SYMMETRIC_SIZE=1G ./ring
  oshrun -np 1 ./leader : -np 7 ./worker
  oshrun --host a:8,b:8 --timeout 600 ./ring"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_and_the_completions_name_every_flag() {
        let manual = include_str!("../man/oshrun.1").replace("\\-", "-");
        for text in
            [&manual, include_str!("../completions/oshrun.bash"), include_str!("../completions/_oshrun")]
        {
            let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
            let missing: Vec<_> =
                spellings().map(|(name, _)| name).filter(|name| !words.contains(name)).collect();
            assert!(missing.is_empty(), "{missing:?} in {}", &text[..40]);
        }
    }

    #[test]
    fn each_of_open_mpis_other_flags_has_one_meaning_which_the_manual_gives() {
        let manual = include_str!("../man/oshrun.1").replace("\\-", "-");
        let words: Vec<_> = manual.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        for synonym in SYNONYMS {
            let is_refused = matches!(synonym.meaning, crate::synonyms::Meaning::Refused(_));
            for name in synonym.names.split(' ') {
                assert!(find(name).is_none() && find_synonym(name).unwrap().names == synonym.names, "{name}");
                assert!(is_refused || words.contains(&name), "{name}");
            }
        }
    }
}
