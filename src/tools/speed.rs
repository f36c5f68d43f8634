//! Times the solvers, the generators and the drawing.

use super::Outcome;
use crate::app::scenes::scenes;
use crate::base::grid::Size;
use crate::base::job::run_to_end;
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::harvest_file::read_level;
use crate::rules::canal::puzzle::generate as puzzles;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::solve as harvest;
use crate::rules::maze::classic::{self, free_cells, scatter};
use crate::rules::maze::solve::solve;
use crate::rules::maze::{Maze, Walk, generate};
use crate::ui::palette::palette;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub(super) fn run() -> Outcome {
    println!("| Work | Runs | Median | Worst |\n|---|--:|--:|--:|");
    time_frames();
    report("Deal a Classic maze and find its par", 1000, |seed| {
        let maze = classic::maze(seed, 1);
        solve(&maze, &Walk::new(&maze))
    });
    report("Make a large random maze", 100, |seed| generate::random(seed, generate::SIZES[2]));
    for size in puzzles::SIZES.into_iter().chain([Size::new(8, 8)]) {
        report(&format!("Make a {}x{} puzzle", size.rows, size.cols), 300, |seed| {
            puzzles::random(seed, size)
        });
    }
    for (side, targets, runs) in
        [(41, 18, 10), (41, 100, 10), (101, 100, 10), (1000, 7, 3), (1000, 100, 1), (1000, 1000, 1)]
    {
        let mazes: Vec<Maze> = (0..runs).map(|seed| crowded(seed, side, targets)).collect();
        let mut gap: f64 = 0.0;
        let (median, worst) = timed(runs, |seed| {
            let maze = &mazes[seed as usize];
            let best = solve(maze, &Walk::new(maze)).expect("generated mazes are connected");
            gap = gap.max(
                100.0 * f64::from(best.steps() - best.lower_bound) / f64::from(best.lower_bound),
            );
        });
        println!(
            "| Solve {side}x{side}, {targets} targets (at most {gap:.1}% over its bound) | {runs} | {median:.1?} | {worst:.1?} |"
        );
    }
    compare_harvest_searches();
    Ok(())
}

/// Times drawing each scene of the tests and converting it to the texture's bytes, and prints the
/// slowest.
fn time_frames() {
    let mut busiest = (Duration::ZERO, Duration::ZERO, "");
    for mut scene in Lang::ALL.into_iter().flat_map(scenes) {
        let mut rgba = vec![[0; 4]; scene.view.canvas.pixels.len()];
        let palette = palette(false);
        let (median, worst) = timed(200, |_| {
            scene.draw();
            scene.view.canvas.write_rgba(&palette, 0, black_box(&mut rgba));
        });
        busiest = busiest.max((median, worst, scene.name));
    }
    let (median, worst, name) = busiest;
    println!("| Draw the busiest frame ({name}) | 200 | {median:.1?} | {worst:.1?} |");
}

/// A square random maze with any number of targets.
pub(super) fn crowded(seed: u64, side: i32, targets: usize) -> Maze {
    let maze = generate::random(seed, Size::new(side, side));
    let mut rng = Rng::new(Purpose::Experiment, &[seed]);
    let digits = scatter(&mut free_cells(&maze), targets, &mut rng);
    Maze { digits, ..maze }
}

/// Times some work, and prints it as a row of the table.
fn report<T>(name: &str, runs: u64, work: impl FnMut(u64) -> T) {
    let (median, worst) = timed(runs, work);
    println!("| {name} | {runs} | {median:.1?} | {worst:.1?} |");
}

/// Calls `work` with each number below `runs`, and returns the median and the longest time.
fn timed<T>(runs: u64, mut work: impl FnMut(u64) -> T) -> (Duration, Duration) {
    let time = |run| {
        let began = Instant::now();
        black_box(work(run));
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    (times[times.len() / 2], times[times.len() - 1])
}

/// An open room that is just small enough for the plain search.
const ROOM: &str =
    "harvest\n########\n#......#\n>.┓..#.#\n#...┗..#\n#.1.┓..#\n#....@.#\n#......#\n########";

fn compare_harvest_searches() {
    let level = read_level(ROOM).expect("the room is a level");
    let row = |name: &str, search: &dyn Fn() -> harvest::Footprint| {
        let began = Instant::now();
        let harvest::Footprint { positions, bytes } = search();
        let time = began.elapsed();
        let rate = positions as f64 / time.as_secs_f64() / 1e6;
        println!("| {name} | {time:.1?} | {positions} | {rate:.2} | {} |", bytes / positions);
    };
    println!(
        "\n| Harvest search | Time | Positions kept | Millions a second | Bytes each |\n|---|--:|--:|--:|--:|"
    );
    row("Plain, of every position", &|| {
        let everything = run_to_end(async |meter| {
            harvest::breadth_first::search_all(&level, usize::MAX, meter).await
        });
        everything.expect("it has no limit").footprint
    });
    let best_first = |level: &HarvestLevel| {
        let findings = harvest::Findings::default();
        run_to_end(async |meter| {
            harvest::search_best_first(level, level.start, harvest::Effort::Full, &findings, meter)
                .await
        })
    };
    row("Best first, to the proof", &|| best_first(&level));
    let hall = read_level(HALL).expect("the hall is a level");
    row("Best first, in a hall of six pieces", &|| best_first(&hall));
}

pub(super) const HALL: &str = "harvest\n###########\n#.........#\n>...┛.....#\n#.┓1..┏...#\n#......━..#\n#.┗..┓....#\n#.......@.#\n###########";
