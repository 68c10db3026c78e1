//! The rapid system against its source.
