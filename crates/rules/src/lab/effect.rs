//! What is being made, in the detail that a lab text records.

use super::{Art, Item, MOST_LEVEL};
use crate::kit::form::in_sentence;
use crate::kit::units::{signed, whole};
use crate::kit::{Action, Choice, Form, Problem, Problems, choice};
use crate::record;

/// The most problems and benefits that one thing lists, and the most powers in an item.
pub const MOST_NOTES: usize = 100;

choice! {
    #[derive(Default)]
    pub enum Kind {
        Spell = "Spell",
        #[default]
        Power = "Item power",
        Potion = "Potion",
        Longevity = "Longevity potion",
    }
}

choice! {
    /// How often a power works in a day.
    #[derive(Default)]
    pub enum Uses {
        #[default]
        One = "1",
        Two = "2",
        Three = "3",
        Six = "6",
        Twelve = "12",
        TwentyFour = "24",
        Fifty = "50",
        Unlimited = "Unlimited",
    }
}

impl Uses {
    pub fn levels(self) -> i32 {
        if self == Self::Unlimited { 10 } else { self.index() as i32 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub name: String,
    pub technique: Art,
    pub form: Art,
    pub requisite: Option<Art>,
    /// For a longevity potion, its bonus.
    pub level: i32,
    /// Whether uses a day and modifiers are still to be added to the level.
    pub summed: bool,
    pub uses: Uses,
    pub modifiers: i32,
    pub options: String,
    /// A power's item, as it was before the power went in.
    pub item: Item,
    /// The problems and benefits that experiments have left.
    pub quirks: Vec<String>,
}

record!(Effect: name, technique, form, requisite, level, summed, uses, modifiers, options, item, quirks);

impl Default for Effect {
    fn default() -> Self {
        Self::new("", Art::Creo, Art::Ignem, 20)
    }
}

impl Effect {
    pub fn new(name: &str, technique: Art, form: Art, level: i32) -> Self {
        Self {
            name: name.into(),
            technique,
            form,
            requisite: None,
            level,
            summed: false,
            uses: Uses::One,
            modifiers: 0,
            options: String::new(),
            item: Item::default(),
            quirks: Vec::new(),
        }
    }

    /// The level with everything added.
    pub fn adjusted(&self, kind: Kind) -> i32 {
        if self.summed { self.sum(kind) } else { self.level }
    }

    fn sum(&self, kind: Kind) -> i32 {
        let uses = if kind == Kind::Power { self.uses.levels() } else { 0 };
        self.level.saturating_add(uses).saturating_add(self.modifiers)
    }

    pub(super) fn working(&self, kind: Kind) -> String {
        let mut text = format!("Effect {}", self.level);
        if kind == Kind::Power {
            text += &format!(", uses a day {}", signed(self.uses.levels()));
        }
        format!("{text}, modifiers {}, {} in all", signed(self.modifiers), self.sum(kind))
    }

    pub(super) fn arts(&self) -> [Option<Art>; 3] {
        [Some(self.technique), Some(self.form), self.requisite]
    }

    /// "Creo Ignem 25, uses a day: 3".
    pub fn summary(&self, kind: Kind) -> String {
        let level = self.adjusted(kind);
        if kind == Kind::Longevity {
            return format!("Longevity bonus {level}");
        }
        let mut text = format!("{} {} {level}", self.technique, self.form);
        if let Some(art) = self.requisite {
            text += &format!(", {art} requisite");
        }
        if kind == Kind::Power {
            text += &format!(", uses a day: {}", self.uses);
        }
        if !self.options.is_empty() {
            text += &format!(", {}", self.options);
        }
        text
    }

    /// Everything in which this work departs from a text. Capitals and the order of powers are
    /// no difference.
    pub fn differences(&self, text: &Self, kind: Kind) -> Problems {
        let mut found = Vec::new();
        let mut compare = |field: &str, ours: &str, theirs: &str| {
            if !ours.eq_ignore_ascii_case(theirs) {
                let [has, had] =
                    [ours, theirs].map(|it| if it.is_empty() { "nothing" } else { it });
                let message =
                    format!("{field} must match: the text has {had}, and this has {has}.");
                let mut problem =
                    Problem::new(&[field, &format!("Text {}", in_sentence(field))], message);
                if field != "Level" || !self.summed {
                    problem.actions.push(Action::set("Match the text", field, &theirs));
                }
                found.push(problem);
            }
        };
        let requisite = |effect: &Self| effect.requisite.map_or("None", Art::label);
        compare("Effect name", &self.name, &text.name);
        compare("Technique", self.technique.label(), text.technique.label());
        compare("Form", self.form.label(), text.form.label());
        compare("Requisite", requisite(self), requisite(text));
        compare("Level", &whole(self.adjusted(kind)), &whole(text.adjusted(kind)));
        compare("Options", &self.options, &text.options);
        if kind == Kind::Power {
            compare("Uses a day", self.uses.label(), text.uses.label());
            compare("Item shape", &self.item.shape, &text.item.shape);
            compare("Item material", &self.item.material, &text.item.material);
            let (ours, theirs) = (&self.item.powers, &text.item.powers);
            found.extend(surplus(
                ours,
                theirs,
                "Existing",
                "This item has a power that the text's lacks",
            ));
            found.extend(surplus(
                theirs,
                ours,
                "Text existing",
                "The text's item has a power that this one lacks",
            ));
        }
        found
    }

    pub(super) fn level_inputs(&mut self, form: &mut Form, kind: Kind) {
        form.whole("Level", &mut self.level, 1..=MOST_LEVEL).hint(if self.summed {
            "Of the bare effect."
        } else {
            "With every modifier."
        });
        if form.tick("Add modifiers to the level", &mut self.summed).edited && !self.summed {
            self.level = self.sum(kind).clamp(1, MOST_LEVEL);
        }
        if self.summed {
            if kind == Kind::Power {
                form.choice("Uses a day", &mut self.uses);
            }
            form.whole("Other modifiers", &mut self.modifiers, -100..=100).hint("In levels.");
            if (1..=MOST_LEVEL).contains(&self.sum(kind)) {
                form.remark(&format!("Adjusted level: {}", self.sum(kind)));
            } else {
                let message = format!("The level must come to between 1 and {MOST_LEVEL}.");
                form.refuse("Other modifiers", message);
            }
        }
    }

    /// All but the level, the item and the quirks.
    pub(super) fn inputs(&mut self, form: &mut Form, kind: Kind) {
        form.name("Effect name", &mut self.name);
        self.technique.input(form, "Technique", Art::TECHNIQUES);
        self.form.input(form, "Form", Art::FORMS);
        Art::optional(form, "Requisite", &mut self.requisite);
        if kind == Kind::Power && !self.summed {
            form.choice("Uses a day", &mut self.uses);
        }
        form.name("Options", &mut self.options)
            .hint("Whatever else sets it apart, such as a trigger or a constant effect.");
    }

    /// The effect as a text records it.
    pub(super) fn recorded_inputs(&mut self, form: &mut Form, kind: Kind) {
        if kind == Kind::Longevity {
            form.whole("Bonus", &mut self.level, 1..=MOST_LEVEL);
            return;
        }
        self.level_inputs(form, kind);
        self.inputs(form, kind);
        if kind == Kind::Power {
            self.item.vessel_inputs(form);
        }
    }
}

/// A problem for each power that has no partner among the others.
fn surplus(powers: &[String], others: &[String], row: &str, fault: &str) -> Problems {
    let (mut others, mut problems): (Vec<_>, _) = (others.iter().collect(), Vec::new());
    for (number, power) in (1..).zip(powers) {
        match others.iter().position(|other| other.eq_ignore_ascii_case(power)) {
            Some(at) => drop(others.remove(at)),
            None => problems.push(Problem::new(
                &[&format!("{row} power {number}")],
                format!("{fault}: {power}."),
            )),
        }
    }
    problems
}

pub(super) fn notes(form: &mut Form, noun: &str, notes: &mut Vec<String>) {
    form.list(noun, notes, MOST_NOTES, &mut |form, note| {
        form.note("", note);
    });
}
