//! The My levels dialog, which lists the player's own levels with their pictures, names and stars.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::content::draft::Draft;
use crate::model::action::Action;
use crate::model::counts::HelpSplit;
use crate::model::event::StateLine;
use crate::model::library::{OwnLevel, name_of};
use crate::screens::editor::picture::thumbnail;
use crate::screens::games::about;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::font;
use crate::ui::layout::{filling_a_row, grid_cell};
use crate::ui::lettering::LINE_PITCH;
use crate::ui::naming::stars_name;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, stars};

/// Wide and upright screens show equally many levels, so that turning a phone keeps the page.
const PER_PAGE: usize = 4;

pub(crate) struct MyLevels {
    page: usize,
    /// The folder that holds the levels' files, if the host has one.
    folder: Option<String>,
    /// Whether each level has buttons that move it, in place of Edit and Delete.
    is_arranging: bool,
}

/// One level on the page.
struct Card<'a> {
    /// The level's position among all of the player's levels.
    index: usize,
    /// The name of the level's file, without its extension.
    stem: &'a str,
    level: &'a OwnLevel,
    /// The area of the picture and the name. A click on it plays the level.
    play_area: Rect,
    /// The area of the Edit and Delete buttons.
    tools: Rect,
}

/// Splits the dialog into the row of buttons for new levels, the area of the cards, and the lines
/// for the folder's name.
fn sections(frame: &DialogFrame, context: Context) -> [Rect; 3] {
    let body = frame.body;
    let top = context.button_size(26);
    let foot = if frame.is_upright() { 3 } else { 2 } * LINE_PITCH;
    [body.band(0, top), body.band(top + 6, body.h - top - foot - 8), body.below(body.h - foot)]
}

impl MyLevels {
    /// Opens the dialog at the page that has the level with this index.
    pub(crate) fn new(index: usize, folder: Option<String>) -> Self {
        Self { page: index / PER_PAGE, folder, is_arranging: false }
    }

    pub(crate) fn arranging(self) -> Self {
        Self { is_arranging: true, ..self }
    }

    /// Returns the index of the page on show and that of the last page.
    fn current_and_last_page(&self, context: Context) -> (usize, usize) {
        let last = context.library.in_order().len().saturating_sub(1) / PER_PAGE;
        (self.page.min(last), last)
    }

    fn cards<'a>(&self, frame: &DialogFrame, context: Context<'a>) -> Vec<Card<'a>> {
        let levels = context.library.in_order().enumerate();
        let card = |(index, (stem, level))| {
            let rect = grid_cell(sections(frame, context)[1], Size::new(2, 2), index % PER_PAGE, 6);
            let (play_area, tools) = if frame.is_upright() {
                let height = context.button_size(28);
                (rect.band(0, rect.h - height - 2), rect.below(rect.h - height))
            } else {
                (Rect { w: rect.w - 72, ..rect }, rect.indented(rect.w - 70))
            };
            Card { index, stem, level, play_area, tools }
        };
        levels
            .skip(self.current_and_last_page(context).0 * PER_PAGE)
            .take(PER_PAGE)
            .map(card)
            .collect()
    }
}

impl Card<'_> {
    fn buttons(&self, frame: &DialogFrame, is_arranging: bool, context: Context) -> [Button; 3] {
        let place = |index| {
            if frame.is_upright() {
                self.tools.column(index, 2, GAP)
            } else {
                let height = context.button_size(30);
                self.tools.band((height + GAP) * index, height)
            }
        };
        let index = self.index;
        let move_to = |to: usize, label| {
            context
                .button(Action::MoveOwn(index, to), label)
                .enabled_if(to < context.library.in_order().len())
        };
        let [first, second] = if is_arranging {
            [move_to(index.wrapping_sub(1), Text::Earlier), move_to(index + 1, Text::Later)]
        } else {
            [
                context.button(Action::EditOwn(index), Text::Edit),
                context.button(Action::DeleteOwn(index), Text::Delete),
            ]
        };
        let (name, lang) = (name_of(self.stem), context.lang);
        let state = match self.stars(context) {
            Some((game, best)) => {
                lang.list(&[context.translate(about(game).name), stars_name(best, lang)])
            }
            None => context.translate(Text::CannotRead),
        };
        let play =
            Button::new(name.clone(), Action::PlayOwn(index)).named(lang.labelled(&name, &state));
        let tool = |button: Button, index| {
            let name = lang.labelled(&button.label, &name);
            button.named(name).at(place(index))
        };
        [play.at(self.play_area).with_look(Look::Card), tool(first, 0), tool(second, 1)]
    }

    /// Returns `None` for a level that cannot be read.
    fn stars(&self, context: Context) -> Option<(Game, HelpSplit)> {
        let (game, fingerprint) = self.level.fingerprint()?;
        Some((game, context.records.stars(game).own.get(&fingerprint).copied().unwrap_or_default()))
    }

    fn draw(&self, canvas: &mut Canvas, name: &str, context: Context) {
        let inside = self.play_area.inset(5);
        let picture = inside.band(0, inside.h - 22);
        let words = inside.below(inside.h - 22).inset(2);
        panel(canvas, self.play_area);
        canvas.fill(picture, Ink::Dusk);
        canvas.write(&font::shortened(name, words.w - 44), words, Ink::Cream.pen());
        let Some(board) = self.level.draft().map(Draft::board) else {
            return canvas.icon(Sprite::Cross, picture.centre(), 2);
        };
        thumbnail(canvas, picture, &board);
        let Some((_, best)) = self.stars(context) else { return };
        stars(canvas, words.indented(words.w - 40).centre(), best, 1);
    }
}

impl Dialog for MyLevels {
    fn name(&self) -> &'static str {
        "my_levels"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::MyLevels)
    }

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::MyLevels));
        if context.library.in_order().len() == 0 {
            description.announce(Role::Message, context.translate(Text::NoOwnLevels));
        }
        let (page, last) = self.current_and_last_page(context);
        if last > 0 {
            let reading = context.format(Text::PageOf, &[&(page + 1), &(last + 1)]);
            description
                .announce(Role::Counter, format!("{}/{}", page + 1, last + 1))
                .read_as(reading);
        }
        if let Some(folder) = &self.folder {
            description.add(Role::Note, context.format(Text::LevelsFolder, &[folder]));
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let new = [(Game::Harvest, Text::NewField), (Game::Maze, Text::NewMaze)];
        let new =
            new.map(|(game, label)| context.button(Action::NewLevel(game), label).bright_if(true));
        let count = context.library.in_order().len();
        let of_all = [
            context
                .button(Action::Arrange, Text::Arrange)
                .enabled_if(count > 1)
                .chosen_if(self.is_arranging),
            context.button(Action::ExportPack, Text::ExportPack).enabled_if(count > 0),
        ];
        let mut buttons = filling_a_row(sections(frame, context)[0], new.into_iter().chain(of_all));
        buttons.extend(
            self.cards(frame, context)
                .iter()
                .flat_map(|card| card.buttons(frame, self.is_arranging, context)),
        );
        let (page, last) = self.current_and_last_page(context);
        let page_button = |sign, name, to: usize, is_enabled: bool| {
            context.sign_button(sign, Action::GoToPage(to), name).stacked().enabled_if(is_enabled)
        };
        buttons.extend(
            frame.footer_buttons([
                context
                    .button(Action::RestoreOwn, Text::Undo)
                    .enabled_if(context.library.can_restore()),
                page_button("<", Text::PreviousPage, page.wrapping_sub(1), page > 0),
                page_button(">", Text::NextPage, page + 1, page < last),
                context.button(Action::Back, Text::Close),
            ]),
        );
        buttons
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let [_, cards_area, foot] = sections(frame, context);
        let plays = description.buttons.iter().filter(|button| button.look == Look::Card);
        for (card, play) in self.cards(frame, context).iter().zip(plays) {
            card.draw(canvas, &play.label, context);
        }
        canvas.write_block(
            description.words(Role::Message),
            cards_area.middle(300, 120),
            Ink::Cream.pen().centred(),
        );
        let folder =
            font::shortened(description.words(Role::Note), foot.w * (foot.h / LINE_PITCH) - 200);
        canvas.write_block(&folder, foot, Ink::Grey.pen());
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::GoToPage(page) => self.page = page,
            Action::Arrange => self.is_arranging = !self.is_arranging,
            _ => {}
        }
        Vec::new()
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        line.set(
            "levels",
            context.library.in_order().map(|(stem, _)| name_of(stem)).collect::<Vec<_>>(),
        );
    }
}
