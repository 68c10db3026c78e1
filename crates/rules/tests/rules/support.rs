//! Ways to fill in forms and play projects without a campaign or a browser.

use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::work::{Dice, Played};
use enchantry_rules::kit::*;
use enchantry_rules::{Asset, House, Plan};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}

/// Repeatable random bits (SplitMix64).
pub fn entropy(mut state: u64) -> impl FnMut() -> u32 {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
    }
}

pub fn edits(pairs: &[(&str, &str)]) -> Vec<Edit> {
    pairs.iter().map(|(field, text)| Edit::new(field, text)).collect()
}

/// Types into a plan's form, and quotes it as the screen would.
pub fn quote_typed(plan: impl Into<Plan>, pairs: &[(&str, &str)]) -> Result<Quote, Problems> {
    let (mut proposal, mut typed) = (Proposal::new(plan), Typed::default());
    for edit in edits(pairs) {
        form::edit(&mut proposal, Stock::default(), &mut typed, &edit);
    }
    problem::none(form::describe(&mut proposal, Stock::default(), &mut typed).problems)?;
    proposal.quote()
}

/// Some stock, and the log of one project.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bench {
    pub house: House,
    pub holdings: Vec<Holding>,
    pub reserved: Vec<(Id, i32)>,
    pub log: Vec<Step>,
    next_id: Id,
}

/// The label of a move, the answers to its prompt, and the dice typed for it.
pub type Play<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a [i32]);

impl Bench {
    pub fn add(&mut self, name: &str, count: i32, asset: impl Into<Asset>) -> Id {
        let id = self.next_id;
        self.next_id.0 += 1;
        self.holdings.push(Holding { id, name: name.into(), count, asset: asset.into() });
        id
    }

    pub fn stock(&self) -> Stock<'_> {
        Stock { holdings: &self.holdings, reserved: &self.reserved }
    }

    pub fn run(&self) -> Run<'_> {
        Run { title: "The work", house: &self.house, log: &self.log, stock: self.stock() }
    }

    /// Makes a move of a project, with typed dice only.
    pub fn play(&mut self, work: &dyn Work, play: Play) -> Result<(), Stop> {
        self.play_with(work, play, None)
    }

    /// Makes a move of a project. Dice that are not typed come from `entropy`.
    pub fn play_with(
        &mut self,
        work: &dyn Work,
        play: Play,
        entropy: Option<&mut dyn FnMut() -> u32>,
    ) -> Result<(), Stop> {
        let run = self.run();
        let played =
            self.turn(work.prompts(&run), play, entropy, &|turn| work.apply(&run, turn))?;
        // A campaign that logged an unlisted event could not be read back.
        assert!(
            played.steps.iter().all(|step| work.events().concat().contains(&&*step.event)),
            "{played:?}"
        );
        self.keep(played);
        Ok(())
    }

    /// Makes a move on a holding's card.
    pub fn play_card(&mut self, id: Id, play: Play) -> Result<(), Stop> {
        let holding = self.stock().holding(id).expect("the holding is in stock");
        let held = holding.asset.held();
        let played = self.turn(held.prompts(holding, self.stock()), play, None, &|turn| {
            held.apply(holding, turn)
        })?;
        self.keep(played);
        Ok(())
    }

    fn turn(
        &self,
        prompts: Vec<Prompt>,
        (label, answers, typed): Play,
        entropy: Option<&mut dyn FnMut() -> u32>,
        apply: &dyn Fn(&mut Turn) -> Result<(), Stop>,
    ) -> Result<Played, Stop> {
        let offering =
            prompts.iter().find(|prompt| prompt.moves.iter().any(|it| it.label == label));
        let title = offering.map(|prompt| prompt.title.clone()).unwrap_or_default();
        let dice = Dice::new(typed, entropy.map(|entropy| entropy as _));
        let mut turn = Turn::begin(
            prompts,
            [&title, label],
            &edits(answers),
            dice,
            &self.house,
            self.stock(),
            self.next_id,
        )?;
        apply(&mut turn)?;
        turn.finish()
    }

    fn keep(&mut self, played: Played) {
        self.log.extend(played.steps);
        self.next_id = played.next_id;
        self.holdings.retain(|holding| !played.removed.contains(&holding.id));
        for holding in played.kept {
            match self.holdings.iter_mut().find(|old| old.id == holding.id) {
                Some(old) => *old = holding,
                None => self.holdings.push(holding),
            }
        }
    }
}
