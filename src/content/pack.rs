//! Finds the levels in a file as people send it: one or many, with titles, authors, comments and
//! Markdown fences round them. `docs/making-levels.md` describes the format.

use super::code::{CodeContent, Parcel};
use super::credit::Credit;
use super::deal::Game;
use super::draft::Draft;
use super::harvest_file::{self, is_level_symbol};
use super::read::decode::{half_width_text, to_half_width};
use super::read::{Cause, MAX_LEVELS, Place, ReadError};

/// What a line of the file is.
enum Line {
    /// `harvest` or `maze`, which begins a level.
    Keyword(Game),
    Row,
    /// `Title:` or `Author:`.
    Field(Credit),
    /// Other words. Above a level, they are its title.
    Prose(Credit),
    /// A blank line or a fence.
    Break,
    Comment,
}

fn classify(line: &str) -> Line {
    let line = line.trim();
    if line.is_empty() || line.starts_with("```") {
        return Line::Break;
    }
    if line.starts_with([';', '；']) {
        return Line::Comment;
    }
    let (key, value) = line.split_once([':', '：']).unwrap_or((line, ""));
    match (half_width_text(key).trim().to_lowercase().as_str(), value) {
        ("harvest", "") => return Line::Keyword(Game::Harvest),
        ("maze", "") => return Line::Keyword(Game::Maze),
        ("title" | "标题", _) => return Line::Field(Credit::new(value, "")),
        ("author" | "作者", _) => return Line::Field(Credit::new("", value)),
        _ => {}
    }
    // A row with a typing mistake in it is still a row, so that the mistake is reported.
    let is_known =
        |symbol: char| is_level_symbol(symbol) || Draft::alphabet(Game::Maze).contains(symbol);
    let symbols = line.chars().filter(|symbol| !symbol.is_whitespace()).map(to_half_width);
    let (known, unknown): (Vec<char>, Vec<char>) = symbols.partition(|&symbol| is_known(symbol));
    let is_heading = line.trim_start_matches('#').starts_with(' ') && !unknown.is_empty();
    if known.len() >= unknown.len() && !is_heading {
        return Line::Row;
    }
    Line::Prose(Credit::new(line.trim_start_matches('#').trim_matches(['*', ' ']), ""))
}

/// `Title:` and `Author:` lines count before any other words.
fn credit_in(lines: &[Line], takes_prose: bool) -> Credit {
    let mut fields = Credit::default();
    let mut prose = Credit::default();
    for line in lines {
        match line {
            Line::Field(field) => fields = fields.or(field.clone()),
            Line::Prose(title) if takes_prose => prose = title.clone(),
            _ => {}
        }
    }
    fields.or(prose)
}

/// The lines between two levels may belong to either. Returns how many are the earlier one's.
fn share_of_the_earlier(gap: &[Line], has_headings: bool) -> usize {
    let first_break = gap.iter().position(|line| matches!(line, Line::Break));
    let first_prose = gap.iter().position(|line| matches!(line, Line::Prose(_)));
    let last_break = gap.iter().rposition(|line| matches!(line, Line::Break));
    let end = if has_headings { first_break.unwrap_or(0) } else { last_break.unwrap_or(gap.len()) };
    end.min(first_prose.unwrap_or(end))
}

/// Reads the levels of a text. Returns `None` if it is for the reader of mazes instead.
pub(crate) fn read(text: &str) -> Option<Result<Vec<Parcel>, ReadError>> {
    let lines: Vec<&str> = text.lines().collect();
    let is_keyword = |line: &&str| line.len() < 40 && matches!(classify(line), Line::Keyword(_));
    if !lines.iter().any(is_keyword) {
        return lacks_its_keyword(text).then(|| Err(Cause::NoKeyword.into()));
    }
    let kinds: Vec<Line> = lines.iter().map(|line| classify(line)).collect();
    let mut keywords = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        if let &Line::Keyword(game) = kind {
            keywords.push((index, game));
        }
    }
    if let [(keyword, Game::Maze)] = keywords[..]
        && !matches!(kinds.get(keyword + 1), Some(Line::Field(_)))
    {
        // The word is only the title of a maze file.
        return None;
    }
    Some(read_levels(&lines, &kinds, &keywords))
}

fn read_levels(
    lines: &[&str],
    kinds: &[Line],
    keywords: &[(usize, Game)],
) -> Result<Vec<Parcel>, ReadError> {
    let at_line = |index: usize| Place { line: index as u32 + 1, column: 1 };
    if let Some(&(index, _)) = keywords.get(MAX_LEVELS) {
        return Err(Cause::TooManyLevels.at(at_line(index)));
    }
    let is_row = |index: &usize| matches!(kinds[*index], Line::Row);
    let preamble = ..keywords[0].0;
    if let Some(second_row) = (0..preamble.end).filter(is_row).nth(1) {
        return Err(Cause::NoKeyword.at(at_line(second_row - 1)));
    }
    let has_headings = credit_in(&kinds[preamble], true) != Credit::default();
    let mut levels = Vec::new();
    let mut top = 0;
    for (number, &(keyword, game)) in keywords.iter().enumerate() {
        let next = keywords.get(number + 1).map(|&(index, _)| index);
        let end = next.unwrap_or(lines.len());
        let first_row = (keyword..end).find(is_row).unwrap_or(end);
        let after_rows = (keyword..end).rfind(is_row).map_or(end, |last| last + 1);
        let bottom = match next {
            Some(next) => after_rows + share_of_the_earlier(&kinds[after_rows..next], has_headings),
            None => end,
        };
        // Words among the rows are read as a row, and so are refused with their place.
        let rows = (first_row..after_rows)
            .filter(|&index| matches!(kinds[index], Line::Row | Line::Prose(_)));
        let rows: Vec<(&str, u32)> = rows.map(|index| (lines[index], index as u32 + 1)).collect();
        let draft = read_rows(game, &rows, keywords.len() == 1).map_err(|error| ReadError {
            place: error.place.or(Some(at_line(keyword + 1))),
            ..error
        })?;
        let credit =
            credit_in(&kinds[top..bottom], false).or(credit_in(&kinds[top..first_row], true));
        levels.push(Parcel { content: CodeContent::Level(draft), credit, route: Vec::new() });
        top = bottom;
    }
    Ok(levels)
}

/// In a pack, a level may still lack its digits, so that one unfinished draft does not spoil the rest.
fn read_rows(game: Game, rows: &[(&str, u32)], is_alone: bool) -> Result<Draft, ReadError> {
    if game == Game::Harvest {
        return harvest_file::read_rows(rows, is_alone).map(|field| Draft::of_field(&field));
    }
    let text: String = rows.iter().flat_map(|&(row, _)| [row.trim(), "\n"]).collect();
    Draft::read(&text).ok_or(Cause::NoMaze.into())
}

/// Whether a text would be a level of Harvest with its first line, and has pieces and water, which
/// no maze has.
fn lacks_its_keyword(text: &str) -> bool {
    let lines = text.lines().zip(1..).take(100);
    let rows: Vec<(&str, u32)> =
        lines.filter(|(line, _)| line.len() < 200 && matches!(classify(line), Line::Row)).collect();
    harvest_file::read_rows(&rows, true).is_ok_and(|field| {
        let has_pieces =
            field.ground.size().cells().any(|cell| field.piece_at(&field.start, cell).is_some());
        has_pieces && text.contains('#') && !field.water(&field.start).0.is_empty()
    })
}

/// The level of a text that has exactly one, under its keyword.
pub(crate) fn read_one(text: &str) -> Option<(Draft, Credit)> {
    let [level] = read(text)?.ok()?.try_into().ok()?;
    let Parcel { content: CodeContent::Level(draft), credit, .. } = level else { return None };
    Some((draft, credit))
}

/// One level as a pack holds it. A pack is any number of these, with blank lines between.
pub(crate) fn write(draft: &Draft, credit: &Credit) -> String {
    let mut text = format!("{}\n", draft.game().tag());
    for (key, value) in [("Title", &credit.name), ("Author", &credit.author)] {
        text.extend(value.iter().map(|value| format!("{key}: {value}\n")));
    }
    text + draft.text().trim_start_matches(harvest_file::FIRST_LINE).trim_start()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROWS: &str = "#v###\n#..┃#\n#1#@#\n";

    /// Each level's name and author. `R` stands for the rows, which each level must have.
    fn credits(text: &str) -> Vec<String> {
        let levels = read(&text.replace('R', ROWS)).unwrap().unwrap();
        let plain = CodeContent::Level(read_one(&format!("harvest\n{ROWS}")).unwrap().0);
        assert!(levels.iter().all(|level| level.content == plain), "{text}");
        let words =
            |Credit { name, author }| [name, author].map(Option::unwrap_or_default).join("/");
        levels.into_iter().map(|level| words(level.credit)).collect()
    }

    #[test]
    fn words_round_a_level_become_its_credit_or_are_passed_over() {
        for (text, expected) in [
            ("The Shed\nharvest\nR", "The Shed/"),
            ("## The Shed\n\n```text\nharvest\nR```\nHave fun!", "The Shed/"),
            ("Look:\nTitle: A: B\nharvest\n; easy\nR\nauthor： 李", "A: B/李"),
            ("harvest\nTitle: Shed\n; a comment\nR", "Shed/"),
        ] {
            assert_eq!(credits(text), [expected], "{text}");
        }
    }

    #[test]
    fn in_a_pack_each_credit_goes_to_its_own_level() {
        for text in [
            "Title: A\nharvest\nRTitle: B\nharvest\nR",
            "harvest\nRTitle: A\nharvest\nRTitle: B",
            "harvest\nR\nTitle: A\n\nharvest\nR\nTitle: B",
            "Title: A\n\nharvest\nR\nTitle: B\n\nharvest\nR",
            "harvest\nRTitle: A\n\nTitle: B\nharvest\nR",
            "A\nharvest\nR\nB\nharvest\nR",
        ] {
            assert_eq!(credits(text), ["A/", "B/"], "{text}");
        }
    }

    #[test]
    fn what_is_written_reads_back_in_both_games() {
        let level = |game, name| Parcel {
            content: CodeContent::Level(Draft::example(game).unwrap()),
            credit: Credit::new(name, "#@1"),
            route: Vec::new(),
        };
        let text = |game, name| write(&Draft::example(game).unwrap(), &Credit::new(name, "#@1"));
        let pack = [text(Game::Maze, "harvest"), text(Game::Harvest, "; 1")].join("\n");
        assert_eq!(
            read(&pack),
            Some(Ok(vec![level(Game::Maze, "harvest"), level(Game::Harvest, "; 1")]))
        );
        assert_eq!(read(&text(Game::Maze, "")), Some(Ok(vec![level(Game::Maze, "")])));
    }

    #[test]
    fn a_faulty_file_is_refused_for_its_own_cause_and_a_maze_is_left_alone() {
        let fault = |text: String| read(&text).unwrap().unwrap_err().cli_message();
        assert!(fault(ROWS.into()).contains("\"harvest\""));
        assert!(fault(format!("{ROWS}\nharvest\n{ROWS}")).contains("\"harvest\""));
        assert!(fault(format!("harvest\n{ROWS}").repeat(1001)).contains("1000"));
        let typo = fault(format!("harvest\n{ROWS}\nharvest\n#@x1#"));
        assert!(typo.contains("line 7") && !typo.contains("--wall"), "{typo}");
        assert_eq!(read("Maze\n#####\n#@v1#\n#####"), None);
    }
}
