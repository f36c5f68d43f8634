//! Holds what each seed deals, and each level, against `tests/seeds.txt`. A line there may be added, never changed.

use crate::app::driver::Driver;
use crate::base::grid::Size;
use crate::base::text::Lang;
use crate::content::code;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::harvest_file;
use crate::content::levels::Level;
use crate::content::levels::canal::written;
use crate::model::saved::deal::SavedDeal;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Classic, Move};
use crate::screens::games::RoundScreen;

fn canal_deal(mut rules: Classic) -> String {
    let mut lucky = rules.clone();
    lucky.queue = [Piece::CROSS; 4];
    lucky.source.prepared = [Piece::CROSS; 36].into();
    lucky.apply(Move::FillRest).unwrap();
    rules.apply(Move::FillRest).unwrap();
    let pieces: String = rules
        .field
        .plots
        .values()
        .iter()
        .filter_map(|plot| plot.piece())
        .map(Piece::symbol)
        .collect();
    format!("{pieces}\na plain win pays {}\n", lucky.outcome.unwrap().pay())
}

fn entry(game: Game, deal: Deal) -> String {
    let dealt = match Driver::dealt(Lang::En, game, deal).app.round().unwrap() {
        RoundScreen::Maze(game) => {
            let maze = game.round.maze();
            let map = if game.is_classic() { String::new() } else { maze.map().join("\n") + "\n" };
            let digits: String = maze
                .digits
                .iter()
                .map(|digit| format!("{},{} ", digit.cell.row, digit.cell.col))
                .collect();
            format!("{map}{digits}par {}\n", game.round.best().unwrap().steps())
        }
        RoundScreen::Canal(game) => canal_deal(game.rules.clone()),
        RoundScreen::Puzzle(game) => written(game.puzzle()),
        RoundScreen::Harvest(game) => format!(
            "{}\npar {}\n",
            harvest_file::written(game.field(), game.at()).join("\n"),
            game.par().unwrap()
        ),
    };
    format!(
        "== {game:?} {} {}\n{dealt}",
        serde_json::to_string(&SavedDeal::of(deal)).unwrap(),
        code::write(game, deal).unwrap()
    )
}

#[test]
fn every_seed_deals_what_it_always_has() {
    let mut catalogue = String::new();
    for game in Game::ALL {
        let seeds = [0, 1, 2, 3, 42, u64::MAX].map(Seed);
        let classic =
            seeds.into_iter().flat_map(|seed| [1, 2].map(|round| Deal::Classic { seed, round }));
        let dailies = ["2026-12-25", "2028-02-29"].map(|date| date.parse().unwrap());
        let dailies = dailies.into_iter().flat_map(|date| [Deal::Daily(date), Deal::Expert(date)]);
        let sizes = game.sizes().iter().copied().chain([Size::new(6, 8)]);
        let random = sizes
            .flat_map(|size| [Seed(1), Seed(1).next()].map(|seed| Deal::Random { seed, size }));
        catalogue.extend(
            classic
                .chain(dailies)
                .chain(random)
                .filter(|deal| deal.exists_in(game))
                .map(|deal| entry(game, deal)),
        );
    }
    for game in Game::ALL {
        let mut levels: Vec<&Level> = game.levels().iter().collect();
        levels.sort_by_key(|level| level.number);
        for (level, number) in levels.into_iter().zip(1..) {
            assert_eq!(level.number, number, "each level takes the next number");
            catalogue += &format!("{}named {}\n", entry(game, Deal::Level(level)), level.name);
        }
    }
    let frozen = include_str!("../../../tests/seeds.txt");
    let (now, then): (Vec<&str>, Vec<&str>) =
        (catalogue.split("== ").collect(), frozen.split("== ").collect());
    for entry in &then {
        assert!(now.contains(entry), "this deal has changed or gone:\n{entry}");
    }
    let added: Vec<&str> = now.into_iter().filter(|entry| !then.contains(entry)).collect();
    assert!(added.is_empty(), "add these to tests/seeds.txt:\n== {}", added.join("== "));
}
