//! The pattern system against its source.
