//! The fields of a [`Setup`]. Whatever is read from a pick is shown, but locked.

use strum::VariantArray;

use crate::base::{Field, Holding, Pick};
use crate::lab::fields::{
    CHECK_TEXT, COPY, EXPERIMENT, ITEM, LEARNED, LIMIT, MAGUS, PAWNS, QUIRKS, RECORDED, SUM_TOTAL,
    TEXT, TOTAL, WAIVE,
};
use crate::lab::{Asset, Item, Job, Kind, LabText, Magus, Mode, Part, Purpose, Setup, Total};
use crate::present::Form;
use crate::present::lab::inputs;
use crate::present::units::whole;

pub fn form(form: &mut Form, setup: &mut Setup, kind: Kind, mode: Mode) {
    let mut fields = Fields { setup, kind, mode };
    form.section("work", "The work", |form| {
        fields.picks(form);
        fields.work(form);
    });
    if mode != Mode::Learn {
        form.extras("vis", "Experiment and vis", |form| fields.vis(form));
    }
    fields.effect(form);
    if mode == Mode::FromText {
        form.fold("text", "What the text records", |form| fields.recorded(form));
    }
    form.fold("limits", "Limits and waivers", |form| fields.limits(form));
}

struct Fields<'a> {
    setup: &'a mut Setup,
    kind: Kind,
    mode: Mode,
}

impl Fields<'_> {
    fn job(&self) -> Job<'_> {
        Job { kind: self.kind, mode: self.mode, setup: self.setup }
    }

    fn picks(&mut self, form: &mut Form) {
        let (setup, kind, mode) = (&mut *self.setup, self.kind, self.mode);
        if let Some(magus) = repicked(form, MAGUS, "Magus", &mut setup.magus, Holding::is::<Magus>)
        {
            setup.pick_magus(magus);
        }
        let fits =
            |it: &Holding<Asset>| it.get::<LabText>().is_some_and(|it| mode.can_use(it, kind));
        if (kind.is_brewed() || mode.has_text())
            && let Some(text) = repicked(form, TEXT, "Lab text", &mut setup.text, fits)
        {
            setup.pick_text(text);
        }
        if mode.instils(kind)
            && let Some(item) = repicked(form, ITEM, "Item", &mut setup.item, Holding::is::<Item>)
        {
            setup.pick_item(item);
        }
    }

    fn work(&mut self, form: &mut Form) {
        let (has_text, has_magus) = (self.job().text().is_some(), self.setup.magus.is_some());
        let (setup, kind, mode) = (&mut *self.setup, self.kind, self.mode);
        form.locked(has_text && has_magus, |form| {
            if kind == Kind::Potion && mode != Mode::Learn
                || kind == Kind::Power && mode == Mode::FromText
            {
                form.tick(LEARNED, "Learned lab text", &mut setup.learned)
                    .hint("A season's study, or having invented it.");
            }
            if mode.has_text() {
                form.tick(COPY, "Holds a copy", &mut setup.has_copy)
                    .hint("No one can work from memory alone.");
            }
        });
        let has_level = kind != Kind::Longevity;
        if has_level {
            form.locked(has_text, |form| inputs::effect_name(form, &mut setup.effect));
        }
        if !setup.total.summed {
            form.whole(TOTAL, "Lab Total", &mut setup.total.typed).hint("Before dice.");
        }
        if has_level {
            form.locked(has_text, |form| inputs::level(form, &mut setup.effect, kind));
        }
        sum(form, &mut setup.total, has_magus);
    }

    fn vis(&mut self, form: &mut Form) {
        form.whole(PAWNS, "Pawns of vis", &mut self.setup.pawns)
            .hint("Burned each season. Each adds a quality die and a chart roll.");
        form.tick(EXPERIMENT, "Experiment by choice", &mut self.setup.experiment)
            .hint("Take the dice and their risks even where nothing forces it.");
        self.setup.vis =
            inputs::pile(form, self.job(), Purpose::Experiment, self.setup.vis.clone());
        if self.job().instils() {
            let picked = self.setup.power_vis.clone();
            self.setup.power_vis = inputs::pile(form, self.job(), Purpose::Power, picked);
        }
    }

    fn effect(&mut self, form: &mut Form) {
        let (has_text, has_item) = (self.job().text().is_some(), self.job().item().is_some());
        let (effect, kind) = (&mut self.setup.effect, self.kind);
        let has_quirks = self.mode.has_text() || kind == Kind::Longevity;
        let fields = |form: &mut Form| {
            form.locked(has_text, |form| {
                if kind != Kind::Longevity {
                    inputs::arts_and_options(form, effect, kind);
                }
                if has_quirks {
                    inputs::notes(form, QUIRKS, "Quirk", &mut effect.quirks);
                }
            });
        };
        // The Arts change no odds, unless a magus's scores follow them.
        if self.setup.magus.is_some() && !has_quirks {
            form.section("effect", "The effect", fields);
        } else {
            form.fold("effect", "The effect", fields);
        }
        if kind == Kind::Power {
            form.fold("item", "The item", |form| {
                form.locked(has_text || has_item, |form| inputs::vessel(form, &mut effect.vessel));
            });
        }
    }

    fn recorded(&mut self, form: &mut Form) {
        let (setup, kind) = (&mut *self.setup, self.kind);
        form.locked(setup.text.is_some(), |form| {
            let mut checked = setup.recorded.is_some();
            form.tick(CHECK_TEXT, "Check against the text", &mut checked);
            if checked {
                let text = setup.recorded.get_or_insert_with(|| setup.effect.without_quirks());
                form.row(RECORDED, "Text", |form| inputs::recorded(form, text, kind));
            } else {
                setup.recorded = None;
            }
        });
    }

    fn limits(&mut self, form: &mut Form) {
        if self.mode != Mode::Learn {
            form.locked(self.setup.magus.is_some(), |form| {
                form.optional(LIMIT, "Vis limit", &mut self.setup.limit)
                    .hint("The most pawns that the magus can use in a season, if it matters.");
            });
        }
        form.tick(WAIVE, "Waive broken rules", &mut self.setup.waived)
            .hint("The storyguide allows it. The quote says so.");
    }
}

/// A picker. Gives the new pick if it has just changed, unless it was dropped because its holding
/// had gone: that keeps the last figures.
fn repicked(
    form: &mut Form,
    field: Field,
    label: &str,
    pick: &mut Option<Pick>,
    fits: impl Fn(&Holding<Asset>) -> bool,
) -> Option<Option<Pick>> {
    let before = Pick::id(pick);
    form.pick(field, label, pick, fits);
    let keeps_figures = pick.is_none() && form.stock::<Asset>().holding(before).is_none();
    (Pick::id(pick) != before && !keeps_figures).then(|| pick.clone())
}

/// A magus's own parts are seldom looked at, so they are folded.
fn sum(form: &mut Form, total: &mut Total, has_magus: bool) {
    let was_summed = total.summed;
    form.tick(SUM_TOTAL, "Sum the total from its parts", &mut total.summed);
    if !total.summed {
        if was_summed {
            total.keep_sum();
        }
        return;
    }
    let mut parts = |form: &mut Form| {
        for &part in Part::VARIANTS {
            let mut score = total.parts.get(part);
            form.locked(has_magus && part.is_score(), |form| inputs::part(form, part, &mut score));
            total.parts.set(part, score);
        }
    };
    if has_magus {
        form.fold("parts", "Parts of the total", parts);
    } else {
        parts(form);
    }
    form.remark("summed_total", &format!("Lab Total: {}", whole(total.value())));
}
