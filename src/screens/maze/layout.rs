//! Lays out Number Maze: the maze, the buttons and the result card.

use super::MazeScreen;
use super::view::MazeView;
use crate::base::geometry::{Point, Rect};
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::control::Place;
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::attempt_buttons;
use crate::screens::screen::{GameScreen, Screen};
use crate::ui::button::BUTTON_HEIGHT;
use crate::ui::button::{Button, Look};
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::lettering::Align;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) stage: Rect,
    /// The place of the result card, while it is shown.
    pub(super) card: Option<Rect>,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &MazeScreen, context: Context) -> Self {
        let mut layout = Self::without_zoom(game, context);
        if layout.card.is_none() {
            let size = game.round.maze().tiles.size();
            let (stage, zoom_buttons) =
                game.camera.frame(size, layout.stage, &layout.bars, context);
            layout.stage = stage;
            layout.buttons.extend(zoom_buttons);
        }
        layout
    }

    fn without_zoom(game: &MazeScreen, context: Context) -> Self {
        let bars = Bars::new(context);
        let controls = game.controls(context);
        if !game.is_classic() {
            let buttons = attempt_buttons(&controls, &bars, context);
            return Self {
                bars,
                stage: bars.stage,
                card: game.shows_result().then_some(bars.card),
                buttons,
            };
        }

        let footer = context.buttons(&controls, Place::Footer);
        if context.is_touch {
            return Self {
                bars,
                stage: bars.stage,
                card: None,
                buttons: bars.buttons(footer, Align::Centre, context),
            };
        }
        let mut buttons = bars.buttons(footer, Align::Right, context);
        let mut stage = bars.stage;
        if bars.is_upright() {
            stage.h -= BUTTON_HEIGHT;
            buttons.extend(key_line(bars.stage.below(stage.h), Align::Centre, context));
        } else {
            buttons.extend(key_line(bars.footer.indented(2), Align::Left, context));
        }
        Self { bars, stage, card: None, buttons }
    }

    /// Returns a view of the whole maze in the space that the result card leaves.
    pub(super) fn view_beside_the_card(&self, game: &MazeScreen) -> MazeView {
        MazeView::whole(game.round.maze().tiles.size(), self.bars.beside(self.bars.card).inset(3))
    }

    /// `focus` is the point of the art that a scrolling maze keeps in view.
    pub(super) fn view(&self, game: &MazeScreen, focus: Point, context: Context) -> MazeView {
        game.camera.view(game.round.maze().tiles.size(), self.stage, focus, context)
    }
}

/// Makes the line "Esc: quit, Space: restart" (rule M8) out of two clickable halves.
fn key_line(room: Rect, align: Align, context: Context) -> [Button; 2] {
    let halves = [(Action::Back, Text::ClassicQuit), (Action::Primary, Text::ClassicRestart)].map(
        |(action, text)| (action, text.translate_with(context.lang, &[&context.key_name(action)])),
    );
    let mut x = align.start(room, halves.iter().map(|(_, words)| font::width(words)).sum());
    halves.map(|(action, words)| {
        let rect = Rect { x, w: font::width(&words), ..room };
        x = rect.right();
        Button::new(words, action).at(rect).with_look(Look::Link)
    })
}
