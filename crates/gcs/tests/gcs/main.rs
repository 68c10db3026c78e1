//! The GCS crate, on small files in the shapes that GCS has written.

mod creature;
