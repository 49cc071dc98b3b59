//! What all our pages share: each is one file that needs nothing beside itself.

pub mod player;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::locale::Locale;

const NOTHING_FROM_OUTSIDE: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn document(locale: Locale, title: &str, styles: &[&str], body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(NOTHING_FROM_OUTSIDE);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("base.css"))) (PreEscaped(include_str!("pictures.css"))) (PreEscaped(styles.concat())) }
            }
            body { (body) }
        }
    };
    page.into_string()
}
