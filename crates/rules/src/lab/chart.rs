//! The Extraordinary Results Chart, and what a storyguide can make of a result.

use super::dice;
use crate::kit::work::Dice;
use crate::kit::{Choice, Stop, Tone, choice};

choice! {
    /// A row of the chart, from worst to best.
    pub enum Outcome {
        Disaster = "Disaster",
        Fatal = "Fatal problem",
        Serious = "Serious problem",
        Moderate = "Moderate problem",
        Minor = "Minor problem",
        Quirk = "Insignificant quirk",
        MinorBenefit = "Minor benefit",
        ModerateBenefit = "Moderate benefit",
        SignificantBenefit = "Significant benefit",
        Discovery = "Storyguide's discretion",
    }
}

choice! {
    /// What the storyguide makes of a result.
    pub enum Ruling {
        MuchHarder = "+20 levels",
        Wasted = "Wasted season",
        Harder = "+5 levels",
        Doubled = "Double season",
        Easier = "5 levels easier",
        ExtraDie = "Another quality die",
        ExtraPoint = "Another EP",
        Noted = "Keep the note",
    }
}

/// The highest roll of each row from Fatal to Significant benefit.
const TOPS: [i64; 8] = [0, 2, 5, 9, 10, 20, 40, 80];

impl Ruling {
    /// What it adds to the level.
    pub fn levels(self) -> i32 {
        match self {
            Self::MuchHarder => 20,
            Self::Harder => 5,
            Self::Easier => -5,
            _ => 0,
        }
    }
}

impl Outcome {
    /// The row for a roll that did not botch.
    pub fn of(roll: i64) -> Self {
        Self::ALL[1 + TOPS.iter().filter(|&&top| top < roll).count()]
    }

    /// Rolls on the chart, and gives the row with the die's value.
    pub fn roll(dice: &mut Dice, botch_dice: i32, why: &str) -> Result<(Self, i64), Stop> {
        let roll = dice::stress(dice, why)?;
        let mut outcome = Self::of(roll);
        if roll == 0 {
            for die in 1..=botch_dice {
                let why = format!("botch die {die} of {botch_dice}; a 0 is a disaster");
                if dice.roll(1, 10, &why)? == 10 {
                    outcome = Self::Disaster;
                }
            }
        }
        Ok((outcome, roll))
    }

    /// The chance of each row on one roll, in the chart's order.
    pub fn chances(botch_dice: i32) -> [f64; 10] {
        let mut chances = [0.0; 10];
        chances[Self::Fatal.index()] = 0.1 * 0.9_f64.powi(botch_dice);
        chances[Self::Disaster.index()] = 0.1 - chances[Self::Fatal.index()];
        for face in 2..10 {
            chances[Self::of(face).index()] += 0.1;
        }
        for (half, chance) in (0..).zip(dice::sums(1, 41)) {
            chances[Self::of(2 * half).index()] += 0.1 * chance;
        }
        chances
    }

    /// Whether the work must start again.
    pub fn ruins(self) -> bool {
        self <= Self::Fatal
    }

    /// The rolls that give this row.
    pub fn rolls(self) -> &'static str {
        ["Botch", "0", "1–2", "3–5", "6–9", "10", "11–20", "21–40", "41–80", "81+"][self.index()]
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Disaster => Tone::Dire,
            Self::Fatal => Tone::Bad,
            Self::Serious | Self::Moderate => Tone::Warning,
            Self::Minor | Self::Quirk => Tone::Plain,
            _ => Tone::Good,
        }
    }

    /// The rulings that change numbers. A row may also take those of a milder one.
    pub fn rulings(self) -> &'static [Ruling] {
        &Ruling::ALL[match self {
            Self::Serious => 0..3,
            Self::Moderate => 2..3,
            Self::MinorBenefit => 5..7,
            Self::ModerateBenefit => 4..7,
            Self::SignificantBenefit | Self::Discovery => 3..7,
            _ => 0..0,
        }]
    }

    /// How much the result should matter.
    pub fn severity(self) -> &'static str {
        match self {
            Self::Disaster => {
                "The work is lost and the harm spreads: a wrecked lab, an unwelcome visitor, a \
                 delusion, Twilight. Choose, or use the rulebook's disaster table."
            }
            Self::Fatal => "This approach cannot work. Its points and vis are lost; start again.",
            Self::Serious => {
                "Usable, at a heavy price: it works only in rare conditions, hurts its user, eats \
                 a rare focus or turns out as another effect. Minor problems may come with it."
            }
            Self::Moderate => {
                "A success with a nuisance: less range or force, a poor aim, an added focus or \
                 requisite. Minor problems may come with it."
            }
            Self::Minor => {
                "The kind of limit that most spells have: a few targets are immune, or may resist \
                 with luck, or it fades with distance."
            }
            Self::Quirk => "An oddity that will hardly ever come up in play.",
            Self::MinorBenefit => {
                "A small edge: truer aim, a harder roll to resist, a handy focus or a pleasant \
                 touch of the magus's sigil."
            }
            Self::ModerateBenefit => {
                "A real gain, worth about 5 levels: stronger, easier, or free of gestures."
            }
            Self::SignificantBenefit => {
                "Well beyond the plan: it reaches a second Form, sheds a requisite, comes already \
                 mastered or has a valuable side effect."
            }
            Self::Discovery => {
                "A finding to make the magus's name. It may bend a Hermetic limit; only a story \
                 can break one."
            }
        }
    }
}
