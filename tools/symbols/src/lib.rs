//! The functions, lines and variables of addresses, read from the files that a program runs.

use addr2line::Loader;
use object::{Object, ObjectSymbol, ReadCache, SymbolKind};
use oshmem_tool::{
    Provides,
    stack::{Address, Frame, Symbols, Variable},
};
use std::{
    cell::OnceCell,
    collections::BTreeMap,
    fs::File,
    sync::{Mutex, PoisonError},
};

oshmem_tool::library!("symbols", Provides::Symbols(|| &READER));

static READER: Reader = Reader(Mutex::new(BTreeMap::new()));

/// The modules that have been read, by path.
struct Reader(Mutex<BTreeMap<String, Module>>);

struct Module {
    /// Read for the first frame, since a variable needs none.
    debug_information: OnceCell<Option<Loader>>,
    /// By address.
    symbols: Vec<Symbol>,
}

struct Symbol {
    start: u64,
    len: u64,
    name: String,
}

impl Module {
    /// A file that cannot be read has no names.
    fn read(path: &str) -> Self {
        Self { debug_information: OnceCell::new(), symbols: read_symbols(path).unwrap_or_default() }
    }

    fn symbol_at(&self, address: u64) -> Option<&Symbol> {
        let before = &self.symbols[..self.symbols.partition_point(|symbol| symbol.start <= address)];
        before.last().filter(|symbol| address - symbol.start < symbol.len)
    }

    fn described_frames(&self, code: &Address) -> Option<Vec<Frame>> {
        let loader = self.debug_information.get_or_init(|| Loader::new(&code.module).ok());
        let mut found = loader.as_ref()?.find_frames(code.offset).ok()?;
        let frames = std::iter::from_fn(|| found.next().ok()?).map(|frame| Frame {
            function: frame.function.and_then(|name| Some(readable(&name.raw_name().ok()?))),
            source: frame.location.and_then(|at| Some((at.file?.to_owned(), at.line?))),
            address: code.clone(),
        });
        Some(frames.collect())
    }
}

fn read_symbols(path: &str) -> Option<Vec<Symbol>> {
    let bytes = ReadCache::new(File::open(path).ok()?);
    let file = object::File::parse(&bytes).ok()?;
    let mut symbols: Vec<_> = (file.dynamic_symbols().chain(file.symbols()))
        .filter(|symbol| matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data) && symbol.size() > 0)
        .filter_map(|symbol| {
            Some(Symbol { start: symbol.address(), len: symbol.size(), name: symbol.name().ok()?.into() })
        })
        .collect();
    // Of several names for one thing, the shortest is the one that programs use.
    symbols.sort_by_key(|symbol| (symbol.start, symbol.name.len()));
    symbols.dedup_by_key(|symbol| symbol.start);
    Some(symbols)
}

/// A symbol as the source spells it.
fn readable(symbol: &str) -> String {
    // A C name such as `b` would pass for a C++ type.
    if symbol.starts_with("_Z") || symbol.starts_with("_R") {
        return addr2line::demangle_auto(symbol.into(), None).into();
    }
    // gcc numbers a function's statics and copies, as in `count.0` and `step.isra.0`.
    let name = symbol.split(['.', '@']).next().filter(|name| !name.is_empty()).unwrap_or(symbol);
    name.strip_prefix("__").and_then(|name| name.split_once("_MOD_")).map_or(name, |(_, own)| own).into()
}

impl Reader {
    fn with<R>(&self, path: &str, read: impl FnOnce(&Module) -> R) -> R {
        let mut modules = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        read(modules.entry(path.into()).or_insert_with(|| Module::read(path)))
    }
}

impl Symbols for Reader {
    fn frames(&self, code: &Address) -> Vec<Frame> {
        self.with(&code.module, |module| {
            let mut frames = module.described_frames(code).unwrap_or_default();
            let outermost =
                frames.pop().unwrap_or_else(|| Frame { address: code.clone(), ..Frame::default() });
            // With line tables alone, only the symbol has a function's whole path.
            let symbol = module.symbol_at(code.offset).map(|symbol| readable(&symbol.name));
            let function = match (symbol, outermost.function) {
                (Some(symbol), _) if symbol.contains("::") => Some(symbol),
                (symbol, described) => described.or(symbol),
            };
            frames.push(Frame { function, ..outermost });
            frames
        })
    }

    fn variable(&self, data: &Address) -> Option<Variable> {
        self.with(&data.module, |module| {
            let Symbol { start, len, name } = module.symbol_at(data.offset)?;
            Some(Variable { name: readable(name), offset: data.offset - start, len: *len })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_spelled_as_in_the_source() {
        let spelled = ["count.0", "step.isra.0", "__mesh_MOD_flag", "_ZN4grid4stepEi", "_ZL4flag", "b"];
        assert_eq!(spelled.map(readable), ["count", "step", "flag", "grid::step(int)", "flag", "b"]);
    }

    #[test]
    fn a_stack_names_its_caller() {
        let (stack, line) = (oshmem_tool::stack::capture(), line!());
        let caller = (&READER as &dyn Symbols).program_frames(&stack).remove(0);
        assert_eq!(caller.place(), format!("lib.rs:{line}"));
    }
}
