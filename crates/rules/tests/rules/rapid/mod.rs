//! SKELETON: replace whole.
