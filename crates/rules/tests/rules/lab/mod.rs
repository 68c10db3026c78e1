//! The lab system against its source.
