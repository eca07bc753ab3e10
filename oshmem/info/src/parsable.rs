//! The report in the lines that Open MPI's `oshmem_info --parsable` has.

use crate::Report;
use mca_params::{Kind, Origin, Resolved};

pub fn render(report: &Report) -> String {
    let mut text: String = report.facts.iter().map(|(key, _, value)| line(key, value)).collect();
    for (entry, answer) in &report.components {
        let (key, abi) = (format!("mca:{}:{}", entry.framework, entry.name), mca_registry::ABI_VERSION);
        let versions =
            [format!("mca:{abi}.0.0"), format!("api:{abi}.0.0"), format!("component:{}", entry.version())];
        text.extend(versions.map(|version| line(&format!("{key}:version"), &version)));
        text += &line(
            &format!("{key}:answer"),
            &answer.as_ref().map_or_else(ToString::to_string, |()| "ready".into()),
        );
    }
    for ((framework, component), resolved) in &report.parameters {
        let key = format!("mca:{framework}:{component}:param:{}", resolved.param.name);
        text.extend(fields(resolved).iter().map(|(field, value)| format!("{key}:{field}:{value}\n")));
    }
    text
}

fn quoted(value: &str) -> String {
    let value = value.replace('\n', "\\n");
    if value.contains(':') { format!("\"{value}\"") } else { value }
}

fn line(key: &str, value: &str) -> String {
    format!("{key}:{}\n", quoted(value))
}

fn fields(Resolved { param, text, origin, .. }: &Resolved) -> Vec<(String, String)> {
    let source = match origin {
        Origin::Default => "default".into(),
        Origin::CommandLine => "command line".into(),
        Origin::OpenMpi(_) | Origin::Standard(_) | Origin::Ours(_) => "environment".into(),
        Origin::File { path, line } | Origin::Tune { path, line } | Origin::Override { path, line } => {
            format!("file ({}:{line})", path.display())
        }
    };
    let status = if matches!(origin, Origin::Override { .. }) { "read-only" } else { "writeable" };
    let kind = match param.kind {
        Kind::Text => "string",
        Kind::Bool | Kind::Switch => "bool",
        Kind::Size => "size_t",
        Kind::Flags => "unsigned_int",
        Kind::Integer | Kind::Choice | Kind::Level => "int",
    };
    let field = |name: &str, value: &str| (name.to_owned(), value.to_owned());
    let mut fields = vec![field("value", &quoted(text)), field("source", &source), field("status", status)];
    fields.extend([field("level", "1"), field("help", param.help())]);
    fields.extend(param.choices().map(|(name, number)| field(&format!("enumerator:value:{number}"), name)));
    fields.extend([field("deprecated", "no"), field("type", kind)]);
    fields.extend(param.synonyms().map(|synonym| field("synonym:name", synonym)));
    fields.push(field("disabled", "false"));
    fields
}
