//! An enchanter's form and card.

use crate::base::Pick;
use crate::gurps::rapid::Job;
use crate::gurps::{CardMove, Enchanter, RapidRules, fields};
use crate::present::units::{count, whole};
use crate::present::{Action, Card, Detail, Form, Prompts};

pub const WAGE_HINT: &str = "For a work day. Blank is the going rate; 0 is a player's own work.";

pub fn form(mage: &mut Enchanter, form: &mut Form) {
    form.whole(fields::ENCHANT_SKILL, "Enchant skill", &mut mage.enchant);
    form.optional(fields::MAGERY, "Magery", &mut mage.magery);
    form.optional_money(fields::WAGE, "Wage", &mut mage.wage).hint(WAGE_HINT);
    form.tick(fields::ONLY_LISTED, "Knows only the listed spells", &mut mage.only_listed)
        .hint("Untick it, and any other spell is known as well as Enchant.");
    form.list(fields::SPELLS, "Spell", &mut mage.spells, |form, spell| {
        form.text(fields::NAME, "", &mut spell.name);
        form.whole(fields::SKILL, "Skill", &mut spell.skill);
    });
    form.section("study", "Study", |form| {
        form.whole(fields::TAUGHT_HOURS, "Taught hours", &mut mage.taught);
        form.whole(fields::SELF_STUDY_HOURS, "Self-study hours", &mut mage.self_study);
    });
}

pub fn card(pick: Pick, mage: &Enchanter, rules: &RapidRules) -> Card {
    let wage = mage.wage.map_or("the going rate".into(), |wage| format!("{wage} a day"));
    let mut details: Vec<_> =
        mage.spells.iter().map(|spell| Detail::new(&spell.name, whole(spell.skill))).collect();
    if mage.taught + mage.self_study > 0 {
        let text = format!(
            "{} taught and {} of self-study: {} earned, at {} taught hours each",
            count(mage.taught, "hour"),
            whole(mage.self_study),
            count(mage.points_earned(rules), "point"),
            whole(rules.hours_for_a_point(mage.enchant)),
        );
        details.push(Detail::new("Study", text));
    }
    let mut summary = format!("Enchant {}", mage.enchant);
    summary.extend(mage.magery.map(|level| format!(", Magery {level}")));
    if mage.only_listed {
        summary += &format!(", {}", count(mage.spells.len() as i64, "spell"));
    }
    let actions = vec![Action::open("Quote a job", Job::by(pick))];
    Card { summary: format!("{summary}, at {wage}"), details, actions, ..Card::default() }
}

pub fn prompts(prompts: &mut Prompts<CardMove>) {
    let text = "This takes the hours off. Raise the skill by editing it.";
    prompts.ask("study", "Study", text, |asking| {
        asking.offer("Spend a point's hours", CardMove::SpendPoint);
    });
}
