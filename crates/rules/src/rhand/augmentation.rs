//! Augmentation: a device that makes its maker's spells in one subject cheaper.

use super::check::Check;
use super::enchanter::{Context, LP};
use super::job::Enchanting;
use super::mage::MOST_SPELLS;
use super::spell::HIGHEST_MF;
use super::{Enchanter, Enchantment, House, Item, Job, Mage, Material, Object, Subject};
use crate::kit::units::whole;
use crate::kit::{Action, Example, Form, Origin, Quote, Table, Tone};
use crate::record;

pub type AugmentationJob = Job<Augmentation>;

pub(super) const POINTS_PER_MF: i64 = 10;
const LP_PER_MF: i32 = 5;
const LARGEST_REDUCTION: i32 = *LP.end() / LP_PER_MF;

#[derive(Clone, Debug, PartialEq)]
pub struct Augmentation {
    pub subject: Subject,
    /// The mage's capability in the subject.
    pub lp: i32,
    /// In MF.
    pub reduction: i32,
    pub spells: Vec<Compared>,
    pub object: Object,
}

record!(Augmentation: subject, lp, reduction, spells, object);

/// A spell whose cost is shown before and after. One with no MF is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Compared {
    pub name: String,
    pub mf: Option<i32>,
}

record!(Compared: name, mf);

impl Default for Augmentation {
    fn default() -> Self {
        Self::new(Subject::Earth, 20, 1)
    }
}

impl Augmentation {
    pub fn new(subject: Subject, lp: i32, reduction: i32) -> Self {
        Self { subject, lp, reduction, spells: Vec::new(), object: Object::default() }
    }

    pub fn points(&self) -> i64 {
        POINTS_PER_MF * i64::from(self.reduction)
    }

    /// The largest reduction that the mage can build in.
    pub fn cap(&self) -> i32 {
        self.lp / LP_PER_MF
    }

    /// What a spell costs with the device, unless it is beyond the mage without it.
    ///
    /// ```
    /// use enchantry_rules::rhand::{Augmentation, Subject};
    /// let staff = Augmentation::new(Subject::Fire, 23, 4);
    /// assert_eq!([5, 20, 24].map(|mf| staff.reduced(mf)), [Some(3), Some(16), None]);
    /// ```
    pub fn reduced(&self, mf: i32) -> Option<i32> {
        (mf <= self.lp).then(|| (mf - self.reduction).max(mf - mf / 2))
    }

    pub(super) fn copy(&mut self, mage: &Mage) {
        self.lp = mage.lp(self.subject);
        self.spells.clear();
        for spell in mage.spells.iter().filter(|spell| spell.subject == self.subject) {
            let mf = spell.full_mf().min(HIGHEST_MF.into()) as i32;
            self.spells.push(Compared { name: spell.name.clone(), mf: Some(mf) });
        }
    }

    pub(super) fn effect(&self, maker: &str) -> String {
        format!(
            "{} spells cost {} MF less, but never under half. It serves only {maker}, while worn \
             or held, and never for a spell beyond their LP.",
            self.subject,
            whole(self.reduction)
        )
    }

    pub(super) fn check(&self, check: &mut Check) {
        if self.reduction > self.cap() {
            let (lp, cap) = (whole(self.lp), whole(self.cap()));
            let needed = whole(self.reduction * LP_PER_MF);
            let rule = format!("A reduction is at most a fifth of LP, so LP {lp} allows {cap}.");
            let advice = format!("This one needs LP {needed}.");
            let fixes = [("Reduction", cap), ("LP", needed)];
            let fixes = &fixes[usize::from(self.cap() == 0)..];
            check.object(&["Reduction", "LP"], &rule, &advice, fixes);
        }
        self.object.check(check, false);
    }

    pub(super) fn working(&self, quote: &mut Quote) {
        let (lp, cap, reduction) = (whole(self.lp), whole(self.cap()), whole(self.reduction));
        let cap = format!("LP {lp} ÷ {LP_PER_MF}, rounded down = {cap}");
        quote.line(Origin::Ruling, "Largest reduction", cap);
        let sum = format!("{POINTS_PER_MF} × {reduction} MF = {}", whole(self.points()));
        quote.line(Origin::Source, "Augmentation", sum);
    }

    fn costs(&self) -> Table {
        let mut table = Table::new("Spell costs in MF", &["Spell", "Before", "After", "Saved"]);
        let mut row = |name: &str, mf: i32| {
            let [after, saved] = match self.reduced(mf) {
                Some(after) => [whole(after), whole(mf - after)],
                None => ["Beyond LP".into(), "–".into()],
            };
            let name = if name.is_empty() { "Any" } else { name };
            table.row(vec![name.into(), whole(mf), after, saved]);
        };
        for Compared { name, mf } in &self.spells {
            mf.inspect(|&mf| row(name, mf));
        }
        if self.spells.iter().all(|spell| spell.mf.is_none()) {
            // The full saving first shows at twice the reduction.
            let (full, mut last) = (self.reduction * 2, 0);
            for mf in [1, full / 4, full / 2, full - 1, full, self.lp / 2, self.lp, self.lp + 1] {
                if mf > last {
                    row("", mf);
                    last = mf;
                }
            }
        }
        table
    }
}

impl Enchanting for Augmentation {
    fn inputs(&mut self, form: &mut Form, context: Context) {
        let changed = form.choice("Subject", &mut self.subject).edited;
        if let Some(mage) = context.copy_from(changed) {
            self.copy(mage);
        }
        context.lp(form, &mut self.lp);
        form.whole("Reduction", &mut self.reduction, 1..=LARGEST_REDUCTION)
            .hint(context.hint("The MF taken off each spell: at most a fifth of LP."));
        let maker = context.maker.map(|maker| maker.id);
        for old in Item::devices(form.holdings(), maker, self.subject) {
            form.remark(&Item::retirement(old));
        }
        form.fold("More about the spells and object", &mut |form| {
            form.list(
                "Spell",
                &mut self.spells,
                MOST_SPELLS,
                &mut |form, Compared { name, mf }| {
                    form.name("Name", name);
                    form.optional("MF", mf, 1..=HIGHEST_MF);
                },
            );
            self.object.inputs(form);
        });
    }

    fn enchantments(&self) -> Vec<Enchantment> {
        vec![Enchantment::Augmentation(self.clone())]
    }

    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote) {
        quote.figure("Largest reduction", whole(self.cap()), "MF, at this LP");
        quote.table(self.costs());
        quote.notice(Tone::Plain, "A mage has one device a subject: a new one retires the old.");
        let mut table = Table::new("Other sizes", &["Reduction", "Points", "Months"]);
        let last = (self.reduction + 3).min(self.cap()).max(self.reduction);
        for reduction in (last - 6).max(1)..=last {
            let points = POINTS_PER_MF * i64::from(reduction);
            let row = table.row(enchanter.priced(whole(reduction), points, house));
            row.current = reduction == self.reduction;
            row.action = Some(Action::set("Pick", "Reduction", &reduction));
        }
        quote.table(table);
    }

    fn examples(&self) -> Vec<Example> {
        let staff = Self {
            object: Object::new("Staff", Material::Other),
            ..Self::new(Subject::Fire, 23, 4)
        };
        let circlet = Self::new(Subject::Mental, 30, 6);
        vec![
            Example::new("A fire staff", Job { enchanter: Enchanter::new(9, false), work: staff }),
            Example::new(
                "An Orca mage's circlet",
                Job { enchanter: Enchanter::new(10, true), work: circlet },
            ),
        ]
    }
}
