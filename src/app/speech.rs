//! What a screen reader is told after each input: what has happened, and then what is new on the screen.

use super::App;
use super::reading::how_to_read;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::screens::narrator::Deed;
use crate::screens::screen::Screen;
use crate::ui::button::Button;
use crate::ui::description::{Description, Passage, Role};
use crate::ui::palette::Ink;

/// Tells one screen or dialog from another.
#[derive(Clone, PartialEq, Eq)]
struct Layer {
    heading: String,
    screen: Option<(Game, Mode)>,
    dialogs: usize,
}

/// It remembers what it has last seen, so that it says only what has changed.
#[derive(Default)]
pub(crate) struct Speaker {
    layer: Option<Layer>,
    /// The last screen with a board. Coming back to it from a dialog needs no introduction.
    board: Option<Layer>,
    /// The announced passages that the player has heard, and that still stand.
    heard: Vec<(Role, String)>,
    /// A tip comes back after each hint or warning, but is spoken only once on a screen.
    tips: Vec<String>,
    buttons: Vec<Button>,
    here: Option<Cell>,
    showed_result: bool,
    was_reading: bool,
    /// The primers that have been spoken in this run.
    primers: Vec<Text>,
}

impl Speaker {
    /// Returns the words for the events of one input, or of one slice of work. They may be empty.
    pub(crate) fn speak(&mut self, app: &App, events: &[Event], is_input: bool) -> String {
        let lang = app.lang;
        let description = app.describe();
        let layer = Layer {
            heading: app.title_of(&description),
            screen: app.screen().map(|screen| (screen.game(), screen.mode())),
            dialogs: app.dialogs.len(),
        };
        let is_new_layer = self.layer.replace(layer.clone()).as_ref() != Some(&layer);
        let board = app.screen().filter(|_| app.dialog().is_none());
        let deed = Deed { action: app.board_action.filter(|_| is_input), events };

        let mut news = Vec::from_iter(self.change_of_reading(app, is_new_layer));
        news.extend(board.map(|board| news_of(board, &deed, lang)).unwrap_or_default());
        let mut notices: Vec<String> = events.iter().filter_map(notice_of).collect();
        if is_new_layer {
            self.heard.clear();
            notices.push(layer.heading.clone());
        } else {
            notices.extend(self.changed_button(app));
        }
        if is_input && !description.hotspots.is_empty() {
            // On a map, an arrow that leads nowhere is answered by the ways that there are.
            self.heard.clear();
        }
        let is_new_board = board.is_some() && self.board.replace(layer.clone()) != Some(layer);
        if is_new_board {
            self.tips.clear();
        }
        let passages = self.new_passages(app, &description, &deed);
        let position = match board {
            Some(board) => self.position(app, board, &deed, is_new_layer),
            None => Vec::new(),
        };
        self.buttons = description.buttons;

        // After a move of the cursor, the cell that it has come to is the news.
        let mut sentences = if news.is_empty() && !is_new_layer {
            [notices, position, passages].concat()
        } else {
            [news, notices, passages, position].concat()
        };
        if let Some(board) = board.filter(|_| is_new_board) {
            sentences.extend(self.introduction(app, board));
        }
        sentences.extend(self.change_of_result(app, is_new_layer));
        lang.sentences(&without_repeats(sentences))
    }

    /// Says when the arrows have begun to make moves again, and reminds of it after a dialog if not.
    fn change_of_reading(&mut self, app: &App, is_new_layer: bool) -> Option<String> {
        let was_reading = std::mem::replace(&mut self.was_reading, app.is_reading());
        let text = match (app.is_reading(), is_new_layer) {
            (false, false) if was_reading => Text::ReadingEnds,
            (true, true) if !app.is_in_menu() => how_to_read(app.screen()?),
            _ => return None,
        };
        Some(app.context().translate(text))
    }

    /// The new name or state of the button that has the focus, as after a change of a setting.
    fn changed_button(&self, app: &App) -> Option<String> {
        let now = app.focused()?;
        let before = self.buttons.iter().find(|button| button.action == now.action)?;
        let words = now.name_and_state(app.lang);
        (words != before.name_and_state(app.lang)).then_some(words)
    }

    fn new_passages(&mut self, app: &App, description: &Description, deed: &Deed) -> Vec<String> {
        if deed.events.iter().any(|event| matches!(event, Event::Hinted(..))) {
            // Whoever asks again wants to hear the hint again.
            self.heard.retain(|(role, _)| !matches!(role, Role::Message | Role::Picture));
        }
        let mut announced: Vec<&Passage> =
            description.passages.iter().filter(|passage| passage.is_announced).collect();
        // While a solver works, the message says only that, and will soon be replaced.
        if app.is_working() && deed.action != Some(Action::Hint) {
            announced.retain(|passage| passage.role != Role::Message);
        }
        let standing = announced.iter().map(|passage| (passage.role, passage.reading(app.lang)));
        let before = std::mem::replace(&mut self.heard, standing.collect());
        let mut new = Vec::new();
        for (passage, entry) in announced.into_iter().zip(&self.heard) {
            let words = &entry.1;
            let is_tip =
                passage.role == Role::Message && passage.ink == Ink::Cream && !app.is_in_menu();
            if before.contains(entry) || is_tip && self.tips.contains(words) {
                continue;
            }
            if is_tip {
                self.tips.push(words.clone());
            }
            new.push(words.clone());
        }
        new
    }

    /// Tells where the player is, if that may have changed.
    fn position(
        &mut self,
        app: &App,
        board: &dyn Screen,
        deed: &Deed,
        is_new_layer: bool,
    ) -> Vec<String> {
        let has_moved = self.here.replace(board.here()) != Some(board.here());
        if app.round().is_some_and(|round| round.is_over()) {
            return Vec::new();
        }
        // An undo moves the smiley and changes its surroundings, but leaves a cursor where it is.
        let has_jumped = board.kind().takes_swipes && deed.events.contains(&Event::SceneChanged);
        if has_moved || has_jumped || is_new_layer {
            return board.whereabouts(app.lang);
        }
        match deed.action {
            // A cursor at the edge of its board stays there without any event.
            Some(Action::Move(way) | Action::Run(way)) if deed.events.is_empty() => {
                let edge = Text::FieldsEdge.translate(app.lang);
                vec![Text::Blocked.translate_with(app.lang, &[&app.lang.way(way), &edge])]
            }
            _ => Vec::new(),
        }
    }

    fn introduction(&mut self, app: &App, board: &dyn Screen) -> Vec<String> {
        let (size, context) = (board.board_size(), app.context());
        let mut sentences = vec![context.format(Text::BoardSize, &[&size.rows, &size.cols])];
        if board.game() == Game::Canal && !app.shows_result() {
            // Nothing can be laid without knowing the piece, which comes first in the inventory.
            sentences.extend(board.inventory(app.lang).into_iter().take(1));
        }
        let primer = board.kind().primer;
        if app.is_touch || self.primers.contains(&primer) {
            return sentences;
        }
        let mut texts = vec![primer];
        if self.primers.is_empty() {
            texts.extend([Text::HowToAsk, Text::HowToGetHelp]);
            texts.extend(app.round().map(|_| Text::HintsCount));
        }
        self.primers.push(primer);
        sentences.extend(texts.into_iter().map(|text| context.translate(text)));
        sentences
    }

    /// Names the key that leads on from a result that has just appeared, or says that it was closed.
    fn change_of_result(&mut self, app: &App, is_new_layer: bool) -> Option<String> {
        let shows_result = app.shows_result() && app.dialog().is_none();
        if std::mem::replace(&mut self.showed_result, shows_result) == shows_result {
            return None;
        }
        if !shows_result {
            let is_closed = !is_new_layer && app.round()?.is_over();
            return is_closed.then(|| Text::ResultClosed.translate(app.lang));
        }
        let onward = self.buttons.iter().find(|button| button.action == Action::Confirm)?;
        Some(app.lang.labelled(&onward.key?.name(), &onward.label))
    }
}

/// Leaves out each sentence that an earlier one has said, by itself or after its label.
fn without_repeats(sentences: Vec<String>) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for sentence in sentences {
        let is_said = |earlier: &String| {
            earlier.strip_suffix(&sentence).is_some_and(|label| {
                label.is_empty() || label.ends_with(": ") || label.ends_with('：')
            })
        };
        if !kept.iter().any(is_said) {
            kept.push(sentence);
        }
    }
    kept
}

fn news_of(board: &dyn Screen, deed: &Deed, lang: Lang) -> Vec<String> {
    if deed.events.iter().any(|event| matches!(event, Event::Hinted(..))) {
        return vec![Text::Hint.translate(lang)];
    }
    let has_effect =
        deed.events.iter().any(|event| matches!(event, Event::SceneChanged | Event::Lifted));
    let rewind = deed.action.filter(|_| has_effect).and_then(|action| match action {
        Action::Undo => Some(Text::OneUndone),
        Action::UndoStride | Action::Rescue | Action::ToCheckpoint => Some(Text::Undone),
        Action::Redo | Action::RedoStride => Some(Text::Redone),
        Action::Restart => Some(Text::Restarted),
        _ => None,
    });
    rewind.map(|text| text.translate(lang)).into_iter().chain(board.news(deed, lang)).collect()
}

fn notice_of(event: &Event) -> Option<String> {
    match event {
        Event::Notice(text)
        | Event::NoEffectReason(text)
        | Event::Advice(text)
        | Event::Achieved(text)
        | Event::Warning(text)
        | Event::Read { statement: text, is_inferred: true } => Some(text.clone()),
        _ => None,
    }
}
