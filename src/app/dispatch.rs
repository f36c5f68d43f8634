//! From keys and clicks to actions, and from actions to whoever carries them out.

use super::App;
use super::editing::Place;
use crate::base::geometry::Point;
use crate::base::text::Text;
use crate::content::deal::{Deal, Mode};
use crate::content::read::Cause;
use crate::model::action::{ANYWHERE, Action, BEYOND_TITLE, menu_controls};
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::model::records::{Achievement, Finish};
use crate::screens::dialogs::keys::KeyList;
use crate::screens::dialogs::rebind::KeysDialog;
use crate::screens::dialogs::records::RecordsDialog;
use crate::screens::dialogs::settings::{EraseQuestion, SettingsDialog};
use crate::screens::games::about;
use crate::screens::harvest::ending::Ending;
use crate::screens::screen::{Dialog, Effect, GameScreen};
use crate::ui::context::{Context, Editing};

impl App {
    /// What the keys do in the mode in hand, under any dialog.
    pub(crate) fn key_list(&self) -> KeyList {
        let Some(screen) = self.screen() else {
            return KeyList {
                game: None,
                controls: [
                    self.title().controls(),
                    ANYWHERE
                        .into_iter()
                        .filter(|control| self.can_quit || control.action != Action::Back)
                        .collect(),
                ],
                click: None,
            };
        };
        let (mut own, mut shared) = (screen.controls(), [&BEYOND_TITLE[..], &ANYWHERE].concat());
        own.extend((self.editing() != Editing::No).then_some(Action::Edit.with_label(Text::Edit)));
        for control in own.iter_mut().chain(&mut shared) {
            match control.action {
                Action::Back | Action::Confirm if self.is_draft(Place::OnTrial) => {
                    control.label = Text::Edit
                }
                Action::Back if self.is_draft(Place::Shown) => control.label = Text::MyLevels,
                Action::Back if !self.can_quit => control.label = Text::Menu,
                _ => {}
            }
        }
        KeyList {
            game: Some((screen.game(), screen.mode())),
            controls: [own, shared],
            click: Some(screen.click_label()),
        }
    }

    /// What keys can ask for now.
    fn offered(&self) -> Vec<Action> {
        if self.dialog().is_none() {
            return self.key_list().actions();
        }
        let controls = menu_controls().into_iter().chain(BEYOND_TITLE).chain(ANYWHERE);
        let buttons = self.buttons().into_iter().filter(|button| button.is_enabled);
        controls.map(|control| control.action).chain(buttons.map(|button| button.action)).collect()
    }

    /// What a key would ask for now.
    pub(crate) fn meaning(&self, key: Key) -> Option<Action> {
        let is_wanted = self.dialog().is_some_and(Dialog::wants_key);
        self.progress.settings.keymap.action(key, &self.offered()).filter(|_| !is_wanted)
    }

    pub(super) fn press(&mut self, key: Key) {
        if let Some(action) = self.meaning(key) {
            self.dispatch(action);
        } else if let Some((dialog, _)) = self.dialogs.last_mut() {
            let effects = dialog.take_key(key, &self.progress.settings.keymap);
            self.apply_effects(effects);
        } else if self.game.is_some() {
            self.excuse_key(key);
        }
        self.point_to_wasd(key);
    }

    pub(super) fn point(&mut self, point: Point) {
        self.pointer = Some(point);
        if self.is_in_menu() {
            self.focus = self.button_at(point).map(|button| button.action).or(self.focus);
        } else {
            self.with_screen(|screen, context| {
                screen.point(point, context);
                Vec::new()
            });
        }
    }

    pub(super) fn click(&mut self, point: Point) {
        self.point(point);
        if let Some(button) = self.button_at(point) {
            self.dispatch(button.action);
        } else if !self.is_in_menu() {
            self.with_screen(|screen, context| screen.click(point, context));
        }
    }

    pub(super) fn dispatch(&mut self, action: Action) {
        match action {
            Action::Title => self.go_to_title(),
            Action::Help => self.toggle_help(),
            Action::Records => self.show(RecordsDialog::new(self.today)),
            Action::Settings if self.dialog().is_none() => self.show(SettingsDialog),
            Action::Settings => {}
            Action::Change(setting) => self.change(setting),
            Action::Volume(loudness) => self.set_loudness(loudness),
            Action::Keys => self.show(KeysDialog::default()),
            Action::UseScheme(scheme) => self.progress.settings.keymap = Keymap::of(scheme),
            Action::Bind(command, letter) => {
                _ = self.progress.settings.keymap.bind(command, letter)
            }
            Action::Mute => self.toggle_mute(),
            Action::Copy => self.copy(),
            Action::Paste => self.events.push(Event::WantsPaste),
            Action::Open => {
                self.events.push(Event::WantsFile(Text::OpenTitle.translate(self.lang)))
            }
            Action::Export => self.events.push(Event::WantsExport),
            Action::SaveLevelFile => self.offer_file(),
            Action::Edit => self.toggle_editor(),
            Action::MyLevels => self.leave_the_editor(),
            Action::NewLevel(game) => self.begin_a_level(game),
            Action::PlayOwn(index) => self.play_own(index),
            Action::EditOwn(index) => self.edit_own(index),
            Action::DeleteOwn(index) => self.delete_own(index),
            Action::RestoreOwn => self.restore_own(),
            Action::AskToErase => self.show(EraseQuestion),
            Action::Erase => self.erase(),
            Action::ChooseDeal => {
                if let Some((game, mode)) = self.slot() {
                    self.choose(game, mode);
                }
            }
            Action::Enter(game) => self.resume(game, self.progress.modes.of(game)),
            Action::Choose(game, mode) => self.choose(game, mode),
            Action::Resume(game, mode) => self.resume(game, mode),
            Action::Start(game, deal) => self.resume_or_begin(game, deal),
            Action::Ending(game) => {
                self.show(Ending::of(game, about(game).name));
                self.events.extend([Event::SceneChanged, Event::Finale]);
            }
            Action::StartRandom(game, size) => {
                let seed = self.fresh_seed();
                self.begin(game, Deal::Random { seed, size });
            }
            _ if self.is_in_menu() => self.act_in_menu(action),
            _ => {
                let mut is_idle = false;
                self.with_screen(|screen, context| {
                    let effects = screen.update(action, context);
                    is_idle = effects.is_empty();
                    effects
                });
                if is_idle {
                    self.excuse(action);
                }
            }
        }
    }

    /// Hands an input to the game on the screen, and carries out what it asks.
    pub(super) fn with_screen(
        &mut self,
        input: impl FnOnce(&mut dyn GameScreen, Context) -> Vec<Effect>,
    ) {
        // It is taken out meanwhile, so that it can change while it looks at the rest.
        if let Some(mut workbench) =
            self.workbench.take_if(|workbench| workbench.place == Place::Shown)
        {
            let effects = input(&mut *workbench.screen, self.context());
            self.workbench = Some(workbench);
            return self.apply_effects(effects);
        }
        let Some((slot, mut screen)) =
            self.slot().and_then(|slot| self.progress.screens.remove_entry(&slot))
        else {
            return;
        };
        let effects = input(&mut *screen, self.context());
        self.progress.screens.insert(slot, screen);
        self.progress.played.insert(slot);
        self.apply_effects(effects);
    }

    pub(super) fn apply_effects(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Event(event) => self.events.push(event),
                Effect::Finished(finish) => self.record(finish),
                Effect::Do(action) => self.dispatch(action),
                Effect::Onward(_) | Effect::Quit if self.is_draft(Place::OnTrial) => {
                    self.take_file_away()
                }
                Effect::Onward(action) => match self.ending_due.take() {
                    Some(game) => {
                        self.dispatch(Action::Choose(game, Mode::Level));
                        self.dispatch(Action::Ending(game));
                    }
                    None => self.dispatch(action),
                },
                Effect::Show(dialog) => self.show_boxed(dialog),
                Effect::Drafted => self.keep_the_draft(),
                Effect::Named(name) => self.rename_the_draft(&name),
                Effect::Close => self.close_dialog(),
                Effect::Open(source, options) => self.open_file(source, &options, false),
                Effect::Unsolvable => {
                    self.take_file_away();
                    self.refuse(Cause::Unsolvable.into());
                }
                Effect::Quit if self.can_quit => self.is_quitting = true,
                Effect::Quit => self.go_to_title(),
            }
        }
    }

    fn record(&mut self, finish: Finish) {
        // Any file may be played, but only those on the shelf keep their stars.
        if let Finish::Own { game, fingerprint, .. } = finish
            && !self.is_on_the_shelf((game, fingerprint))
        {
            return;
        }
        let records = &mut self.progress.records;
        let before = Achievement::ALL.map(|achievement| records.earned(achievement));
        let unfinished = self.game.filter(|&game| !records.has_finished_last_chapter(game));
        records.note(finish);
        self.ending_due = unfinished.filter(|&game| records.has_finished_last_chapter(game));
        for (achievement, was) in Achievement::ALL.into_iter().zip(before) {
            if records.earned(achievement) != was {
                let name = achievement.texts().0.translate(self.lang);
                self.events
                    .push(Event::Achieved(Text::Achieved.translate_with(self.lang, &[&name])));
            }
        }
    }

    fn erase(&mut self) {
        self.progress.erase();
        self.unscored.clear();
        self.before_file = None;
        self.go_to_title();
        self.notify(Text::Erased);
    }

    fn go_to_title(&mut self) {
        self.dialogs.clear();
        self.put_draft(Place::Away);
        self.focus = self.game.take().map(Action::Enter);
        self.events.push(Event::SceneChanged);
    }
}
