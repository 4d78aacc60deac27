//! The screen: where its parts go, and the words beside the board.

use queenside::board::Square;
use queenside::game::{MAX_SIZE, Status};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::board::{self, Grid};
use super::session::{Reply, Session, Tone};
use super::words::{Words, say};

/// The sizes of a square to try, in columns and lines, the roomiest first.
const SQUARES: [(u16, u16); 3] = [(5, 2), (3, 1), (2, 1)];
const PANEL_WIDTH: u16 = 28;
const WIDEST_PANEL: u16 = 48;
/// What the panel needs when it goes under the board.
const PANEL_HEIGHT: u16 = 6;

/// What is on the screen besides the game.
pub(super) struct View {
    pub(super) cursor: Square,
    /// A move typed and not yet entered.
    pub(super) typed: String,
    pub(super) reply: Reply,
    pub(super) shading: bool,
    pub(super) colour: bool,
    pub(super) puzzle: Option<u64>,
}

impl View {
    pub(super) fn new(session: &Session, puzzle: Option<u64>) -> Self {
        let words = session.words;
        let mut goal = words.goal(session.n());
        if puzzle.is_some() {
            goal += &say!(
                words,
                " There is just one way, and it needs no guess.",
                "答案唯一，无需猜测。"
            );
        }
        Self {
            cursor: session.game.free_squares().next().unwrap_or_default(),
            typed: String::new(),
            reply: Reply::new(Tone::Remark, goal),
            shading: true,
            colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            puzzle,
        }
    }

    fn tinted(&self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }
}

/// A title, the board with a panel beside or under it, and a line of keys.
pub(super) struct Layout {
    title: Rect,
    pub(super) grid: Grid,
    panel: Rect,
    keys: Rect,
}

impl Layout {
    /// The layout with the largest squares that fits, if any does.
    pub(super) fn fit(area: Rect, n: usize) -> Option<Self> {
        let room = area.height.checked_sub(2)?;
        SQUARES.into_iter().find_map(|square| {
            let (width, height) = Grid::size(n, square);
            let (spare_width, spare_height) =
                (area.width.checked_sub(width)?, room.checked_sub(height)?);
            let beside = spare_width >= PANEL_WIDTH + 2 && room >= PANEL_HEIGHT;
            if !beside && (spare_height < PANEL_HEIGHT || area.width < PANEL_WIDTH) {
                return None;
            }
            let top = if beside { 1 + spare_height.min(1) } else { 1 };
            let panel = if beside {
                Rect::new(width + 2, top, (spare_width - 2).min(WIDEST_PANEL), room + 1 - top)
            } else {
                Rect::new(1, top + height, area.width - 1, spare_height)
            };
            Some(Self {
                title: Rect::new(1, 0, area.width - 1, 1),
                grid: Grid::new(n, square, top),
                panel,
                keys: Rect::new(1, area.height - 1, area.width - 1, 1),
            })
        })
    }
}

pub(super) fn too_small(area: Rect, session: &Session) -> String {
    let (Rect { width, height, .. }, n) = (area, session.n());
    let most = (1..=MAX_SIZE).rfind(|&n| Layout::fit(area, n).is_some()).unwrap_or(0);
    say!(
        session.words,
        "A terminal of {width} × {height} holds a board of size {most}, not {n}. Make it larger.",
        "{width} × {height} 的终端最多容纳大小为 {most} 的棋盘，放不下 {n}。请放大窗口。"
    )
}

pub(super) fn draw(frame: &mut Frame, session: &Session, view: &View) {
    let area = frame.area();
    let Some(layout) = Layout::fit(area, session.n()) else {
        let lines = wrap(&too_small(area, session), area.width, Style::new());
        return frame.render_widget(Text::from(lines), area);
    };
    frame.render_widget(title(session, view), layout.title);
    board::draw(frame.buffer_mut(), layout.grid, session, view);
    frame.render_widget(panel(session, view, layout.panel), layout.panel);
    frame.render_widget(keys(session.words, view, layout.keys.width), layout.keys);
}

fn title(session: &Session, view: &View) -> Line<'static> {
    let (words, n) = (session.words, session.n());
    let (placed, free) =
        (session.game.position().queen_count(), session.game.free_squares().count());
    let name = match view.puzzle {
        Some(seed) => say!(words, "Queens, puzzle {seed}", "皇后谜题 {seed}"),
        None => say!(words, "Queens", "皇后问题"),
    };
    let score = say!(
        words,
        "   {placed} of {n} placed   {free} free",
        "   已放 {placed}/{n}   可放 {free} 格"
    );
    Line::from(vec![name.bold(), score.into()])
}

/// Paragraphs in order of need: those that do not fit are left out.
fn panel(session: &Session, view: &View, area: Rect) -> Text<'static> {
    let Session { game, words } = session;
    let paragraph = |text: &str, style| wrap(text, area.width, style);
    let mut paragraphs = Vec::new();

    paragraphs.push(match game.status() {
        _ if !view.typed.is_empty() => {
            paragraph(&format!("> {}_", view.typed), Style::new().bold())
        }
        Status::Playing => {
            paragraph(&format!("> {}", words.square(view.cursor)), Style::new().dim())
        }
        Status::Won => {
            let text = say!(words, "Win! No queen attacks another.", "Win! 所有皇后互不攻击。");
            paragraph(&text, view.tinted(Color::Green).bold())
        }
        Status::Lost => {
            let text = say!(
                words,
                "Lose! No square is free. Press c to see where it went wrong.",
                "Lose! 已无格可放。按 c 看看错在哪一步。"
            );
            paragraph(&text, view.tinted(Color::LightRed).bold())
        }
    });
    let is_refusal = view.reply.tone == Tone::Refused;
    let style = if is_refusal { view.tinted(Color::LightRed) } else { Style::new() };
    paragraphs.push(paragraph(&view.reply.text, style));

    let moves: Vec<_> = game.moves().iter().map(|&square| words.square(square)).collect();
    let moves = moves.join(" ");
    let aside = if moves.is_empty() {
        say!(
            words,
            "Move with the arrows and Enter, click a square, or type one, such as 2-3. Choose a \
             queen again to lift her.",
            "用方向键和回车落子，也可点击格子，或输入坐标（如 2-3）。再次选中皇后即可拿起。"
        )
    } else {
        say!(words, "Moves: {moves}", "棋谱：{moves}")
    };
    paragraphs.push(paragraph(&aside, Style::new().dim()));

    let mut lines = Vec::new();
    for (index, paragraph) in paragraphs.into_iter().filter(|it| !it.is_empty()).enumerate() {
        let spare = usize::from(area.height).checked_sub(lines.len() + paragraph.len());
        if spare.is_none() && index > 1 {
            break;
        }
        if index > 0 && spare > Some(0) {
            lines.push(Line::default());
        }
        lines.extend(paragraph);
    }
    lines.into()
}

fn keys(words: Words, view: &View, width: u16) -> Line<'static> {
    let pick = |en, zh| words.lang.pick(en, zh);
    let mut keys = vec![
        ("h", pick("hint", "提示")),
        ("c", pick("count", "剩余解数")),
        ("u", pick("undo", "撤销")),
        ("r", pick("redo", "重做")),
        ("n", pick("restart", "重来")),
        ("a", pick("shading", "受攻击格")),
    ];
    keys.extend(view.puzzle.map(|_| ("p", pick("next puzzle", "下一题"))));
    let line = |keys: &[(&'static str, &str)]| -> Line<'static> {
        let all = keys.iter().copied().chain([("q", pick("quit", "退出"))]);
        all.flat_map(|(key, action)| [key.bold(), Span::raw(format!(" {action}  "))]).collect()
    };
    while line(&keys).width() > usize::from(width) + 2 && keys.pop().is_some() {}
    line(&keys)
}

/// Breaks text at spaces and between Chinese characters, which ratatui's wrapping does not.
fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let mut pieces: Vec<String> = Vec::new();
    for c in text.chars() {
        let may_start = !" ，。：、）".contains(c);
        let may_end = |last: char| last == ' ' || (last >= '\u{3000}' && last != '（');
        match pieces.last_mut() {
            Some(piece) if !(may_start && piece.ends_with(may_end)) => piece.push(c),
            _ => pieces.push(c.into()),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + piece.trim_end().width() <= width.into() => {
                *line += &piece
            }
            _ => lines.push(piece),
        }
    }
    lines.into_iter().map(|line| Line::styled(line, style)).collect()
}

#[cfg(test)]
mod tests {
    use queenside::Lang;
    use queenside::board::Position;
    use queenside::game::Game;
    use queenside::notation::Base;
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    #[test]
    fn every_square_is_on_the_screen_whatever_its_size() {
        for n in [0, 1, 8, 12, 21] {
            let game = Game::new(Position::empty(n).unwrap()).unwrap();
            let session = Session { game, words: Words { lang: Lang::Zh, base: Base::One } };
            let view = View::new(&session, None);
            for width in [0, 1, 27, 28, 33, 50, 80] {
                for height in [0, 1, 2, 8, 10, 16, 20, 24] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    let area = terminal.draw(|frame| draw(frame, &session, &view)).unwrap().area;
                    let Some(Layout { grid, .. }) = Layout::fit(area, n) else { continue };
                    let mut squares: Vec<_> =
                        area.positions().filter_map(|point| grid.square_at(point)).collect();
                    squares.sort();
                    squares.dedup();
                    assert_eq!(squares.len(), n * n, "size {n} in {width} × {height}");
                }
            }
        }
    }

    #[test]
    fn chinese_wraps_anywhere_but_before_its_punctuation() {
        let lines = wrap("若放在 2-3，第 4 行就无格可放。", 10, Style::new());
        let lines: Vec<_> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, ["若放在 ", "2-3，第 4 ", "行就无格可", "放。"]);
    }
}
