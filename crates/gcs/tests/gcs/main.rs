//! The GCS crate, on small files in the shapes that GCS has written.

mod character;
mod creature;
mod export;
mod support;
