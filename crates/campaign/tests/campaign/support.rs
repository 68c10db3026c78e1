//! Campaigns to test with.

use std::cell::RefCell;

use enchantry_campaign::{Campaign, Command, Draft, Play, Refusal, Route};
use enchantry_rules::base::{Entropy, Id, Rolled};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::{Control, Described, Widget};
use enchantry_rules::present::{Edit, Example, Input, Kind, Offer, Replies, Stated};
use enchantry_rules::{Asset, System};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use strum::VariantArray;

pub fn entropy(seed: u8) -> impl Fn() -> u32 {
    let seed = [seed.wrapping_mul(37) | 1; 16];
    let generator = RefCell::new(TestRng::from_seed(RngAlgorithm::XorShift, &seed));
    move || generator.borrow_mut().next_u32()
}

pub fn one_of<T>(options: impl IntoIterator<Item = T>, bits: Entropy) -> Option<T> {
    let mut options: Vec<_> = options.into_iter().collect();
    (!options.is_empty()).then(|| options.swap_remove(bits() as usize % options.len()))
}

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    System::VARIANTS.iter().flat_map(|system| system.calculators())
}

/// Every example of every calculator.
pub fn examples() -> Vec<Example> {
    kinds().flat_map(|kind| (kind.examples)()).collect()
}

/// What a person does to the control with this name, to give it a value.
pub fn enter(controls: &[Control], name: &str, value: &str) -> Edit {
    let mut all = controls.iter().flat_map(Control::flattened);
    let field = |it: &&Control| it.name == name && !matches!(it.widget, Widget::Group(..));
    let control = all.find(field).unwrap_or_else(|| panic!("there is no {name}"));
    let input = match &control.widget {
        Widget::Tick(_) => Input::Tick(value == "yes"),
        Widget::Choice { options, .. } => {
            Input::Choose(options.iter().position(|it| it == value).unwrap())
        }
        Widget::Pick { options, .. } => {
            Input::Pick(Some(options.iter().find(|it| it.caption.starts_with(value)).unwrap().id))
        }
        Widget::Button(_) => Input::Press,
        _ => Input::Text(value.into()),
    };
    Edit::new(control.key.clone(), input)
}

/// What a person does to fill in a form.
pub fn filled(form: impl Fn(&[Edit]) -> Described, fields: &[(&str, &str)]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (name, value) in fields {
        edits.push(enter(&form(&edits).controls, name, value));
    }
    edits
}

/// A blank plan from a route, with some fields filled in.
pub fn typed(campaign: &Campaign, route: &str, fields: &[(&str, &str)]) -> Proposal {
    let Route::Calculator(kind) = Route::parse(route) else { panic!("{route} is no calculator") };
    let (mut draft, stocks) = (Draft::new((kind.blank)()), campaign.stocks(&[]));
    for (name, value) in fields {
        draft.edit(stocks, &enter(&draft.describe(stocks).controls, name, value));
    }
    assert_eq!(*draft.describe(stocks).complaints, []);
    draft.proposal
}

/// The commands that a quote's two buttons send.
pub fn save_and_start(
    campaign: &Campaign,
    title: &str,
    proposal: Proposal,
) -> Option<[Command; 2]> {
    let quote = proposal.quote_in(campaign.stocks(&[])).ok()?;
    let (title, headline) = (title.to_owned(), Stated::from(&quote.figures[0]));
    let proposal = Draft::copy(proposal).pinned(&quote);
    let start = Command::Start { title: title.clone(), proposal: proposal.clone() };
    Some([Command::SaveQuote { over: None, title, headline, proposal }, start])
}

/// The command that saves some quote under a title.
pub fn saving(title: &str) -> Command {
    let none = Campaign::default();
    let plan = typed(&none, "#/rapid", &[("Energy", "250")]);
    let [save, _] = save_and_start(&none, title, plan).unwrap();
    save
}

pub fn apply(campaign: &mut Campaign, command: Command) -> Result<Id, Refusal> {
    let bits = entropy(campaign.revision() as u8);
    campaign.apply(command, &bits).map(Option::unwrap_or_default)
}

pub fn save(campaign: &mut Campaign, title: &str, proposal: Proposal) -> Id {
    let [save, _] = save_and_start(campaign, title, proposal).expect(title);
    apply(campaign, save).unwrap()
}

pub fn start(campaign: &mut Campaign, title: &str, proposal: Proposal) -> Result<Id, Refusal> {
    let [_, start] = save_and_start(campaign, title, proposal).expect(title);
    apply(campaign, start)
}

pub fn keep(campaign: &mut Campaign, name: &str, asset: impl Into<Asset>) -> Id {
    apply(campaign, Command::Keep { name: name.into(), asset: asset.into(), edits: Vec::new() })
        .unwrap()
}

pub fn edit_holding(campaign: &mut Campaign, id: Id, name: &str, value: &str) {
    let controls = campaign.holding(id).unwrap().edit(campaign.context(&[]), &[]).controls;
    apply(campaign, Command::EditHolding(id, vec![enter(&controls, name, value)])).unwrap();
}

pub fn undo(campaign: &mut Campaign) {
    apply(campaign, Command::Undo { revision: campaign.revision() }).unwrap();
}

/// Every move that a project or a holding offers, with each blank name or note filled in.
pub fn offers(campaign: &Campaign, target: Id) -> Vec<Offer> {
    let (reserved, mut replies) = (campaign.reserved(Some(target)), Replies::default());
    for prompt in campaign.prompts(target, &reserved, &Replies::default()) {
        let blank =
            |it: &&Control| matches!(&it.widget, Widget::Text { text, .. } if text.is_empty());
        for control in prompt.controls.iter().filter(blank) {
            replies.set(&prompt.key, Edit::text(control.key.clone(), "The DM"));
        }
    }
    campaign.prompts(target, &reserved, &replies).into_iter().flat_map(|it| it.offers).collect()
}

/// The first move on offer, with the table's dice.
pub fn roll(campaign: &Campaign, target: Id, total: i32) -> Command {
    let (chosen, revision) = (offers(campaign, target).remove(0).chosen, campaign.revision());
    Command::Play(Play {
        target,
        revision,
        chosen,
        rolled: vec![Rolled::Total(total)],
        app_rolls: false,
    })
}

/// Any move on offer, with the app's dice.
pub fn any_move(campaign: &Campaign, target: Id, bits: Entropy) -> Option<Command> {
    let (chosen, revision) = (one_of(offers(campaign, target), bits)?.chosen, campaign.revision());
    Some(Command::Play(Play { target, revision, chosen, rolled: Vec::new(), app_rolls: true }))
}

/// Every kind of holding, every calculator blank and by example, and a few steps of each project.
pub fn everything(bits: Entropy) -> Campaign {
    let mut campaign = Campaign::new("Everything");
    for asset in System::VARIANTS.iter().flat_map(|system| system.assets()) {
        keep(&mut campaign, asset.noun(), asset);
    }
    for kind in kinds() {
        if let Some([save, _]) = save_and_start(&campaign, kind.name, Proposal::new((kind.blank)()))
        {
            campaign.apply(save, bits).unwrap();
        }
    }
    for Example { title, plan } in examples() {
        let proposal = Proposal::new(plan);
        save(&mut campaign, title, proposal.clone());
        if proposal.has_work() {
            let id = start(&mut campaign, title, proposal).expect(title);
            for _ in 0..3 {
                _ = any_move(&campaign, id, bits).map(|command| campaign.apply(command, bits));
            }
        }
    }
    campaign
}
