//! `solve` and `check` on a level of Harvest.

use super::args::Args;
use super::marks::Marks;
use crate::base::grid::{Cell, Direction};
use crate::base::job::run_to_end;
use crate::content::read::Cause;
use crate::content::read::harvest::{in_file, map, written};
use crate::content::source::Source;
use crate::host::failure::Failure;
use crate::host::files;
use crate::rules::harvest::field::Field;
use crate::rules::harvest::solve::{Outlook, search};
use crate::rules::maze::route_text;
use crate::screens::harvest::board::route_picture;
use crate::ui::palette::palette;
use serde_json::json;

/// `None` if the file is no level of Harvest.
pub(super) fn level_in(source: &Source) -> Result<Option<Field>, Failure> {
    in_file(&source.bytes)
        .transpose()
        .map_err(|error| files::refusal(source.name.as_deref(), error))
}

/// `None` if the level is too large to prove.
fn best_route(field: &Field, source: &Source) -> Result<Option<Vec<Direction>>, Failure> {
    let chart = run_to_end(async |meter| search(field, field.start, meter).await);
    match chart.outlook(&field.start) {
        Outlook::Winnable(_) => Ok(Some(chart.route(field, field.start))),
        Outlook::Lost => Err(files::refusal(source.name.as_deref(), Cause::Unsolvable.into())),
        Outlook::Unknown => Ok(None),
    }
}

pub(super) fn solve(field: &Field, source: &Source, args: &Args) -> Result<(), Failure> {
    let best = best_route(field, source)?;
    if let (Some(path), Some(route)) = (&args.png, &best) {
        files::write_png(path, &route_picture(field, route), &palette(false))?;
    }
    if args.has("json") {
        let targets: Vec<Cell> = field.digits.iter().map(|digit| digit.cell).collect();
        let answer = json!({
            "map": map(field), "start": field.start.player(), "targets": targets,
            "steps": best.as_ref().map(Vec::len), "route": best.as_deref().map(route_text), "optimal": best.is_some(),
        });
        files::print(&answer.to_string())?;
    } else if let Some(route) = &best {
        files::print(&format!(
            "{} steps, the proven fewest\n{}\n{}",
            route.len(),
            written(field, &field.start).join("\n"),
            route_text(route)
        ))?;
    }
    best.map(drop)
        .ok_or_else(|| Failure::Other("the level is too large to prove within 256 MiB".into()))
}

pub(super) fn marks(field: &Field, route: &[Direction], source: &Source) -> Result<Marks, Failure> {
    let (par, mut at) = (best_route(field, source)?.map(|best| best.len() as u32), field.start);
    let wrong =
        route.iter().position(|&way| field.try_step(&at, way).map(|step| at = step.after).is_err());
    let missed = field.digits_left(&at).map(|(_, digit)| digit.cell).collect();
    let steps = wrong.unwrap_or(route.len()) as u32;
    Ok(Marks {
        wrong,
        is_finished: field.is_finished(&at),
        player: at.player(),
        steps,
        missed,
        par,
        is_proven: par.is_some(),
        reading: None,
    })
}
