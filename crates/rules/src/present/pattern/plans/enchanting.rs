//! Enchanting, and the fields and working that clearing has too.

use super::ladder::ladder;
use super::{odds, parts};
use crate::base::Holding;
use crate::pattern::fields::*;
use crate::pattern::{
    Ability, Asset, Attempt, Caster, Casters, Crafter, Design, Enchanting, EnchantingAnswer,
    Enchantment, Goal, House, Nature, PREPS_A_PLUS, Points, SURCHARGE, Size, Stat, Subject,
    SubjectKind,
};
use crate::present::pattern::faults::{clear_first, quote_under_waiver};
use crate::present::pattern::labels::{PREPS_STAKE, named};
use crate::present::pattern::numbers::{mean_value, points_field, term};
use crate::present::pattern::stock::forms;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Tone, Value};

impl PresentPlan for Enchanting {
    const ABOUT: About = About {
        path: "pattern/enchant",
        short: "Enchant",
        name: "Enchant a gem or item",
        blurb: "The preps and odds for each bonus.",
    };

    fn examples() -> Vec<Example> {
        let agate = Subject::gem("Rough Agate", Size::Small, Points::whole(4));
        let has = vec![Enchantment::new(Stat::Intelligence, 2)];
        let second = Self {
            subject: Subject { enchanted: true, has, ..agate },
            design: Design { ability: Ability::Constitution, ..Design::new(Goal::Ability, 2) },
            casters: Caster::new(5, 5, 4).into(),
            waived: false,
        };
        vec![Example::new("A +5 Focus ruby", ruby()), Example::new("A second enchantment", second)]
    }

    fn title(&self) -> String {
        let new = self.design.enchantment();
        if self.design.is_miscellaneous() {
            format!("{} with {new}", named(&self.subject.name, "Item"))
        } else {
            format!("{new} {}", subject_name(&self.subject))
        }
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.section("design", "The enchantment", |form| design(form, &mut self.design));
        form.section("subject", "The gem or item", |form| {
            pick_subject(form, &mut self.subject);
            identity(form, &mut self.subject);
            enchantments(form, "Already enchanted", &mut self.subject);
        });
        casters(form, self);
    }

    fn house_form(&self, _: &mut House, _: &mut Form) {}

    fn quote(&self, answer: &EnchantingAnswer, _: &House) -> Quote {
        let (mut quote, bcr) = (quote_under_waiver(&answer.waived), answer.bcr);
        let Self { subject, design, casters, .. } = self;
        let name = named(&subject.name, "the item");
        quote.summary.push(format!("It gives {name} {}.", design.enchantment()));
        figures(&mut quote, &answer.attempt, answer.preps, answer.expected_preps);
        if design.is_miscellaneous() {
            quote.line(Origin::Source, "BCR", format!("{bcr}, as the DM gives it"));
        } else {
            ladder(&mut quote, "Each bonus", &answer.ladder, design.bonus, subject.enchanted);
            let (bonus, brm) = (design.bonus, term(subject.brm));
            let mut sum = format!("{} × {bonus} {brm} (BRM)", answer.bcr_a_plus);
            if subject.enchanted {
                let advice =
                    format!("Clearing every enchantment first takes {SURCHARGE} off the BCR.");
                quote.offer(Tone::Plain, advice, vec![clear_first(self.clone())]);
                sum += &format!(" + {SURCHARGE} (already enchanted)");
            }
            quote.line(Origin::Source, "BCR", format!("{sum} = {bcr}"));
            quote.line(
                Origin::Source,
                "Preps",
                format!("{PREPS_A_PLUS} × {bonus} = {}", answer.preps),
            );
            let cap =
                format!("1 + level {} / 5, rounded down = +{}", casters.lead.level, answer.cap);
            quote.line(Origin::Ruling, "Cap", cap);
        }
        explain_roll(&mut quote, casters);
        quote
    }
}

/// The source's ruby, once it is cleared.
pub fn ruby() -> Enchanting {
    Enchanting {
        subject: Subject::gem("Pristine Ruby", Size::Large, Points::whole(5)),
        design: Design::new(Goal::Focus, 5),
        casters: Caster::new(20, 12, 12).into(),
        waived: false,
    }
}

fn subject_name(subject: &Subject) -> &str {
    named(&subject.name, if subject.kind == SubjectKind::Gem { "gem" } else { "item" })
}

pub fn design(form: &mut Form, design: &mut Design) {
    form.choice(GOAL, "Goal", &mut design.goal);
    if design.goal == Goal::Ability {
        form.choice(ABILITY, "Ability", &mut design.ability);
    }
    if design.is_miscellaneous() {
        form.text(EFFECT, "Effect", &mut design.effect)
            .hint("A power that gives no bonus, such as a bottomless bag.");
        form.whole(DM_BCR, "DM's BCR", &mut design.dm_bcr)
            .hint("The whole BCR, which the DM gives once the item is crafted.");
        form.whole(DM_PREPS, "DM's preps", &mut design.dm_preps);
    } else {
        form.whole(BONUS, "Bonus", &mut design.bonus).hint("The plus that it will give.");
    }
}

/// Gives the holding, if this very edit picked it.
pub fn pick_subject<'a>(form: &mut Form<'a>, subject: &mut Subject) -> Option<&'a Holding<Asset>> {
    parts::pick(form, ITEM, "Item from stock", &mut subject.pick, Subject::fits)
}

/// What the gem or item is, apart from its enchantments.
pub fn identity(form: &mut Form, subject: &mut Subject) {
    form.locked(subject.pick.is_some(), |form| {
        form.text(ITEM_NAME, "Item name", &mut subject.name);
        form.choice(ITEM_KIND, "Item kind", &mut subject.kind).hint("What it goes into stock as.");
        match subject.kind {
            SubjectKind::Item => _ = form.choice(CRAFT, "Item craft", &mut subject.craft),
            SubjectKind::Gem => forms::size(form, SIZE, "Gem size", Nature::Gem, &mut subject.size),
        }
        points_field(form, subject.brm_field(), "Item BRM", &mut subject.brm)
            .hint("What the gem or item adds to a BCR.");
        forms::bonus_limit(form, &mut subject.limit);
    });
}

pub fn enchantments(form: &mut Form, label: &str, subject: &mut Subject) {
    form.locked(subject.pick.is_some(), |form| {
        form.tick(ENCHANTED, label, &mut subject.enchanted).hint("A gem's natural bonus counts.");
        if subject.enchanted {
            forms::enchantments(form, KNOWN_ENCHANTMENTS, &mut subject.has);
        }
    });
}

/// The enchanters, and the DM's waiver.
pub fn casters(form: &mut Form, plan: &mut Enchanting) {
    form.section("casters", "Who enchants", |form| {
        caster(form, &mut plan.casters.lead, true);
        form.list(HELPERS, "Helper", &mut plan.casters.helpers, |form, it| caster(form, it, false));
    });
    parts::waiver(form, &mut plan.waived);
}

fn caster(form: &mut Form, caster: &mut Caster, leads: bool) {
    form.pick(FROM_ROSTER, "From roster", &mut caster.pick, Holding::<Asset>::is::<Crafter>);
    let hint = |hint| if leads { hint } else { "" };
    form.locked(caster.pick.is_some(), |form| {
        form.text(PERSON_NAME, if leads { "Enchanter name" } else { "Name" }, &mut caster.name);
        if leads {
            form.whole(ENCHANTER_LEVEL, "Enchanter level", &mut caster.level)
                .hint("It caps the bonus.");
        }
        form.whole(MODIFIER, "Casting modifier", &mut caster.modifier)
            .hint(hint("Wisdom or Intelligence, as for a spell."));
        form.whole(FOCUS, "Caster Focus", &mut caster.focus)
            .hint(hint("The Focus bonus to casting rolls."));
        forms::school(form, &mut caster.school);
    });
}

pub fn figures(quote: &mut Quote, attempt: &Attempt, preps: i32, expected_preps: Option<f64>) {
    odds::attempt(quote, attempt, PREPS_STAKE, true);
    quote.figure("preps", "Preps", Value::whole(preps), "to play out before each roll");
    if let Some(mean) = expected_preps {
        quote.figure("expected_preps", "Expected preps", mean_value(mean), "for one success");
    }
}

pub fn explain_roll(quote: &mut Quote, casters: &Casters) {
    let mut sum = String::from("d30");
    for caster in casters.all() {
        let [modifier, focus] = [caster.modifier, caster.focus].map(|it| term(Points::whole(it)));
        sum += &format!(" {modifier} (modifier) {focus} (Focus)");
    }
    let origin = if casters.helpers.is_empty() { Origin::Source } else { Origin::Ruling };
    quote.line(origin, "Roll", sum);
}
