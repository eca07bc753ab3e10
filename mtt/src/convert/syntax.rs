//! A value of the Perl client's: text, `@key@`, `$key`, and funclets such as `&max(10, &test_np())`.

use anyhow::{Context, Result, ensure};

pub const DEPTH_LIMIT: usize = 32;

pub type Template = Vec<Piece>;

pub enum Piece {
    Text(String),
    /// The name, and what stands there if the section has no such key.
    Key(String, String),
    Call(String, Vec<Template>),
}

pub fn parse(text: &str) -> Result<Template> {
    whole(text, 0)
}

fn whole(mut rest: &str, depth: usize) -> Result<Template> {
    std::iter::from_fn(|| (!rest.is_empty()).then(|| piece(&mut rest, depth))).collect()
}

/// Takes one piece from the start of `rest`, which is not empty.
fn piece(rest: &mut &str, depth: usize) -> Result<Piece> {
    let text = *rest;
    let mut take = |length: usize, piece: Piece| {
        *rest = &text[length..];
        Ok(piece)
    };
    let key = |name: &str, otherwise: &str| Piece::Key(name.to_lowercase(), otherwise.to_owned());
    if let [b'\\', b'&' | b'"' | b'\'' | b'\\', ..] = text.as_bytes() {
        take(2, Piece::Text(text[1..2].to_owned()))
    } else if let Some(name) = name_between(text, "&", "(") {
        ensure!(depth < DEPTH_LIMIT, "funclets nest more than {DEPTH_LIMIT} deep");
        *rest = &text[name.len() + 2..];
        Ok(Piece::Call(name.to_owned(), arguments(rest, depth + 1)?))
    } else if let Some(name) = name_between(text, "@", "@") {
        take(name.len() + 2, key(name, ""))
    } else if let Some(name) = name_between(text, "${", "}") {
        take(name.len() + 3, key(name, &text[..name.len() + 3]))
    } else if let Some(name) = name_between(text, "$", "") {
        take(name.len() + 1, key(name, &text[..=name.len()]))
    } else {
        let special = text.char_indices().skip(1).find(|&(_, c)| "\\&@$,)\"'".contains(c));
        let length = special.map_or(text.len(), |(at, _)| at);
        take(length, Piece::Text(text[..length].to_owned()))
    }
}

fn name_between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let text = text.strip_prefix(open)?;
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ':' && open == "&";
    let (name, after) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    (!name.is_empty() && after.starts_with(close)).then_some(name)
}

/// Reads up to the closing parenthesis.
fn arguments(rest: &mut &str, depth: usize) -> Result<Vec<Template>> {
    let (mut arguments, mut argument) = (Vec::new(), None::<Template>);
    loop {
        *rest = rest.trim_start();
        match rest.chars().next().context("a funclet has no closing parenthesis")? {
            end @ (',' | ')') => {
                *rest = &rest[1..];
                arguments.extend(argument.take());
                if end == ')' {
                    return Ok(arguments);
                }
            }
            quote @ ('"' | '\'') => {
                argument.get_or_insert_default().extend(whole(&quotation(rest, quote)?, depth)?)
            }
            // Perl joins strings with a dot.
            '.' if argument.is_some() && rest[1..].trim_start().starts_with(['"', '\'', '&']) => {
                *rest = &rest[1..]
            }
            _ => argument.get_or_insert_default().push(match piece(rest, depth)? {
                Piece::Text(text) => Piece::Text(text.trim_end().to_owned()),
                other => other,
            }),
        }
    }
}

fn quotation(rest: &mut &str, quote: char) -> Result<String> {
    let text = &rest[1..];
    let mut ends = text.match_indices(quote).map(|(at, _)| at);
    let end = ends.find(|&at| !text[..at].ends_with('\\')).context("a quotation is not closed")?;
    *rest = &text[end + 1..];
    Ok(text[..end].replace(&format!("\\{quote}"), &quote.to_string()))
}
