//! From a table of signs to what each cell is, and where that knowledge came from.

use super::account::{Origin, Reading};
use super::numbers::{self, Evidence};
use super::options::Spot;
use super::row::{MINUS_ONE, is_wall_symbol};
use super::symbols::{Convention, Counts, Key, convention};
use super::table::{Legend, Table};
use super::{Cause, Meaning, Meanings, Place, ReadError, ReadOptions, WALL, check};
use crate::base::text::Text;

/// One way to take a table.
struct Candidate {
    key: Key,
    meanings: Meanings,
    /// See [`super::ends::Ends::mark`].
    rank: Result<usize, ReadError>,
}

pub(super) fn read(table: &Table, options: &ReadOptions) -> Result<Reading, ReadError> {
    let (counts, mut options) = (Counts::of(table), options.clone());
    // `--wall 0` and `--wall 1` speak of number grids, and a drawing's walls are no signs.
    let has_drawn_walls =
        counts.signs().any(is_wall_symbol) && counts.sum("01") < counts.sum("#%X*█■");
    if matches!(table.legend, Legend::Blocks(_))
        || has_drawn_walls && matches!(options.wall[..], ['0' | '1'])
    {
        options.wall.clear();
    }
    let mut named = options
        .from
        .iter()
        .chain(&options.to)
        .filter_map(|spot| if let Spot::Sign(sign) = spot { Some(*sign) } else { None });
    if let Some(sign) = named.find(|&sign| !counts.signs().any(|own| own == sign)) {
        return Err(Cause::NoSuchSign(sign).into());
    }
    let (chosen, inferred) = match convention(table, &counts, &options)? {
        Convention::Signs(key, wall) => (
            candidate(key, table, &options)?,
            wall.map(|sign| Origin::Inferred(sign, Text::WallBySigns)),
        ),
        Convention::Numbers(bits) => of_numbers(bits, table, &options)?,
    };
    chosen.rank?;
    let signs = |test: &dyn Fn(Meaning) -> bool| -> Vec<char> {
        counts
            .signs()
            .filter(|&sign| options.overrule(sign, (chosen.key)(sign)).is_some_and(test))
            .collect()
    };
    let origin = |role: usize, flag: Option<&'static str>, otherwise: Text| match (
        flag,
        signs(&|meaning| meaning.role() == Some(role)),
        table.ends,
    ) {
        (Some(flag), ..) => Origin::Flag(flag),
        (_, signs, _) if !signs.is_empty() => Origin::Signs(signs),
        (.., Some(ends))
            if chosen.meanings.values().iter().any(|meaning| meaning.role() == Some(role)) =>
        {
            Origin::Line(ends.line)
        }
        _ => Origin::Usual(otherwise),
    };
    let wall = match table.legend {
        Legend::Blocks(text) => Origin::Kind(text),
        _ => inferred.unwrap_or_else(|| Origin::Signs(signs(&|meaning| meaning == WALL))),
    };
    let start = origin(0, options.from.map(|_| "--from"), Text::FromFirstCell);
    let targets = origin(1, options.to.first().map(|_| "--to"), Text::TargetsDealt);
    Ok(Reading { maze: check::maze(&chosen.meanings, table)?, wall, start, targets })
}

fn of_numbers(
    [zero, one]: [char; 2],
    table: &Table,
    options: &ReadOptions,
) -> Result<(Candidate, Option<Origin>), ReadError> {
    numbers::check_shape(table, options)?;
    let with_wall = |index: usize| {
        candidate(numbers::key([zero, one][index], [one, zero][index]), table, options)
    };
    if !options.wall.is_empty() {
        return Ok((with_wall(0)?, None));
    }
    if one == MINUS_ONE {
        return Ok((with_wall(0)?, Some(Origin::Inferred(zero, Text::WallBySigns))));
    }
    let [first, second] = [with_wall(0)?, with_wall(1)?];
    first.rank.or(second.rank)?;
    let evidence =
        [&first, &second].map(|candidate| Evidence::of(&candidate.meanings, candidate.rank.ok()));
    let (index, why) = numbers::likelier(&evidence, table.has_size).ok_or(Cause::WhichWall)?;
    Ok((if index == 0 { first } else { second }, Some(Origin::Inferred([zero, one][index], why))))
}

fn candidate(key: Key, table: &Table, options: &ReadOptions) -> Result<Candidate, ReadError> {
    let mut meanings = table.meanings(|sign| options.overrule(sign, key(sign)))?;
    let mut rank = Ok(0);
    let spots = options
        .from
        .iter()
        .map(|spot| (spot, Meaning::Start))
        .chain(options.to.iter().map(|spot| (spot, Meaning::Target(None))));
    for (spot, meaning) in spots {
        match *spot {
            Spot::Cell(cell)
                if meanings.get(cell).is_some_and(|own| own != WALL && own != Meaning::Start) =>
            {
                meanings[cell] = meaning
            }
            Spot::Cell(cell) => rank = Err(Cause::NotOpen(cell).into()),
            Spot::Sign(_) => {}
        }
    }
    if let Some(ends) = table.ends.filter(|_| rank.is_ok()) {
        rank = ends
            .mark(&mut meanings, table.is_drawing, options)
            .ok_or(Cause::EndsNotOpen.at(Place { line: ends.line, column: 1 }));
    }
    Ok(Candidate { key, meanings, rank })
}
