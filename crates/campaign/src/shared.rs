//! What travels to other people, as a link or a file.

use enchantry_rules::base::Kept;
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::shop::PriceList;
use enchantry_rules::present::units::whole;
use enchantry_rules::present::{ItemCard, Quote, Report};
use serde::{Deserialize, Serialize};

use crate::model::{Campaign, MOST_ENTRIES, Project, check_bounds, check_name};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shared {
    Quote(SharedQuote),
    /// One project, as players may see it.
    Project(Report),
    Campaign(Reports),
    Cards(Cards),
    Listings(SharedListings),
    Prices(PriceList),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedQuote {
    pub title: String,
    /// The first figure in full, as the sender's rules gave it.
    pub headline: String,
    pub proposal: Proposal,
}

/// A campaign's projects and holdings, as players may see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reports {
    pub title: String,
    pub reports: Vec<Report>,
}

/// Finished things, for their owners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pub title: String,
    pub cards: Vec<ItemCard>,
}

impl From<ItemCard> for Cards {
    fn from(card: ItemCard) -> Self {
        Self { title: card.name.clone(), cards: vec![card] }
    }
}

/// A campaign's own enchantments, for another to take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedListings {
    pub title: String,
    pub listed: Vec<Listed>,
}

impl Shared {
    /// A copy of a proposal whose picks have been read. Its ties to the campaign are left behind.
    pub fn quote(title: &str, quote: &Quote, proposal: &Proposal) -> Self {
        let headline = quote.figures.first().map_or("", |figure| figure.value.exact()).into();
        Self::Quote(SharedQuote { title: title.into(), headline, proposal: proposal.detached() })
    }

    pub fn project(campaign: &Campaign, project: &Project) -> Self {
        Self::Project(campaign.report(project))
    }

    pub fn campaign(campaign: &Campaign) -> Self {
        let mut reports: Vec<_> = campaign.projects.iter().map(|it| campaign.report(it)).collect();
        for holding in campaign.holdings.iter() {
            let mut report = holding.card(campaign.context(&[])).report(&holding.name);
            if holding.asset.is_counted() {
                report.figure("Count", whole(holding.count));
            }
            reports.push(report);
        }
        Self::Campaign(Reports { title: campaign.name.clone(), reports })
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Quote(SharedQuote { title, .. })
            | Self::Project(Report { title, .. })
            | Self::Cards(Cards { title, .. })
            | Self::Listings(SharedListings { title, .. })
            | Self::Prices(PriceList { title, .. })
            | Self::Campaign(Reports { title, .. }) => title,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_name(self.title())?;
        match self {
            Self::Quote(quote) => check_bounds(&quote.title, &quote.proposal),
            Self::Project(report) => check_bounds(&report.title, report),
            Self::Prices(list) => check_bounds(&list.title, list),
            Self::Cards(Cards { cards, .. }) if cards.len() > MOST_ENTRIES => {
                Err(Refusal::Full(MOST_ENTRIES))
            }
            Self::Cards(Cards { cards, .. }) => {
                cards.iter().try_for_each(|card| check_bounds(&card.name, card))
            }
            Self::Listings(list) if list.listed.len() > MOST_ENTRIES => {
                Err(Refusal::Full(MOST_ENTRIES))
            }
            Self::Listings(list) => {
                list.listed.iter().try_for_each(|it| check_bounds(&it.name, it))
            }
            Self::Campaign(campaign) if campaign.reports.len() > 2 * MOST_ENTRIES => {
                Err(Refusal::Full(2 * MOST_ENTRIES))
            }
            Self::Campaign(campaign) => {
                campaign.reports.iter().try_for_each(|report| check_bounds(&report.title, report))
            }
        }
    }
}
