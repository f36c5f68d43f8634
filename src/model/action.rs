//! What the player can ask for, whichever key, button or click asks it.

use crate::base::grid::{Direction, Size};
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    // For the screen or dialog in hand.
    Move(Direction),
    Run(Direction),
    /// The screen's main move: lay a piece, new digits, press the button in focus.
    Primary,
    /// Go on after a result, or press the button in focus.
    Confirm,
    /// Close what is open, or else quit.
    Back,
    Hint,
    Undo,
    Redo,
    /// All that one click, run or drag did. These are the buttons; the keys take one move.
    UndoStride,
    RedoStride,
    Restart,
    /// The round of a debrief, from its start.
    PlayAgain,
    Debrief,
    /// Undo until the level can be won.
    Rescue,
    Lift,
    Fence,
    Lock,
    NextPiece,
    PreviousPiece,
    Pick(Piece),
    Skill(Skill),
    FillRest,
    ZoomIn,
    ZoomOut,
    /// The whole maze, or the usual view again.
    ShowAll,
    ShowPage(usize),
    /// The same, for a page that has no tab.
    GoToPage(usize),
    PreviousPage,
    NextPage,
    /// Time has passed for a dialog that plays by itself.
    Beat,
    /// Let it play, or pause it.
    Play,
    /// One of the ways to read a file.
    Reading(usize),
    /// Wait for the new letter of a command.
    Rebind(usize),
    /// The one in hand turns.
    Brush(usize),
    NextBrush,
    PreviousBrush,
    /// Move a draft's lower or right border.
    Resize(Direction),
    Turn,
    Mirror,
    Rename,

    // For the app.
    Title,
    Help,
    Records,
    Settings,
    Change(Setting),
    Volume(u8),
    /// The dialog in which keys are chosen.
    Keys,
    UseScheme(Scheme),
    Bind(usize, char),
    Mute,
    Copy,
    Paste,
    Open,
    Export,
    SaveLevelFile,
    /// From a level to the editor, and from the editor to its level.
    Edit,
    /// The shelf of the player's own levels. Each is named by its place there.
    MyLevels,
    NewLevel(Game),
    PlayOwn(usize),
    EditOwn(usize),
    DeleteOwn(usize),
    RestoreOwn,
    AskToErase,
    Erase,
    /// Another deal of the mode in hand.
    ChooseDeal,
    /// Whatever was last played of a game.
    Enter(Game),
    /// A mode's list of deals, or its round if it has no list.
    Choose(Game, Mode),
    Resume(Game, Mode),
    Start(Game, Deal),
    StartRandom(Game, Size),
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

/// Letters that move, beside the arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    Arrows,
    Wasd,
    Hjkl,
}

/// An action that keys can ask of a screen, and what the help calls it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Control {
    pub(crate) action: Action,
    pub(crate) label: Text,
}

impl Action {
    pub(crate) fn is_rewind(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::UndoStride | Self::RedoStride | Self::Restart
        )
    }

    pub(crate) const fn with_label(self, label: Text) -> Control {
        Control { action: self, label }
    }
}

/// A control for each direction.
pub(crate) fn arrows(action: fn(Direction) -> Action, label: Text) -> Vec<Control> {
    Direction::ALL.map(|direction| action(direction).with_label(label)).into()
}

/// What moves the focus among buttons, and presses the one that has it.
pub(crate) fn menu_controls() -> Vec<Control> {
    let mut controls = arrows(Action::Move, Text::KeyMove);
    controls.extend(arrows(Action::Run, Text::KeyMove));
    controls.extend([
        Action::Confirm.with_label(Text::KeyPress),
        Action::Primary.with_label(Text::KeyPress),
    ]);
    controls
}

/// What works everywhere but on the bare title screen.
pub(crate) const BEYOND_TITLE: [Control; 2] =
    [Action::Title.with_label(Text::Menu), Action::Copy.with_label(Text::Copy)];

pub(crate) const ANYWHERE: [Control; 7] = [
    Action::Paste.with_label(Text::KeyPaste),
    Action::Help.with_label(Text::Help),
    Action::Change(Setting::Language).with_label(Text::Language),
    Action::Mute.with_label(Text::KeyMute),
    Action::Settings.with_label(Text::Settings),
    Action::Change(Setting::FullScreen).with_label(Text::FullScreen),
    Action::Back.with_label(Text::Quit),
];
