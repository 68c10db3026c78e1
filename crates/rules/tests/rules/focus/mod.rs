//! The focus system against its source.
