//! The forms and cards of a focus and of a material.

use crate::base::{Holding, Text};
use crate::gurps::focus::{Chosen, Enchanting};
use crate::gurps::{Asset, CardMove, Focus, FocusRules, Material, affinity, fields};
use crate::present::units::{rounded, whole};
use crate::present::{Action, Asking, Card, Detail, Figure, Form, Prompts, Value};
use crate::systems::Move;

pub const AFFINITIES_HINT: &str = "What it suits, such as “fire, healing”.";

pub fn form(focus: &mut Focus, form: &mut Form) {
    capacity_field(focus, form);
    rare_fields(focus, form);
}

/// Gives whether it was just typed in.
pub fn capacity_field(focus: &mut Focus, form: &mut Form) -> bool {
    form.whole(fields::CAPACITY, "Focus capacity", &mut focus.capacity)
        .hint("The most energy it holds.")
        .edited
}

pub fn rare_fields(focus: &mut Focus, form: &mut Form) {
    form.whole(fields::BONUS, "Advantage bonus", &mut focus.bonus)
        .hint("More energy, for related enchantments only.");
    form.text(fields::ADVANTAGE, "Advantage", &mut focus.advantage);
    tags_field(form, fields::AFFINITIES, "Affinities", &mut focus.affinities, AFFINITIES_HINT);
    form.tick(fields::PRECIOUS, "Precious material", &mut focus.precious)
        .hint("Gold or a gem, not a beast part.");
}

pub fn material_form(material: &mut Material, form: &mut Form) {
    form.money(fields::MATERIAL_PRICE, "Price", &mut material.price)
        .hint("Dollars, for one piece.");
    tags_field(form, fields::AFFINITIES, "Affinities", &mut material.affinities, AFFINITIES_HINT);
}

/// A field of affinities, which offers those that the campaign already uses.
pub fn tags_field(
    form: &mut Form,
    field: Text,
    label: &str,
    tags: &mut String,
    hint: &'static str,
) {
    let in_use = form.stock::<Asset>().holdings.iter().filter_map(|it| it.asset.affinities());
    form.text(field, label, tags).suggest(affinity::suggestions(in_use)).hint(hint);
}

pub fn shares_field(shares: &mut String, form: &mut Form) {
    form.text(fields::SHARES, "Split into", shares).hint(
        "Such as “1/3”, “30/70” or “50%, 25%”. What is left makes one more piece. “3” makes three alike.",
    );
}

/// "900 energy, 1,100 for Flight".
pub fn summary(focus: &Focus) -> String {
    let mut text = format!("{} energy", whole(focus.capacity));
    if focus.bonus > 0 {
        text += &format!(", {} for {}", whole(focus.holds(true)), advantage_name(focus));
    }
    text
}

pub fn advantage_name(focus: &Focus) -> &str {
    if focus.advantage.is_empty() { "its advantage" } else { &focus.advantage }
}

pub fn card(holding: &Holding<Asset>, focus: &Focus, rules: &FocusRules) -> Card {
    let worth = worth(focus, rules).map(|worth| Figure::new("worth", "Worth", worth, ""));
    Card { figures: worth.into_iter().collect(), ..card_with(holding, summary(focus), rules) }
}

/// Nothing, if such foci have no price and are not priceless either.
pub fn worth(focus: &Focus, rules: &FocusRules) -> Option<Value> {
    let priceless = || rules.priceless.then(|| Value::words("Priceless"));
    focus.price(rules).map(Value::money).or_else(priceless)
}

pub fn material_card(holding: &Holding<Asset>, material: &Material, rules: &FocusRules) -> Card {
    let (price, holds) = (rounded(material.price), summary(&material.as_focus(rules)));
    card_with(holding, format!("{price} each, holds {holds}"), rules)
}

fn card_with(holding: &Holding<Asset>, summary: String, rules: &FocusRules) -> Card {
    let suits = holding.asset.affinities().filter(|tags| !tags.is_empty());
    Card {
        summary,
        details: suits.map(|tags| Detail::new("Suits", tags)).into_iter().collect(),
        actions: Chosen::of(holding, rules).map(enchant_with).into_iter().collect(),
        ..Card::default()
    }
}

pub fn enchant_with(focus: Chosen) -> Action {
    Action::open("Enchant with it", Enchanting::filling(focus))
}

pub fn prompts(prompts: &mut Prompts<CardMove>) {
    ask_split(prompts, |asking| {
        let mut shares = String::from("1/2");
        shares_field(&mut shares, &mut asking.form);
        asking.folded = true;
        CardMove::Split { shares }
    });
}

/// The prompt that makes the cut, on a card or in a project. `fill` gives its move.
pub fn ask_split<M: Into<Move>>(prompts: &mut Prompts<M>, fill: impl FnOnce(&mut Asking<M>) -> M) {
    prompts.ask("split", "Split the focus", "The pieces take its place in stock.", |asking| {
        let chosen = fill(asking);
        asking.offer_with_warning("Split", chosen, "The pieces can never be rejoined.".into());
    });
}
