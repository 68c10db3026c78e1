//! The rhand system against its source.
