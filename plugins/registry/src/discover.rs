//! Finds components, and checks each before believing it.
#![allow(unsafe_code)]

use crate::{
    Framework, Refusal,
    descriptor::{ABI_VERSION, Descriptor, Verdict},
    export::BuiltIn,
    file::{self, name_of},
};
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use mca_abi::{HostHandle, Ops, Owned};
use mca_params::{Param, Settings};
use std::{
    error::Error,
    fs,
    mem::MaybeUninit,
    path::{Path, PathBuf},
};

/// A component that can be opened.
pub struct Entry {
    pub framework: Framework,
    pub name: &'static str,
    /// `None` if it is linked into the program.
    pub path: Option<PathBuf>,
    /// The first ranks the component. A BTL's second is its flags.
    pub params: Vec<Param>,
    descriptor: Descriptor,
}

/// A file that is named like a component and is not one.
#[derive(Debug)]
pub struct PassedOver {
    pub framework: Framework,
    pub name: String,
    pub path: PathBuf,
    pub reason: String,
}

#[derive(Default)]
pub struct Registry {
    pub entries: Vec<Entry>,
    pub passed_over: Vec<PassedOver>,
    /// Files that have been found and not loaded, in the order of the search.
    on_demand: Vec<PathBuf>,
}

impl Registry {
    /// The components that are linked into the program.
    pub fn built_in() -> Self {
        let entry = |BuiltIn(descriptor): &BuiltIn| {
            Entry::new(**descriptor, None).expect("component! writes valid descriptors")
        };
        Self { entries: inventory::iter::<BuiltIn>.into_iter().map(entry).collect(), ..Self::default() }
    }

    /// Adds the components in `folders`, but for those that load on demand. The first of each name wins.
    pub fn search(mut self, folders: &[PathBuf]) -> Self {
        let files = folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        self.add(files.map(|file| file.path()).collect(), false);
        self
    }

    /// Adds the components that `search` has left.
    pub fn load_the_rest(&mut self) {
        self.load_those(|_, _| true);
    }

    /// Adds some of them.
    pub fn load_those(&mut self, is_wanted: impl Fn(Framework, &str) -> bool) {
        let is_wanted =
            |path: &mut PathBuf| name_of(path).is_some_and(|(framework, name)| is_wanted(framework, name));
        let wanted: Vec<_> = self.on_demand.extract_if(.., is_wanted).collect();
        self.add(wanted, true);
    }

    fn add(&mut self, paths: Vec<PathBuf>, is_demanded: bool) {
        paths.into_iter().for_each(|path| self.consider(path, is_demanded));
        self.entries.sort_by_key(|entry| (entry.framework, entry.name));
    }

    fn consider(&mut self, path: PathBuf, is_demanded: bool) {
        let Some((framework, name)) = name_of(&path) else { return };
        if self.has(framework, name) {
            return;
        }
        let found = file::inspect(&path, framework, name);
        let is_namesake = |other: &mut PathBuf| name_of(other) == Some((framework, name));
        let is_in_line = self.on_demand.iter_mut().any(is_namesake);
        if !is_demanded && found.as_ref().map_or(is_in_line, |found| found.is_on_demand) {
            return self.on_demand.push(path);
        }
        if is_in_line {
            // This file may want the job, but it counts only if those before it cannot be loaded.
            let earlier: Vec<_> = self.on_demand.extract_if(.., is_namesake).collect();
            return self.add(earlier.into_iter().chain([path]).collect(), true);
        }
        match found.and_then(|_| load(&path, framework, name)) {
            Ok(entry) => self.entries.push(entry),
            Err(reason) => self.passed_over.push(PassedOver { framework, name: name.into(), path, reason }),
        }
    }

    fn has(&self, framework: Framework, name: &str) -> bool {
        self.of(framework).any(|entry| entry.name == name)
    }

    pub fn not_loaded(&self, framework: Framework) -> impl Iterator<Item = &str> {
        let names = self.on_demand.iter().filter_map(|path| name_of(path));
        names.filter_map(move |(its_framework, name)| (its_framework == framework).then_some(name))
    }

    pub fn of(&self, framework: Framework) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.framework == framework)
    }

    /// The parameters of every framework and component.
    pub fn params(&self) -> Vec<Param> {
        let of_framework = |framework: Framework| {
            framework
                .params()
                .into_iter()
                .chain(self.of(framework).flat_map(|entry| entry.params.iter().copied()))
        };
        Framework::ALL.into_iter().flat_map(of_framework).collect()
    }
}

fn load(path: &Path, framework: Framework, name: &str) -> Result<Entry, String> {
    let symbol = format!("oshmem_mca_{framework}_{name}");
    // SAFETY: a library on the component path is trusted as the program is.
    let library = unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }
        .map_err(|error| format!("it cannot be loaded: {}", error.source().unwrap_or(&error)))?;
    // SAFETY: this is the signature of every symbol with such a name.
    let describe = *unsafe { library.get::<unsafe extern "C" fn() -> *const Descriptor>(symbol.as_bytes()) }
        .map_err(|_| format!("it has no symbol {symbol}, so it may be Open MPI's"))?;
    // Threads and thread-local destructors may outlive any use of a component.
    std::mem::forget(library);
    // SAFETY: the library stays loaded, and every version's descriptor begins with these two words.
    let (descriptor, words) = unsafe {
        let descriptor = describe();
        (descriptor, descriptor.cast::<[u32; 2]>().as_ref())
    };
    let size = match *words.ok_or("it gave no descriptor")? {
        [ABI_VERSION, size] if size as usize >= Descriptor::FIRST_SIZE => size as usize,
        [ABI_VERSION, size] => return Err(format!("its descriptor has only {size} bytes; rebuild it")),
        [version, _] => {
            return Err(format!("it has ABI {version}, and this library needs {ABI_VERSION}; rebuild it"));
        }
    };
    // SAFETY: it is of our version, and has that size. Zeros are valid for every field.
    let entry = Entry::new(unsafe { read_prefix(descriptor, size) }, Some(path.into()))?;
    if (entry.framework, entry.name) != (framework, name) {
        return Err(format!("it calls itself {} {}", entry.framework, entry.name));
    }
    Ok(entry)
}

/// Reads a struct that has `size` bytes in its author's release. Fields that came later are zeros.
///
/// # Safety
/// That many bytes must be readable, and with zeros after them make a valid `T`.
unsafe fn read_prefix<T>(theirs: *const T, size: usize) -> T {
    let mut ours = MaybeUninit::<T>::zeroed();
    // SAFETY: the caller's promise, and no more is copied than either side has.
    unsafe {
        theirs.cast::<u8>().copy_to(ours.as_mut_ptr().cast(), size.min(size_of::<T>()));
        ours.assume_init()
    }
}

impl Entry {
    fn new(descriptor: Descriptor, path: Option<PathBuf>) -> Result<Self, String> {
        let name = descriptor.name.as_str();
        let framework = Framework::named(descriptor.framework.as_str()).ok_or("its framework is unknown")?;
        let mut params = framework.component_params(name, descriptor.synonym.as_str(), descriptor.priority);
        for index in 0..descriptor.parameter_count {
            let param = descriptor.parameter.and_then(|parameter| parameter(index).to_param());
            params
                .push(param.ok_or_else(|| format!("its parameter {index} has a bad name, kind or default"))?);
        }
        Ok(Self { framework, name, path, params, descriptor })
    }

    pub fn version(&self) -> &'static str {
        self.descriptor.version.as_str()
    }

    pub fn summary(&self) -> &'static str {
        self.descriptor.summary.as_str()
    }

    /// What the user has left of a BTL's capabilities.
    pub fn allowed_flags(&self, values: &Settings) -> btl::Flags {
        btl::Flags(values.value(self.params[1].name).number as u32)
    }

    /// The parameter by which the user may choose an scoll's algorithm for `operation`.
    pub fn algorithm_parameter(&self, operation: &str) -> Option<&'static str> {
        let name = format!("{}_{}_{operation}_alg", self.framework, self.name);
        self.params.iter().map(|param| param.name).find(|declared| *declared == name)
    }

    pub fn answers_to(&self, name: &str) -> bool {
        name == self.name || name == self.descriptor.synonym.as_str()
    }

    /// # Panics
    /// If `O` is not this component's framework.
    pub fn open<O: Ops>(&self, host: HostHandle<'static>, is_named: bool) -> Result<Owned<O>, Refusal> {
        assert_eq!(O::INTERFACE, self.framework.interface());
        let open = self.descriptor.open.ok_or_else(|| Refusal::Failed("it has no open function".into()))?;
        let answer = open(host, is_named);
        match answer.verdict {
            Verdict::Declined => Err(Refusal::Declined(answer.reason.to_string())),
            Verdict::Failed => Err(Refusal::Failed(answer.reason.to_string())),
            Verdict::Ready if answer.ops.is_null() => {
                Err(Refusal::Failed("it gave no table of functions".into()))
            }
            Verdict::Ready => {
                // SAFETY: a ready component gives up an object and its framework's table.
                let module = unsafe { Owned::<O>::from_raw(answer.object, answer.ops) };
                match module.missing_function() {
                    Some(name) => {
                        Err(Refusal::Failed(format!("its table has no {name}, which is not optional")))
                    }
                    None => Ok(module),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_descriptor_of_another_release_is_cut_or_filled_with_zeros() {
        let theirs = [1u64, 2, 3];
        // SAFETY: no more is read than there is, and any bits are numbers.
        let read = |size| unsafe { read_prefix(theirs.as_ptr().cast::<[u64; 2]>(), size) };
        assert_eq!([read(8), read(16), read(24)], [[1, 0], [1, 2], [1, 2]]);
    }
}
