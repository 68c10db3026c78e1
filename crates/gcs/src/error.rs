/// Why a file gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("It is too large: the limit for a sheet is 20 MB. Save it again without its portrait.")]
    TooLarge,
    #[error("It is too large: it has far more entries than any character sheet.")]
    TooManyEntries,
    #[error("It is empty.")]
    Empty,
    #[error("This sheet's format is too old to read. Type in its IQ, HT and HP, or its spells.")]
    TooOld,
    #[error("It is cut off before its end. Save or download it again.")]
    CutOff,
    #[error("It is damaged at line {0}. Save or download it again.")]
    Damaged(usize),
    #[error(
        "It is a GCS library with no equipment in it. Skills, spells, traits and modifiers are \
         read only from a character's sheet."
    )]
    OtherLibrary,
    #[error("It is not a GURPS Character Sheet (GCS) file. Choose a .gcs, .gct or .eqp file.")]
    Foreign,
}
