//! Picks the level of a file that `--level` names.

use super::args::Args;
use crate::content::code::CodeContent;
use crate::content::draft::Draft;
use crate::content::pack;
use crate::content::read::{Source, decode};
use crate::host::failure::Failure;
use crate::host::files;

/// The levels of a file. There are none if it is for the reader of mazes.
pub(super) fn levels_in(source: &Source) -> Result<Vec<Draft>, Failure> {
    let text = decode::text(&source.bytes).unwrap_or_default();
    let levels = pack::read(&text)
        .transpose()
        .map_err(|error| files::refusal(source.name.as_deref(), error))?;
    let draft = |content| if let CodeContent::Level(draft) = content { Some(draft) } else { None };
    Ok(levels.into_iter().flatten().filter_map(|level| draft(level.content)).collect())
}

/// The index of the level that `--level` names, among so many.
pub(super) fn chosen_place(count: usize, args: &Args) -> Result<usize, Failure> {
    let cause = match (args.level.map(|number| number as usize), count) {
        (None, 0 | 1) => return Ok(0),
        (Some(number), _) if (1..=count).contains(&number) => return Ok(number - 1),
        (Some(_), 0) => "--level does not go with a maze file".into(),
        (Some(_), _) => format!("--level must be from 1 to {count}"),
        (None, _) => format!("the file has {count} levels; pick one with --level N"),
    };
    Err(Failure::Usage(cause))
}

/// Returns `None` for a file that is for the reader of mazes.
pub(super) fn chosen_level(source: &Source, args: &Args) -> Result<Option<Draft>, Failure> {
    let levels = levels_in(source)?;
    let place = chosen_place(levels.len(), args)?;
    let Some(draft) = levels.into_iter().nth(place) else { return Ok(None) };
    draft.board().check().map_err(|cause| files::refusal(source.name.as_deref(), cause.into()))?;
    Ok(Some(draft))
}
