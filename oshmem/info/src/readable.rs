//! The report for a person.

use crate::Report;
use oshmem_runtime::survey::describe;

pub fn render(report: &Report) -> String {
    let mut text: String =
        report.facts.iter().map(|(_, label, value)| format!("{label:>12}: {value}\n")).collect();
    if !report.components.is_empty() {
        text += "\nComponents:\n";
        for (entry, answer) in &report.components {
            let answer = answer.as_ref().map_or_else(ToString::to_string, |()| "ready".into());
            text += &format!("  {:5} {:9} {} ({answer})\n", entry.framework, entry.name, entry.summary());
        }
        for file in &report.configuration.registry.passed_over {
            text += &format!("  {} is passed over, because {}\n", file.path.display(), file.reason);
        }
    }
    for group in report.parameters.chunk_by(|one, next| one.0 == next.0) {
        text += &format!("\nParameters of {} {}:\n", group[0].0.0, group[0].0.1);
        text.extend(group.iter().map(|(_, resolved)| describe(resolved)));
    }
    text
}
