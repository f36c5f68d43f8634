//! The actions that the player can bind to a letter, and the default letter of each.

use super::action::{Action, Reshape, Setting};
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::rules::canal::classic::Skill;

// Each screen is one bit of a set. Two commands may share a letter if they share no screen.
const TITLE: u8 = 1;
const MAZE: u8 = 2;
const CANAL: u8 = 4;
const PUZZLE: u8 = 8;
const HARVEST: u8 = 16;
const EDITOR: u8 = 32;
const WITH_UNDO: u8 = MAZE | PUZZLE | HARVEST;
const EVERY_SCREEN: u8 = u8::MAX;

pub(crate) struct Command {
    /// The command's name in the save, which must not change.
    pub(crate) tag: &'static str,
    pub(crate) action: Action,
    pub(crate) label: Text,
    /// The default letter. A command with none has a fixed key, such as an arrow or Enter.
    pub(super) letter: Option<char>,
    /// The screens on which the command applies.
    screens: u8,
}

impl Command {
    pub(super) fn shares_a_screen_with(&self, other: &Self) -> bool {
        self.screens & other.screens != 0
    }
}

const fn command(
    tag: &'static str,
    action: Action,
    label: Text,
    letter: Option<char>,
    screens: u8,
) -> Command {
    Command { tag, action, label, letter, screens }
}

pub(crate) const COMMANDS: &[Command] = &[
    command("up", Action::Move(Direction::Up), Text::Up, None, EVERY_SCREEN),
    command("left", Action::Move(Direction::Left), Text::Left, None, EVERY_SCREEN),
    command("down", Action::Move(Direction::Down), Text::Down, None, EVERY_SCREEN),
    command("right", Action::Move(Direction::Right), Text::Right, None, EVERY_SCREEN),
    command("lay", Action::Primary, Text::KeyLay, None, EVERY_SCREEN),
    command("next", Action::Confirm, Text::Next, None, EVERY_SCREEN),
    command("hint", Action::Hint, Text::Hint, Some('?'), !TITLE),
    command("undo", Action::Undo, Text::Undo, Some('z'), WITH_UNDO | EDITOR),
    command("redo", Action::Redo, Text::Redo, Some('y'), WITH_UNDO | EDITOR),
    command("restart", Action::Restart, Text::Restart, Some('r'), WITH_UNDO),
    command("debrief", Action::Debrief, Text::Debrief, Some('d'), MAZE | HARVEST),
    command("my_route", Action::MyRoute, Text::MyRoute, Some('q'), MAZE | HARVEST),
    command("best_route", Action::BestRoute, Text::Watch, Some('g'), MAZE | HARVEST),
    command("choose", Action::ChooseDeal, Text::Choose, Some('p'), WITH_UNDO),
    command("send_route", Action::CopySolution, Text::SendRoute, Some('c'), MAZE | HARVEST),
    command("keep", Action::Keep, Text::KeepLevel, Some('k'), MAZE | HARVEST),
    command("zoom_in", Action::ZoomIn, Text::ZoomIn, Some('+'), MAZE | EDITOR),
    command("zoom_out", Action::ZoomOut, Text::ZoomOut, Some('-'), MAZE | EDITOR),
    command("show_all", Action::ShowAll, Text::ShowAll, Some('v'), MAZE | EDITOR),
    command("rescue", Action::Rescue, Text::Rescue, Some('b'), HARVEST),
    command("warn", Action::Change(Setting::WarnStuck), Text::KeyWarn, Some('x'), HARVEST),
    command("lift", Action::Lift, Text::KeyLift, None, PUZZLE | EDITOR),
    command("fence", Action::Fence, Text::Fence, Some('x'), PUZZLE),
    command("lock", Action::Lock, Text::Lock, Some('c'), PUZZLE),
    command("next_piece", Action::NextPiece, Text::LaterPiece, Some('s'), PUZZLE),
    command("previous_piece", Action::PreviousPiece, Text::EarlierPiece, Some('n'), PUZZLE),
    command("turn_right", Action::Skill(Skill::Clockwise), Text::TurnRight, Some('s'), CANAL),
    command("turn_left", Action::Skill(Skill::Anticlockwise), Text::TurnLeft, Some('n'), CANAL),
    command("discard", Action::Skill(Skill::Discard), Text::Discard, Some('t'), CANAL),
    command("new_round", Action::Skill(Skill::Restart), Text::NewRound, Some('r'), CANAL),
    command("fill", Action::FillRest, Text::FillRest, Some('f'), CANAL),
    command("set_flag", Action::SetCheckpoint, Text::SetFlag, Some('f'), PUZZLE),
    command("to_flag", Action::ToCheckpoint, Text::ToFlag, Some('b'), PUZZLE),
    command("edit", Action::Edit, Text::Edit, Some('e'), TITLE | MAZE | HARVEST | EDITOR),
    command("next_brush", Action::NextBrush, Text::NextBrush, Some('n'), EDITOR),
    command("previous_brush", Action::PreviousBrush, Text::PreviousBrush, Some('b'), EDITOR),
    command("shorter", Action::Resize(Direction::Up), Text::Shorter, Some('['), EDITOR),
    command("taller", Action::Resize(Direction::Down), Text::Taller, Some(']'), EDITOR),
    command("narrower", Action::Resize(Direction::Left), Text::Narrower, Some(','), EDITOR),
    command("wider", Action::Resize(Direction::Right), Text::Wider, Some('.'), EDITOR),
    command("grow", Action::Reshape(Reshape::Grow), Text::Grow, Some('g'), EDITOR),
    command("shrink", Action::Reshape(Reshape::Shrink), Text::Shrink, Some('x'), EDITOR),
    command("slide", Action::Reshape(Reshape::Slide), Text::Slide, Some('c'), EDITOR),
    command("turn", Action::Turn, Text::Turn, Some('t'), EDITOR),
    command("mirror", Action::Mirror, Text::Mirror, Some('f'), EDITOR),
    command("name", Action::Rename, Text::Name, Some('r'), EDITOR),
    command("where", Action::Where, Text::WhereAmI, Some('4'), !TITLE),
    command("list", Action::ListLeft, Text::WhatIsLeft, Some('5'), !TITLE),
    command("read", Action::ReadBoard, Text::ReadTheBoard, Some('6'), !TITLE),
    command("menu", Action::Title, Text::Menu, None, EVERY_SCREEN),
    command("help", Action::Help, Text::Help, Some('h'), EVERY_SCREEN),
    command("settings", Action::Settings, Text::Settings, Some('o'), EVERY_SCREEN),
    command("language", Action::Change(Setting::Language), Text::Language, Some('l'), EVERY_SCREEN),
    command("mute", Action::Mute, Text::KeyMute, Some('m'), EVERY_SCREEN),
    command(
        "full_screen",
        Action::Change(Setting::FullScreen),
        Text::FullScreen,
        None,
        EVERY_SCREEN,
    ),
    command("copy", Action::Copy, Text::Copy, None, EVERY_SCREEN),
    command("paste", Action::Paste, Text::Paste, None, EVERY_SCREEN),
    command("quit", Action::Back, Text::Quit, None, EVERY_SCREEN),
    command("open", Action::Open, Text::Open, None, TITLE),
    command("records", Action::Records, Text::Records, Some('r'), TITLE),
    command("maze", Action::Enter(Game::Maze), Text::Maze, Some('1'), TITLE),
    command("canal", Action::Enter(Game::Canal), Text::Canal, Some('2'), TITLE),
    command("harvest", Action::Enter(Game::Harvest), Text::Harvest, Some('3'), TITLE),
];
