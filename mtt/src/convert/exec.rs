//! `exec` in `[MPI Details: name]`: the command that starts a test.

use super::funclets::{ARGUMENTS, PE_COUNT, TEST};

const PES_FLAGS: [&str; 4] = ["-np", "--np", "-n", "-c"];
/// Launchers' flags that take two words, and the usual ones that take one. They may have one dash or two.
const TAKE_TWO: &str = "mca gmca prtemca pmixmca";
const TAKE_ONE: &str =
    "x N H host hostfile machinefile prefix wdir tune am npernode map-by bind-to rank-by timeout";

pub enum Exec {
    /// A launcher with the flags that every choice has, and the further flags of each.
    Command {
        plugin: &'static str,
        command: String,
        matrix: Vec<String>,
    },
    Script(String),
}

/// One command if a matrix can express the `choices`, and otherwise a script for each.
pub fn execs(choices: &[String]) -> Vec<Exec> {
    command(choices).map_or_else(|| choices.iter().map(|choice| script(choice)).collect(), |it| vec![it])
}

fn command(choices: &[String]) -> Option<Exec> {
    let lines: Vec<_> = choices.iter().map(|choice| launcher_words(choice)).collect::<Option<_>>()?;
    let first = lines.first()?;
    let agreement = |line: &Vec<String>| line.iter().zip(first).take_while(|(a, b)| a == b).count();
    let begins_flag =
        |at: &usize| lines.iter().all(|it| it.get(*at).is_none_or(|word| word.starts_with('-')));
    let shared = (1..=lines.iter().map(agreement).min()?).rfind(begins_flag)?;
    Some(Exec::Command {
        plugin: if first[0].ends_with("srun") { "SLURM" } else { "OpenMPI" },
        command: shell_words::join(&first[..shared]),
        matrix: lines.iter().map(|line| shell_words::join(&line[shared..])).collect(),
    })
}

/// The words of a plain command line, less those that oshmtt adds itself.
fn launcher_words(line: &str) -> Option<Vec<String>> {
    let is_plain = !line.trim().contains('\n') && !line.contains("$$(");
    let mut words = shell_words::split(line).ok().filter(|_| is_plain)?;
    words.pop_if(|last| last == ARGUMENTS);
    words.pop_if(|last| last == TEST)?;
    let at =
        words.windows(2).position(|pair| PES_FLAGS.contains(&pair[0].as_str()) && pair[1] == PE_COUNT)?;
    words.drain(at..at + 2);
    let names_test = words.iter().any(|word| word.contains(TEST) || word.contains(ARGUMENTS));
    (are_flags(&words[at..]) && !names_test).then_some(words)
}

/// oshmtt puts the count just before the test, where a wrapper such as valgrind would take it for its own.
fn are_flags(words: &[String]) -> bool {
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix("--").or(word.strip_prefix('-')) else { return false };
        let is_among = |flags: &str| flags.split(' ').any(|known| known == flag);
        let values = if is_among(TAKE_TWO) { 2 } else { is_among(TAKE_ONE).into() };
        words.by_ref().take(values).for_each(drop);
    }
    true
}

/// Its arguments are a launcher's: `-np`, the count, the test and the test's own.
fn script(text: &str) -> Exec {
    let body = text.replace(TEST, "\"$$mtt_test\"").replace(ARGUMENTS, "\"$$@\"");
    Exec::Script(format!("mtt_test=$$3; shift 3\n{}", body.trim()))
}
