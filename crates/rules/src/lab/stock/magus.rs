//! A magus's scores and experience.

use crate::House;
use crate::kit::units::{signed, whole};
use crate::kit::{Action, Card, Choice, Form, Held, Holding, Id, Inputs};
use crate::lab::total::PARTS;
use crate::lab::{Art, Invention, Kind, Longevity, Potion, Setup};
use crate::record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Magus {
    /// In the order of [`Art`].
    pub arts: [i32; 15],
    pub intelligence: i32,
    pub theory: i32,
    pub aura: i32,
    pub affinity: i32,
    /// The Art that the Affinity helps.
    pub affinity_art: Option<Art>,
    pub verditius: i32,
    /// The most pawns in a season.
    pub limit: Option<i32>,
    /// From experiments, and not yet spent.
    pub experience: i32,
}

record!(Magus: arts, intelligence, theory, aura, affinity, affinity_art, verditius, limit, experience);

impl Magus {
    pub const MOST_EXPERIENCE: i32 = 100_000;

    /// The first seven parts of a Lab Total, for a Technique, a Form and a requisite.
    pub(in crate::lab) fn scores(&self, arts: [Option<Art>; 3], kind: Kind) -> [i32; 7] {
        // A requisite stands in for the Technique or the Form, if it is lower.
        let mut lowest = [i32::MAX; 2];
        for &art in arts.iter().flatten() {
            let score = &mut lowest[usize::from(!art.is_technique())];
            *score = self.arts[art.index()].min(*score);
        }
        let helps = self.affinity_art.is_some() && arts.contains(&self.affinity_art);
        let affinity = if helps { self.affinity } else { 0 };
        let verditius = if matches!(kind, Kind::Power | Kind::Potion) { self.verditius } else { 0 };
        [lowest[0], lowest[1], self.intelligence, self.theory, self.aura, affinity, verditius]
    }
}

impl Inputs for Magus {
    fn inputs(&mut self, form: &mut Form) {
        let Self { intelligence, theory, aura, affinity, verditius, .. } = self;
        let scores = [intelligence, theory, aura, affinity, verditius];
        for (&(label, min, max, hint), score) in PARTS[2..].iter().zip(scores) {
            form.whole(label, score, min..=max).hint(hint);
        }
        Art::optional(form, "Affinity with", &mut self.affinity_art);
        form.optional("Vis limit", &mut self.limit, 0..=200).hint("Pawns a season, if it matters.");
        form.whole("Experience", &mut self.experience, 0..=Self::MOST_EXPERIENCE)
            .hint("EP from experiments, for an Ability or Affinity that was in the Lab Total.");
        for (title, range) in [("Techniques", Art::TECHNIQUES), ("Forms", Art::FORMS)] {
            form.section(title, &mut |form| {
                for art in range.clone() {
                    form.whole(Art::LABELS[art], &mut self.arts[art], 0..=PARTS[0].2);
                }
            });
        }
    }
}

impl Held for Magus {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let mut facts = vec![
            format!("{} EP to spend", whole(self.experience)),
            format!("Intelligence {}, Magic Theory {}", signed(self.intelligence), self.theory),
        ];
        let mut arts = Vec::new();
        for (art, score) in Art::LABELS.iter().zip(&self.arts) {
            if *score > 0 {
                arts.push(format!("{art} {score}"));
            }
        }
        if !arts.is_empty() {
            facts.push(arts.join(", "));
        }
        let setup = |kind| {
            let mut setup = Setup::blank();
            (setup.magus, setup.unlearned) = (Some(holding.id), kind == Kind::Potion);
            setup.take_magus(self, kind);
            setup
        };
        let actions = vec![
            Action::open(
                "Invent",
                Invention { power: false, ritual: false, setup: setup(Kind::Spell) },
            ),
            Action::open("Brew a potion", Potion(setup(Kind::Potion))),
            Action::open("Brew for longevity", Longevity(setup(Kind::Longevity))),
        ];
        Card { facts, secrets: Vec::new(), actions }
    }
}

/// A magus of the campaign, or the name of one from elsewhere.
pub(in crate::lab) fn pick_magus(form: &mut Form, link: &mut Option<Id>, name: &mut String) {
    if let Some(picked) = form.pick("Magus", link, &Holding::is::<Magus>) {
        name.clone_from(&picked.name);
    }
    form.name("Name", name);
}
