//! Campaigns, files, links and routes, free of any browser.
