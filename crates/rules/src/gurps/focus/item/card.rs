//! What an item shows, and what the GM can do with it.

use super::{Item, MarkKind, State};
use crate::House;
use crate::kit::form::in_sentence;
use crate::kit::units::whole;
use crate::kit::{Card, Held, Holding, Prompt, Stock, Stop, Turn, choice};

choice! {
    enum Deed {
        Note = "Save note on",
        Reveal = "Reveal",
        Merge = "Merge",
        Prise = "Prise out the focus",
    }
}

const NOTE: &str = "Note";
const MERGE_WITH: &str = "Merge with";

impl Item {
    /// "Quirk 2": marks are numbered within their kind.
    fn title_of(&self, index: usize) -> String {
        let kind = self.marks[index].kind;
        let number = self.marks[..=index].iter().filter(|mark| mark.kind == kind).count();
        format!("{kind} {number}")
    }

    /// Whether two marks can merge. A hidden one never joins a known one, which would tell.
    fn merges(&self, index: usize, other: usize) -> bool {
        let (ours, theirs) = (&self.marks[index], &self.marks[other]);
        matches!(ours.kind, MarkKind::Quirk | MarkKind::Improvement)
            && (ours.kind, ours.revealed) == (theirs.kind, theirs.revealed)
            && index != other
    }

    fn mark_prompt(&self, index: usize) -> Prompt {
        let (mark, title) = (&self.marks[index], self.title_of(index));
        let known = if mark.revealed { "Players know of this." } else { "Hidden from players." };
        let mut prompt = Prompt::new(title.clone(), known);
        prompt.folded = true;
        prompt.ask_note(NOTE, "What it does. Players read this once it is revealed.", &mark.note);
        let offer = |prompt: &mut Prompt, deed: Deed| {
            let offered = prompt.offer(deed);
            offered.label = format!("{deed} {}", in_sentence(&title));
            offered.index = index;
        };
        offer(&mut prompt, Deed::Note);
        if !mark.revealed {
            offer(&mut prompt, Deed::Reveal);
        }
        let mut others = Vec::new();
        for other in (0..self.marks.len()).filter(|&other| self.merges(index, other)) {
            others.push(self.title_of(other));
        }
        if !others.is_empty() {
            prompt.ask_select(MERGE_WITH, "Two small ones can become a greater one.", others);
            offer(&mut prompt, Deed::Merge);
        }
        prompt
    }

    /// Whether a holding is an item that, for all that players know, can take an enchantment.
    pub(crate) fn is_usable(holding: &Holding) -> bool {
        holding.get::<Self>().is_some_and(|item| !item.is_lost())
    }

    /// Whether players know it to be ruined or destroyed.
    pub fn is_lost(&self) -> bool {
        self.state == State::Ruined || self.seems_destroyed()
    }

    /// Whether players have been told that it was destroyed.
    pub fn seems_destroyed(&self) -> bool {
        self.marks.iter().any(|mark| mark.revealed && mark.kind == MarkKind::Destroyed)
    }
}

impl Held for Item {
    fn card(&self, _: &Holding, _: &House) -> Card {
        let mut facts = vec![match self.state {
            State::Ruined => "Ruined. Any other ornaments keep their value.".into(),
            _ if self.seems_destroyed() => "Destroyed in the making.".into(),
            State::Unfinished if self.energy() == 0 => State::Unfinished.to_string(),
            state => format!("{state}, {} energy", whole(self.energy())),
        }];
        for it in self.enchantments.iter().filter(|_| !self.is_lost()) {
            let name = if it.name.is_empty() { "Enchantment" } else { &it.name };
            let bound = if it.focus.is_empty() { "" } else { ", bound to " };
            let (energy, power) = (whole(it.energy), whole(self.known_power(it)));
            facts.push(format!("{name}: {energy} energy, Power {power}{bound}{}", it.focus));
        }
        if self.price.0 > 0 && !self.is_lost() {
            facts.push(format!("Object price {}", self.price));
        }
        facts.extend(self.revealed());
        Card { facts, secrets: self.lines(false), actions: Vec::new() }
    }

    fn prompts(&self, holding: &Holding, _: Stock) -> Vec<Prompt> {
        let mut prompts: Vec<_> = (0..self.marks.len()).map(|at| self.mark_prompt(at)).collect();
        let bound = self.enchantments.iter().any(|enchantment| !enchantment.focus.is_empty());
        if bound && self.state == State::Finished && !self.seems_destroyed() {
            let text =
                "Object, focus and enchantment are one thing. Parting them breaks all three.";
            let mut prompt = Prompt::new("Prise apart", text);
            prompt.folded = true;
            prompt.offer(Deed::Prise).warning = format!(
                "This ruins {}, its focus and its magic for good. Only other ornaments keep their value.",
                holding.name
            );
            prompts.push(prompt);
        }
        prompts
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        let (deed, index) = (turn.chosen(), turn.index());
        let (note, partner) = (turn.text(NOTE), turn.whole(MERGE_WITH) as usize);
        let Some(item) = turn.asset::<Self>(Some(holding.id)) else { return Ok(()) };
        if deed == Some(Deed::Prise) {
            item.ruin();
            return Ok(());
        }
        let mark = &mut item.marks[index];
        mark.note = note;
        mark.revealed |= deed == Some(Deed::Reveal);
        let mut others = (0..self.marks.len()).filter(|&other| self.merges(index, other));
        if deed == Some(Deed::Merge)
            && let Some(other) = others.nth(partner)
        {
            mark.absorb(&self.marks[other]);
            item.marks.remove(other);
        }
        Ok(())
    }
}
