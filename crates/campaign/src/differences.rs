//! What one copy of a campaign has that another lacks, in words that hold no secret.

use enchantry_rules::Asset;
use enchantry_rules::base::{Holding, Kept, Shelf};
use enchantry_rules::gurps::shop::{Line, Shop};
use enchantry_rules::present::units::{capitalised, count, whole};
use enchantry_rules::systems::Game;
use strum::VariantArray;

use crate::model::{Campaign, Project, SavedQuote};
use crate::timekeeping::Calendar;

/// Something that the other copy lacks, or has otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct Unshared {
    pub name: String,
    /// What it is, and how it stands.
    pub about: String,
}

fn unshared(name: &str, about: &str) -> Unshared {
    Unshared { name: name.into(), about: about.into() }
}

impl Campaign {
    /// Whether two copies differ in nothing but their names.
    pub(crate) fn holds_the_same(&self, other: &Self) -> bool {
        let Self {
            name: _,
            descent: _,
            local: _,
            game,
            house,
            quotes,
            projects,
            holdings,
            shops,
            calendar,
        } = self;
        (game, house, quotes) == (&other.game, &other.house, &other.quotes)
            && (projects, holdings) == (&other.projects, &other.holdings)
            && (shops, calendar) == (&other.shops, &other.calendar)
    }

    /// What it has that the other copy lacks.
    pub fn beyond(&self, other: &Self) -> Vec<Unshared> {
        let Self {
            descent: _,
            local: _,
            name,
            game,
            house,
            quotes,
            projects,
            holdings,
            shops,
            calendar,
        } = self;
        let mut lines = Vec::new();
        lines.extend((*name != other.name).then(|| unshared(name, "The campaign's name")));
        let game = game.filter(|_| *game != other.game);
        lines.extend(game.map(|game| unshared(&game.to_string(), "The campaign's game")));
        for &game in Game::VARIANTS {
            if self.today(game) != other.today(game) {
                lines.push(unshared(&capitalised(&game.date(self.today(game))), "Today's date"));
            }
            if house.only(game) != other.house.only(game) {
                lines.push(unshared("House rules", &format!("Its own, for {game}")));
            }
        }
        lines.extend(projects.iter().filter_map(|project| self.project_line(project, other)));
        lines.extend(holdings.iter().filter_map(|holding| self.holding_line(&holding, other)));
        lines.extend(quotes.iter().filter_map(|quote| quote_line(quote, other)));
        lines.extend(shops.iter().filter_map(|shop| shop_line(shop, other)));
        lines.extend(calendar_lines(calendar, &other.calendar));
        lines
    }

    fn project_line(&self, project: &Project, other: &Self) -> Option<Unshared> {
        let steps = match other.project(project.id) {
            None => "",
            Some(theirs) if theirs == project => return None,
            Some(theirs) => {
                let is_only_behind = theirs.log.len() > project.log.len()
                    && (&theirs.title, theirs.stopped) == (&project.title, project.stopped);
                let mut shared = theirs.log.clone();
                shared.truncate(project.log.len());
                match shared == project.log {
                    true if is_only_behind => return None,
                    true => "",
                    false => " with steps that the other copy lacks",
                }
            }
        };
        Some(unshared(&project.title, &format!("A project{steps}. {}", self.status(project))))
    }

    /// Only what players may see is compared, since even that a thing differs can tell of a quirk.
    fn holding_line(&self, holding: &Holding<Asset>, other: &Self) -> Option<Unshared> {
        let mut details = Vec::from_iter(holding.asset.is_counted().then(|| whole(holding.count)));
        match other.holding(holding.id) {
            Some(theirs) if theirs == *holding => return None,
            Some(theirs) => {
                let [seen, other] = [(self, holding), (other, &theirs)]
                    .map(|(of, it)| it.card(of.context(&[])).report(&it.name));
                if seen == other && holding.count == theirs.count {
                    return None;
                }
                let figures = seen.figures.iter().filter(|it| !other.figures.contains(it));
                details.extend(figures.map(|it| format!("{} {}", it.label, it.value)));
                details.extend(seen.lines.into_iter().filter(|it| !other.lines.contains(it)));
            }
            None => {}
        }
        let place = match holding.asset.shelf() {
            Shelf::Roster => "On the roster",
            Shelf::Stock => "In stock",
        };
        let colon = if details.is_empty() { "" } else { ": " };
        Some(unshared(&holding.name, &format!("{place}{colon}{}", details.join("; "))))
    }
}

fn quote_line(quote: &SavedQuote, other: &Campaign) -> Option<Unshared> {
    (other.quote(quote.id) != Some(quote)).then(|| {
        let headline = quote.headline.as_ref().map(|it| format!(". {}: {}", it.label, it.value));
        unshared(&quote.title, &format!("A quote{}", headline.unwrap_or_default()))
    })
}

/// Of the pieces on a shelf only the number is compared, since each has its secrets.
fn shop_line(shop: &Shop, other: &Campaign) -> Option<Unshared> {
    let lines = |number: usize| count(number as i64, "line");
    let Some(theirs) = other.shop(shop.id) else {
        return Some(unshared(&shop.name, &format!("A shop with {}", lines(shop.lines.len()))));
    };
    let is_shared = |line: &&Line| {
        theirs.line(line.number).is_some_and(|it| {
            (&it.name, &it.ware, it.price) == (&line.name, &line.ware, line.price)
                && it.pieces().len() == line.pieces().len()
        })
    };
    let own = shop.lines.len() - shop.lines.iter().filter(is_shared).count();
    let mut details = Vec::from_iter((own > 0).then(|| format!("{} of its own", lines(own))));
    let is_reset = (&shop.name, &shop.terms) != (&theirs.name, &theirs.terms);
    details.extend(is_reset.then(|| "other settings".into()));
    (!details.is_empty())
        .then(|| unshared(&shop.name, &format!("A shop with {}", details.join(" and "))))
}

fn calendar_lines(mine: &Calendar, theirs: &Calendar) -> Vec<Unshared> {
    let Calendar { clocks: _, queue, activities, entries, commissions, outlays } = mine;
    let mut outlays: Vec<_> = outlays.iter().filter(|it| !theirs.outlays.contains(it)).collect();
    outlays.dedup_by_key(|it| it.project.id);
    let activities = activities.iter().filter(|it| !theirs.activities.contains(it));
    let entries = entries.iter().filter(|it| !theirs.entries.contains(it));
    let ordered =
        commissions.iter().filter(|it| theirs.commissions.iter().all(|other| other.id != it.id));
    let reordered = !queue.is_empty() && *queue != theirs.queue;
    activities
        .map(|it| unshared(&it.name, "Time blocked in the calendar"))
        .chain(entries.map(|it| unshared(&it.name, "An entry in the ledger")))
        .chain(ordered.map(|it| unshared(&it.name, &format!("Ordered from {}", it.shop))))
        .chain(outlays.iter().map(|it| unshared(&it.project.name, "Deleted, but in the ledger")))
        .chain(reordered.then(|| unshared("Queues", "Its own order of work")))
        .collect()
}
