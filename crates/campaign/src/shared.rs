//! What travels to other people, as a link or a file.

use crate::model::{MOST_ENTRIES, check_inputs, check_name};
use crate::{Campaign, Project};
use enchantry_rules::kit::form::{self, LONGEST_NOTE};
use enchantry_rules::kit::{Proposal, Report};
use enchantry_rules::{record, variants};

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Quote(Box<SharedQuote>),
    /// One project, as players may see it.
    Project(Report),
    Campaign(Reports),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedQuote {
    pub title: String,
    /// The first figure, as the sender saw it.
    pub headline: String,
    pub proposal: Proposal,
}

/// A campaign's projects and holdings, as players may see them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reports {
    pub title: String,
    pub reports: Vec<Report>,
}

variants!(Shared: Quote, Project, Campaign);
record!(SharedQuote: title, headline, proposal);
record!(Reports: title, reports);

impl Shared {
    /// Ties to the sender's roster and stock are left behind.
    pub fn quote(title: &str, headline: &str, mut proposal: Proposal) -> Self {
        form::unlink(&mut proposal);
        Self::Quote(Box::new(SharedQuote {
            title: title.into(),
            headline: headline.into(),
            proposal: proposal.trimmed(),
        }))
    }

    pub fn project(campaign: &Campaign, project: &Project) -> Self {
        Self::Project(campaign.report(project))
    }

    pub fn campaign(campaign: &Campaign) -> Self {
        let mut reports: Vec<_> =
            campaign.projects.iter().map(|project| campaign.report(project)).collect();
        for holding in &campaign.holdings {
            let mut report = Report::new(&holding.name);
            report.lines = holding.asset.held().card(holding, &campaign.house).facts;
            if holding.asset.kind().counted {
                report.figure("Count", holding.count.to_string());
            }
            reports.push(report);
        }
        Self::Campaign(Reports { title: campaign.name.clone(), reports })
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Quote(quote) => &quote.title,
            Self::Project(Report { title, .. }) | Self::Campaign(Reports { title, .. }) => title,
        }
    }

    pub(crate) fn check(&mut self) -> Result<(), String> {
        check_name(self.title())?;
        let reports = match self {
            Self::Quote(quote) => {
                check_name(&quote.headline)?;
                return check_inputs(&quote.title, &mut quote.proposal);
            }
            Self::Project(report) => std::slice::from_ref(report),
            Self::Campaign(campaign) => &campaign.reports,
        };
        let modest = |report: &Report| {
            let mut texts =
                report.figures.iter().flatten().chain(&report.lines).chain([&report.title]);
            report.figures.len() + report.lines.len() <= 500
                && texts.all(|text| text.chars().count() <= 2 * LONGEST_NOTE)
        };
        if reports.len() <= 2 * MOST_ENTRIES && reports.iter().all(modest) {
            Ok(())
        } else {
            Err("A report is too long.".into())
        }
    }
}
