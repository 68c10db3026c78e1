//! A creature's form and card.

use crate::base::{Holding, Pick};
use crate::gurps::focus::Creature;
use crate::gurps::{Asset, Beast, fields};
use crate::present::units::whole;
use crate::present::{Action, Card, Detail, Figure, Form, Value};

pub fn form(beast: &mut Beast, form: &mut Form) {
    form.whole(fields::IQ, "IQ", &mut beast.iq);
    form.whole(fields::HT, "HT", &mut beast.ht);
    form.whole(fields::HP, "HP", &mut beast.hp);
    form.tick(fields::MAGICAL, "Magical beast", &mut beast.magical)
        .hint("Ten times the energy, and more foci.");
    form.tick(fields::AUTOMATON, "Automaton", &mut beast.automaton)
        .hint("It has the Automaton meta-trait.");
    form.section("advantages", "Advantages", |form| {
        let text = "Special, psionic or magical ones count, at their basic point cost.";
        form.remark("which_advantages", text);
        form.list(fields::ADVANTAGES, "Advantage", &mut beast.advantages, |form, advantage| {
            form.text(fields::NAME, "Name", &mut advantage.name);
            form.whole(fields::POINTS, "Points", &mut advantage.points);
            let mut special = !advantage.mundane;
            form.tick(fields::SPECIAL, "Special", &mut special);
            advantage.mundane = !special;
        });
    });
}

pub fn card(holding: &Holding<Asset>, beast: &Beast) -> Card {
    let scores =
        [(fields::IQ, "IQ", beast.iq), (fields::HT, "HT", beast.ht), (fields::HP, "HP", beast.hp)];
    let figures =
        scores.map(|(key, label, score)| Figure::new(key, label, Value::whole(score), ""));
    let special = (0..beast.advantages.len()).filter_map(|index| beast.organ(index));
    let details =
        special.map(|it| Detail::new(&it.advantage, format!("{} energy", whole(it.holds(true)))));
    let plan =
        Creature { pick: Some(Pick::of(holding)), ..Creature::new(&holding.name, beast.clone()) };
    Card {
        summary: format!("1d−{} foci of {} energy", beast.yield_penalty(), whole(beast.capacity())),
        figures: figures.into(),
        details: details.collect(),
        actions: vec![Action::open("Rate or harvest", plan)],
        ..Card::default()
    }
}
