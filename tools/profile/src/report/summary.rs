//! The lines that end a job's standard error.

use super::{
    profile::{Profile, Site},
    units::{bytes, count, duration, percent},
};
use oshmem_tool::stack::file_name;
use std::collections::BTreeSet;

const MOST_SITES: usize = 6;
const MOST_ADVICE: usize = 4;
/// C++ can name a function in hundreds of letters.
const LONGEST_NAME: usize = 40;

pub fn summary(profile: &Profile) -> String {
    let Profile { n_pes, moving_share, waiting_share, .. } = *profile;
    let mut lines = vec![
        heading(profile),
        format!(
            "In the library: {} of the time ({} moving data, {} waiting for other PEs)",
            percent(moving_share + waiting_share),
            percent(moving_share),
            percent(waiting_share)
        ),
    ];
    if n_pes > 1 {
        let (imbalance, pe) = (percent(profile.imbalance), profile.busiest_pe);
        lines.push(format!("Imbalance: PE {pe} is busy {imbalance} longer than the mean"));
    }
    let costliest = &profile.sites[..profile.sites.len().min(MOST_SITES)];
    lines.extend(table(costliest, profile.pes.len()));
    // Each rule gets its say before any has a second.
    let mut rules = BTreeSet::new();
    let (firsts, others): (Vec<_>, Vec<_>) =
        profile.advice.iter().partition(|advice| rules.insert(advice.rule));
    for advice in firsts.iter().chain(&others).take(MOST_ADVICE.max(firsts.len())) {
        lines.push(format!("Advice: {}: {}. {}.", shortened(&advice.place), advice.finding, advice.remedy));
    }
    if costliest.iter().any(|site| site.line.is_none() && site.routine != "exit") {
        lines.push("Add -g to the compiler's flags to see files and lines.".into());
    }
    lines.join("\n")
}

fn heading(profile: &Profile) -> String {
    let many = |count: usize, what| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let (pes, hosts) = (many(profile.n_pes as usize, "PE"), many(profile.hosts.len(), "host"));
    let mut heading = format!(
        "Profile of {}: {pes} on {hosts}, {}",
        file_name(&profile.program),
        duration(profile.seconds)
    );
    heading.extend(profile.stopped_by.iter().map(|cause| format!(", stopped by {cause}")));
    if !profile.missing_pes.is_empty() {
        heading += &format!("; {} did not answer", many(profile.missing_pes.len(), "PE"));
    }
    heading
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}...", &name[..end]),
        None => name.into(),
    }
}

fn table(sites: &[Site], n_pes: usize) -> Vec<String> {
    /// The columns before this hold numbers.
    const FIRST_TEXT: usize = 5;
    let heads =
        ["Share", "Time/PE", "Waiting", "Calls", "Bytes", "Route", "Routine", "Call site"].map(String::from);
    let row = |site: &Site| {
        let mut routes: Vec<_> = site.routes.iter().collect();
        routes.sort_by(|a, b| b.1.total_cmp(a.1));
        let function = site.function.as_ref().filter(|_| site.line.is_some());
        [
            percent(site.share),
            duration(site.seconds / n_pes as f64),
            percent(site.waiting_seconds / site.seconds.max(1e-9)),
            count(site.calls),
            if site.bytes == 0 { String::new() } else { bytes(site.bytes) },
            routes.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(","),
            site.routine.clone(),
            function.map_or_else(
                || shortened(&site.place),
                |name| format!("{} in {}", site.place, shortened(name)),
            ),
        ]
    };
    let rows: Vec<_> = [heads].into_iter().chain(sites.iter().map(row)).collect();
    let cell = |(column, text): (usize, &String)| {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        if column < FIRST_TEXT { format!("  {text:>width$}") } else { format!("  {text:width$}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>().trim_end().into()).collect()
}
