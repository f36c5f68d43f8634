//! The `solve` and `check` commands for a level of Harvest.

use super::args::Args;
use super::verdict::Verdict;
use crate::base::grid::{Cell, Direction};
use crate::base::job::run_to_end;
use crate::base::text::steps_in_english;
use crate::content::draft::verdict::best_known;
use crate::content::harvest_file::{map, written};
use crate::content::read::{Cause, Source};
use crate::host::failure::Failure;
use crate::host::files;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::solve::{self, Outlook};
use crate::rules::maze::route_text;
use crate::rules::maze::solve::Solution;
use crate::screens::harvest::board::route_picture;
use crate::ui::palette::palette;
use serde_json::json;

/// Returns `None` if the solver has found no route within its limits.
fn best_route(field: &HarvestLevel, source: &Source) -> Result<Option<Solution>, Failure> {
    let findings = run_to_end(async |meter| solve::solve(field, meter).await);
    match findings.outlook(&field.start) {
        Outlook::Winnable(_) => Ok(Some(best_known(field, &findings))),
        Outlook::Lost => Err(files::refusal(source.name.as_deref(), Cause::Unsolvable.into())),
        Outlook::Unknown => Ok(None),
    }
}

pub(super) fn solve(field: &HarvestLevel, source: &Source, args: &Args) -> Result<(), Failure> {
    let solution = best_route(field, source)?;
    let is_proven = solution.as_ref().is_some_and(Solution::is_proven);
    let best = solution.map(|solution| solution.route);
    if let (Some(path), Some(route)) = (&args.png, &best) {
        files::write_png(path, &route_picture(field, route), &palette(false))?;
    }
    if args.has("json") {
        let targets: Vec<Cell> = field.digits.iter().map(|digit| digit.cell).collect();
        let answer = json!({
            "map": map(field), "start": field.start.player(), "targets": targets,
            "steps": best.as_ref().map(Vec::len), "route": best.as_deref().map(route_text), "optimal": is_proven,
        });
        files::print(&answer.to_string())?;
    } else if let Some(route) = &best {
        files::print(&format!(
            "{}, {}\n{}\n{}",
            steps_in_english(route.len()),
            if is_proven { "the proven fewest" } else { "the best known" },
            written(field, &field.start).join("\n"),
            route_text(route)
        ))?;
    }
    if best.is_none() {
        return Err(Failure::Other(
            "the level is too large: no route was found, and none ruled out".into(),
        ));
    }
    Ok(())
}

pub(super) fn verdict(
    field: &HarvestLevel,
    route: &[Direction],
    source: &Source,
) -> Result<Verdict, Failure> {
    let best = best_route(field, source)?;
    let mut at = field.start;
    let mut blocked_move = None;
    for (index, &direction) in route.iter().enumerate() {
        let Ok(step) = field.try_step(&at, direction) else {
            blocked_move = Some(index);
            break;
        };
        at = step.after;
    }
    let missed = field.digits_left(&at).map(|(_, digit)| digit.cell).collect();
    let steps = blocked_move.unwrap_or(route.len()) as u32;
    Ok(Verdict {
        blocked_move,
        is_finished: field.is_finished(&at),
        player: at.player(),
        steps,
        missed,
        par: best.as_ref().map(Solution::steps),
        is_proven: best.as_ref().is_some_and(Solution::is_proven),
        reading: None,
    })
}
