//! Draws the maze in play.

use super::board::{MazePainter, draw_digit_plate, draw_schematic, point_along};
use super::layout::Layout;
use super::round::Round;
use super::view::{MazeView, TILE};
use super::{MazeScreen, edge_markers, status};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Cell;
use crate::model::score::Score;
use crate::rules::maze::Tile;
use crate::screens::play::card::{draw_buttons_with_card, draw_card, draw_score, is_card_due};
use crate::screens::play::walking::Detail;
use crate::screens::screen::{DrawState, GameScreen};
use crate::ui::animations::{Animation, Animations, burst, confetti, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const BANNER_HEIGHT: i32 = 116;

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &MazeScreen,
    context: Context,
    draw_state: DrawState,
) {
    let round = &game.round;
    let layout = Layout::new(game, context);
    let at = smiley_position(round, draw_state.animations);
    let view = if layout.card.is_some() && is_card_due(draw_state) {
        layout.view_beside_the_card(game)
    } else {
        layout.view(game, at, context)
    };
    canvas.fill(layout.bars.stage, Ink::Night);
    canvas.fill(view.rect.inset(-2), Ink::Black);
    if view.zoom.is_schematic() {
        let hinted = game
            .round
            .route_hint()
            .filter(|hint| hint.detail == Detail::Route)
            .map(|hint| round.walk().stops(round.maze(), &hint.route));
        let routes =
            [(&round.trail()[..], Ink::Orange), (&hinted.unwrap_or_default()[..], Ink::Red)];
        draw_schematic(
            canvas,
            view,
            round.maze(),
            &routes,
            &round.walk().digits,
            round.walk().player,
        );
    } else {
        view.show(canvas, &draw_board(game, view, at, draw_state.animations).art);
    }
    edge_markers::draw(canvas, round, view, at, &layout.buttons);

    if let Some(cell) = context.pointer.and_then(|point| view.cell_at(point))
        && !game.is_over()
        && round.maze().tile(cell) != Tile::Wall
    {
        canvas.frame(view.cell_rect(cell).intersection(view.rect), 2, Ink::Orange);
    }
    for (animation, progress) in draw_state.animations.iter() {
        if let Animation::Cheer(score) = *animation {
            draw_banner(canvas, layout.stage, score, progress, draw_state.description);
        }
        if let Animation::Confetti(cell) = *animation {
            confetti(canvas, view.on_screen(MazeView::centre_of(cell)), layout.stage, progress);
        }
    }
    if let Some(card) = layout.card {
        let room = draw_card(canvas, card, draw_state);
        draw_score(canvas, room, round.score(), draw_state.description);
    }
    status::draw(canvas, &layout.bars, game, draw_state.description);
    draw_buttons_with_card(canvas, layout.card, draw_state);
}

/// Returns where the smiley is in this frame, in pixels of art.
fn smiley_position(round: &Round, animations: &Animations) -> Point {
    let moving = animations.iter().find_map(|(kind, progress)| match kind {
        // Even the first frame after a key shows the smiley on its way.
        Animation::Glide(cells) => {
            Some(point_along(cells, progress + 0.3 / (cells.len() - 1) as f32).0)
        }
        _ => None,
    });
    moving.unwrap_or(MazeView::centre_of(round.walk().player))
}

fn draw_board<'a>(
    game: &'a MazeScreen,
    view: MazeView,
    mut at: Point,
    animations: &Animations,
) -> MazePainter<'a> {
    let maze = game.round.maze();
    let walk = game.round.walk();

    // A bridge holds for as long as the smiley stands on it.
    let gaps: Vec<Cell> = walk.gaps.iter().copied().filter(|&gap| gap != walk.player).collect();
    let mut painter = MazePainter::new(maze, &gaps, view.visible);
    for stops in game.round.trail().split(|cell| gaps.contains(cell)) {
        painter.draw_trail(stops);
    }

    if let Some(hint) = game.round.route_hint().filter(|hint| hint.detail == Detail::Route) {
        painter.draw_route(&walk.stops(maze, &hint.route), Ink::DeepWater);
    }
    for &digit in walk.digits.iter() {
        painter.draw_digit(digit, false);
    }
    if let Some(goal) = game.round.hinted_goal() {
        let mark = Rect::around(painter.centre(goal), TILE + 4, TILE + 4);
        painter.art.frame(mark.inset(-1), 3, Ink::Black);
        painter.art.frame(mark, 1, Ink::Foam);
    }

    let mut face = if game.round.is_lost() { Sprite::FaceSad } else { Sprite::FaceSmile };
    for (kind, progress) in animations.iter() {
        match *kind {
            Animation::Pop(digit) if progress < 0.0 => painter.draw_digit(digit, false),
            Animation::Pop(digit) => {
                face = Sprite::FaceJoy;
                let centre = painter.centre(digit.cell);
                burst(&mut painter.art, centre, TILE + 2, progress, Ink::Red);
                burst(&mut painter.art, centre, TILE - 2, progress, Ink::Cream);
                if progress < 0.7 {
                    let risen = centre.moved(0, -6 - (10.0 * ease_out(progress)) as i32);
                    draw_digit_plate(&mut painter.art, maze, digit, risen, true);
                }
            }
            Animation::Bump(direction) => {
                let (down, right) = direction.offset();
                let lean = if progress < 0.3 { 2 } else { 0 };
                face = Sprite::FaceWince;
                at = at.moved(right * lean, down * lean);
            }
            _ => {}
        }
    }
    painter.draw_smiley(at, if game.is_over() { Sprite::FaceJoy } else { face }, animations.facing);
    painter
}

/// Draws the banner that celebrates a Classic round. The first step of the next round removes it.
fn draw_banner(
    canvas: &mut Canvas,
    stage: Rect,
    score: Score,
    progress: f32,
    description: &Description,
) {
    // The banner unrolls, stays, and rolls up again.
    let open = ease_out(10.0 * progress.min(1.0 - progress));
    let banner = stage.middle(stage.w, (BANNER_HEIGHT as f32 * open) as i32);
    canvas.fill(banner.inset(-2).intersection(stage), Ink::Yellow);
    canvas.fill(banner, Ink::Night);
    if banner.h < BANNER_HEIGHT {
        return;
    }
    canvas.write_raised(
        description.words(Role::Verdict),
        banner.band(6, 34),
        Ink::Yellow.pen().centred().enlarged(2),
        Ink::Black,
    );
    canvas.write(description.words(Role::Entry), banner.band(90, 20), Ink::Cream.pen().centred());
    for star in 0..3 {
        let centre = banner.band(44, 40).centre().moved(44 * (star - 1), 0);
        let landed = 8.0 * progress - 0.8 - star as f32 * 0.7;
        if star >= score.stars().into() || landed < 0.0 {
            canvas.icon(Sprite::StarEmpty, centre, 3);
            continue;
        }
        let sprite = if score.helped { Sprite::StarHelped } else { Sprite::Star };
        canvas.icon(sprite, centre, if landed < 0.4 { 4 } else { 3 });
        if landed < 1.5 {
            burst(canvas, centre, 36, landed / 1.5, Ink::Yellow);
        }
    }
}
