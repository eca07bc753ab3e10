//! The manual's parameter reference.

use crate::Report;
use mca_params::Param;

const INTRODUCTION: &str = "# Parameters

`make generate` writes this page from the declarations. `oshmem_info --all` shows the values in force, and
[configuration.md](configuration.md) says where to set them.
";

pub fn render(report: &Report) -> String {
    let mut text = String::from(INTRODUCTION);
    for group in report.parameters.chunk_by(|one, next| one.0 == next.0) {
        let (framework, component) = group[0].0;
        let title = if component == "base" { framework.into() } else { format!("{framework} {component}") };
        text += &format!("\n## {title}\n\n| Parameter | Default | Meaning |\n|---|---|---|\n");
        text.extend(group.iter().map(|(_, resolved)| row(&resolved.param)));
    }
    text
}

fn row(param: &Param) -> String {
    let mut meaning = param.help().to_owned();
    if param.choices().next().is_some() {
        meaning += &format!(" It is {}.", param.allowed_in_words());
    }
    let variables = param.variables().into_iter().filter(|variable| variable.starts_with("SHMEM_"));
    let other_names: Vec<_> =
        param.synonyms().map(String::from).chain(variables).map(|name| format!("`{name}`")).collect();
    if !other_names.is_empty() {
        meaning += &format!(" Also {}.", other_names.join(", "));
    }
    let default = if param.default.is_empty() { String::new() } else { format!("`{}`", param.default) };
    format!("| `{}` | {default} | {} |\n", param.name, meaning.replace('|', "\\|"))
}
