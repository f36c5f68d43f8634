//! The front door, the dialogs and the codes.

use super::classic;
use crate::app::driver::{Driver, TODAY};
use crate::app::scenes::scenes;
use crate::app::{Input, Progress};
use crate::base::geometry::{UPRIGHT, WIDE};
use crate::base::grid::{Direction, Size};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::event::Event;
use crate::model::records::Records;
use crate::testing::level;
use crate::ui::button::button_toward;

#[test]
fn either_game_is_one_key_or_one_click_away_and_tab_keeps_it() {
    let game = |driver: &Driver| driver.app.round().map(|screen| screen.game());
    assert_eq!(game(Driver::new(Lang::En).keys("1")), Some(Game::Maze));
    assert_eq!(game(Driver::new(Lang::En).click("Canal")), Some(Game::Canal));
    let mut driver = classic(Game::Maze, 1);
    let before = driver.keys("down").maze().round.walk().clone();
    assert_eq!(game(driver.keys("tab")), None);
    assert_eq!(*driver.keys("2 space tab 1").maze().round.walk(), before);
}

#[test]
fn help_opens_and_closes_on_every_screen() {
    for mut scene in scenes(Lang::En)
        .into_iter()
        .filter(|scene| !scene.name.starts_with("help") && scene.name != "farewell")
    {
        let before = scene.driver.dialog_name();
        assert_eq!(scene.driver.keys("f1").dialog_name(), Some("help"), "{}", scene.name);
        assert_eq!(scene.driver.keys("esc").dialog_name(), before, "{}", scene.name);
    }
}

#[test]
fn every_button_is_in_reach_of_the_keys() {
    let all = |screen| Lang::ALL.into_iter().flat_map(scenes).map(move |scene| scene.on(screen));
    for scene in all(WIDE).chain(all(UPRIGHT)) {
        let (buttons, name) = (scene.driver.app.buttons(), scene.name);
        let Some(focus) = scene.driver.app.focused() else { continue };
        let mut reached = vec![focus.rect];
        for _ in 0..buttons.len() {
            for from in reached.clone() {
                let next =
                    Direction::ALL.into_iter().filter_map(|way| button_toward(&buttons, from, way));
                for button in next {
                    if !reached.contains(&button.rect) {
                        reached.push(button.rect);
                    }
                }
            }
        }
        assert_eq!(
            reached.len(),
            buttons.iter().filter(|button| button.is_enabled).count(),
            "{name}"
        );
    }
}

#[test]
fn the_calendar_opens_today_and_past_days_but_not_tomorrow() {
    let deal = |driver: &Driver| driver.app.round().map(|screen| screen.deal());
    assert_eq!(
        deal(Driver::new(Lang::En).click("More").click("Daily mazes").keys("enter")),
        Some(Deal::Daily(TODAY))
    );
    assert_eq!(deal(Driver::new(Lang::En).click("More").click("Daily mazes").click("26")), None);
    assert_eq!(
        deal(Driver::new(Lang::En).click("More").click("Daily mazes").click("<").click("30")),
        TODAY.plus(-25).map(Deal::Daily)
    );
}

#[test]
fn turning_back_to_this_month_hands_the_focus_to_today() {
    let mut driver = Driver::new(Lang::En);
    let play =
        driver.click("More").click("Daily mazes").click("<").click(">").keys("enter").app.round();
    assert_eq!(play.map(|screen| screen.deal()), Some(Deal::Daily(TODAY)));
}

#[test]
fn left_and_right_change_the_setting_in_focus() {
    let mut driver = Driver::new(Lang::En);
    let settings = driver.keys("o right down left down down left").app.progress.settings.clone();
    assert_eq!(
        (settings.lang, settings.volume, settings.reduced_motion),
        (Some(Lang::Zh), 1, true)
    );
    assert!(driver.app.is_blocked(Direction::Left), "a held arrow would make it flicker");
}

#[test]
fn an_achievement_is_announced_once_with_hints_and_once_alone() {
    let mut driver = classic(Game::Maze, 1);
    let news = |driver: &mut Driver| {
        driver.events.contains(&Event::Achieved("Achievement: On the Dot".into()))
    };
    assert!(news(driver.follow_hints_to_the_end()));
    assert!(news(driver.walk_the_best_route()));
    assert!(!news(driver.walk_the_best_route()));
}

#[test]
fn erasing_asks_first_and_keeps_the_settings() {
    let mut driver = classic(Game::Maze, 1);
    let before = driver.walk_the_best_route().keys("m o").app.progress.snapshot();
    let settings = driver.app.progress.settings.clone();
    assert_eq!(driver.click("Erase").keys("enter").app.progress.snapshot(), before);
    assert_eq!(
        driver.click("Erase").click("Erase").app.progress.snapshot(),
        Progress {
            settings,
            records: Records { erasures: 1, ..Records::default() },
            ..Progress::default()
        }
        .snapshot()
    );
}

#[test]
fn a_copied_result_opens_the_same_deal_elsewhere() {
    let seed = Seed(u64::MAX);
    let deals = |game| {
        [
            Deal::Classic { seed, round: 9 },
            level(game, 3),
            Deal::Daily(TODAY),
            Deal::Random { seed, size: Size::new(7, 6) },
        ]
    };
    for (game, deal) in Game::ALL
        .into_iter()
        .flat_map(|game| deals(game).map(|deal| (game, deal)))
        .filter(|(game, deal)| deal.exists_in(*game))
    {
        let mut sender = Driver::dealt(Lang::Zh, game, deal);
        let Event::Copied(text) = sender.follow_hints_to_the_end().keys("ctrl+c").events[0].clone()
        else {
            panic!("nothing copied")
        };
        assert!(text.contains("用过提示"), "{text}");
        let mut friend = Driver::new(Lang::En);
        let play = friend.input(Input::Pasted(text)).app.round().unwrap();
        assert_eq!((play.game(), play.deal()), (game, deal));
        assert_eq!(play.mode() == Mode::Practice, (game, deal) == (Game::Canal, deals(game)[0]));
    }
}

#[test]
fn a_newcomer_is_led_to_a_first_level_and_classic_stays_one_key_away() {
    let mut driver = Driver::new(Lang::En);
    assert!(driver.texts_drawn().contains(&"New? Start here".into()));
    assert_eq!(
        driver.keys("enter").maze().round.attempt.deal,
        Deal::Level(&Game::Maze.levels()[0])
    );
    assert!(!driver.keys("tab").texts_drawn().contains(&"New? Start here".into()));
    assert!(Driver::new(Lang::En).keys("1").maze().is_classic());
}

#[test]
fn continue_names_and_opens_the_round_that_was_left_last_also_after_a_restart() {
    let mut driver = Driver::new(Lang::En);
    driver.keys("1 down tab 3 right tab");
    let mut driver = driver.reopened();
    assert!(driver.says("Harvest: Seedlings 1"));
    assert_eq!(driver.keys("enter").harvest().steps(), 1);
    assert!(driver.keys("tab 1 tab").says("Number Maze: Classic"));
    assert!(driver.keys("3 right right tab").says("Harvest: Seedlings 2"), "the level after a win");
}

#[test]
fn a_daily_is_one_click_away_shows_as_begun_and_tells_the_streak() {
    let mut driver = Driver::new(Lang::En);
    driver.click("Today's maze").follow_hint();
    assert!(driver.keys("tab").app.context().is_begun(Game::Maze, Deal::Daily(TODAY)));
    assert!(driver.says("0 in a row") && driver.says("Daily 2026-12-25"));
    assert!(driver.click("Continue").follow_hints_to_the_end().says("Streak: 1"));
    assert!(driver.keys("tab").says("1 in a row"));
}

#[test]
fn the_records_of_a_newcomer_hold_no_zero() {
    let mut driver = Driver::new(Lang::En);
    assert!(driver.keys("r").says("Not played yet") && !driver.says("Rounds"));
}
