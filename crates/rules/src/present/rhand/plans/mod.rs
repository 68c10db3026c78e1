//! Each calculator's screen.

mod augmentation;
mod budget;
mod estimate;
mod job;
mod order;
mod special;
mod spellform;
