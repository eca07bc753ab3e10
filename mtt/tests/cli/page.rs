//! The page in Chromium.

use crate::history::{nights, recorded_night};
use crate::site::{Site, assert_has, finish};

/// Loads the page of `run`, lets `script` use it, and gives what that returns.
fn browse(site: &Site, run: &str, script: &str) -> String {
    let probe = format!(
        "<script>
        const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent).join('|');
        document.body.textContent = (() => {{ {script} }})();
        </script>"
    );
    site.write("page.html", site.read(&format!("{run}/report.html")) + &probe);
    let chromium = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox
        HOME=$PWD chromium "$@" --headless --disable-gpu --no-first-run --disable-background-networking \
            --user-data-dir=profile --dump-dom page.html > dom.html"#;
    let isolated = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/isolated");
    finish(site.command(isolated).args(["timeout", "120", "sh", "-c", chromium]), 0);
    site.read("dom.html").split_once("<body>").unwrap().1.split_once("</body>").unwrap().0.trim().to_owned()
}

#[test]
fn the_page_shows_news_strips_and_logs() {
    let site = Site::new();
    nights(&site, &[("flaky", ".x.x"), ("old", "xxxx"), ("<img>", "...x"), ("good", "....")]);
    let script = "
        const seen = [texts('h2'), texts('summary .chip'), texts('#history .strip')];
        const search = document.querySelector('input[type=search]');
        search.value = 'img';
        search.dispatchEvent(new Event('input'));
        seen.push(texts('#history li a'));
        document.querySelector('#history li a').click();
        dispatchEvent(new Event('hashchange'));
        return [...seen, texts('dialog[open] dt'), texts('dialog pre:not(.command)'), document.images.length].join('\\n');";
    assert_eq!(
        browse(&site, "mttscratch/latest", script).lines().collect::<Vec<_>>(),
        [
            "News|Flaky|Known causes|History|Sections|Matrix",
            "new|flaky",
            "✕✕✕✕|·✕·✕|···✕|····",
            "&lt;img&gt; np=1",
            "last good|first bad",
            "wrong answer in &lt;img&gt;",
            "",
            "0"
        ]
    );
}

#[test]
fn the_page_plots_what_got_slower() {
    let site = Site::new();
    (1..=6).for_each(|day| drop(recorded_night(&site, day, 0.2, &[("put", 10.0, "ns")])));
    let last = recorded_night(&site, 7, 0.2, &[("put", 25.0, "ns")]);
    finish(&mut site.oshmtt(&["--report", &last]), 1);
    let script = "return [texts('figcaption'), document.querySelectorAll('circle').length, texts('circle.slower')].join('|')";
    assert_has(&browse(&site, &last, script), "a np=1 TestRun:t: put25 ns, usually 10|7|25 ns\n2026-01-07");
}
