//! From a table of signs to what each cell is, and where that knowledge came from.

use super::account::{Origin, Reading};
use super::numbers::{self, Evidence};
use super::row::{MINUS_ONE, is_wall_symbol};
use super::said::Spot;
use super::symbols::{Convention, Counts, Key, convention};
use super::table::{Legend, Table};
use super::{Cause, Meaning, Meanings, Place, ReadError, Said, WALL, check};
use crate::base::text::Text;

/// One way to take a table.
struct Candidate {
    key: Key,
    meanings: Meanings,
    /// See [`super::ends::Ends::mark`].
    rank: Result<usize, ReadError>,
}

pub(super) fn read(table: &Table, said: &Said) -> Result<Reading, ReadError> {
    let (counts, mut said) = (Counts::of(table), said.clone());
    // `--wall 0` and `--wall 1` speak of number grids, and a drawing's walls are no signs.
    let has_drawn_walls =
        counts.signs().any(is_wall_symbol) && counts.sum("01") < counts.sum("#%X*█■");
    if matches!(table.legend, Legend::Blocks(_))
        || has_drawn_walls && matches!(said.wall[..], ['0' | '1'])
    {
        said.wall.clear();
    }
    let mut named = said
        .from
        .iter()
        .chain(&said.to)
        .filter_map(|spot| if let Spot::Sign(sign) = spot { Some(*sign) } else { None });
    if let Some(sign) = named.find(|&sign| !counts.signs().any(|own| own == sign)) {
        return Err(Cause::NoSuchSign(sign).into());
    }
    let (chosen, inferred) = match convention(table, &counts, &said)? {
        Convention::Signs(key, wall) => (
            candidate(key, table, &said)?,
            wall.map(|sign| Origin::Inferred(sign, Text::WallBySigns)),
        ),
        Convention::Numbers(bits) => of_numbers(bits, table, &said)?,
    };
    chosen.rank?;
    let signs = |test: &dyn Fn(Meaning) -> bool| -> Vec<char> {
        counts
            .signs()
            .filter(|&sign| said.overrule(sign, (chosen.key)(sign)).is_some_and(test))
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
    let start = origin(0, said.from.map(|_| "--from"), Text::FromFirstCell);
    let targets = origin(1, said.to.first().map(|_| "--to"), Text::TargetsDealt);
    Ok(Reading { maze: check::maze(&chosen.meanings, table)?, wall, start, targets })
}

fn of_numbers(
    [zero, one]: [char; 2],
    table: &Table,
    said: &Said,
) -> Result<(Candidate, Option<Origin>), ReadError> {
    numbers::check_shape(table, said)?;
    let with_wall =
        |index: usize| candidate(numbers::key([zero, one][index], [one, zero][index]), table, said);
    if !said.wall.is_empty() {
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

fn candidate(key: Key, table: &Table, said: &Said) -> Result<Candidate, ReadError> {
    let mut meanings = table.meanings(|sign| said.overrule(sign, key(sign)))?;
    let mut rank = Ok(0);
    let spots = said
        .from
        .iter()
        .map(|spot| (spot, Meaning::Start))
        .chain(said.to.iter().map(|spot| (spot, Meaning::Target(None))));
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
            .mark(&mut meanings, table.is_drawing, said)
            .ok_or(Cause::EndsNotOpen.at(Place { line: ends.line, column: 1 }));
    }
    Ok(Candidate { key, meanings, rank })
}
