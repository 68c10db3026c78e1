//! Names for options, dates and sizes.

use std::fmt::{self, Display};

use crate::present::labels;
use crate::present::units::{decimal, whole};
use crate::rhand::{
    Ability, Category, Date, Duration, Material, Roll, Size, Subject, Target, Usage,
};

labels!(Category { Spellform => "Spellform", Augmentation => "Augmentation", Special => "Special" });
labels!(Target { Bearer => "Bearer", Others => "Others" });
labels!(Usage { Once => "Once a day", Thrice => "Three a day", Always => "Always on" });

labels!(Material {
    Metal => "Metal",
    Stone => "Stone",
    Other => "Wood, cloth or other",
    Living => "A living thing",
});

labels!(Duration {
    Hours => "Hours",
    Minutes => "Minutes",
    Phases => "Phases",
    Special => "Special",
    Permanent => "Permanent",
    Unlisted => "(-)",
});

impl Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Display for Ability {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "month {} of year {}", self.month(), self.year())
    }
}

impl Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Weight(hundredths) => write!(out, "{} lb", decimal(hundredths as f64 / 100.0, 2)),
            Self::Area(area) => write!(out, "{} sq ft", whole(area)),
        }
    }
}

impl Display for Roll {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

/// One of the five uses: "Three a day, others".
pub fn use_name(target: Target, usage: Usage) -> String {
    match (usage, target) {
        (Usage::Always, _) => usage.to_string(),
        (_, Target::Bearer) => format!("{usage}, bearer"),
        (_, Target::Others) => format!("{usage}, others"),
    }
}
