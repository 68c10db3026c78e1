//! Campaigns to test with.

use enchantry_campaign::{Campaign, Command, Play, Refusal, Route};
use enchantry_rules::kit::stored::{Shape, Stored};
use enchantry_rules::kit::{Choice, Edit, Example, Id, Proposal, form};
use enchantry_rules::{House, System};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub type Bits<'a> = &'a mut dyn FnMut() -> u32;

pub fn entropy(seed: u8) -> impl FnMut() -> u32 {
    let mut generator =
        TestRng::from_seed(RngAlgorithm::XorShift, &[seed.wrapping_mul(37) | 1; 16]);
    move || generator.next_u32()
}

/// Every example of every procedure.
pub fn examples() -> Vec<Example> {
    let kinds = System::ALL.iter().flat_map(|system| system.procedures());
    kinds.flat_map(|kind| (kind.blank)().procedure().examples()).collect()
}

/// The plan as a screen would save it, and its headline.
pub fn pinned(mut proposal: Proposal) -> (Proposal, [String; 2]) {
    let quote = proposal.quote().unwrap();
    let headline = quote.headline();
    proposal.plan = quote.pinned.unwrap_or(proposal.plan);
    (proposal, headline)
}

/// A blank plan from a route, with some fields typed in.
pub fn typed(campaign: &Campaign, route: &str, fields: &[(&str, &str)]) -> Proposal {
    let Route::Calculator(kind) = Route::parse(route) else { panic!("{route} is no calculator") };
    let mut proposal = Proposal::new((kind.blank)());
    let edits: Vec<_> = fields.iter().map(|(field, text)| Edit::new(field, text)).collect();
    assert_eq!(form::replay(&mut proposal, campaign.stock(&[]), &edits).problems, []);
    proposal
}

pub fn save(title: &str, proposal: Proposal) -> Command {
    let (proposal, headline) = pinned(proposal);
    Command::SaveQuote { over: None, title: title.into(), headline, proposal }
}

pub fn start(title: &str, proposal: Proposal) -> Command {
    Command::Start { title: title.into(), proposal: pinned(proposal).0 }
}

/// The first move on offer, with typed dice.
pub fn roll(campaign: &Campaign, target: Id, typed: &[i32]) -> Command {
    let prompt = campaign.prompts(target, &[]).remove(0);
    let (label, revision) = (prompt.moves[0].label.clone(), campaign.revision());
    Command::Play(Play {
        target,
        revision,
        prompt: prompt.title,
        label,
        typed: typed.into(),
        ..Play::default()
    })
}

/// Any move that a project or a holding offers, with rolled dice.
pub fn any_move(campaign: &mut Campaign, target: Id, bits: Bits) -> Result<Option<Id>, Refusal> {
    let mut plays = Vec::new();
    for prompt in campaign.prompts(target, &campaign.reserved(Some(target))) {
        plays.extend(prompt.moves.iter().map(|offered| Play {
            target,
            revision: campaign.revision(),
            prompt: prompt.title.clone(),
            label: offered.label.clone(),
            answers: vec![Edit::new("Witness", &"The DM")],
            typed: Vec::new(),
            roll: true,
        }));
    }
    let play = plays.get(bits() as usize % plays.len().max(1)).ok_or(Refusal::Stale)?;
    campaign.apply(Command::Play(play.clone()), bits)
}

/// Every kind of holding, every procedure blank and by example, and a few steps of each project.
pub fn everything(bits: Bits) -> Campaign {
    let mut campaign = Campaign::new("Everything");
    for kind in System::ALL.iter().flat_map(|system| system.assets()) {
        let keep =
            Command::Keep { name: kind.name.into(), asset: (kind.blank)(), edits: Vec::new() };
        campaign.apply(keep, bits).unwrap();
    }
    for kind in System::ALL.iter().flat_map(|system| system.procedures()) {
        let blank = Proposal::new((kind.blank)());
        if blank.quote().is_ok() {
            campaign.apply(save(kind.name, blank), bits).unwrap();
        }
    }
    for Example { title, plan } in examples() {
        let tracked = plan.procedure().work().is_some();
        campaign.apply(save(title, Proposal::new(plan.clone())), bits).unwrap();
        if tracked {
            let id = campaign.apply(start(title, Proposal::new(plan)), bits).expect(title).unwrap();
            (0..3).for_each(|_| _ = any_move(&mut campaign, id, bits));
        }
    }
    campaign
}

/// The default of every stored field of every plan, asset and house rule, one to a line.
pub fn defaults() -> Vec<String> {
    fn spell_out(value: &mut dyn Stored, path: String, lines: &mut Vec<String>) {
        let names: Vec<String> = match value.shape() {
            Shape::Record(names) => names.split_whitespace().map(String::from).collect(),
            Shape::Variant(name) => vec![name.into()],
            // Asking an empty list for an item makes the default one.
            Shape::List(length) => {
                (0..length.max(1)).map(|index| format!("{index}of{length}")).collect()
            }
            plain => return lines.push(format!("{path} {plain:?}")),
        };
        for (index, name) in names.iter().enumerate() {
            spell_out(value.part_mut(index).unwrap(), format!("{path}.{name}"), lines);
        }
    }
    let mut lines = Vec::new();
    spell_out(&mut House::default(), "house".into(), &mut lines);
    for system in System::ALL {
        system
            .procedures()
            .iter()
            .for_each(|kind| spell_out(&mut (kind.blank)(), "plan".into(), &mut lines));
        system
            .assets()
            .iter()
            .for_each(|kind| spell_out(&mut (kind.blank)(), "asset".into(), &mut lines));
    }
    lines
}
