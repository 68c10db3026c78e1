//! The next step of a project or a holding: its questions, its dice and its moves.

use enchantry_campaign::{Campaign, Command, Play, Route, rolls};
use enchantry_rules::kit::form::Widget;
use enchantry_rules::kit::work::Ask;
use enchantry_rules::kit::{Edit, Id, Move, Problem, Prompt, Shelf, Stop, Tone};

use super::basics::{Markup, alert, button, confirm, div, fold, heading, notice, paragraph};
use super::form::{self, Form};
use crate::app::app;
use crate::editor::Editor;
use crate::platform::page;

/// The editor's notes to itself: the rolls typed so far, and which form a refusal is for.
const SO_FAR: &str = "so far";
const REFUSED: &str = "refused";

/// One prompt. Its editor serves the whole screen, so each edit is filed under a scope.
struct Asking<'a> {
    campaign: &'a Campaign,
    reserved: &'a [(Id, i32)],
    editor: Editor,
    scope: String,
    play: Play,
}

pub fn prompts(campaign: &Campaign, target: Id, editor: Editor) -> Vec<Markup> {
    let reserved = campaign.reserved(Some(target));
    let prompts = campaign.prompts(target, &reserved);
    // One prompt leads: the first that rolls, or else the last that is open.
    let rolls = |prompt: &Prompt| !prompt.folded && prompt.moves.iter().any(|it| it.typed_dice);
    let leader =
        prompts.iter().position(rolls).or(prompts.iter().rposition(|prompt| !prompt.folded));
    let view = |(index, mut prompt): (usize, Prompt)| {
        let scope = scope_of(target, &prompt.title);
        let play = Play {
            target,
            revision: campaign.revision(),
            prompt: prompt.title.clone(),
            ..Play::default()
        };
        let mut asking = Asking { campaign, reserved: &reserved, editor, scope, play };
        asking.play.answers = editor.edits(&asking.scope);
        let main = leader == Some(index);
        let described = prompt.answer(&asking.play.answers);
        let content = || {
            let form = Form::new(&asking.scope, &described.problems, editor.on_edit(&asking.scope));
            let asked = [paragraph("", &prompt.text), form.view(&described.controls, Vec::new())];
            div("stack", asked).children(asking.moves(&prompt.moves, main))
        };
        if prompt.folded {
            fold(&prompt.title, &asking.scope, &content)
        } else {
            div("prompt", [heading(3, &prompt.title), content()])
        }
    };
    prompts.into_iter().enumerate().map(view).collect()
}

fn refuse(editor: Editor, scope: &str, message: String) {
    editor.push(Edit::new(REFUSED, &scope));
    editor.refuse(&message);
}

fn refusal(editor: Editor, scope: &str) -> String {
    if editor.text(REFUSED).as_deref() == Some(scope) { editor.refusal() } else { String::new() }
}

fn scope_of(target: Id, prompt: &str) -> String {
    format!("{}-{prompt}-", target.0)
}

fn offered(target: Id) -> Vec<Prompt> {
    let campaign = app().campaign();
    campaign.prompts(target, &campaign.reserved(Some(target)))
}

fn send(editor: Editor, scope: &str, play: Play) {
    let (target, own, label) =
        (play.target, scope_of(play.target, &play.prompt), play.label.clone());
    let before = offered(target);
    // The move may take another prompt away, and what was typed there with it.
    let unsent = |other: &&Prompt| {
        let edits = editor.edits(&scope_of(target, &other.title));
        !other.folded && other.title != play.prompt && other.awaits_note(&edits)
    };
    if let Some(other) = before.iter().find(unsent) {
        return refuse(
            editor,
            scope,
            format!("First keep or clear the note under “{}”.", other.title),
        );
    }
    let on_card = app().campaign().holding(target).is_some();
    if let Err(refusal) = app().command(Command::Play(play)) {
        return refuse(editor, scope, refusal.to_string());
    }
    editor.clear_scopes(&own);
    // Prompts are numbered, so with one gone the answers to the rest could be for the wrong thing.
    if offered(target).len() < before.len() {
        editor.clear_scopes(&format!("{}-", target.0));
    }
    if on_card {
        app().tell(format!("Done: {label}."));
        // A move such as a split uses up the very thing that the screen was about.
        if page::route() == Route::Holding(target) && app().campaign().holding(target).is_none() {
            page::go(&Route::Shelf(Shelf::Stock));
        }
    }
    page::catch_focus(".prompt h3");
}

impl Asking<'_> {
    fn moves(&self, moves: &[Move], mut main: bool) -> Vec<Markup> {
        let (leads, mut parts, mut buttons) = (main, Vec::new(), Vec::new());
        for offered in moves {
            let play = Play { label: offered.label.clone(), roll: true, ..self.play.clone() };
            match offered.typed_dice.then(|| self.dice(&play, std::mem::take(&mut main))).flatten()
            {
                Some(dice) => parts.push(dice),
                None => buttons.push(self.move_button(
                    offered,
                    play,
                    leads && parts.is_empty() && buttons.is_empty(),
                )),
            }
        }
        parts.extend([div("buttons", buttons), alert(&refusal(self.editor, &self.scope), [])]);
        parts
    }

    fn move_button(&self, offered: &Move, play: Play, first: bool) -> Markup {
        let (editor, scope) = (self.editor, self.scope.clone());
        let press = move || send(editor, &scope, play.clone());
        if offered.warning.is_empty() {
            button(&offered.label)
                .class(if first { "button primary" } else { "button" })
                .guarded()
                .on(press)
        } else {
            confirm(
                button(&offered.label),
                &format!("{} {}", self.scope, offered.label),
                &offered.warning,
                press,
            )
        }
    }

    /// Asks for a move's next roll, or says why it is refused. Nothing, if it needs no dice.
    fn dice(&self, play: &Play, main: bool) -> Option<Markup> {
        // Rolls typed before the campaign last changed belong to another step.
        let scope = format!("{}-{}-{}", self.scope, play.label, play.revision);
        let so_far = self.editor.text(&format!("{scope}\n{SO_FAR}")).unwrap_or_default();
        let mut play = Play {
            typed: so_far.split(',').filter_map(|roll| roll.trim().parse().ok()).collect(),
            ..play.clone()
        };
        let mut outcome = self.campaign.rehearse(&play, self.reserved, Id::default(), None);
        if !play.typed.is_empty() && !matches!(outcome, Err(Stop::Ask(_))) {
            play.typed.clear();
            outcome = self.campaign.rehearse(&play, self.reserved, Id::default(), None);
        }
        match outcome {
            Err(Stop::Ask(ask)) => Some(self.dice_form(scope, play, ask, main)),
            Err(Stop::Refused(message)) => Some(notice(Tone::Bad, &message, [])),
            Err(Stop::Problems(_)) => Some(paragraph("hint", "Fill in the above, and then roll.")),
            _ => None,
        }
    }

    fn dice_form(&self, scope: String, play: Play, ask: Ask, main: bool) -> Markup {
        let (editor, on_edit) = (self.editor, self.editor.on_edit(&scope));
        let text = editor.text(&format!("{scope}\n{}", ask.label)).unwrap_or_default();
        let mut control = form::text_control(ask.label, "", String::new());
        control.widget =
            Widget::Number { text: text.clone(), min: 0, max: i32::MAX.into(), decimals: false };
        let refusal = refusal(editor, &scope);
        let problems =
            Vec::from_iter((!refusal.is_empty()).then(|| Problem::new(&[ask.label], refusal)));
        let so_far = list_rolls(&play.typed);
        let why = if so_far.is_empty() {
            format!("Roll {}", ask.why)
        } else {
            format!("So far: {so_far}. Now roll {}", ask.why)
        };

        let (record, roll) = if main {
            ("Record roll".into(), "Roll for me")
        } else {
            (format!("Record {}", ask.label), &*play.label)
        };
        let (record, roll) = (button(&record).guarded(), button(roll).guarded());
        let mut buttons = vec![
            record.on({
                let (scope, play) = (scope.clone(), play.clone());
                move || record_roll(editor, &scope, &play, &ask, &text)
            }),
            if main { roll.primary() } else { roll }.on({
                let (scope, play) = (scope.clone(), play.clone());
                move || send(editor, &scope, play.clone())
            }),
        ];
        if !so_far.is_empty() {
            let on_edit = on_edit.clone();
            buttons.push(
                button("Start the roll again").quiet().on(move || on_edit(Edit::new(SO_FAR, &""))),
            );
        }
        div(
            "dice",
            [
                paragraph("why", &why),
                Form::new(&scope, &problems, on_edit).view(&[control], buttons),
            ],
        )
    }
}

fn list_rolls(rolls: &[i32]) -> String {
    rolls.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
}

/// Makes the move if these are all the dice that it needs, and otherwise waits for the next.
fn record_roll(editor: Editor, scope: &str, play: &Play, ask: &Ask, text: &str) {
    let mut play = Play { roll: false, ..play.clone() };
    match rolls::read(text, ask) {
        Ok(rolls) => play.typed.extend(rolls),
        Err(message) => return refuse(editor, scope, message),
    }
    let outcome = {
        let campaign = &*app().campaign();
        campaign.rehearse(&play, &campaign.reserved(Some(play.target)), Id::default(), None)
    };
    if let Err(Stop::Ask(_)) = outcome {
        let on_edit = editor.on_edit(scope);
        on_edit(Edit::new(SO_FAR, &list_rolls(&play.typed)));
        on_edit(Edit::new(ask.label, &""));
    } else {
        send(editor, scope, play);
    }
}
