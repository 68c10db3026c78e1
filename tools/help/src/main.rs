//! A Trunk hook that turns the manual's pages into the app's help, so that each is written once.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use pulldown_cmark::{Event, Options, Parser, TagEnd, html};

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let mut pages = vec![PathBuf::from("docs/using.md")];
    for entry in fs::read_dir("docs/systems")? {
        pages.push(entry?.path());
    }
    for page in pages {
        let name = page.file_stem().unwrap_or_default().display();
        fs::write(site.join(format!("help-{name}.html")), body(&fs::read_to_string(&page)?))?;
    }
    Ok(())
}

/// A page as HTML, less its title, which the app draws.
fn body(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES)
        .skip_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
        .skip(1);
    let mut body = String::new();
    html::push_html(&mut body, events);
    body
}
