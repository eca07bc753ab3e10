//! Finds a section's tests: executables, and the entries of any `test_parameters.conf` beside them.

use std::collections::{BTreeSet, HashMap};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use walkdir::WalkDir;

use crate::input::conf::{self, Listed};
use crate::input::keys::Keys;
use crate::text::{escaped, quoted};

#[derive(Clone, Copy, PartialEq)]
pub enum BuildState {
    Built,
    Missing,
    /// An executable that the list beside it does not mention.
    Unlisted,
}

pub struct Test {
    /// The path from the directory that was searched.
    pub name: String,
    pub path: PathBuf,
    pub listed: Option<Listed>,
    pub state: BuildState,
}

impl Test {
    /// By its name, or by the end of its path.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.path.ends_with(name) || self.base_name() == name
    }

    pub fn base_name(&self) -> String {
        escaped(self.path.file_name().unwrap_or_default())
    }
}

/// `test_dir`, `test_list`, `test_pattern` and `max_num_tests`.
pub struct Selection {
    pub dirs: Vec<String>,
    only: Vec<String>,
    pattern: Option<Regex>,
    most: Option<u32>,
}

impl Selection {
    pub fn read(keys: &mut Keys) -> Self {
        let pattern = keys.parsed("test_pattern", |text| Regex::new(text).with_context(|| quoted(text)));
        Self {
            dirs: keys.list("test_dir"),
            only: keys.list("test_list"),
            pattern,
            most: keys.count("max_num_tests"),
        }
    }

    pub fn discover(&self, base: &Path) -> Result<Vec<Test>> {
        let mut roots: Vec<PathBuf> =
            self.dirs.iter().map(|dir| base.join(dir).components().collect()).collect();
        if roots.is_empty() {
            roots.push(base.to_owned());
        }
        let naming_root = if let [only] = &roots[..] { only } else { base };
        let mut tests = tests_among(&files_under(&roots)?, naming_root)?;
        tests.retain(|test| self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(&test.base_name())));
        if !self.only.is_empty() {
            tests.retain(|test| self.only.iter().any(|name| test.is_called(name)));
            for name in &self.only {
                if !tests.iter().any(|test| test.is_called(name)) {
                    let path = naming_root.join(name);
                    tests.push(Test { name: name.clone(), path, listed: None, state: BuildState::Missing });
                }
            }
            tests.iter_mut().filter(|test| test.state == BuildState::Unlisted).for_each(|test| {
                test.state = BuildState::Built;
            });
        }
        tests.truncate(self.most.map_or(usize::MAX, |most| most as usize));
        ensure!(
            !tests.is_empty(),
            "no tests found in {}; check the build and test_dir",
            naming_root.display()
        );
        number_repeats(&mut tests);
        Ok(tests)
    }
}

/// Hidden directories are passed over: `.git` has sample hooks, and `.libs` libtool's copies of the tests.
fn files_under(roots: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for root in roots {
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(root).into_iter().filter_entry(visible) {
            files.insert(
                entry.with_context(|| format!("cannot search {} for tests", root.display()))?.into_path(),
            );
        }
    }
    Ok(files)
}

fn tests_among(files: &BTreeSet<PathBuf>, naming_root: &Path) -> Result<Vec<Test>> {
    let test = |path: PathBuf, listed, state| {
        let name = escaped(path.strip_prefix(naming_root).unwrap_or(&path));
        Test { name, path, listed, state }
    };
    let mut tests = Vec::new();
    for list in files.iter().filter(|file| file.ends_with(conf::FILE_NAME)) {
        for listed in conf::load(list)? {
            let path: PathBuf = list.with_file_name(&listed.executable).components().collect();
            let state = if is_executable(&path) { BuildState::Built } else { BuildState::Missing };
            tests.push(test(path, Some(listed), state));
        }
    }
    let listed: BTreeSet<_> = tests.iter().map(|test| test.path.clone()).collect();
    for path in
        files.difference(&listed).filter(|path| is_executable(path) && !path.ends_with(conf::FILE_NAME))
    {
        let has_list = files.contains(&path.with_file_name(conf::FILE_NAME));
        tests.push(test(path.clone(), None, if has_list { BuildState::Unlisted } else { BuildState::Built }));
    }
    Ok(tests)
}

fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// A list may name one executable twice, and results need names that tell them apart.
fn number_repeats(tests: &mut [Test]) {
    let mut seen = HashMap::new();
    for test in tests {
        let count =
            seen.entry((test.name.clone(), test.listed.as_ref().map(|listed| listed.pes))).or_insert(0);
        *count += 1;
        if *count > 1 {
            test.name = format!("{}#{count}", test.name);
        }
    }
}
