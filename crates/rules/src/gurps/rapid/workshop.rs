//! The crews and methods that are on offer, when there is a choice to make.

use super::crew::{Fields, gather};
use super::{Crew, Critical, LowSkill, Mage, Method, NEEDED_SKILL, Pace};
use crate::House;
use crate::kit::form::ListChange;
use crate::kit::{Choice, Form, Problems, problem};
use crate::record;

/// A way of working: the method, and for rapid work the crew and its master's hurry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Way {
    pub method: Method,
    /// [`Workshop::ALONE`], [`Workshop::CIRCLE`], or one of the workshop's own crews after those.
    pub crew: usize,
    pub hurry: i32,
}

record!(Way: method, crew, hurry);

/// Who can be had, and which methods may be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Workshop {
    /// Works alone.
    pub mage: Mage,
    /// One for each of [`Workshop::METHODS`].
    pub allowed: [bool; 5],
    pub crews: Vec<Crew>,
    /// Who share Slow and Sure work. `None` is one.
    pub slow_mages: Option<i32>,
    pub waived: bool,
}

record!(Workshop: mage, allowed, crews, slow_mages, waived);

impl Default for Workshop {
    fn default() -> Self {
        let (mage, crews) = Default::default();
        Self { mage, allowed: [true; 5], crews, slow_mages: None, waived: false }
    }
}

impl Workshop {
    pub const METHODS: [&str; 5] =
        ["Rapid alone", "Rapid circle", "Quick and Dirty", "Slow and Sure", "Focus"];
    pub const ALONE: usize = 0;
    pub const CIRCLE: usize = 1;
    const OWN: usize = 2;

    /// Gives the number of a crew that was just removed.
    pub(super) fn inputs(&mut self, form: &mut Form, spells: &[&str]) -> Option<usize> {
        form.section("Who may do the work", &mut |form| {
            self.mage.skill_inputs(form, spells, Crew::SKILL_HINT);
            let hints = [
                "Daily, weekly or monthly, with any hurry that skill allows.",
                "A hired master of skill 20 with five assistants.",
                "One sitting, for small enchantments only.",
                "One energy a day for each mage.",
                "Through a bought focus, such as a gem.",
            ];
            for ((label, allowed), hint) in Self::METHODS.iter().zip(&mut self.allowed).zip(hints) {
                form.tick(label, allowed).hint(hint);
            }
        });
        let mut change = None;
        form.fold("Wages, crews and waivers", &mut |form| {
            self.mage.wage_input(form, Crew::WAGE_HINT);
            form.optional("Slow and Sure mages", &mut self.slow_mages, 1..=100)
                .hint("Blank is one.");
            change = form.list("Crew", &mut self.crews, 4, &mut |form, crew| {
                crew.master.skill_inputs(form, spells, "");
                crew.size_inputs(form);
                crew.member_inputs(form, spells);
            });
            Crew::waiver_input(form, &mut self.waived);
        });
        match change {
            Some(ListChange::Removed(index)) => Some(Self::OWN + index),
            _ => None,
        }
    }

    pub(super) fn crew_names(&self) -> Vec<String> {
        let mut names = vec!["Alone".into(), "Circle".into()];
        for number in 1..=self.crews.len() {
            names.push(format!("Crew {number}"));
        }
        names
    }

    /// "Weekly, circle, hurry 2".
    pub(super) fn describe(&self, way: Way) -> String {
        let mut text = way.method.to_string();
        if way.method.interval().is_some() {
            match way.crew {
                Self::ALONE => {}
                Self::CIRCLE => text += ", circle",
                own => text += &format!(", crew {}", own - 1),
            }
            match way.hurry {
                0 => {}
                ..0 => text += &format!(", slowed {}", -way.hurry),
                _ => text += &format!(", hurry {}", way.hurry),
            }
        }
        text
    }

    /// The people who work in this way, with their skills in one spell.
    pub(super) fn crew(&self, way: Way, spell: &str) -> Crew {
        let rapid = way.method.interval().is_some();
        let mut crew = match self.crews.get(way.crew.wrapping_sub(Self::OWN)) {
            Some(own) if rapid => own.casting(spell),
            _ if rapid && way.crew == Self::CIRCLE => Crew::circle(),
            _ => Crew { master: self.mage.clone(), ..Crew::default() }.casting(spell),
        };
        crew.master.hurry = if rapid { way.hurry } else { 0 };
        crew
    }

    pub(super) fn pace(&self, way: Way, crew: &Crew, house: &House) -> Pace {
        Pace::of(way.method, crew, self.slow_mages.unwrap_or(1), house)
    }

    /// As [`Crew::check`], with the name of the field that holds the master's hurry.
    pub(super) fn check(
        &self,
        way: Way,
        crew: &Crew,
        hurry: &str,
        house: &House,
    ) -> Result<Problems, Problems> {
        if way.method.interval().is_none() {
            return Ok(Vec::new());
        }
        let row = match way.crew {
            Self::ALONE => String::new(),
            Self::CIRCLE => "Circle".into(),
            own => format!("Crew {}", own - 1),
        };
        crew.check(&house.rapid, self.waived, Fields { row: &row, hurry })
    }

    /// The allowed ways to cast a spell that can be the best, or what is wrong with a crew that has
    /// none. More hurry is always quicker, cheaper and safer down to a final skill of 15, but for
    /// double work, where 16 has twice the criticals.
    pub fn ways(&self, spell: &str, house: &House) -> Result<Vec<(Way, Pace)>, Problems> {
        let (mut ways, mut problems) = (Vec::new(), Vec::new());
        for number in 0..Self::OWN + self.crews.len() {
            if number < Self::OWN && !self.allowed[number] {
                continue;
            }
            let way = Way { crew: number, ..Way::default() };
            let mut crew = self.crew(way, spell);
            let spare = crew.power(&house.rapid) - NEEDED_SKILL;
            let slowest = match spare {
                1.. => spare - i32::from(house.rapid.critical == Critical::DoubleWork),
                _ if house.rapid.low_skill == LowSkill::Off => 0,
                _ => spare.max(-5),
            };
            let (offered, mut faults) = (ways.len(), Vec::new());
            for &method in &Method::ALL[..3] {
                for hurry in slowest..=spare.max(0) {
                    crew.master.hurry = hurry;
                    let way = Way { method, hurry, ..way };
                    match self.check(way, &crew, "", house) {
                        Ok(_) => ways.push((way, self.pace(way, &crew, house))),
                        Err(found) => faults = found,
                    }
                }
            }
            if ways.len() == offered {
                if number == Self::ALONE {
                    faults[0].fields.push(Self::METHODS[number].into());
                }
                gather(&mut problems, faults);
            }
        }
        for (&method, _) in Method::ALL[3..].iter().zip(&self.allowed[2..]).filter(|it| *it.1) {
            let way = Way { method, ..Way::default() };
            ways.push((way, self.pace(way, &self.crew(way, spell), house)));
        }
        problem::none(problems).map(|()| ways)
    }
}
