//! The compiler wrappers: one program that is `oshcc`, `oshc++` or `oshfort`, according to its name.

mod language;
mod sanitize;
mod wrapper;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

use language::Language;
use wrapper::{STATIC_LIBRARY, Wrapper};

/// Set for the compiler, so that a compiler that is really this wrapper is caught.
const NESTED: &str = "OSHMEM_INSIDE_WRAPPER";

fn main() -> ExitCode {
    let mut arguments = env::args_os();
    let path = arguments.next().unwrap_or_default();
    let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
    match run(&name, arguments.collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{name}: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(name: &str, arguments: Vec<OsString>) -> Result<(), String> {
    let (statics, arguments): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|a| a == STATIC_LIBRARY);
    let mut wrapper = Wrapper::new(Language::of_program(name), !statics.is_empty())?;
    let (sanitizes, arguments): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|a| a == sanitize::FLAG);
    if !sanitizes.is_empty() {
        sanitize::refuse_rivals(statics.iter().chain(&arguments))?;
        wrapper.sanitize(&wrapper::prefix()?);
    }
    let (questions, arguments): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|a| topic(a).is_some());
    let answer = match questions.first().and_then(|question| topic(question)) {
        Some(topic) => answer(name, &wrapper, topic, &arguments)?,
        None if arguments == ["--help"] => help(name, wrapper.language),
        None => return Err(compile(wrapper.language, &wrapper.command(&arguments)?)),
    };
    writeln!(io::stdout(), "{answer}").map_err(|error| format!("cannot write the answer: {error}"))
}

/// What a `--showme[:topic]` argument asks about; empty for the whole command.
fn topic(argument: &OsStr) -> Option<&str> {
    let flag = argument.to_str()?.strip_prefix('-')?;
    match flag.strip_prefix('-').unwrap_or(flag) {
        "show" | "showme" => Some(""),
        other => other.strip_prefix("showme:"),
    }
}

fn answer(name: &str, wrapper: &Wrapper, topic: &str, arguments: &[OsString]) -> Result<String, String> {
    let words = match topic {
        "" if arguments.is_empty() => {
            [&wrapper.compiler[..], &wrapper.compile, &wrapper.link_first, &wrapper.link].concat()
        }
        "" => wrapper.command(arguments)?,
        "command" => wrapper.compiler.clone(),
        "compile" => wrapper.compile.clone(),
        "link" => [&wrapper.link_first[..], &wrapper.link].concat(),
        "incdirs" => values_of("-I", &wrapper.compile),
        "libdirs" => values_of("-L", &wrapper.link),
        "libs" => values_of("-l", &wrapper.link),
        "version" => {
            let version = env!("CARGO_PKG_VERSION");
            return Ok(format!("{name}: oshmem-rs {version} (Language: {})", wrapper.language.name));
        }
        "help" => return Ok(help(name, wrapper.language)),
        _ => {
            return Err(format!(
                "--showme:{topic} is unknown; use command, compile, link, incdirs, libdirs, libs, version or help"
            ));
        }
    };
    Ok(words.iter().map(|word| shown(word)).collect::<Vec<_>>().join(" "))
}

fn values_of(flag: &str, words: &[OsString]) -> Vec<OsString> {
    words.iter().filter_map(|word| word.to_string_lossy().strip_prefix(flag).map(OsString::from)).collect()
}

/// Ordinary flags stay bare, because `$(oshcc --showme:link)` removes no quotes.
fn shown(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_bare = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_+=,./:@%".contains(c));
    if is_bare { word.into_owned() } else { shlex::try_quote(&word).unwrap_or_default().into_owned() }
}

/// Becomes the compiler, and so returns only the reason why it could not.
fn compile(language: &Language, command: &[OsString]) -> String {
    let variable = format!("OSHMEM_{}", language.compiler_variable);
    let compiler = command[0].display();
    if env::var_os(NESTED).is_some() {
        return format!(
            "the compiler '{compiler}' leads back to this wrapper; set {variable} to a real compiler"
        );
    }
    let error = Command::new(&command[0]).args(&command[1..]).env(NESTED, "1").exec();
    format!("cannot run the compiler '{compiler}': {error}; install it, or name another in {variable}")
}

fn help(name: &str, language: &Language) -> String {
    let Language { name: language, compiler, compiler_variable, flags_variable, extension, mpi, .. } =
        language;
    format!(
        "\
Compiles and links OpenSHMEM programs written in {language}.

Usage: {name} [-static-libshmem] [--sanitize] [--showme[:TOPIC]] [COMPILER ARGUMENTS]

  -static-libshmem   Link the library and its basic components into the program
  --sanitize         Have loads, stores and threads checked for races and overruns
  --showme           Print the command instead of running it
  --showme:command   Print the compiler
  --showme:compile   Print the flags added for compiling
  --showme:link      Print the flags added for linking
  --showme:incdirs   Print the include directories
  --showme:libdirs   Print the library directories
  --showme:libs      Print the libraries
  --showme:version   Print the version
  --showme:help      Print this text

OSHMEM_{compiler_variable} replaces the compiler ({compiler}). OSHMEM_CPPFLAGS, OSHMEM_{flags_variable},
OSHMEM_LDFLAGS and OSHMEM_LIBS replace the flags that are added.

Examples:
  {name} -O2 ring.{extension} -o ring
  OSHMEM_{compiler_variable}={mpi} {name} hybrid.{extension} -o hybrid
  ./configure {compiler_variable}={name}"
    )
}
