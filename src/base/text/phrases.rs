//! The texts themselves. `build.rs` cuts the font to the symbols that stand in this file.

use super::Lang;

macro_rules! texts {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Text { $($name),* }

        impl Text {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn template(self, lang: Lang) -> &'static str {
                match lang {
                    Lang::En => [$($en),*][self as usize],
                    Lang::Zh => [$($zh),*][self as usize],
                }
            }
        }
    };
}

texts! {
    // The front door.
    Title: "Maze & Canal", "迷宫与水渠";
    Maze: "Number Maze", "数字迷宫";
    Canal: "Canal", "水渠";
    MazeBlurb: "Take every digit in the fewest steps", "用最少步数吃光数字";
    CanalBlurb: "Lay pieces until every cell has water", "铺渠，让每格都有水";
    Harvest: "Harvest", "丰收";
    HarvestBlurb: "Move the canals, water the digits, take them", "搬水渠，浇熟再收获";
    StartHere: "New? Start here", "新手从这里开始";
    Classic: "Classic", "经典";
    Levels: "Levels", "关卡";
    Daily: "Daily", "每日";
    Expert: "Expert", "高手";
    Random: "Random", "随机";
    Records: "Records", "记录";
    Settings: "Settings", "设置";
    Help: "Help", "帮助";
    LanguageName: "English", "中文";
    Open: "Open", "打开";
    Paste: "Paste", "粘贴";
    Quit: "Quit", "退出";
    Close: "Close", "关闭";
    Farewell: "Come back and play again!", "大爷再来玩！";

    // Choosing a deal.
    PickerTitle: "{}: {}", "{}：{}";
    LevelsTip: "Three unsolved levels are always open.", "总有三个未完成的关卡是开放的。";
    DailyTip: "One a day, the same for everyone.", "每天一题，人人相同。";
    ExpertTip: "A harder one for each day.", "每天一道更难的题。";
    Month: "{1} {0}", "{0}年{1}月";
    Months: "January February March April May June July August September October November December", "1 2 3 4 5 6 7 8 9 10 11 12";
    Weekdays: "Mon Tue Wed Thu Fri Sat Sun", "一 二 三 四 五 六 日";
    Small: "Small", "小";
    Medium: "Medium", "中";
    Large: "Large", "大";
    Easy: "Easy", "简单";
    Middling: "Medium", "中等";
    Hard: "Hard", "困难";
    Continue: "Continue", "继续上一局";

    // Chapters, and the end of the last.
    DeadEnds: "Dead Ends", "死胡同";
    Rings: "Rings", "环路";
    Homeward: "Homeward", "回家";
    Doors: "Doors", "单向门";
    Bridges: "Bridges", "木桥";
    Ice: "Ice", "冰面";
    Mixtures: "All Together", "大杂烩";
    Ditches: "Ditches", "小沟";
    Rocks: "Rocks", "石头";
    Fields: "Fields", "田野";
    WhatIfs: "What If", "假如";
    Estates: "Estates", "庄园";
    Rivers: "Rivers", "江河";
    Seedlings: "Seedlings", "幼苗";
    SpringRain: "Spring Rain", "春雨";
    Sluices: "Sluices", "水闸";
    TheMill: "The Mill", "磨坊";
    HighSummer: "High Summer", "盛夏";
    HarvestHome: "Harvest Home", "秋收";
    Ending: "Ending", "结局";
    TheEnd: "Water has reached the last field", "水流到了最后一块田";
    Thanks: "You have finished the last chapter of {}. Thank you for playing!", "你完成了{}的最后一章。谢谢游玩！";

    // Every game.
    Menu: "Menu", "菜单";
    RoundNumber: "Round {}", "第{}局";
    LevelNumber: "Level {}", "第{}关";
    DailyOf: "Daily {}", "每日 {}";
    ExpertOf: "Expert {}", "高手 {}";
    RandomOf: "Random {}x{}", "随机 {}x{}";
    OwnMaze: "Your maze", "自带迷宫";
    OwnLevel: "Your level", "自带关卡";
    Hint: "Hint", "提示";
    Undo: "Undo", "撤销";
    Redo: "Redo", "重做";
    Restart: "Restart", "重来";
    Again: "Again", "再试";
    Next: "Next", "继续";
    Choose: "Choose", "选题";
    Copy: "Copy code", "复制代码";
    Perfect: "Perfect!", "完美！";
    Cleared: "Cleared!", "过关！";
    Helped: "with hints", "用过提示";
    Copied: "Copied {}", "已复制 {}";
    NotCopied: "The clipboard could not be written. Try again.", "无法写入剪贴板，请再试一次。";
    NoCode: "This maze is too large for a chat message. Send its file instead.", "这个迷宫太大，一条消息放不下。请改为发送文件。";
    SaveFile: "Save the file", "保存文件";
    BadCode: "That code is mistyped, cut short, or from a newer version.", "代码有误、不完整，或来自更新的版本。";
    OpenTitle: "Open a maze, a level or exported progress", "打开迷宫、关卡或导出的进度";
    NothingChosen: "No file was opened. You can also drop one on this window, or copy its text and paste it.", "没有打开文件。也可以把文件拖到窗口里，或复制其内容后粘贴。";
    NothingToPaste: "Copy a code or a maze first, then paste it here.", "请先复制代码或迷宫，再粘贴到这里。";
    NothingToUndo: "There is nothing to undo.", "没有可以撤销的。";
    NothingToRedo: "There is nothing to redo.", "没有可以重做的。";
    NothingToLift: "There is nothing to lift here.", "这一格没有可拿起的。";
    AtTheStart: "This is the start already.", "已经在开头了。";
    NoRoundToRepeat: "A round can be tried again only just after it has ended.", "只有一局刚结束时才能再试。";
    FinishFirst: "That comes when the round is finished.", "完成本局之后才能用。";
    RoundIsOver: "This round is over.", "本局已经结束。";
    FillOnlyWhenLost: "That is for a lost field, when a new round cannot be paid for.", "只有无法获胜又付不起重新开始时才能用。";
    NoUndoInClassic: "Classic has no undo. Levels and dailies have.", "经典模式不能撤销，关卡和每日题可以。";
    NotInThisMode: "{} is “{}”, which this mode does not have.", "{}是“{}”，这个模式里没有。";
    NoSuchKey: "{} does nothing here. {help} lists the keys.", "{}在这里没有用。按{help}查看按键。";
    WasdIsOff: "To move with W, A, S and D, press {settings} for Settings, then choose Keys.", "想用WASD移动：按{settings}打开设置，再选“按键”。";
    SoundOn: "Sound on", "声音已开启";
    SoundOff: "Sound off", "已静音";

    // Number Maze.
    ClassicQuit: "{}: quit,", "{}键退出游戏，";
    ClassicRestart: " {}: restart", "{}键重新开始游戏";
    Steps: "Steps", "步数";
    Par: "Par", "最优";
    BestKnown: "Best known", "已知最佳";
    AnyOrder: "Walk to every digit with the arrows or a click. Any order will do.", "用方向键或鼠标走到每个数字，顺序不限。";
    AnyOrderGems: "Walk to every gem with the arrows or a click. Any order will do.", "用方向键或鼠标走到每颗宝石，顺序不限。";
    TipDeadEnds: "Take the digits in any order. Dead ends cost double, except the last one.", "数字顺序不限。死胡同要走一个来回，最后一条除外。";
    TipRings: "Any order will do. On a ring: go round, or turn back?", "顺序不限。遇到环路：绕过去，还是掉头？";
    TipHome: "Take the digits in any order, then come back home.", "吃掉所有数字（顺序不限），然后回家。";
    TipDoors: "Any order will do, but a door lets you through only along its arrow.", "顺序不限，但单向门只能顺着箭头通过。";
    TipBridge: "Any order will do, but a plank bridge crumbles behind you.", "顺序不限，但木桥走过一次就会塌。";
    TipIce: "Any order will do. On ice you slide until something stops you, in one step.", "顺序不限。在冰上会一直滑到被挡住，只算一步。";
    TipMixture: "Any order will do. Plan the whole way before the first step.", "顺序不限。先想好整条路，再迈第一步。";
    GoHome: "That was the last digit. Now go home!", "数字都吃完了，回家吧！";
    Stuck: "There is no way to finish from here. {undo} takes a step back, {restart} restarts.", "从这里已无法完成。按{undo}撤销，按{restart}重来。";
    WorkingOutPar: "Par is being worked out. Play on meanwhile.", "正在计算最优步数，可以先玩。";
    WorkingOutHint: "The hint is being worked out.", "正在计算提示。";
    WorkingOutStars: "Cleared! The stars come as soon as par is worked out.", "过关！算出最优步数后就会评星。";
    WorkingOutLoss: "Looking for the step that lost par.", "正在查找错过最优的那一步。";
    NoWayThere: "There is no way to that cell from here.", "从这里走不到那一格。";
    OnlyOverFloor: "That way is not plain floor. Take ice, doors and bridges from the next cell.", "只会自动走平地。冰面、门和桥，请走到旁边再点。";
    OnPar: "Par is still possible.", "仍然可以走出最优。";
    OffPar: "The best from here is {}, which is {} over.", "现在最少要{}步，多了{}步。";
    FoundRoute: "The best found from here is {} in all.", "目前找到的最佳走法共{}步。";
    AskNext: "{} Press {hint} again for the next digit.", "{}再按{hint}看下一个数字。";
    AskRoute: "{} Go to the mark. Press {hint} for the route.", "{}先去标记处。再按{hint}看路线。";
    FollowRoute: "{} Follow the arrows.", "{}跟着箭头走。";
    Summary: "Round {} cleared in {} steps, par {}", "第{}局完成：{}步，最优{}步";
    Wiped: "New digits. {restart} brings back the last ones.", "已换新数字。按{restart}找回上一局。";
    StepsAgainst: "Steps: {}. {}: {}.", "走了{}步，{}{}步。";
    Debrief: "Debrief", "复盘";
    YourRoute: "Your steps: {}", "你：{}步";
    BestRoute: "{}: {}", "{}：{}步";
    KeptPar: "Not one step wasted.", "一步都没有浪费。";
    LostParAt: "Par was lost at step {}, in the red frame.", "从第{}步起无法达到最优，见红框。";
    TooManyToTell: "With so many targets, the step that lost the best route cannot be proven.", "目标太多，无法证明是哪一步错过了最优。";

    // Classic Canal.
    Practice: "Practice", "练习";
    Wet: "Wet", "有水";
    NextPiece: "Next", "下一块";
    Skills: "Skills", "技能";
    TurnRight: "Turn right", "顺时针转";
    TurnLeft: "Turn left", "逆时针转";
    Discard: "Discard", "丢弃";
    NewRound: "New round", "重新开始";
    Coach: "Coach", "教练";
    FillRest: "Fill the rest", "填满认输";
    CanalGoal: "Lay the next piece with Space or a click. Water must reach all 36 cells.", "按空格或点击放下水渠，让36格全部有水。";
    Occupied: "There is a canal here already", "该区域已放置水渠,不可覆盖";
    TooDear: "That costs {} coins.", "金币不足，需要{}枚。";
    WouldCutOff: "Careful: laid here, it cuts the marked cells off from the water for good.", "小心：放在这里，标出的格子就再也进不了水。";
    LostRestart: "Water can no longer reach the marked cells. {new_round} starts a new round.", "标出的格子已无法进水。按{new_round}重新开始。";
    LostFill: "Water can no longer reach the marked cells. {fill} fills the rest and ends it.", "标出的格子已无法进水。按{fill}填满并结束本局。";
    StayedDry: "The marked cells stayed dry.", "标出的格子没有水。";
    AllWet: "Every cell has water.", "每一格都有水了。";
    CoachLay: "Coach: lay it on the mark. {}", "教练：放在标记处。{}";
    CoachPress: "Coach: press {}. {}", "教练：按{}。{}";
    OnlySafeCell: "It is the only safe cell.", "这是唯一安全的格子。";
    BuildsNoWall: "There it blocks nothing new.", "放在那里不会多堵一条路。";
    KeepsAwards: "Both awards stay in reach.", "两项成就都还有希望。";
    KeepsRoom: "It leaves room for what comes next.", "给后面的水渠留出余地。";
    InletLast: "The inlet last: Instant Flow!", "最后放入口：瞬息贯通！";
    FitsNowhere: "As it is, this piece is safe nowhere.", "这一块放在哪里都不安全。";
    WorthTheCoins: "The better fit is worth the coins.", "这几枚金币花得值。";
    Hopeless: "This field cannot be saved.", "这一局已经救不回来了。";
    Won: "Well thought out", "你很有想法";
    Lost: "Hard luck", "请允悲";
    WinPay: "Win", "胜利";
    Luck: "Luck", "人品追加";
    InstantFlow: "Instant Flow", "瞬息贯通";
    NotADrop: "Not a Drop Wasted", "肥水不流外人田";
    InletLastShort: "Inlet last", "最后放入口";
    NoSpillShort: "No spills", "不漏水";
    Missed: "missed", "错过";
    Total: "Total", "合计";
    Loss: "Loss", "失败";
    LossCapped: "You had only {}, and coins stop at 0.", "你只有{}枚金币，扣完为止。";
    TryTheCoach: "In the next round, {hint} asks the coach for a move.", "下一局可以按{hint}请教练指点。";

    // Canal puzzles.
    Tray: "Tray", "托盘";
    InHand: "In hand", "手中";
    Laid: "Laid", "已放";
    PickKeys: "pick", "选择";
    TipMeet: "Lay the tray's pieces with Space or a click. Every opening must meet another.", "按空格或点击放下托盘里的水渠，每个开口都要对上。";
    TipCorners: "Only bends fit corners. Pick with {next_piece} and {previous_piece}; Space lifts a piece again.", "角落只能放弯道。按{next_piece}或{previous_piece}选择，再按空格可以拿起。";
    TipPuzzle: "Every opening must meet another, and every cell must get water.", "每个开口都要对上另一个，每一格都要有水。";
    TipRocks: "Rocks need no water, and no opening may face one.", "石头不用浇水，开口也不能对着它。";
    TipPinned: "Pieces lined with stone stay put. Their openings show where ditches must go.", "石砌的水渠不能移动，它的开口指明了水渠的去向。";
    NotYet: "Not yet: the marked openings meet nothing, or some cells are dry.", "还不对：标出的开口没对上，或者有格子没水。";
    Fixed: "That cell cannot be changed.", "这一格不能改动。";
    WrongPiece: "The marked piece is wrong. Lift it.", "标记处的水渠放错了，请拿起来。";
    OnlyPiece: "Lay this piece on the mark: nothing else in the tray fits its neighbours.", "把这一块放在标记处：托盘里只有它能和四周对上。";
    OnlyPlace: "Lay this piece on the mark: it has no place to spare.", "把这一块放在标记处：它没有多余的位置可去。";
    Follows: "Lay this piece on the mark: what the other cells need leaves no choice.", "把这一块放在标记处：其余格子的需要决定了只能是它。";
    WhatIf: "Lay this piece on the mark: any other leads to a dead end later.", "把这一块放在标记处：换成别的，后面都会走不通。";
    TipDig: "Drag from cell to cell, or hold Shift with an arrow, to dig. Again fills it in.", "从一格拖到另一格，或按Shift加方向键挖渠；再来一次就填上。";
    TipMarks: "Right-click an edge to fence it, or a piece to lock it. The keys are {fence} and {lock}.", "右键点边线围栅栏，点水渠则锁定。按键是{fence}和{lock}。";
    WhichSide: "Which side is surely closed? Press its arrow.", "哪一边肯定不通？请按方向键。";
    NoDitchThere: "No ditch can go there.", "那里不能挖渠。";
    Fenced: "You have fenced that edge.", "这条边已围上栅栏。";
    Locked: "You have locked that piece.", "这一块已锁定。";
    DitchIsThere: "A ditch runs through that edge.", "这条边上已经有渠了。";
    NoPieceToLock: "Only a whole piece can be locked.", "只能锁定完整的水渠。";
    NeedsADitch: "The marked piece lacks a ditch. Dig it, or lift the piece.", "标记处还少一个开口。挖开它，或把这块拿起。";
    OtherPieces: "It all meets, but the tray has too few of the framed pieces.", "都对上了，但框出的水渠比托盘里的多。";
    KeyDig: "Dig", "挖渠";
    Fence: "Fence", "围栅栏";
    Lock: "Lock", "锁定";
    LaidAgainst: "Laid: {}. Par: {}.", "放{}次，最优{}次";

    // Harvest.
    HarvestGoal: "Bring water to each seedling, then take its digit.", "把水引到每棵幼苗，再收下数字。";
    TipWalk: "Water ripens a digit. Walk there with the arrows, or click.", "水能催熟数字。用方向键或鼠标走过去。";
    TipPush: "A step against a closed side pushes.", "朝封闭的一面走，就能推动水渠。";
    TipEnter: "A dry piece can be walked through.", "干的水渠可以走进去。";
    TipCarry: "From inside, a step against a closed side carries it along.", "在水渠里朝封闭的一面走，就能扛着它走。";
    TipWet: "Nobody walks into water: a wet piece is pushed.", "有水的渠进不去，只能推。";
    TipRipe: "What is ripe stays ripe.", "熟了就不会变回去。";
    TipWheel: "A piece that comes onto a wheel turns clockwise.", "水渠移到转盘上，就会顺时针转。";
    MarkWalk: "walk", "走";
    MarkPush: "push", "推";
    MarkCarry: "carry", "扛";
    Winnable: "It can still be won from here. Ask again for more.", "从这里仍然可以过关。再问一次，提示更多。";
    Unwinnable: "It cannot be won from here. {rescue} goes back to where it could.", "从这里已无法过关。按{rescue}退回还能过关的地方。";
    Rescue: "Go back", "退回";
    KeyRescue: "Undo until it can be won", "退回到还能过关";
    InsightGiven: "Ask again for the next move.", "再问一次，看下一步。";
    NextMove: "The next move is marked.", "下一步已标出。";
    TooLargeToProve: "This level is too large to prove, so it has no par and no hints.", "这一关太大，无法证明，因此没有最优步数和提示。";
    NoWalkThere: "There is no way there that moves no piece.", "不动水渠就走不到那里。";
    Harvested: "All is harvested!", "全部收获！";
    StepsAlone: "Steps: {}.", "走了{}步。";
    Watch: "Best route", "最优走法";
    StepOf: "Step {} of {}", "第{}步，共{}步";
    Play: "Play", "播放";
    Pause: "Pause", "暂停";
    WarnStuck: "Harvest: say when it is lost", "丰收：无解时提醒";

    // Help.
    HelpHarvest: "Water ripens the seedlings, for good. Take every digit, in any order. A piece moves only onto empty ground.", "水能催熟幼苗，熟了就不会变。收下所有数字，顺序不限。水渠只能移到空地上。";
    HelpHarvestStars: "Three stars at par, two within a quarter more.", "最优得三星，多出四分之一以内得两星。";
    HelpDry: "Dry: walk in, or push a closed side", "干渠：从开口走进，或推封闭面";
    HelpInside: "Inside: a closed side carries it", "在渠里：顶着封闭面扛走";
    HelpWet: "Wet: no way in, so it is pushed. From inside, leave or carry it", "有水：进不去，只能推；已在里面的可以出来或扛走";
    HelpStone: "Stone: it never moves", "石渠：不能移动";
    HelpWheel: "Wheel: turns a piece clockwise", "转盘：水渠顺时针转";
    HelpSeedling: "Seedling: solid until it ripens", "幼苗：成熟前过不去";
    Puzzles: "Puzzles", "水渠谜题";
    HelpMaze: "Walk to every digit, in any order. Par is the fewest steps that can do it.", "走到每个数字，顺序不限。最优是经过证明的最少步数。";
    StarsPar: "par", "最优";
    StarsNear: "within 5%", "5%以内";
    StarsDone: "finished", "完成";
    HelpHome: "Home: finish here", "家：最后回到这里";
    HelpDoor: "Door: one way only", "单向门：只能顺着走";
    HelpBridge: "Bridge: bears you once", "木桥：只能走一次";
    HelpIce: "Ice: slide in one step", "冰面：一步滑到底";
    HelpCanal: "Water enters at the top and runs wherever two openings meet. Fill all 36 cells, and leave none dry.", "水从上方流入，两个开口对上才能通过。填满36格，每一格都要有水。";
    HelpPuzzle: "Dig ditches or lay pieces until every opening meets another, every cell has water and the tray is just used up. There is one way.", "挖渠或放下水渠，让每个开口都对上、每格都有水，并恰好用完托盘。答案只有一个。";
    HelpPinned: "Lined with stone: stays put", "石砌的：不能移动";
    HelpRock: "Rock: needs no water", "石头：不用浇水";
    HelpUnmet: "This opening meets nothing", "这个开口没有对上";
    HelpPuzzleStars: "Drag to dig: it is free. Par is laying each piece once.", "拖动即可挖渠，不计次数。每块只放一次就是最优。";
    HelpLuck: "chance 3 in 11", "概率3/11";
    HelpInstantFlow: "lay the last piece on the inlet", "最后一块放在入口";
    HelpNotADrop: "no opening off the field's edge", "没有开口朝向田外";
    Keys: "Keys", "按键";
    KeyArrows: "Arrows", "方向键";
    KeyClick: "Click", "点击";
    KeyWalk: "Walk there", "走到那一格";
    KeyMove: "Move", "移动";
    KeyRun: "Run to a junction", "跑到下一个路口";
    Zoom: "Zoom", "缩放";
    ZoomIn: "Zoom in", "放大";
    ZoomOut: "Zoom out", "缩小";
    ShowAll: "See all", "全图";
    KeyLay: "Lay the piece", "放下水渠";
    KeyLayLift: "Lay or lift", "放下或拿起";
    KeyPick: "Pick a piece", "选择水渠";
    KeyLift: "Lift", "拿起";
    KeyNewDigits: "New digits", "换新数字";
    KeyPress: "Press the button", "按下按钮";
    KeysOf: "Keys in {}: {}", "{}（{}）的按键";
    KeysOfTitle: "Keys on the title screen", "主菜单的按键";
    KeyMute: "Mute", "静音";
    KeyPaste: "Open a code or maze", "打开代码或迷宫";

    // Records.
    Alone: "Alone", "独立";
    WithHints: "Helped", "有提示";
    Rounds: "Rounds", "局数";
    AtPar: "At par", "最优比例";
    Wins: "Wins", "胜局";
    MostCoins: "Most coins", "最多金币";
    LevelStars: "Level stars", "关卡星数";
    DailiesDone: "Dailies", "每日完成";
    Streak: "Days in a row: {}. Longest: {}.", "连续{}天，最长{}天。";
    CalendarKey: "Stars: maze on the left, canal on the right, expert below.", "星星：左边迷宫，右边水渠，下排是高手题。";
    Achievements: "Achievements", "成就";
    Achieved: "Achievement: {}", "达成成就：{}";
    OnTheDot: "On the Dot", "一步不差";
    OnTheDotHow: "clear a maze at par", "以最优步数走完迷宫";
    Pathfinder: "Pathfinder", "识途老马";
    PathfinderHow: "finish 24 maze levels", "完成24个迷宫关卡";
    Waterworks: "Waterworks", "水到渠成";
    WaterworksHow: "finish 24 canal levels", "完成24个水渠关卡";
    GreenFingers: "Green Fingers", "种田能手";
    GreenFingersHow: "finish 12 Harvest levels", "完成12个丰收关卡";
    FullBarn: "Full Barn", "五谷丰登";
    FullBarnHow: "finish 36 Harvest levels", "完成36个丰收关卡";
    Regular: "Regular", "日积月累";
    RegularHow: "finish seven dailies", "完成七道每日题";

    // Settings and saving.
    Language: "Language", "语言";
    Volume: "Volume", "音量";
    FullScreen: "Full screen", "全屏";
    ReducedMotion: "Reduced motion", "减少动画";
    HighContrast: "High contrast", "高对比度";
    RepeatDelay: "A held key repeats after", "按住多久后连发";
    ChooseACommand: "Choose an action, then type its letter. The arrows, Space and the like always work.", "先选一个操作，再按它的新字母。方向键、空格等始终有效。";
    TypeALetter: "Type the letter for “{}”. Any other key leaves it as it is.", "请按“{}”的新字母。按其他键则不变。";
    KeyClash: "{} was taken, so now: {}", "{}已被占用，因此改为：{}";
    Up: "Move up", "向上";
    Down: "Move down", "向下";
    Left: "Move left", "向左";
    Right: "Move right", "向右";
    LaterPiece: "Next piece", "下一种水渠";
    EarlierPiece: "Previous piece", "上一种水渠";
    On: "On", "开";
    Off: "Off", "关";
    Erase: "Erase progress", "清除进度";
    EraseQuestion: "Erase all games, coins, stars and records? This cannot be undone.", "要清除所有对局、金币、星星和记录吗？清除之后无法撤销。";
    Keep: "Keep it", "保留";
    Erased: "Progress erased.", "进度已清除。";
    Export: "Export progress to a file", "把进度导出到文件";
    Exported: "Saved as {}. Open it in the game on another computer.", "已保存为 {}。在另一台电脑的游戏里打开它即可。";
    NotExported: "The file was not saved: {}", "未能保存文件：{}";
    Imported: "That progress has been added to yours.", "已把这份进度并入你的存档。";
    ImportedInPart: "That progress has been added to yours, but for parts that are damaged.", "已把这份进度并入你的存档，损坏的部分除外。";
    DamagedProgress: "this progress is damaged or cut short; export it again", "这份进度已损坏或不完整，请重新导出";
    NewerProgress: "this progress is from a newer version of the game", "这份进度来自更新版本的游戏";
    SaveRestored: "The save was damaged. It is set aside, and the copy before it is open.", "存档已损坏，已另行保留，并打开了上一份存档。";
    SaveLost: "The save was damaged. It is set aside, and settings and records start afresh.", "存档已损坏，已另行保留，设置和记录从头开始。";
    SaveReset: "Damaged in the save, and reset: {}. The original is kept beside it.", "存档中已损坏并重置的部分：{}。原件已另行保留。";
    RoundOf: "a round of {} ({})", "{}（{}）的一局";
    SomeRecord: "a record", "一项记录";
    LastMode: "the mode last played", "上次玩的模式";
    WindowSize: "the window's size or place", "窗口的大小或位置";
    ListGap: ", ", "、";
    LastSaveFailed: "The latest progress could not be saved.", "最新的进度未能保存。";
    SaveWorks: "Progress is being saved again.", "已恢复保存进度。";
    SaveNewer: "The save is from a newer version, so this play is not being saved.", "存档来自更新的版本，本次游戏不会保存。";
    SaveBusy: "Another copy of the game is open. What you earn here is added when it closes.", "另一个游戏窗口已打开。它关闭后，这里的成绩会并入存档。";
    SaveFailed: "Progress is not being saved: the data folder cannot be written.", "无法写入数据文件夹，进度不会保存。";

    // Maze files.
    CannotOpen: "Cannot open this file", "无法打开这个文件";
    CannotRead: "the file cannot be read", "无法读取文件";
    AtPlace: "line {}, column {}: {}", "第{}行第{}列：{}";
    TooManyBytes: "the file is larger than the limit of {} MiB", "文件超过了{} MiB的上限";
    TooManyCells: "the maze is larger than the limit of {} cells a side", "迷宫超过了每边{}格的上限";
    TooManyTargets: "there are more targets than the limit of {}", "目标超过了{}个的上限";
    TooManyStops: "a level may have at most {} digits and crumbling cells together", "关卡中的数字和木桥合计不能超过{}个";
    NotPlain: "this is not text; save it as plain text or CSV", "这不是文本，请另存为纯文本或CSV";
    NoMaze: "no maze was found", "没有找到迷宫";
    Interrupted: "the grid breaks off here and another follows; keep one maze in a file", "网格在这里中断，后面还有另一段；一个文件只能有一个迷宫";
    UnknownSymbol: "unknown sign {}", "无法识别的符号 {}";
    Word: "this cell holds a word or a long number, not one sign", "这一格是词语或多位数，而不是一个符号";
    ShortRow: "a short row: {} of the {} numbers that the others have", "这一行太短：只有{}个数，其他行有{}个";
    LongRow: "a long row: {} numbers, where the others have {}", "这一行太长：有{}个数，其他行只有{}个";
    TwoStarts: "two starts; this is the second", "有两个起点，这是第二个";
    TwoThrees: "a second 3; write E for each target if there are several", "出现了第二个3；有多个目标时请都写成E";
    Unreachable: "this target cannot be reached from the start", "从起点走不到这个目标";
    Unsolvable: "this level cannot be finished: it needs digits, and a way to take them all", "这一关无法完成：需要有数字，而且能全部吃到";
    FieldTooLarge: "a level has at most {0} rows of {0} signs", "关卡最多{0}行，每行{0}个符号";
    TooManyPieces: "a level has at most {} loose pieces", "关卡最多有{}块可移动的水渠";
    TooManyDigits: "a level has at most {} digits", "关卡最多有{}个数字";
    NoStart: "the level has no start; write @ or H", "关卡没有起点，请写上@或H";
    NoDigits: "the level has no digit to take", "关卡里没有可收获的数字";
    EmptyCell: "this cell is empty, where the others hold numbers", "这一格是空的，而其他格都是数字";
    StrayLine: "this line is no row of the maze, no size and no start and goal", "这一行既不是迷宫的一行，也不是大小或起点终点";
    WrongSize: "this is not the size of the grid, which has {} rows of {}", "这不是网格的大小：网格有{}行，每行{}格";
    EndsNotOpen: "these numbers name no start and goal on open cells", "这些数字指出的起点和终点不在通道上";
    NotOpen: "({}, {}) is no free cell of the maze", "({}, {})不是迷宫里的空格";
    NoSuchSign: "the maze has no sign {}", "迷宫里没有符号 {}";
    TwoExits: "two exits; this is the second", "有两个出口，这是第二个";
    WallsDisagree: "this cell is open where its neighbour has a wall", "这一格是通的，相邻的格子却有墙";
    BrokenPicture: "the picture is damaged or cut short", "图片已损坏或不完整";
    TooManyPixels: "the picture is larger than the limit of {} pixels a side", "图片超过了每边{}像素的上限";
    NoTargets: "the maze has no targets, nor two gaps in its border, nor open corners", "迷宫没有目标，边上没有两个缺口，两个角也不通";
    UsualEndsApart: "the maze has no targets, and no way between its gaps or corners", "迷宫没有目标，缺口或两角之间也不通";
    EitherWall: "either 0 or 1 could be the wall", "0和1都可能是墙";
    ThreeWalls: "three different signs could be wall; this is the rarest", "有三种符号都可能是墙，这是最少见的一种";
    MaybeCosts: "beside S and E, a digit may be a target or a cost", "有S和E时，数字可能是目标，也可能是代价";
    WhichIndent: "the first row is indented unlike the others; line it up", "第一行的缩进和其他行不同，请对齐";
    WhichKind: "the file holds a maze of two kinds; keep one", "文件里有两种格式的迷宫，请只留一个";
    WhichReading: "Which of these is meant?", "你指的是哪一个？";
    ThisOne: "This one", "这一个";
    DigitsAreFloor: "Digits are floor", "数字是通道";
    DigitsAreTargets: "Digits are targets", "数字是目标";
    LinedUp: "First row lined up", "对齐第一行";
    AsWritten: "As written", "保持原样";
    ReadAs: "Read as {} rows of {}; wall: {}; start {}, by {}; {}", "读作{}行{}列；墙：{}；起点{}，依据{}；{}";
    OneTarget: "target {}, by {}", "目标{}，依据{}";
    SomeTargets: "{} targets, by {}", "{}个目标，依据{}";
    ThenHome: "{}; then to {}", "{}；最后到{}";
    TargetsDealt: "no targets, so digits are dealt", "没有目标，数字随机放置";
    FromLine: "line {}", "第{}行";
    FromFirstCell: "the first free cell", "第一个空格";
    FromGaps: "the border's gaps", "边上的缺口";
    FromCorners: "the corners", "两个对角";
    NoWall: "none", "无";
    WallLines: "the lines", "线条";
    WallDark: "what is dark", "深色部分";
    WallBySigns: "{}, as the other sign is corridor", "{}（另一种符号是通道）";
    WallByBorder: "{}, which makes the border", "{}（它围成了边界）";
    WallByEnds: "{}, which leaves the ends joined", "{}（这样起点和终点相通）";
    WallByShape: "{}, which leaves one corridor", "{}（这样通道连成一片）";
    WhichWall: "Which number is the wall?", "哪个数字是墙？";
    WallIs: "is the wall", "是墙";
}
