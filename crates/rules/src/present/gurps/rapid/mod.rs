//! SKELETON: replace whole.
#![allow(unused)]
use crate::base::{Holding, Stock};
use crate::gurps::{Asset, House, rapid::*};
use crate::present::*;

calculators!(Rapid, Plan: Blank);
pub(crate) fn assets() -> Vec<Asset> {
    Vec::new()
}
pub(crate) fn house_form(_: &mut House, _: &mut Form) {}
impl PresentPlan for Blank {
    const ABOUT: About = About { path: "rapid", short: "", name: "", blurb: "" };
    fn examples() -> Vec<Example> {
        Vec::new()
    }
    fn title(&self) -> String {
        String::new()
    }
    fn form(&mut self, _: &mut Form, _: &House) {}
    fn house_form(&self, _: &mut House, _: &mut Form) {}
    fn quote(&self, _: &(), _: &House) -> Quote {
        Quote::default()
    }
}
impl std::fmt::Display for Fault {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}
impl PresentFault for Fault {}
impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        unreachable!()
    }
    fn sheet(&self) -> Quote {
        unreachable!()
    }
    fn report(&self) -> Report {
        unreachable!()
    }
    fn prompts(&self, _: &mut Prompts<Move>) {}
    fn timeline(&self) -> Vec<Entry> {
        unreachable!()
    }
}
