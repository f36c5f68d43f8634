//! The words of the editor: the size and par, the checker's message, and the brush or the tool.

use super::{EditorScreen, reshape};
use crate::base::text::Text;
use crate::screens::play::playback::route_in_words;
use crate::screens::screen::Screen;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;

pub(super) fn describe(editor: &EditorScreen, context: Context) -> Description {
    let (size, lang) = (editor.size(), context.lang);
    let mut description = Description::new(editor.name.clone());
    description.add_figure(Text::Size, format!("{}x{}", size.rows, size.cols), context);
    if let Some(best) = editor.checker.best() {
        let label = if best.is_proven() { Text::Par } else { Text::BestKnown };
        description.add_par(label, Some(best.steps()), None, context);
    }
    if let Some((name, prompt)) = editor.tool.map(reshape::texts) {
        description.announce(Role::Title, context.translate(name));
        description.announce(Role::Message, context.translate(prompt)).in_ink(Ink::Yellow);
        return description;
    }
    let brush = editor.brush();
    let reading = lang.labelled(
        &context.translate(Text::KeyBrush),
        &brush.name_with(editor.symbol, editor.game(), lang),
    );
    description.announce(Role::Title, context.translate(brush.name)).read_as(reading);
    let tip = if brush.can_turn() { Text::PaintAgain } else { Text::PickABrush };
    description.add(Role::Byline, context.translate(tip));
    let (message, ink) = editor.checker.message(&editor.board, context);
    description.announce(Role::Message, message).in_ink(ink);
    if let Some(cell) = editor.checker.marked_cell() {
        description.announce(Role::Picture, context.format(Text::TheMark, &[&lang.place(cell)]));
    }
    if let Some(route) = editor.route() {
        description.announce(Role::Picture, route_in_words(route, context));
    }
    description
}
