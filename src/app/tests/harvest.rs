//! Harvest as a player meets it.

use crate::app::driver::Driver;
use crate::app::jobs::SLICE;
use crate::app::reporter::Reporter;
use crate::app::{Input, Start};
use crate::base::grid::{Cell, Direction};
use crate::base::job::run_to_end;
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game};
use crate::content::read::Cause;
use crate::model::action::{Action, Setting};
use crate::model::event::Event;
use crate::model::score::Score;
use crate::rules::harvest::solve::{Outlook, solve};
use crate::screens::games::RoundScreen;
use crate::screens::harvest::HarvestScreen;
use serde_json::{Value, json};

/// A straight that must stop under the inlet. One push more, and it is stuck for good.
const RAIL: &str = "harvest\n###v##\n#@┃..#\n#..1##\n######";
const LONG_RAIL: &str = "harvest\n####v##\n#@┃...#\n####1##\n#######";

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::new(Lang::En);
    driver.input(Input::Pasted(text.into()));
    driver
}

impl Driver {
    pub(super) fn harvest(&self) -> &HarvestScreen {
        let Some(RoundScreen::Harvest(game)) = self.app.round() else {
            panic!("no Harvest is on the screen")
        };
        game
    }

    pub(super) fn says(&self, words: &str) -> bool {
        self.texts_drawn().iter().any(|text| text.contains(words))
    }

    pub(super) fn state(&self) -> Value {
        Reporter::default().line(&self.app, &self.events, None)
    }

    pub(super) fn click_cell(&mut self, cell: Cell) -> &mut Self {
        self.input(Input::Click(self.harvest().cell_centre(cell, self.app.context())))
    }

    pub(super) fn too_large_to_prove(lang: Lang) -> Self {
        let mut driver = Self::new(lang);
        driver.input(Input::Pasted(RAIL.into()));
        let Some(RoundScreen::Harvest(game)) = driver.app.round_mut() else { unreachable!() };
        game.know_only(&[]);
        driver
    }
}

/// A room in which the proof of par takes far longer than the first route.
pub(super) const HALL: &str =
    "harvest\n#.........\n>...┛.....\n#.┓1..┏...\n#......━..\n#.┗..┓....\n#.......@.";

#[test]
fn a_route_gives_hints_before_it_is_proven() {
    let mut game = Driver::new(Lang::En);
    game.app.handle(Input::Pasted(HALL.into()));
    while game.harvest().par().is_none() {
        game.app.work(SLICE);
    }
    assert_eq!((game.state()["optimal"].as_bool(), game.app.is_working()), (Some(false), true));
    game.hurry("?").app.work(SLICE);
    assert!(!game.harvest().round.hint().unwrap().route.is_empty());
}

#[test]
fn a_win_without_a_par_is_shared_as_its_steps_alone() {
    let mut game = Driver::too_large_to_prove(Lang::En);
    let copied = game.keys("right right down ctrl+c").state()["copied"].to_string();
    assert!(copied.contains("★☆☆ 3 ·"), "{copied}");
}

#[test]
fn hints_grow_and_lead_through_every_level_at_par() {
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 16);
    let insight =
        &crate::content::levels::harvest::insight(Game::Harvest.level(16).unwrap(), Lang::En)[..8];
    assert!(game.keys("?").says(insight), "at the start it is plain that the level can be won");
    let first_step = game.harvest().round.hint().unwrap().route[0];
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 16);
    assert!(game.walk(&[first_step]).keys("?").says("can still be won") && !game.says(insight));
    assert!(game.keys("?").says(insight) && game.keys("?").says("next move is marked"));
    for level in Game::Harvest.levels() {
        let result = Driver::dealt(Lang::En, Game::Harvest, Deal::Level(level))
            .follow_hints_to_the_end()
            .state()["result"]
            .take();
        assert_eq!(
            (&result["stars"], &result["helped"]),
            (&json!(3), &json!(true)),
            "{}",
            level.name
        );
    }
}

#[test]
fn par_shows_only_after_the_first_win() {
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 1);
    assert!(!game.says("Par") && game.state()["par"] == 3);
    assert!(
        game.keys("right right right enter")
            .start(Start::Named(Game::Harvest, Deal::Level(&Game::Harvest.levels()[0])))
            .says("Par")
    );
}

#[test]
fn a_lost_level_is_told_only_if_asked_and_one_key_goes_back_to_where_it_could_be_won() {
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 7);
    let ruin = route_to_ruin(&mut game);
    assert!(game.state()["lost"] == true && !game.says("cannot be won"));
    assert!(
        game.keys("o").press(Action::Change(Setting::WarnStuck)).keys("esc").says("cannot be won")
    );
    let state = game.keys("up down left right b").state();
    assert_eq!(
        [&state["lost"], &state["steps"], &state["helped"]],
        [&json!(false), &json!(ruin - 1), &json!(false)]
    );
    assert_eq!(game.keys("y ?").state()["hint"], "z");
}

#[test]
fn the_second_chapter_says_that_the_warnings_end_and_offers_to_keep_them() {
    let first = Game::Harvest.chapters()[1].levels[0].number;
    let mut game = Driver::at_level(Lang::En, Game::Harvest, first);
    assert!(game.says("not told when") && game.says("Keep telling me"));
    let seventh = Deal::Level(Game::Harvest.level(7).unwrap());
    route_to_ruin(game.keys("x").start(Start::Fresh(Game::Harvest, seventh)));
    assert!(game.says("cannot be won") && !game.says("Keep telling me"));

    let mut game = Driver::at_level(Lang::En, Game::Harvest, first);
    assert!(!game.follow_hints_to_the_end().keys("enter").says("not told when"));
}

#[test]
fn a_level_that_ends_at_home_says_so_before_the_first_step() {
    for level in Game::Harvest.levels() {
        let game = Driver::dealt(Lang::En, Game::Harvest, Deal::Level(level));
        assert_eq!(game.says("back home"), game.harvest().field().home.is_some(), "{}", level.name);
    }
}

#[test]
fn the_smiley_first_floats_after_the_lesson_on_water_and_is_told_why() {
    let order: Vec<u32> = Game::Harvest.levels().iter().map(|level| level.number).collect();
    assert_eq!(order[3..5], [5, 4]);
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 4);
    assert!(game.keys("up left left").says("after you got in"));
}

#[test]
fn a_level_that_has_moved_still_shows_its_number() {
    let game = Driver::at_level(Lang::En, Game::Harvest, 19);
    assert!(game.says("Level 19") && game.says("Spring Rain 2"));
}

/// Follows the best route until some step would lose the level, takes that, and counts the steps.
pub(super) fn route_to_ruin(game: &mut Driver) -> usize {
    let field = game.harvest().field().clone();
    let everything = run_to_end(async |meter| solve(&field, meter).await);
    for (done, way) in everything.route(&field, field.start).into_iter().enumerate() {
        let loses = |&way: &Direction| {
            let step = field.try_step(game.harvest().at(), way);
            step.is_ok_and(|step| everything.outlook(&step.after) == Outlook::Lost)
        };
        let ruin = Direction::ALL.into_iter().find(loses);
        game.walk(&[ruin.unwrap_or(way)]);
        if ruin.is_some() {
            return done + 1;
        }
    }
    panic!("no step loses it");
}

/// The first search of a large level keeps only its best route, so leaving that takes a local search.
#[test]
fn off_the_best_route_of_a_large_level_hints_and_lost_positions_are_those_of_a_small_one() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for number in [7, 12, 19, 30] {
        let [mut small, mut large] =
            [(); 2].map(|()| Driver::at_level(Lang::En, Game::Harvest, number));
        let Some(RoundScreen::Harvest(game)) = large.app.round_mut() else { unreachable!() };
        let route = game.round.solver.known_route(game.round.position());
        game.know_only(&route);
        for _ in 0..300 {
            let key =
                rng.pick(&["up", "down", "left", "right", "up", "left", "z", "z", "y", "?", "b"]);
            let [expected, found] = [&mut small, &mut large].map(|driver| {
                let state = driver.keys(key).state();
                let hint = driver.harvest().round.hint();
                (state["lost"].clone(), state["steps"].clone(), hint.map(|hint| hint.route.len()))
            });
            assert_eq!(found, expected, "level {number}, {key}");
        }
    }
}

#[test]
fn undo_and_redo_solve_no_position_of_a_large_level_twice() {
    let mut game = pasted(RAIL);
    let Some(RoundScreen::Harvest(screen)) = game.app.round_mut() else { unreachable!() };
    let route = screen.round.solver.known_route(screen.round.position());
    screen.know_only(&route);
    assert!(game.keys("right").hurry("right").app.is_working(), "this push leaves the best route");
    game.app.finish_work();
    for key in ["left", "z", "z", "y", "y", "r", "z"] {
        assert!(!game.hurry(key).app.is_working(), "{key}");
    }
    assert!(!game.harvest().round.solver.has_given_up());
}

#[test]
fn a_click_beside_the_smiley_is_an_arrow_and_one_further_off_moves_no_piece() {
    let mut game = pasted(RAIL);
    assert_eq!(game.click_cell(Cell::new(1, 4)).state()["steps"], 0);
    assert_eq!(game.click_cell(Cell::new(1, 2)).state()["pieces"], json!([[1, 3, 11]]));
    assert_eq!(game.click_cell(Cell::new(2, 3)).state()["result"]["stars"], 3);
}

#[test]
fn a_quarter_over_par_earns_two_stars() {
    assert_eq!(
        [20, 21, 25, 26].map(|steps| Score::new(Game::Harvest, steps, 20, false).stars()),
        [3, 2, 2, 1]
    );
}

#[test]
fn a_level_too_large_to_prove_says_so_and_can_be_won() {
    let mut game = Driver::too_large_to_prove(Lang::En);
    let state = game.keys("?").state();
    assert_eq!(
        json!([state["par"], state["hint"], state["optimal"], state["lost"]]),
        json!([null, null, false, false])
    );
    assert!(game.says("too large to prove"));
    assert_eq!(
        game.keys("right right down").state()["result"],
        json!({"steps": 3, "par": null, "stars": 1})
    );
}

#[test]
fn a_file_keeps_its_round_and_one_that_cannot_be_won_is_refused() {
    let mut game = pasted(LONG_RAIL);
    game.keys("right").input(Input::Pasted("harvest\n@.1".into()));
    assert!(game.events.contains(&Event::NotOpened(Cause::Unsolvable.into())));
    assert_eq!(game.reopened().keys("3").state()["steps"], 1);
}

#[test]
fn the_best_route_plays_by_itself_until_an_arrow_steps_through_it() {
    let mut game = Driver::at_level(Lang::En, Game::Harvest, 3);
    game.follow_hints_to_the_end().keys("d").input(Input::Beat).input(Input::Beat);
    assert!(game.says("Step 2 of 5"));
    assert!(game.keys("left").input(Input::Beat).says("Step 1 of 5") && game.app.beat().is_none());
}

#[test]
fn the_win_that_finishes_an_act_leads_to_its_ending_in_each_game() {
    let finales = |game: Game| game.finales().into_iter().map(move |(_, chapter)| (game, chapter));
    for (game, chapter) in Game::ALL.into_iter().flat_map(finales) {
        let (mut driver, mut dialogs) = (Driver::new(Lang::En), Vec::new());
        for level in chapter.levels.iter().rev() {
            dialogs.push(
                driver
                    .start(Start::Fresh(game, Deal::Level(level)))
                    .follow_hints_to_the_end()
                    .keys("enter")
                    .dialog_name(),
            );
        }
        assert_eq!(
            dialogs.iter().position(|&name| name == Some("ending")),
            Some(dialogs.len() - 1)
        );
        assert_eq!(driver.keys("esc").dialog_name(), Some("levels"));
    }
}

#[test]
fn a_weed_grows_behind_the_smiley_until_that_is_undone_and_the_save_keeps_it() {
    let mut driver = pasted("harvest\n@←*..\n...1<");
    assert_eq!(driver.keys("right right").state()["grown"], json!([]));
    assert!(driver.says("as soon as it is bare"));
    assert!(driver.keys("down").events.contains(&Event::Grew(Cell::new(0, 2), 0)));
    let state = driver.state();
    assert_eq!(state["grown"], json!([[0, 2]]));
    assert_eq!((&state["pieces"], &state["wet"]), (&json!([[0, 3, 15]]), &json!([[0, 3]])));
    let saved = crate::screens::harvest::save::SavedHarvest::of(driver.harvest());
    assert_eq!(saved.restore().unwrap().at(), driver.harvest().at());
    assert_eq!(driver.keys("z").state()["grown"], json!([]));
}

#[test]
fn a_gate_is_heard_as_a_cart_passes_it() {
    let gate = Cell::new(1, 2);
    let mut driver = pasted("harvest\n@↓...\n..G1<");
    assert!(driver.keys("right").events.contains(&Event::GateOpened(gate, 0)));
    assert!(driver.keys("right").events.contains(&Event::GateShut(gate)));
}

#[test]
fn the_editor_points_out_a_spare_cart() {
    use crate::content::draft::verdict::{Remark, remark};
    let draft = crate::content::draft::tests::draft(Game::Harvest, ">1@. ...↓");
    let remark = run_to_end(async |meter| remark(&draft, meter).await);
    assert_eq!(remark, Some(Remark::SparePiece(Cell::new(1, 3), 1)));
}

#[test]
fn any_key_cuts_the_end_of_a_chapter_short_and_still_does_its_work() {
    for key in ["left", "enter"] {
        let mut scenes = crate::app::scenes::scenes(Lang::En).into_iter();
        let mut scene = scenes.find(|scene| scene.name == "chapter-end").unwrap();
        assert!(super::texts::words_drawn_by(|| scene.draw()).contains("The Mill is in bloom"));
        scene.driver.keys(key);
        assert!(!super::texts::words_drawn_by(|| scene.draw()).contains("in bloom"));
        assert_eq!(scene.driver.harvest().steps() == 0, key == "enter");
    }
}
