//! A magus's form and card.

use crate::base::{Holding, Pick};
use crate::lab::fields::{AFFINITY_ART, EXPERIENCE, LIMIT};
use crate::lab::{Art, Asset, Invention, Longevity, Magus, Part, Potion, Setup};
use crate::present::lab::inputs::{optional_art, part};
use crate::present::units::{signed, whole};
use crate::present::{Action, Card, Detail, Form};

pub(super) fn form(magus: &mut Magus, form: &mut Form) {
    part(form, Part::Intelligence, &mut magus.intelligence);
    part(form, Part::Theory, &mut magus.theory);
    part(form, Part::Aura, &mut magus.aura);
    part(form, Part::Affinity, &mut magus.affinity);
    part(form, Part::Verditius, &mut magus.verditius);
    optional_art(form, AFFINITY_ART, "Affinity with", &mut magus.affinity_art);
    form.optional(LIMIT, "Vis limit", &mut magus.limit).hint("Pawns a season, if it matters.");
    form.whole(EXPERIENCE, "Experience", &mut magus.experience)
        .hint("EP from experiments, for an Ability or Affinity that was in the Lab Total.");
    form.section("techniques", "Techniques", |form| arts(magus, Art::TECHNIQUES, form));
    form.section("forms", "Forms", |form| arts(magus, Art::FORMS, form));
}

fn arts(magus: &mut Magus, arts: &[Art], form: &mut Form) {
    for &art in arts {
        let mut score = magus.arts.get(art);
        form.whole(art.field(), art.name(), &mut score);
        magus.arts.set(art, score);
    }
}

pub(super) fn card(magus: &Magus, holding: &Holding<Asset>) -> Card {
    let summary = format!(
        "Intelligence {}, Magic Theory {}, {} EP to spend",
        signed(magus.intelligence),
        magus.theory,
        whole(magus.experience)
    );
    let arts: Vec<_> = magus.arts.iter().map(|(art, score)| format!("{art} {score}")).collect();
    let arts = (!arts.is_empty()).then(|| Detail::new("Arts", arts.join(", ")));
    let at_work = |mut setup: Setup| {
        setup.pick_magus(Some(Pick::of(holding)));
        setup
    };
    let invention = Invention { setup: at_work(Setup::default()), ..Invention::default() };
    let actions = vec![
        Action::open("Invent", invention),
        Action::open("Brew a potion", Potion(at_work(Potion::default().0))),
        Action::open("Brew for longevity", Longevity(at_work(Setup::default()))),
    ];
    Card { summary, details: arts.into_iter().collect(), actions, ..Card::default() }
}
