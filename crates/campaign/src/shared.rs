//! What travels to other people, as a link or a file.

use enchantry_rules::kit::form::{self, LONGEST_NOTE};
use enchantry_rules::kit::{Proposal, Report};
use serde::{Deserialize, Serialize};

use crate::model::{MOST_ENTRIES, check_inputs, check_name};
use crate::{Campaign, Project};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shared {
    /// `headline` is the first figure as the sender saw it.
    Quote { title: String, headline: String, proposal: Box<Proposal> },
    /// One project, as players may see it.
    Project(Report),
    /// A campaign's name, and its projects and holdings as players may see them.
    Campaign(String, Vec<Report>),
}

impl Shared {
    /// Ties to the sender's roster and stock are left behind.
    pub fn quote(title: &str, headline: &str, mut proposal: Proposal) -> Self {
        form::unlink(&mut proposal);
        Self::Quote {
            title: title.into(),
            headline: headline.into(),
            proposal: Box::new(proposal.trimmed()),
        }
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
        Self::Campaign(campaign.name.clone(), reports)
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Quote { title, .. }
            | Self::Project(Report { title, .. })
            | Self::Campaign(title, _) => title,
        }
    }

    pub(crate) fn check(&mut self) -> Result<(), String> {
        check_name(self.title())?;
        let reports = match self {
            Self::Quote { title, headline, proposal } => {
                return check_name(headline).and_then(|()| check_inputs(title, &mut **proposal));
            }
            Self::Project(report) => std::slice::from_ref(report),
            Self::Campaign(_, reports) => &reports[..],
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
