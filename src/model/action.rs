//! What the player can ask for, whichever key, button or click asks it.

use crate::base::grid::{Direction, Size};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    // These go to the screen, or to the dialog on top of it.
    Move(Direction),
    /// An arrow with Shift: it runs in a maze, digs in a puzzle and paints a line in the editor.
    Run(Direction),
    /// The screen's main move, on Space: it lays a piece, deals new digits or presses a button.
    Primary,
    /// Goes on after a result, or presses the button that has the focus.
    Confirm,
    /// Closes what is open, or else quits.
    Back,
    Hint,
    Undo,
    Redo,
    /// Undoes all that one click, run or drag did. The button does this; the key takes one move.
    UndoStride,
    RedoStride,
    Restart,
    /// Plays the round that a debrief is about again, from its start.
    PlayAgain,
    Debrief,
    /// Brings back the result card that was put away.
    ShowResult,
    /// Replays the player's own best route through a deal that has been finished.
    MyRoute,
    BestRoute,
    /// Answers yes to the question whether a round in progress may go.
    DropRound,
    /// Undoes until the level can be won.
    Rescue,
    Lift,
    Fence,
    Lock,
    /// Puts a puzzle's checkpoint at this position, or takes it away if it is here already.
    SetCheckpoint,
    ToCheckpoint,
    NextPiece,
    PreviousPiece,
    Pick(Piece),
    Skill(Skill),
    FillRest,
    ZoomIn,
    ZoomOut,
    /// Shows the whole maze, or goes back to the usual view.
    ShowAll,
    /// Opens a page that has a tab. Giving the tab the focus does this too.
    ShowPage(usize),
    /// Opens a page that has no tab.
    GoToPage(usize),
    /// Brings the smiley to a field of the valley, given by its index in the order of play.
    Visit(usize),
    /// Switches My levels between editing its levels and ordering them.
    Arrange,
    PreviousPage,
    NextPage,
    /// It is time for the next step of a replay.
    Beat,
    /// Starts or pauses a replay.
    Play,
    /// Chooses one of the ways to read an ambiguous file.
    Reading(usize),
    /// Waits for the new letter of a command.
    Rebind(usize),
    /// Takes one of the editor's brushes, or turns it if it is the current one.
    Brush(usize),
    NextBrush,
    PreviousBrush,
    /// Moves a draft's lower or right border.
    Resize(Direction),
    /// Takes up a tool that changes a draft at whichever side the next arrows name.
    Reshape(Reshape),
    Turn,
    Mirror,
    Rename,

    // These go to the app itself.
    /// Tells where the player is, and what each arrow would do.
    Where,
    /// Lists what is left on the board.
    ListLeft,
    /// Takes up or puts down a cursor that reads the board.
    ReadBoard,
    Title,
    Help,
    Records,
    /// Opens the records at the calendar of dailies.
    Streak,
    /// Opens the list of what is rarely needed on the title screen.
    More,
    Quit,
    /// Opens a game's daily for today.
    Today(Game),
    Settings,
    Change(Setting),
    Volume(u8),
    /// Opens the dialog in which keys are chosen.
    Keys,
    UseScheme(Scheme),
    Bind(usize, char),
    Mute,
    Copy,
    /// Hands what [`Self::Copy`] would copy to the share sheet.
    Share,
    /// Copies a draft's code, though the level cannot be finished.
    CopyAnyway,
    /// Copies the code with the player's own route.
    CopySolution,
    WatchSolution,
    /// Adds a level that somebody has sent to My levels.
    Keep,
    /// Opens the list of the pack that was opened last.
    ShowPack,
    /// Plays a level of the open pack, given by its place there.
    PlayInPack(usize),
    Paste,
    Open,
    Export,
    /// Copies the text of the file that a browser was last asked to download.
    CopyDownload,
    SaveLevelFile,
    /// Goes from a level to the editor, or from the editor to a playtest of its draft.
    Edit,
    /// Opens the list of the player's own levels. The actions below name a level by its index there.
    MyLevels,
    NewLevel(Game),
    PlayOwn(usize),
    EditOwn(usize),
    DeleteOwn(usize),
    /// Moves a level from the first index to the second.
    MoveOwn(usize, usize),
    RestoreOwn,
    ExportPack,
    AskToErase,
    Erase,
    /// Opens the list of deals of the mode that is being played.
    ChooseDeal,
    /// Goes back to what was last played of a game.
    Enter(Game),
    /// Opens a mode's list of deals, or its round if it has no list.
    Choose(Game, Mode),
    Resume(Game, Mode),
    Start(Game, Deal),
    StartRandom(Game, Size),
    /// Goes on with one of several runs of Classic.
    ChooseRun(Game, Seed),
    Ending(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Volume,
    FullScreen,
    ReducedMotion,
    HighContrast,
    WarnStuck,
    RepeatDelay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reshape {
    Grow,
    Shrink,
    Slide,
}

/// A set of letters that move the player, beside the arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    Arrows,
    Wasd,
    Hjkl,
}

impl Action {
    pub(crate) fn is_rewind(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::UndoStride | Self::RedoStride | Self::Restart
        )
    }
}
