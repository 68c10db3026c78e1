//! Random campaigns of every game with a calendar.

use enchantry_campaign::file;
use enchantry_rules::System;
use enchantry_rules::rhand::{self, Mage};

use super::*;
use crate::support::{any_move, entropy, one_of, undo};

const GAMES: [Game; 3] = [Game::Gurps, Game::Lab, Game::Rhand];

/// Three people, some queued work of theirs, hired hands, activities and a few steps played alone.
fn busy(game: Game, bits: Entropy) -> Campaign {
    let mut campaign = Campaign::new("Busy");
    let below = |limit: u32| (bits() % limit) as i32;
    let people = ["Ann", "Bex", "Cy"].map(|name| match game {
        Game::Gurps => enchanter(&mut campaign, name, 17),
        Game::Lab => keep(
            &mut campaign,
            name,
            lab::Asset::from(lab::Magus { theory: 20, ..lab::Magus::default() }),
        ),
        _ => {
            let mage = Mage { orca: below(3) > 0, ..Mage::default() };
            keep(&mut campaign, name, rhand::Asset::from(mage))
        }
    });
    let systems = [System::Rapid, System::Focus, System::Lab, System::Rhand];
    let kinds = systems.into_iter().filter(|it| it.game() == game).map(|it| &it.calculators()[..2]);
    let mut plans: Vec<_> = kinds
        .flatten()
        .flat_map(|kind| (kind.examples)())
        .map(|it| Proposal::new(it.plan))
        .collect();
    plans.retain(|plan| plan.has_work() && plan.plan.kind().path != "item");
    for _ in 0..7 {
        let (first, size) = (below(3) as usize, below(3) as usize);
        let crew: Vec<_> = people.iter().cycle().skip(first).take(size).copied().collect();
        let name = crew.first().and_then(|&id| campaign.title_of(id));
        let proposal = match (game, name.as_deref()) {
            (_, None) => one_of(plans.clone(), bits).unwrap(),
            (Game::Gurps, _) => job(&campaign, 20 + below(400), &crew),
            (Game::Lab, Some(name)) => {
                let level = (5 + below(10)).to_string();
                typed(&campaign, "#/lab", &[("Magus", name), ("Level", &level)])
            }
            (_, Some(name)) => {
                typed(&campaign, "#/rhand/special", &[("Mage", name), ("Ability", "Toughening")])
            }
        };
        if let Some([_, start]) = crate::support::save_and_start(&campaign, "Work", proposal) {
            campaign.apply(start, bits).unwrap();
        }
    }
    for name in ["Ann", "Bex"] {
        let [lasts, after] = [1 + below(3), below(5)].map(|it| it.to_string());
        block(
            &mut campaign,
            game,
            &[("Activity", "Away"), (name, "yes"), ("Lasts", &lasts), ("Starts after", &after)],
        )
        .unwrap();
    }
    for _ in 0..below(3) {
        let project = one_of(campaign.projects.iter().map(|it| it.id), bits).unwrap();
        _ = any_move(&campaign, project, bits).map(|command| campaign.apply(command, bits));
    }
    campaign
}

fn pass(campaign: &mut Campaign, game: Game, length: i64, dice: Entropy) {
    advance(campaign, game, length, dice);
    decide_all(campaign, game, dice);
}

fn lengths(game: Game, bits: Entropy) -> [i64; 2] {
    [(); 2].map(|()| 1 + i64::from(bits() % if game == Game::Lab { 6 } else { 40 }))
}

#[test]
fn advancing_by_a_then_b_is_advancing_by_both() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..25).map(move |seed| (game, seed))) {
        let bits = entropy(seed);
        let (mut apart, [a, b]) = (busy(game, &bits), lengths(game, &bits));
        let (mut together, dice) = (apart.clone(), entropy(seed + 100));
        pass(&mut apart, game, a, &dice);
        pass(&mut apart, game, b, &dice);
        pass(&mut together, game, a + b, &entropy(seed + 100));
        // The digest is of the last span alone.
        let [apart, together] = [apart, together].map(|campaign| {
            let mut state = state(&campaign)["campaigns"][0].take();
            let clocks = state["calendar"]["clocks"].as_object_mut().unwrap();
            clocks.values_mut().for_each(|clock| clock["advance"] = serde_json::Value::Null);
            state
        });
        assert!(apart == together, "{game:?}, seed {seed}, {a} + {b}\n{apart}\n{together}");
    }
}

#[test]
fn undo_restores_the_exact_state_and_nobody_does_two_things_at_once() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..25).map(move |seed| (game, seed))) {
        let bits = entropy(seed);
        let (mut campaign, [a, b]) = (busy(game, &bits), lengths(game, &bits));
        pass(&mut campaign, game, a, &bits);
        let before = state(&campaign);
        pass(&mut campaign, game, b, &bits);
        for lane in campaign.lanes(&campaign.schedule(game)) {
            let apart = lane.bars.windows(2).all(|pair| pair[0].span.to <= pair[1].span.from);
            assert!(apart, "{game:?}, seed {seed}: {lane:?}");
        }
        let read = file::import(&file::export(&[&campaign])).unwrap();
        assert!(state(&read.campaigns[0]) == state(&campaign), "{game:?}, seed {seed}");
        undo(&mut campaign);
        assert!(state(&campaign) == before, "{game:?}, seed {seed}");
    }
}

#[test]
fn with_no_surprise_work_ends_when_the_calendar_said() {
    for (game, seed) in [Game::Gurps, Game::Rhand]
        .into_iter()
        .flat_map(|game| (0..25).map(move |seed| (game, seed)))
    {
        let mut campaign = busy(game, &entropy(seed));
        pass(&mut campaign, game, 1, PLAIN);
        let (schedule, date) = (campaign.schedule(game), campaign.today(game) + 200);
        let mut foretold = campaign.forecast(&schedule, date).projects;
        foretold.retain(|prospect| prospect.end <= date);
        pass(&mut campaign, game, 200, PLAIN);
        for prospect in foretold {
            let project = campaign.project(prospect.project).unwrap();
            let end = project.date_of(project.log.len() - 1);
            assert_eq!(
                (is_open(&campaign, project.id), end),
                (false, Some(prospect.end)),
                "{game:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn work_takes_the_first_days_on_which_all_its_people_are_free() {
    for seed in 0..30 {
        let (mut campaign, bits) = (Campaign::new("Table"), entropy(seed));
        let names = ["Master", "Aldo"];
        let crew = names.map(|name| enchanter(&mut campaign, name, 16));
        let mut away = Vec::new();
        for _ in 0..8 {
            let (from, length) = (i64::from(bits() % 40), i64::from(1 + bits() % 5));
            let (start, lasts) = (from.to_string(), length.to_string());
            let fields = [
                ("Activity", "Journey"),
                (names[bits() as usize % 2], "yes"),
                ("Counted in", "Days"),
                ("Starts after", &start),
                ("Lasts", &lasts),
            ];
            if block(&mut campaign, Game::Gurps, &fields).is_ok() {
                away.extend(from..from + length);
            }
        }
        start_job(&mut campaign, "Staff", 320, &crew);
        let work = bars(&campaign, Game::Gurps, crew[0]).into_iter().filter(|bar| bar.0 == "Staff");
        let free = (0..).filter(|day| !away.contains(day)).take(20);
        assert_eq!(Vec::from_iter(work.flat_map(|bar| bar.1..bar.2)), Vec::from_iter(free));
    }
}
