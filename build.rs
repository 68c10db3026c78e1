//! Turns the manual's pages into the app's offline help, so that each is written once.

use std::path::Path;
use std::{env, fs, io};

use pulldown_cmark::{Options, Parser, html};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=docs/using.md");
    println!("cargo::rerun-if-changed=docs/systems");
    let systems = fs::read_dir("docs/systems")?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = systems.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.push("docs/using.md".into());

    let mut pages = Vec::new();
    for path in paths {
        let mut page = String::new();
        html::push_html(
            &mut page,
            Parser::new_ext(&fs::read_to_string(&path)?, Options::ENABLE_TABLES),
        );
        pages.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), page));
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("help.rs"), format!("&{pages:?}"))
}
