//! A mage's card and form.

use strum::VariantArray;

use crate::base::Holding;
use crate::present::rhand::calendar::{calendar_form, leave_drawn_ahead, skill_form};
use crate::present::rhand::enchantment::form::{Around, rare_spell_form, spell_form};
use crate::present::units::{count, whole};
use crate::present::{Action, Card, Detail, Form, Tone};
use crate::rhand::fields::SPELLS;
use crate::rhand::{
    Asset, AugmentationJob, Budget, Enchanter, House, Mage, Special, SpecialJob, Spell,
    SpellformJob, Subject,
};

pub fn form(form: &mut Form, mage: &mut Mage) {
    skill_form(form, &mut mage.mgsl, &mut mage.orca);
    form.section("lp", "Learning Points", |form| {
        for &subject in Subject::VARIANTS {
            form.whole(subject.lp_field(), &format!("{subject} LP"), &mut mage.lp[subject]);
        }
    });
    form.section("calendar", "Calendar", |form| calendar_form(form, &mut mage.calendar, mage.orca));
    form.section("spells", "Spells", |form| {
        let around = Around { in_row: true, ..Around::default() };
        form.list(SPELLS, "Spell", &mut mage.spells, |form, spell| {
            spell_form(form, spell, "Name", around);
            form.fold("more", "Stack and variable cost", |form| {
                rare_spell_form(form, spell, around);
            });
        });
    });
}

pub fn card(holding: &Holding<Asset>, mage: &Mage, house: &House) -> Card {
    let orca = if mage.orca { ", of the Orca" } else { "" };
    let summary = format!("MGSL {}{orca}, in {}", mage.mgsl, mage.calendar.date());
    let subjects = Subject::VARIANTS.iter().filter_map(|&subject| learning(mage, subject));
    let details = leave(mage, house).into_iter().chain(subjects).collect();

    let enchanter = || Enchanter::of(holding);
    let actions = vec![
        Action::open("Spellform", SpellformJob::suggested(enchanter(), mage)),
        Action::open("Augmentation", AugmentationJob::suggested(enchanter(), mage)),
        Action::open("Special", SpecialJob { enchanter: enchanter(), work: Special::default() }),
        Action::open("What fits?", Budget::suggested(enchanter(), mage)),
    ];
    Card { summary, details, actions, ..Card::default() }
}

fn leave(mage: &Mage, house: &House) -> Option<Detail> {
    let (leave, least) = (mage.clock(house).leave()?, house.least_mgsl(mage.orca));
    Some(if mage.mgsl < least {
        Detail::new("Orca", format!("no leave until MGSL {least}"))
    } else if let Some(text) = leave_drawn_ahead(Some(leave)) {
        Detail { tone: Tone::Warning, ..Detail::new("Orca", text) }
    } else {
        Detail::new("Orca", format!("{} of leave left this year", count(leave.left, "month")))
    })
}

fn learning(mage: &Mage, subject: Subject) -> Option<Detail> {
    let listed = |spell: &Spell| format!("{} (MF {})", spell.name, whole(spell.full_mf()));
    let (lp, spells) = (mage.lp[subject], mage.spells_in(subject).map(listed).collect::<Vec<_>>());
    (lp > 0 || !spells.is_empty())
        .then(|| Detail::new(format!("{subject} LP {}", whole(lp)), spells.join(", ")))
}
