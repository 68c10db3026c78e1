//! Random moves, edits, stops and deletes in every game make nothing from nowhere.

use std::collections::BTreeMap;

use enchantry_campaign::{Campaign, Command, Draft, Project, file};
use enchantry_rules::base::{Entropy, Id, Kept, Money, Shelf};
use enchantry_rules::gurps::{self, focus};
use enchantry_rules::present::form::{Control, Widget};
use enchantry_rules::present::{Amount, Edit, Input};
use enchantry_rules::systems::{Game, Log};
use enchantry_rules::{System, lab, pattern};
use strum::VariantArray;

use crate::support::*;

/// A small change to a form, most often a pick.
fn any_edit(controls: &[Control], bits: Entropy) -> Option<Edit> {
    let all = || controls.iter().flat_map(Control::flattened);
    let pick = one_of(all().filter(|it| matches!(it.widget, Widget::Pick { .. })), bits);
    let control = pick.filter(|_| !bits().is_multiple_of(3)).or_else(|| one_of(all(), bits))?;
    let input = match &control.widget {
        Widget::Number { min, max, .. } => {
            Input::Text((i64::from(bits() % 30)).clamp(*min, *max).to_string())
        }
        Widget::Text { .. } => Input::Text(format!("Name {}", bits() % 5)),
        Widget::Tick(ticked) => Input::Tick(!ticked),
        Widget::Choice { options, .. } => Input::Choose(one_of(0..options.len(), bits)?),
        Widget::Pick { options, .. } => Input::Pick(Some(one_of(options, bits)?.id)),
        _ => Input::Press,
    };
    Some(Edit::new(control.key.clone(), input))
}

fn any_plan(campaign: &Campaign, system: System, bits: Entropy) -> Option<[Command; 2]> {
    let example = one_of((one_of(system.calculators(), bits)?.examples)(), bits)?;
    let reserved = campaign.reserved(None);
    let (mut draft, stocks) = (Draft::new(example.plan), campaign.stocks(&reserved));
    for _ in 0..bits() % 4 {
        draft.edit(stocks, &any_edit(&draft.describe(stocks).controls, bits)?);
    }
    save_and_start(campaign, &draft.title(), draft.proposal)
}

fn any_command(campaign: &Campaign, game: Game, bits: Entropy) -> Option<Command> {
    let system = *one_of(System::VARIANTS.iter().filter(|it| it.game() == game), bits)?;
    let project = || one_of(campaign.projects.iter().rev().take(5), bits);
    let holding = || one_of(campaign.holdings.iter(), bits);
    Some(match bits() % 20 {
        0..=2 => {
            let asset = one_of(system.assets(), bits)?;
            let count = Edit::text(enchantry_rules::base::Holding::<()>::COUNT, 12);
            Command::Keep { name: asset.noun().into(), asset, edits: vec![count] }
        }
        3..=6 => any_plan(campaign, system, bits)?.into_iter().nth(1)?,
        7 => any_plan(campaign, system, bits)?.into_iter().next()?,
        8 => {
            let mut holding = holding()?;
            let edit = any_edit(&holding.edit(campaign.context(&[]), &[]).controls, bits)?;
            Command::EditHolding(holding.id, vec![edit])
        }
        9 | 10 => project().map(|it| Command::SetStopped(it.id, !it.stopped))?,
        11 => Command::Delete(if bits().is_multiple_of(2) { holding()?.id } else { project()?.id }),
        12 => any_move(campaign, holding()?.id, bits)?,
        _ => any_move(campaign, project()?.id, bits)?,
    })
}

/// How many more there are of each holding whose count has changed.
fn gains(before: &Campaign, after: &Campaign) -> BTreeMap<Id, i32> {
    let mut gains = BTreeMap::new();
    for (campaign, sign) in [(before, -1), (after, 1)] {
        for holding in campaign.holdings.iter() {
            *gains.entry(holding.id).or_default() += sign * holding.count;
        }
    }
    gains.retain(|_, gain| *gain != 0);
    gains
}

fn energy(campaign: &Campaign) -> i64 {
    let items = campaign.stocks(&[]).of::<gurps::Asset>().all::<gurps::Item>();
    items.map(|(_, item)| item.energy()).sum()
}

/// The money in a GURPS log.
fn logged_money(log: &Log) -> Option<Money> {
    let sitting = |event: &focus::Event| match event {
        focus::Event::Sitting { cost, .. } => *cost,
        _ => Money::ZERO,
    };
    match log {
        Log::Rapid(steps) => {
            Some(steps.iter().filter_map(|it| it.event.work()).map(|it| it.cost).sum())
        }
        Log::Focus(steps) => Some(steps.iter().map(|it| sitting(&it.event)).sum()),
        _ => None,
    }
}

/// The pawns that a log says were taken from a pile.
fn logged_vis(log: &Log, from: Id) -> i32 {
    let Log::Lab(steps) = log else { return 0 };
    let taken = steps.iter().filter_map(|step| match step.event {
        lab::Event::Paid { pawns, pile } | lab::Event::Experimented { pawns, pile } => {
            (pile == Some(from)).then_some(pawns)
        }
        _ => None,
    });
    taken.sum()
}

/// Whatever a project's move added was made by it, and whatever it took was claimed or is logged.
fn assert_accounted_for(before: &Campaign, after: &Campaign, id: Id) {
    let [was, now] = [before, after].map(|campaign| campaign.project(id).unwrap());
    assert!(now.log.len() > was.log.len(), "a move logged nothing");
    let made = now.work(after.stocks(&[])).made();
    let touched = serde_json::to_string(&now.log).unwrap();
    for (thing, gain) in gains(before, after) {
        let holding = after.holding(thing).or(before.holding(thing)).unwrap();
        assert_eq!(holding.asset.shelf(), Shelf::Stock);
        if matches!(now.log, Log::Lab(_)) && gain < 0 {
            assert_eq!(-gain, logged_vis(&now.log, thing) - logged_vis(&was.log, thing));
        } else if gain < 0 {
            let claimed = before.claimants(thing).contains(&was);
            let tried_again = !before.standing(was).open;
            assert!(
                claimed || tried_again || touched.contains(&thing.0.to_string()),
                "{holding:?} went in {was:?}"
            );
        } else {
            // A gem that is taken out, or kept from a failure, goes back to the stock.
            let given_back =
                matches!(holding.asset, enchantry_rules::Asset::Pattern(pattern::Asset::Gem(_)));
            assert!(
                made.contains(&thing) || given_back || touched.contains(&thing.0.to_string()),
                "{holding:?} came"
            );
        }
    }
    let finished = before.standing(was).open && !after.standing(now).open;
    if finished && matches!(now.log, Log::Rapid(_) | Log::Rhand(_)) {
        assert!(made.iter().any(|&id| after.holdings.contains(id)), "finished with no item");
    }
}

fn assert_conserved(before: &Campaign, command: &Command, after: &Campaign) {
    let changed: Vec<_> = gains(before, after).into_keys().collect();
    match command {
        Command::Play(play) if before.project(play.target).is_some() => {
            assert_accounted_for(before, after, play.target);
        }
        Command::Play(_) => assert!(energy(after) <= energy(before)),
        Command::Keep { .. } => assert_eq!(changed.len(), 1),
        Command::EditHolding(id, _) => assert!(changed.iter().all(|other| other == id)),
        Command::Delete(id) => {
            let made = before.project(*id).map(|it| it.work(before.stocks(&[])).made());
            let own = |other: &Id| other == id || made.iter().flatten().any(|it| it == other);
            assert!(changed.iter().all(own) && energy(after) <= energy(before));
        }
        _ => assert_eq!((changed, energy(after)), (Vec::new(), energy(before))),
    }
    for was in &before.projects {
        let Some(mut log) = after.project(was.id).map(|now| now.log.clone()) else { continue };
        log.truncate(was.log.len());
        assert_eq!(log, was.log, "a log was rewritten");
    }
}

fn assert_whole(campaign: &Campaign, project: &Project) {
    let reserved = campaign.reserved(Some(project.id));
    let work = project.work(campaign.stocks(&reserved));
    let there = work.claims().iter().all(|claim| campaign.holdings.contains(claim.id));
    assert!(there || work.ready().is_err(), "{} goes on without what it needs", project.title);
    if let Some((shown, logged)) = work.sheet().get("spent").zip(logged_money(&project.log)) {
        assert_eq!(shown.amount, Amount::Dollars(logged));
    }
}

fn play_at_random(game: Game) {
    let mut moves = 0;
    for seed in 0..6 {
        let (bits, mut campaign, mut states) =
            (&entropy(seed), Campaign::new("Random"), Vec::new());
        for _ in 0..150 {
            let Some(command) = any_command(&campaign, game, bits) else { continue };
            let before = campaign.clone();
            if campaign.apply(command.clone(), bits).is_err()
                || campaign.revision() == before.revision()
            {
                assert_eq!(campaign, before, "a refusal changed something");
                continue;
            }
            assert_conserved(&before, &command, &campaign);
            campaign.projects.iter().for_each(|project| assert_whole(&campaign, project));
            for mut holding in campaign.holdings.iter() {
                let picks = holding.asset.read(campaign.stocks(&[]));
                assert!(
                    picks.iter().all(|&id| campaign.holdings.contains(id)),
                    "{holding:?} dangles"
                );
            }
            moves += usize::from(matches!(command, Command::Play(_)));
            states.push(file::export(&[&before]));
        }
        let read = file::import(&file::export(&[&campaign])).unwrap().campaigns.remove(0);
        assert_eq!(read.holdings, campaign.holdings);
        for (read, written) in read.quotes.iter().zip(&campaign.quotes) {
            assert_eq!(read, written, "a quote is stale");
        }
        for (read, written) in read.projects.iter().zip(&campaign.projects) {
            assert_eq!(read, written, "a project is stale");
        }
        while let Some(state) = states.pop() {
            undo(&mut campaign);
            assert_eq!(file::export(&[&campaign]), state);
        }
    }
    assert!(moves > 80, "only {moves} moves were made");
}

#[test]
fn in_gurps() {
    play_at_random(Game::Gurps);
}

#[test]
fn in_pattern_crafting() {
    play_at_random(Game::Pattern);
}

#[test]
fn in_the_laboratory() {
    play_at_random(Game::Lab);
}

#[test]
fn in_rhand() {
    play_at_random(Game::Rhand);
}
