//! The rest of the flags of Open MPI's `mpirun`, versions 4 and 5, in terms of ours.

#[derive(Clone, Copy)]
pub enum Meaning {
    /// These words of ours, in which `$1` and `$2` stand for the values.
    Same(&'static str),
    /// The value is a list, and this gives our words for one item of it.
    Each(fn(&str) -> Result<String, &'static str>),
    /// What to do instead.
    Refused(&'static str),
}

use Meaning::{Each, Refused, Same};

pub struct Synonym {
    pub names: &'static str,
    /// What follows the flag: one word for each argument.
    pub values: &'static str,
    pub meaning: Meaning,
}

const fn row(names: &'static str, values: &'static str, meaning: Meaning) -> Synonym {
    Synonym { names, values, meaning }
}

const fn refused(names: &'static str, advice: &'static str) -> Synonym {
    row(names, "", Refused(advice))
}

pub const SYNONYMS: &[Synonym] = &[
    row("--pernode", "", Same("-N 1")),
    row("--npersocket", "N", Same("--map-by ppr:$1:socket")),
    row("--ppr", "N:WHAT", Same("--map-by ppr:$1")),
    row("--bycore --byslot", "", Same("--map-by core")),
    row("--bynode", "", Same("--map-by node")),
    row("--bind-to-core", "", Same("--bind-to core")),
    row("--bind-to-socket", "", Same("--bind-to socket")),
    row("--cpus-per-proc --cpus-per-rank", "N", Same("--map-by :PE=$1")),
    row("--nolocal", "", Same("--map-by :NOLOCAL")),
    row("--nooversubscribe", "", Same("--map-by :NOOVERSUBSCRIBE")),
    row("--am", "FILE", Same("--tune $1")),
    row("--set-env", "NAME=VALUE", Same("-x $1")),
    row("--omca --gomca", "NAME VALUE", Same("--mca $1 $2")),
    row("--pmixmca --gpmixmca", "NAME VALUE", Same("-x PMIX_MCA_$1=$2")),
    row("--prtemca --gprtemca", "NAME VALUE", Same("-x PRTE_MCA_$1=$2")),
    row("--display-devel-map --display-diffable-map", "", Same("--report-bindings")),
    row("--display-devel-allocation", "", Same("--display-allocation")),
    row("--display", "WHAT,WHAT", Each(display)),
    row("--output", "HOW,HOW", Each(output)),
    row("--output-directory", "DIR", Same("--output dir=$1")),
    // What these ask for is so already, or changes nothing that the PEs can see.
    row(
        "-v --verbose --noprefix --no-app-prefix --novm --hetero-nodes --use-regexp --do-not-resolve --no-ready-msg \
         --show-progress --disable-recovery --report-state-on-timeout --report-child-jobs-separately",
        "",
        Same(""),
    ),
    refused("--default-hostfile --add-hostfile", "use --hostfile"),
    refused("--add-host --max-vm-size", "name the hosts with --host"),
    refused("--cartofile -cf", "place the PEs with --rankfile"),
    refused("--path", "use -x PATH=DIR:$PATH"),
    refused("--prepend-env --prepend-envar --append-env --append-envar", "give the whole value with -x"),
    refused("--fwd-environment", "use -x '*'"),
    refused("--unset-env", "run `env -u NAME PROGRAM`"),
    refused("--tmpdir", "use -x TMPDIR=DIR"),
    refused("--set-cwd-to-session-dir", "use --wdir"),
    refused("--app-pmix-prefix --pmix-prefix", "use --prefix"),
    refused("--preload-binary -s --preload-files", "put the files where every host sees them"),
    refused("--xml --xml-file", "use --tag-output or --output-filename"),
    refused("--stream-buffering", "run `stdbuf -oL PROGRAM`"),
    refused("--xterm", "run `xterm -e PROGRAM`"),
    refused(
        "--debug --debugger --tv --stop-on-exec --stop-in-init --stop-in-app --output-proctable",
        "run `xterm -e gdb PROGRAM`, or attach a debugger to a PE",
    ),
    refused("--get-stack-traces", "--timeout alone says which call each PE is in"),
    refused("--spawn-timeout", "use --timeout"),
    refused("--do-not-launch", "run `true` with --report-bindings"),
    refused("--display-topo", "run lstopo or lscpu"),
    refused("--report-pid", "start oshrun with & and read $!"),
    refused("--index-argv-by-rank", "a PE finds its number in $PMI_RANK or $PMIX_RANK"),
    refused("--forward-signals", "USR1, USR2, ABRT, ALRM, TSTP and CONT are always passed on"),
    refused(
        "--continuous --enable-recovery --max-restarts --with-ft",
        "a job ends at its first failure; start it again from a script",
    ),
    refused(
        "--display-comm --display-comm-finalize --initial-errhandler --memory-alloc-kinds --aggregate-help \
         --no-aggregate-help --soft --arch --file",
        "it is for an MPI program; add it to OSHRUN_LAUNCHER='mpirun ...'",
    ),
    refused(
        "--runtime-options --dvm --hnp --terminate --ompi-server --system-server --singleton --keepalive --set-sid \
         --report-uri --report-events --personality --pset --gpu-support --launch-agent --fwd-mpirun-port \
         --enable-instant-on-support --leave-session-attached -d --debug-devel --debug-daemons --debug-daemons-file",
        "it is for Open MPI's own daemons; add it to OSHRUN_LAUNCHER='mpirun ...'",
    ),
];

fn display(item: &str) -> Result<String, &'static str> {
    match item.to_lowercase().as_str() {
        "alloc" | "allocation" => Ok("--display-allocation".into()),
        "bind" | "binding" | "bindings" | "map" | "map-devel" => Ok("--report-bindings".into()),
        _ => Err("use allocation, bindings or map"),
    }
}

fn output(item: &str) -> Result<String, &'static str> {
    match item.split_once('=') {
        Some((key, folder)) if key.eq_ignore_ascii_case("dir") && !folder.contains(':') => {
            Ok(format!("--output-filename={folder}"))
        }
        _ => match item.to_lowercase().as_str() {
            "tag" | "tag-detailed" | "tag-fullname" => Ok("--tag-output".into()),
            "timestamp" => Ok("--timestamp-output".into()),
            "merge" | "merge-stderr-to-stdout" => Ok("--merge-stderr-to-stdout".into()),
            _ => Err("use tag, timestamp, merge-stderr-to-stdout or dir=DIR, with no qualifier"),
        },
    }
}

impl Meaning {
    /// Our words for the flag with these `values`.
    pub fn words(self, values: &[String]) -> Result<Vec<String>, &'static str> {
        let fill = |word: &str| {
            let mut pieces = word.split('$');
            let start = pieces.next().unwrap_or_default().to_owned();
            pieces
                .fold(start, |text, piece| text + &values[usize::from(piece.starts_with('2'))] + &piece[1..])
        };
        match self {
            Same(words) => Ok(words.split_whitespace().map(fill).collect()),
            Each(word) => values[0].split(',').map(word).collect(),
            Refused(advice) => Err(advice),
        }
    }
}
