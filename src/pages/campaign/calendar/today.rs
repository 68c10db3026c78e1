//! The date, who is doing what and what happens next, for the campaign's first screen.

use enchantry_campaign::calendar::{Lane, Upcoming};
use enchantry_campaign::{Campaign, Route};
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use super::games::chosen_game;
use crate::state::Campaigns;
use crate::ui::{Card, Link, List, part};

const MOST_PEOPLE: usize = 12;
const MOST_UPCOMING: usize = 3;

#[derive(Clone, PartialEq)]
struct Glance {
    game: Game,
    date: String,
    people: Vec<Lane>,
    upcoming: Vec<Upcoming>,
}

impl Glance {
    /// `None` for a game in which nothing has begun.
    fn of(campaign: &Campaign, game: Game, name_the_game: bool) -> Option<Self> {
        let schedule = campaign.schedule(game);
        let (mut people, mut upcoming) = (campaign.lanes(&schedule), campaign.upcoming(&schedule));
        people.retain(|lane| !lane.is_hired);
        people.truncate(MOST_PEOPLE);
        upcoming.truncate(MOST_UPCOMING);
        let date = game.date(schedule.today());
        let date = if name_the_game { format!("{game}: {date}") } else { capitalised(&date) };
        let has_begun = schedule.today() > 0 || !people.is_empty() || !upcoming.is_empty();
        has_begun.then_some(Self { game, date, people, upcoming })
    }
}

#[component]
pub fn Today() -> impl IntoView {
    let glances = expect_context::<Campaigns>().memo(|campaign| {
        let games = campaign.games_with_time();
        games
            .iter()
            .filter_map(|&game| Glance::of(campaign, game, games.len() > 1))
            .collect::<Vec<_>>()
    });
    let chosen = chosen_game();
    view! {
        <List each=glances let:glance>
            <Card class="today" title=part(glance, |glance| glance.date.clone())>
                <div class="glance">
                    <ul aria-label="Who is doing what">
                        <List each=part(glance, |glance| glance.people.clone()) let:lane>
                            <li>
                                <b class="name" prop:textContent=move || lane.get().name></b>
                                <span prop:textContent=move || lane.get().doing></span>
                            </li>
                        </List>
                    </ul>
                    <ul aria-label="What happens next">
                        <List each=part(glance, |glance| glance.upcoming.clone()) let:next>
                            <li>
                                <b prop:textContent=move || capitalised(&next.read().when)></b>
                                <span prop:textContent=move || next.get().what></span>
                            </li>
                        </List>
                    </ul>
                </div>
                <div class="buttons no-print">
                    <Link
                        class="button small primary"
                        label="Open the calendar"
                        to=Route::Calendar
                        on:click=move |_| chosen.update(|it| *it = Some(glance.read().game))
                    />
                </div>
            </Card>
        </List>
    }
}
