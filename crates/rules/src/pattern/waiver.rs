//! Game rules that the DM can set aside.

use crate::kit::{Action, Form, Problems, Quote, Tone, problem};

const WAIVE: &str = "Waive broken rules";

pub(super) fn field(form: &mut Form, waived: &mut bool) {
    form.fold("DM's waiver", &mut |form| {
        form.tick(WAIVE, waived).hint("The quote names each rule that is set aside.");
    });
}

/// The start of a quote that names the waived rules, or else every problem. Those that are
/// `broken` come with an offer to waive them, and the `firm` ones cannot be waived.
pub(super) fn begin(
    mut firm: Problems,
    mut broken: Problems,
    waived: bool,
) -> Result<Quote, Problems> {
    let mut quote = Quote::default();
    for problem in &mut broken {
        let message = &problem.message;
        let stop = message.as_bytes().windows(2).position(|pair| pair == b". ");
        let rule = stop.and_then(|stop| message.get(..stop)).unwrap_or(message);
        quote.notice(Tone::Warning, format!("Waived by the DM: {rule}."));
        problem.actions.push(Action::set("Waive as DM", WAIVE, &true));
    }
    if !waived {
        firm.extend(broken);
    }
    problem::none(firm).map(|()| quote)
}
