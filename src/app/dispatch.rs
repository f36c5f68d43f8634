//! From keys and clicks to actions, and from actions to whoever carries them out.

use super::App;
use super::save::saved_rounds::Origin;
use super::share::Channel;
use super::shown::Shown;
use crate::base::geometry::Point;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::content::read::Cause;
use crate::model::action::{Action, Setting};
use crate::model::control::{ANYWHERE, BEYOND_TITLE, ON_A_BOARD, menu_controls};
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::model::records::{Achievement, Finish, Records};
use crate::screens::dialogs::keys::KeyList;
use crate::screens::dialogs::more::More;
use crate::screens::dialogs::rebind::KeysDialog;
use crate::screens::dialogs::records::RecordsDialog;
use crate::screens::dialogs::rounds::DropQuestion;
use crate::screens::dialogs::settings::{EraseQuestion, SettingsDialog};
use crate::screens::games::RoundScreen;
use crate::screens::games::about;
use crate::screens::harvest::ending::Ending;
use crate::screens::screen::{Dialog, Effect, Gesture};
use crate::screens::title;
use crate::ui::context::Editing;

impl App {
    /// What the keys do on the screen that lies under any dialog.
    pub(crate) fn key_list(&self) -> KeyList {
        let screen = self.screen();
        let (own, mut shared) = match screen {
            Some(screen) => (
                screen.controls(self.context()),
                [&ON_A_BOARD[..], &BEYOND_TITLE, &ANYWHERE].concat(),
            ),
            None => (title::controls(self.context()), ANYWHERE.to_vec()),
        };
        if !self.host.can_quit {
            // In a web page, Esc leads to the title screen and no further.
            shared.retain(|control| control.action != Action::Back);
            if screen.is_some() {
                let label = if self.shows_own_level() { Text::MyLevels } else { Text::Menu };
                shared.push(Action::Back.with_label(label));
            }
        }
        if !self.host.can_fill_screen {
            shared.retain(|control| control.action != Action::Change(Setting::FullScreen));
        }
        shared.retain(|control| own.iter().all(|other| other.action != control.action));
        KeyList {
            game: screen.map(|screen| (screen.game(), screen.mode())),
            controls: [own, shared],
            primer: screen.map(|screen| screen.kind().primer),
            click: screen.map(|screen| screen.kind().click_label),
        }
    }

    /// The actions that a key can ask for now.
    fn offered(&self) -> Vec<Action> {
        if self.dialog().is_none() {
            let mut actions = self.key_list().actions();
            if self.is_reading() {
                actions.extend(Direction::ALL.map(Action::Run));
                actions.extend([Action::Primary, Action::Confirm]);
            }
            return actions;
        }
        let controls = menu_controls().into_iter().chain(BEYOND_TITLE).chain(ANYWHERE);
        let buttons = self.buttons().into_iter().filter(|button| button.is_enabled);
        controls.map(|control| control.action).chain(buttons.map(|button| button.action)).collect()
    }

    pub(crate) fn offers(&self, action: Action) -> bool {
        self.offered().contains(&action)
    }

    /// What a key would ask for now.
    pub(crate) fn meaning(&self, key: Key) -> Option<Action> {
        if self.dialog().is_some_and(Dialog::wants_key) {
            return None;
        }
        self.progress.settings.keymap.action(key, &self.offered())
    }

    pub(super) fn press(&mut self, key: Key) {
        if let Some(action) = self.meaning(key) {
            self.dispatch(action);
        } else if let Some((dialog, _)) = self.dialogs.last_mut() {
            let effects = dialog.take_key(key, &self.progress.settings.keymap);
            self.apply_effects(effects);
        } else if !self.shows_title() {
            self.explain_unused_key(key);
        }
        self.suggest_wasd(key);
    }

    pub(super) fn point(&mut self, point: Point) {
        self.pointer = Some(point);
        if !self.is_in_menu() {
            self.gesture(Gesture::Hover(point));
        } else if let Some(button) = self.button_at(point) {
            self.focus = Some(button.action);
        }
    }

    pub(super) fn click(&mut self, point: Point) {
        self.point(point);
        match self.button_at(point) {
            Some(button) => self.dispatch(button.action),
            None if self.is_in_menu() => {
                self.explain_locked_deal(point);
                let effects = self.dialog().map(|dialog| dialog.click(point, self.context()));
                self.apply_effects(effects.unwrap_or_default());
            }
            None => self.gesture(Gesture::Click(point)),
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        if matches!(gesture, Gesture::Click(_) | Gesture::Drag(_)) {
            self.reading_cursor = None;
        }
        if !self.is_in_menu() {
            self.with_screen(|screen, context| screen.gesture(gesture, context));
        }
    }

    pub(super) fn dispatch(&mut self, action: Action) {
        match action {
            Action::Where => self.tell_where(),
            Action::ListLeft => self.tell_what_is_left(),
            Action::ReadBoard => self.toggle_reading(),
            Action::Title => self.go_to_title(),
            Action::Help => self.toggle_help(),
            Action::Records => self.show(RecordsDialog::new(self.today)),
            Action::Streak => self.show(RecordsDialog::at_the_dailies(self.today)),
            Action::More => self.show(More),
            Action::Quit => self.is_quitting = true,
            Action::Today(game) => self.open_deal(game, Deal::Daily(self.today), Origin::Own),
            Action::Settings => {
                if self.dialog().is_none_or(|dialog| dialog.name() == More.name()) {
                    self.show(SettingsDialog);
                }
            }
            Action::Change(setting) => self.change(setting),
            Action::Volume(loudness) => self.set_loudness(loudness),
            Action::Keys => self.show(KeysDialog::default()),
            Action::UseScheme(scheme) => self.progress.settings.keymap = Keymap::of(scheme),
            Action::Bind(command, letter) => {
                _ = self.progress.settings.keymap.bind(command, letter)
            }
            Action::Mute => self.toggle_mute(),
            Action::Copy => self.send(Channel::Clipboard),
            Action::Share => self.send(Channel::ShareSheet),
            Action::CopyAnyway => {
                self.close_dialog();
                self.send_with(Vec::new(), self.best_channel());
            }
            Action::CopySolution => self.send_solution(),
            Action::WatchSolution => self.watch_solution(),
            Action::Keep => self.keep_the_level(),
            Action::ShowPack => self.show_pack(),
            Action::PlayInPack(place) => self.play_in_pack(place),
            Action::MoveOwn(from, to) => self.move_own(from, to),
            Action::ExportPack => self.export_pack(),
            Action::ChooseDeal if self.provenance.place_in_pack.is_some() => self.show_pack(),
            Action::Paste => self.events.push(Event::WantsPaste),
            Action::Open => {
                self.events.push(Event::WantsFile(Text::OpenTitle.translate(self.lang)))
            }
            Action::Export => self.events.push(Event::WantsExport),
            Action::CopyDownload => self.copy_download(),
            Action::SaveLevelFile => self.offer_file(),
            Action::Edit => self.edit(),
            Action::MyLevels => self.leave_the_editor(),
            Action::NewLevel(game) => self.begin_a_level(game),
            Action::PlayOwn(index) => self.play_own(index),
            Action::EditOwn(index) => self.edit_own(index),
            Action::DeleteOwn(index) => self.delete_own(index),
            Action::RestoreOwn => self.restore_own(),
            Action::AskToErase => self.show(EraseQuestion),
            Action::Erase => self.erase(),
            Action::ChooseDeal => {
                if let Some(open) = self.open_round() {
                    self.choose(open.screen.game(), open.screen.mode());
                }
            }
            Action::Enter(game) => self.resume(game, self.progress.modes.of(game)),
            Action::Choose(game, mode) => self.choose(game, mode),
            Action::Resume(game, mode) => self.resume(game, mode),
            Action::Start(game, deal) => self.open_deal(game, deal, Origin::Own),
            Action::ChooseRun(game, seed) => self.choose_run(game, seed),
            Action::Ending(game) => {
                let Some(finale) = self.progress.records.finale(game) else { return };
                self.show(Ending::of(game, about(game).name, finale));
                self.events.extend([Event::SceneChanged, Event::Finale]);
            }
            Action::StartRandom(..) | Action::PlayAgain => {
                if self.would_drop_a_round(action) {
                    self.show(DropQuestion(action));
                } else {
                    self.replace_round(action);
                }
            }
            Action::Move(_)
            | Action::Run(_)
            | Action::Primary
            | Action::Confirm
            | Action::Back
            | Action::Hint
            | Action::Undo
            | Action::Redo
            | Action::UndoStride
            | Action::RedoStride
            | Action::Restart
            | Action::MyRoute
            | Action::BestRoute
            | Action::DropRound
            | Action::ShowResult
            | Action::Debrief
            | Action::Rescue
            | Action::Lift
            | Action::Fence
            | Action::Lock
            | Action::SetCheckpoint
            | Action::ToCheckpoint
            | Action::NextPiece
            | Action::PreviousPiece
            | Action::Pick(_)
            | Action::Skill(_)
            | Action::FillRest
            | Action::ZoomIn
            | Action::ZoomOut
            | Action::ShowAll
            | Action::ShowPage(_)
            | Action::GoToPage(_)
            | Action::Visit(_)
            | Action::Arrange
            | Action::PreviousPage
            | Action::NextPage
            | Action::Beat
            | Action::Play
            | Action::Reading(_)
            | Action::Rebind(_)
            | Action::Brush(_)
            | Action::NextBrush
            | Action::PreviousBrush
            | Action::Resize(_)
            | Action::Reshape(_)
            | Action::Turn
            | Action::Mirror
            | Action::Rename => self.pass_on(action),
        }
    }

    /// Whether an action would take the place of a round in which the player has made moves.
    fn would_drop_a_round(&mut self, action: Action) -> bool {
        match action {
            Action::StartRandom(game, _) => {
                self.latest_round(game, Mode::Random).is_some_and(|round| round.is_in_progress())
            }
            // In Classic the debrief is of the round before this one. The debrief closes first.
            Action::PlayAgain => {
                self.dialog().is_none() && self.round().is_some_and(RoundScreen::is_in_progress)
            }
            _ => false,
        }
    }

    fn replace_round(&mut self, action: Action) {
        match action {
            Action::StartRandom(game, size) => self.begin_random(game, size),
            _ => self.pass_on(action),
        }
    }

    /// Goes on from a finished round. The rounds that follow a linked one count as linked too.
    fn go_on(&mut self, action: Action) {
        if let Some(place) = self.provenance.place_in_pack {
            return self.play_in_pack(place + 1);
        }
        match (action, self.open_round()) {
            (Action::Start(game, deal), Some(open)) => self.open_deal(game, deal, open.origin),
            _ => self.dispatch(action),
        }
    }

    /// Hands an action to the dialog, the title screen or the board, whichever is on top.
    fn pass_on(&mut self, action: Action) {
        if self.is_in_menu() {
            return self.act_in_menu(action);
        }
        if self.take_for_reading(action) {
            return;
        }
        self.board_action = Some(action);
        let had_effect = self.with_screen(|screen, context| screen.update(action, context));
        if !had_effect {
            self.explain_idle_action(action);
        }
    }

    pub(super) fn apply_effects(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Event(event) => self.events.push(event),
                Effect::Finished(finish) => self.record(finish),
                Effect::Do(action) => self.dispatch(action),
                Effect::Onward(_) | Effect::Quit if self.editing() == Editing::Playtest => {
                    self.return_to_editor()
                }
                Effect::Onward(action) => match self.ending_due.take() {
                    Some(game) => {
                        self.dispatch(Action::Choose(game, Mode::Level));
                        self.dispatch(Action::Ending(game));
                    }
                    None => self.go_on(action),
                },
                Effect::Confirmed(action) => self.replace_round(action),
                Effect::Show(dialog) => self.show_boxed(dialog),
                Effect::Drafted => self.save_the_draft(),
                Effect::Named(name) => self.rename_the_draft(&name),
                Effect::Close => self.close_dialog(),
                Effect::Open(source, options) => self.open_file(source, &options, false),
                Effect::Unsolvable => {
                    self.close_temporary_round();
                    self.refuse(Cause::Unsolvable.into());
                }
                Effect::Quit if self.host.can_quit => self.is_quitting = true,
                Effect::Quit if self.shows_own_level() => self.leave_own_level(),
                Effect::Quit => self.go_to_title(),
            }
        }
    }

    fn record(&mut self, finish: Finish) {
        // Any file may be played, but only those in My levels or in a pack keep their stars.
        if let Finish::Own { game, fingerprint, .. } = finish
            && self.own_level_with((game, fingerprint), None).is_none()
            && self.provenance.place_in_pack.is_none()
        {
            return;
        }
        let game = self.open_round().map(|open| open.screen.game());
        let account = self.progress.account();
        let records = &mut self.progress.records;
        let before = Achievement::ALL.map(|achievement| records.earned(achievement));
        let finale_before = game.and_then(|game| records.finale(game));
        let chapters_done = |records: &Records| {
            let chapters = Game::Harvest.chapters().into_iter();
            chapters.filter(|&chapter| records.stars(Game::Harvest).has_finished(chapter)).count()
        };
        let chapters_before = chapters_done(records);
        records.note(finish, &account);
        if chapters_done(records) > chapters_before {
            self.is_celebrating = true;
            self.events.push(Event::ChapterFinished);
        }
        self.ending_due = game.filter(|&game| records.finale(game) > finale_before);
        for (achievement, was) in Achievement::ALL.into_iter().zip(before) {
            if records.earned(achievement) != was {
                let name = achievement.texts().0.translate(self.lang);
                self.events
                    .push(Event::Achieved(Text::Achieved.translate_with(self.lang, &[&name])));
            }
        }
    }

    fn erase(&mut self) {
        self.go_to_title();
        self.progress.erase();
        self.progress.keep_level_order();
        self.unscored.clear();
        self.before_file = None;
        self.notify(Text::Erased);
    }

    pub(super) fn go_to_title(&mut self) {
        self.focus = self.screen().map(|screen| Action::Enter(screen.game()));
        self.switch_to(Shown::Title);
    }
}
