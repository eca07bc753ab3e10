//! The wording of findings. A PE words its own, and PE 0 prints each pair of lines once.

use crate::{
    Sanitizer,
    buffers::Buffer,
    desk::{RaceKey, key_of},
    lock,
    memory::{Object, Origin},
    model::{Access, Context, Datatype, Effect, Kind, Place, Race, SiteId, Space},
    outbox::Item,
    suppressions::{Category, Suppressions},
    thread,
};
use oshmem_tool::{
    Host,
    stack::{Frame, file_name},
};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, io::Write, path::Path, sync::Mutex};

#[derive(Serialize, Deserialize)]
pub struct Finding {
    /// Its one or two lines of source, sorted.
    lines: Vec<String>,
    text: String,
}

pub struct Reports {
    suppressions: Suppressions,
    printed: Mutex<BTreeSet<Vec<String>>>,
    strays: Mutex<FxHashSet<SiteId>>,
    is_suppressed: Mutex<FxHashMap<RaceKey, bool>>,
}

fn say(text: &str) {
    // One write, so that the program's own lines do not come between.
    let _ = std::io::stderr().write_all(format!("sanitizer: {text}\n").as_bytes());
}

impl Reports {
    pub fn new(host: &dyn Host) -> Self {
        let path = host.parameter("oshmem_sanitize_suppressions").text;
        let read = || {
            Suppressions::parse(&mca_params::text::read(Path::new(path)).map_err(|error| error.to_string())?)
        };
        let suppressions = if path.is_empty() { Ok(Suppressions::default()) } else { read() };
        let suppressions = suppressions
            .unwrap_or_else(|why| host.fatal(&format!("oshmem_sanitize_suppressions: {path}: {why}")));
        let (printed, strays, is_suppressed) = Default::default();
        Self { suppressions, printed, strays, is_suppressed }
    }

    pub fn has_suppressions(&self) -> bool {
        !self.suppressions.is_empty()
    }

    pub fn print(&self, Finding { lines, text }: Finding) {
        if lock(&self.printed).insert(lines) {
            say(&text);
        }
    }

    pub fn count(&self) -> usize {
        lock(&self.printed).len()
    }

    /// Says how many there have been, if any.
    pub fn sum_up(&self) -> bool {
        let count = self.count();
        if count > 0 {
            say(&format!("{count} report{}", if count == 1 { "" } else { "s" }));
        }
        count > 0
    }

    pub fn warn(&self, warning: &str) {
        say(&format!("warning: {warning}"));
    }
}

/// A site, with names.
struct Spot {
    pe: u32,
    call: String,
    frames: Vec<Frame>,
}

impl Spot {
    fn place(&self) -> String {
        self.frames.first().map_or_else(|| "an unknown place".into(), Frame::place)
    }

    /// Without debug information, an address must do for a line.
    fn line(&self) -> String {
        let line = |Frame { source, address, .. }: &Frame| match source {
            Some((file, line)) => format!("{file}:{line}"),
            None => format!("{}+{}", address.module, address.offset),
        };
        self.frames.first().map(line).unwrap_or_default()
    }

    /// "PE 0 reads it in shmem_long_g at a.c:12", and the stack.
    fn paragraph(&self, thread: &str, verb: &str) -> String {
        let call = if self.call.is_empty() { String::new() } else { format!(" in {}", self.call) };
        let stack: String = self.frames.iter().map(|frame| format!("\n      {frame}")).collect();
        format!("\n  PE {}{thread} {verb}{call} at {}{stack}", self.pe, self.place())
    }

    /// What a suppression may call it.
    fn names(&self) -> impl Iterator<Item = String> {
        self.frames.iter().flat_map(|frame| {
            let files = frame.source.iter().flat_map(|(path, _)| [path.clone(), file_name(path).into()]);
            let bare = frame.function.iter().filter_map(|function| Some(function.split_once('(')?.0.into()));
            files.chain(frame.function.clone()).chain(bare).chain([frame.place()])
        })
    }
}

/// A finding that is being written.
struct Draft {
    category: Option<Category>,
    text: String,
    lines: Vec<String>,
    names: Vec<String>,
}

impl Draft {
    fn new(category: Option<Category>, headline: String, object: Option<&Object>) -> Self {
        let names = match object {
            Some(Object { origin: Origin::Variable(name), .. }) => vec![name.to_string()],
            _ => Vec::new(),
        };
        Self { category, text: headline, lines: Vec::new(), names }
    }

    fn add(&mut self, spot: &Spot, thread: &str, verb: &str) {
        self.text += &spot.paragraph(thread, verb);
        self.lines.push(spot.line());
        self.names.extend(spot.names());
    }

    fn is_suppressed(&self, reports: &Reports) -> bool {
        self.category.is_some_and(|category| reports.suppressions.covers(category, &self.names))
    }
}

fn verb(kind: Kind) -> &'static str {
    match kind {
        Kind::Load => "loads it",
        Kind::Store => "stores to it",
        Kind::CpuAtomic { .. } => "uses a C atomic on it",
        Kind::Read | Kind::Atomic(Effect::Fetch, ..) => "reads it",
        Kind::Write | Kind::Put | Kind::Atomic(Effect::Set, ..) => "writes it",
        Kind::Atomic(Effect::Update, ..) => "updates it",
        Kind::Watch(_) => "watches it",
        Kind::Unlock => "uses it as a lock",
    }
}

fn type_name(datatype: Datatype) -> String {
    match datatype {
        Datatype::Signed(size) => format!("int{}_t", 8 * size),
        Datatype::Unsigned(size) => format!("uint{}_t", 8 * size),
        Datatype::Float(size) => if size == 4 { "float" } else { "double" }.into(),
    }
}

fn routine(name: &str, context: Context) -> String {
    if context == Context::DEFAULT {
        format!("shmem_{name}")
    } else {
        format!("shmem_ctx_{name} on the same context")
    }
}

/// The call that would order `first`, which was made `at` that place, before `second`.
fn remedy(first: &Access, second: &Access, at: &str, owner: u32) -> String {
    let (pe, context) = (first.view.agent.pe, first.action.context);
    let is_one_pe = pe == second.view.agent.pe;
    let (quiet, fence) = (routine("quiet", context), routine("fence", context));
    let meeting = match is_one_pe {
        true => "a join, a lock or a barrier between the two threads",
        false => "shmem_barrier_all, a lock or a signal between the two",
    };
    match (first.action.kind, second.action.kind, first.action.pending) {
        (Kind::Atomic(_, a, _), Kind::Atomic(_, b, _) | Kind::Watch(b), _)
        | (Kind::Watch(a), Kind::Atomic(_, b, _), _)
            if a != b =>
        {
            format!(
                "one type for both, which are {} and {}; or shmem_barrier_all between them",
                type_name(a),
                type_name(b)
            )
        }
        (Kind::Atomic(..), Kind::Atomic(..), _) => {
            "one atomicity domain for both: contexts whose teams come from the same predefined team".into()
        }
        (.., None) => meeting.into(),
        _ if second.view.issued(first.view.agent) < first.time => {
            match is_one_pe || context != Context::DEFAULT {
                true => format!("{quiet} after {at}, then {meeting}"),
                false => meeting.into(),
            }
        }
        _ if first.shares_lane(second, owner) => format!("{fence} on PE {pe}, after {at}"),
        _ if first.action.obeys_fence() && !is_one_pe => {
            format!(
                "{quiet} on PE {pe}, after {at} and before it lets PE {} go on; before a flag to PE {owner}, {fence} will do",
                second.view.agent.pe
            )
        }
        _ => format!("{quiet} on PE {pe}, after {at}"),
    }
}

impl Sanitizer {
    fn spot(&self, pe: u32, site: SiteId) -> Spot {
        let site = self.desk.site(self.pe, (pe, site));
        let (host, stack) = (self.host, site.stack.clone());
        let mut frames = thread::with_deep_stack(move || host.symbols().program_frames(&stack));
        let is_ours = |frame: &Frame| {
            ["libshmem_sanitize", "libgomp"]
                .iter()
                .any(|name| file_name(&frame.address.module).starts_with(name))
                || frame.function.as_ref().is_some_and(|function| function.contains("oshmem_sanitize::"))
        };
        frames.retain(|frame| !is_ours(frame));
        if site.source.is_some() {
            frames.resize_with(frames.len().max(1), Frame::default);
            frames[0].source.clone_from(&site.source);
        }
        Spot { pe, call: site.call.clone(), frames }
    }

    fn name_object(&self, object: &Object) -> String {
        match object.origin {
            Origin::Variable(ref name) => format!("'{name}' ({} bytes)", object.len),
            Origin::Block { allocated, .. } => {
                format!(
                    "the block of {} bytes that was allocated at {}",
                    object.len,
                    self.spot(self.pe, allocated).place()
                )
            }
        }
    }

    fn name_place(&self, place: Place, object: Option<&Object>) -> String {
        match (object, place.space()) {
            (Some(object), _) => {
                format!(
                    "byte {} of {}",
                    place.offset() as isize - object.start.offset() as isize,
                    self.name_object(object)
                )
            }
            (None, Space::Private) => format!("the local buffer at {:#x}", place.offset()),
            (None, Space::Heap) => format!("byte {} of the symmetric heap", place.offset()),
            (None, Space::Statics) => format!("byte {} of the static data", place.offset()),
        }
    }

    fn submit(&self, mut draft: Draft, advice: &str) {
        if !draft.is_suppressed(self.reports) {
            draft.lines.sort();
            let finding = Finding { lines: draft.lines, text: format!("{}\n  {advice}.", draft.text) };
            self.post(0, &Item::Finding(finding));
            self.inbox.wake(0);
        }
    }

    /// The draft, and what is missing.
    fn draft_race(&self, Race { accesses: [a, b], place }: &Race) -> (Draft, String) {
        let follows =
            |later: &Access, earlier: &Access| later.view.issued(earlier.view.agent) >= earlier.time;
        let is_reversed =
            !follows(b, a) && (follows(a, b) || a.action.pending.is_none() && b.action.pending.is_some());
        let accesses = if is_reversed { [b, a] } else { [a, b] };
        let object = self.memory.object(*place);
        let headline = format!("race on PE {}, at {}", self.pe, self.name_place(*place, object.as_ref()));
        let mut draft = Draft::new(Some(Category::Race), headline, object.as_ref());
        let spots = accesses.map(|access| self.spot(access.view.agent.pe, access.action.site));
        let has_threads = a.view.agent.pe == b.view.agent.pe && a.view.agent != b.view.agent;
        for ((access, spot), which) in accesses.iter().zip(&spots).zip([", in one thread,", ", in another,"])
        {
            draft.add(spot, if has_threads { which } else { "" }, verb(access.action.kind));
        }
        (draft, remedy(accesses[0], accesses[1], &spots[0].place(), self.pe))
    }

    pub fn report_race(&self, race: &Race) {
        let (draft, remedy) = self.draft_race(race);
        self.submit(draft, &format!("Missing: {remedy}"));
    }

    pub fn is_suppressed(&self, race: &Race) -> bool {
        let mut verdicts = lock(&self.reports.is_suppressed);
        *verdicts.entry(key_of(race)).or_insert_with(|| self.draft_race(race).0.is_suppressed(self.reports))
    }

    /// An access that is not within `object`, which is the nearest. The length of a load or store is not known.
    #[cold]
    pub fn report_stray(
        &self,
        site: SiteId,
        kind: Kind,
        owner: u32,
        (start, len): (Place, Option<usize>),
        object: Option<Object>,
    ) {
        if !lock(&self.reports.strays).insert(site) {
            return;
        }
        let freed = match object {
            Some(Object { origin: Origin::Block { freed, .. }, .. }) => freed,
            _ => None,
        };
        let (category, what, advice) = match freed {
            Some(_) => {
                (Category::Freed, "use after free", "Free the block only when no PE will use it again")
            }
            None => (Category::Overrun, "overrun", "Check the index, the count and the size of the object"),
        };
        let bytes = len.map_or("at".into(), |len| format!("{len} bytes from"));
        let headline = format!("{what} on PE {owner}, {bytes} {}", self.name_place(start, object.as_ref()));
        let mut draft = Draft::new(Some(category), headline, object.as_ref());
        draft.add(&self.spot(self.pe, site), "", verb(kind));
        freed.inspect(|&freed| draft.add(&self.spot(self.pe, freed), "", "freed it"));
        self.submit(draft, advice);
    }

    /// `site` is the call that has completed the buffer's operation.
    pub fn report_changed(&self, Buffer { access, address, len, .. }: &Buffer, site: SiteId) {
        if self.desk.has_raced((self.pe, access.action.site))
            || !lock(&self.reports.strays).insert(access.action.site)
        {
            return;
        }
        let (place, spot) = (self.memory.place(*address), self.spot(self.pe, access.action.site));
        let object = self.memory.object(place);
        let buffer = self.name_place(place, object.as_ref());
        let headline = format!(
            "a buffer changed under a pending operation on PE {}, {len} bytes from {buffer}",
            self.pe
        );
        let mut draft = Draft::new(Some(Category::Buffer), headline, object.as_ref());
        draft.add(&spot, "", verb(access.action.kind));
        draft.add(&self.spot(self.pe, site), "", "completes that only");
        let quiet = routine("quiet", access.action.context);
        self.submit(
            draft,
            &format!(
                "Missing: {quiet} after {}, before the change, which oshcc --sanitize will show",
                spot.place()
            ),
        );
    }

    pub fn report_destroyed(&self, what: &str, site: SiteId, destroyed: SiteId) {
        let mut draft = Draft::new(None, format!("use of a destroyed {what} on PE {}", self.pe), None);
        draft.add(&self.spot(self.pe, site), "", "uses it");
        draft.add(&self.spot(self.pe, destroyed), "", "destroyed it");
        self.submit(draft, "The call cannot be made, so the job ends here");
    }
}
