//! How good or bad a piece of news is.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
    Dire,
}
