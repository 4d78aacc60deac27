//! Marking an answer to the lab's zebra puzzle against its clues.
//!
//! An answer is five houses from left to right, and a house is its five words in any order, in
//! English or Chinese.
//!
//! ```
//! use queenside::{Lang, score::zebra};
//!
//! let street = [
//!     "Norwegian diplomat water fox yellow",
//!     "Italian doctor tea horse blue",
//!     "Englishman photographer milk snails red",
//!     "Spaniard violinist juice dog white",
//!     "Japanese painter coffee zebra green",
//! ];
//! let mut answer: zebra::Answer =
//!     street.iter().map(|house| house.split(' ').map(String::from).collect()).collect();
//! assert!(zebra::mark(&[answer.clone()]).is_right());
//!
//! answer.swap(3, 4);
//! assert!(zebra::mark(&[answer]).feedback(Lang::En)[0].contains("just right of the white"));
//! ```

use std::collections::BTreeSet;

use crate::Lang;

/// The words of each house, from left to right.
pub type Answer = Vec<Vec<String>>;

/// Each thing's English and Chinese name, and the stems by which any name for it is known. A word
/// is the first thing whose stem it contains, so 斑马 comes before 马, and 果汁 before 水.
const THINGS: [(&str, &str, &[&str]); 25] = [
    ("Englishman", "英国人", &["engl", "brit", "英"]),
    ("Spaniard", "西班牙人", &["spa", "西班牙"]),
    ("Japanese", "日本人", &["japan", "日本"]),
    ("Italian", "意大利人", &["ital", "意大利"]),
    ("Norwegian", "挪威人", &["norw", "挪威"]),
    ("painter", "油漆工", &["paint", "漆", "画"]),
    ("photographer", "摄影师", &["photo", "摄影"]),
    ("diplomat", "外交官", &["diplomat", "外交"]),
    ("violinist", "小提琴家", &["violin", "提琴"]),
    ("doctor", "医生", &["doctor", "physician", "医"]),
    ("tea", "茶", &["tea", "茶"]),
    ("milk", "牛奶", &["milk", "奶"]),
    ("coffee", "咖啡", &["coffee", "咖啡"]),
    ("orange juice", "橘子汁", &["juice", "orange", "汁", "橘", "桔"]),
    ("mineral water", "矿泉水", &["water", "mineral", "水"]),
    ("dog", "狗", &["dog", "狗"]),
    ("snails", "蜗牛", &["snail", "蜗"]),
    ("fox", "狐狸", &["fox", "狐"]),
    ("zebra", "斑马", &["zebra", "斑马"]),
    ("horse", "马", &["horse", "马"]),
    ("red", "红色", &["red", "红"]),
    ("green", "绿色", &["green", "绿"]),
    ("white", "白色", &["white", "白"]),
    ("yellow", "黄色", &["yellow", "黄"]),
    ("blue", "蓝色", &["blue", "蓝"]),
];

#[derive(Clone, Copy)]
enum Rule {
    Same(&'static str),
    Beside(&'static str),
    JustRightOf(&'static str),
    At(usize),
}

use Rule::{At, Beside, JustRightOf, Same};

#[rustfmt::skip]
const CLUES: [(&str, Rule, &str, &str); 14] = [
    ("Englishman", Same("red"), "the Englishman has the red house", "英国人住红房子"),
    ("Spaniard", Same("dog"), "the Spaniard has the dog", "西班牙人养狗"),
    ("Japanese", Same("painter"), "the Japanese is the painter", "日本人是油漆工"),
    ("Italian", Same("tea"), "the Italian drinks tea", "意大利人喝茶"),
    ("Norwegian", At(0), "the Norwegian is first on the left", "挪威人住左起第一座"),
    ("Norwegian", Beside("blue"), "the Norwegian is beside the blue house", "挪威人住在蓝房子隔壁"),
    ("green", JustRightOf("white"), "the green house is just right of the white", "绿房子紧挨在白房子右边"),
    ("photographer", Same("snails"), "the photographer keeps snails", "摄影师养蜗牛"),
    ("diplomat", Same("yellow"), "the diplomat has the yellow house", "外交官住黄房子"),
    ("milk", At(2), "the middle house drinks milk", "中间那座的主人喝牛奶"),
    ("green", Same("coffee"), "the green house drinks coffee", "绿房子的主人喝咖啡"),
    ("violinist", Same("orange juice"), "the violinist drinks orange juice", "小提琴家喝橘子汁"),
    ("fox", Beside("doctor"), "the fox is beside the doctor", "狐狸在医生隔壁"),
    ("horse", Beside("diplomat"), "the horse is beside the diplomat", "马在外交官隔壁"),
];

/// For each thing, the one house that has it. `None` if no house does, or several do.
type Street = [Option<usize>; 25];

/// The marks for a list of answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// The number of different answers.
    answers: usize,
    /// What is wrong in any of them: the shape, things not in a house of their own, and clues.
    misshapen: bool,
    unplaced: BTreeSet<usize>,
    broken: BTreeSet<usize>,
}

/// Marks the answers that a program found. The clues allow exactly one.
pub fn mark(answers: &[Answer]) -> Mark {
    let streets: BTreeSet<Option<Street>> = answers.iter().map(street).collect();
    let mut mark = Mark { answers: streets.len(), ..Mark::default() };
    let (mut placed, any_street) = (BTreeSet::new(), streets.iter().any(Option::is_some));
    for street in streets {
        let Some(street) = street else {
            mark.misshapen = true;
            continue;
        };
        placed.extend((0..THINGS.len()).filter(|&thing| has_own_house(&street, thing)));
        mark.broken.extend((0..CLUES.len()).filter(|&clue| holds(&street, clue) == Some(false)));
    }
    // One missing rule leaves other things astray in some answers, but its own in all.
    mark.unplaced.extend((0..THINGS.len()).filter(|thing| any_street && !placed.contains(thing)));
    mark
}

impl Mark {
    /// Whether there is one answer, complete and true to every clue.
    pub fn is_right(&self) -> bool {
        *self == Self { answers: 1, ..Self::default() }
    }

    /// Lines for the student. A right answer gets none.
    pub fn feedback(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        match self.answers {
            0 => lines.push(lang.pick(
                "There is no answer, so two rules contradict each other. \
                 Look for a word in the wrong place in its house, or spelt in two ways, \
                 or take rules out one by one until an answer appears.",
                "没有任何答案，说明有两条规则互相矛盾。请检查是否有词放错了位置，或前后写法不一致；也可以逐条去掉规则，看哪一条去掉后出现答案。",
            ).into()),
            1 => {}
            count => lines.push(lang.pick(
                format!("There are {count} answers, but the clues allow one: a rule is missing or too weak."),
                format!("得到了 {count} 个答案，而线索只允许一个：有规则遗漏或过于宽松。"),
            )),
        }
        if self.misshapen {
            lines.push(
                lang.pick(
                    "An answer should be five houses, each (nation, job, drink, pet, colour).",
                    "一个答案应当是五座房子，每座为（国籍，职业，饮料，宠物，颜色）。",
                )
                .into(),
            );
        }
        if !self.unplaced.is_empty() {
            let names =
                self.unplaced.iter().map(|&thing| lang.pick(THINGS[thing].0, THINGS[thing].1));
            let names = names.collect::<Vec<_>>().join(lang.pick(", ", "、"));
            lines.push(lang.pick(
                format!("No answer settles the house of: {names}. Is a rule missing?"),
                format!("还没有确定在哪座房子的有：{names}。是否漏写了规则？"),
            ));
        }
        lines.extend(self.broken.iter().map(|&clue| {
            let (_, _, en, zh) = CLUES[clue];
            lang.pick(format!("A clue is broken: {en}."), format!("违反了线索：{zh}。"))
        }));
        lines
    }
}

fn thing(word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    THINGS.iter().position(|(_, _, stems)| stems.iter().any(|stem| word.contains(stem)))
}

fn street(answer: &Answer) -> Option<Street> {
    if answer.len() != 5 || answer.iter().any(|house| house.len() < 5) {
        return None;
    }
    let things = |house: &Vec<String>| house.iter().filter_map(|word| thing(word)).collect();
    let houses: Vec<Vec<usize>> = answer.iter().map(things).collect();
    Some(std::array::from_fn(|thing| {
        let mut owners = (0..5).filter(|&house| houses[house].contains(&thing));
        owners.next().filter(|_| owners.next().is_none())
    }))
}

/// Whether a thing is in one house, with nothing else of its kind.
fn has_own_house(street: &Street, thing: usize) -> bool {
    let kind = &street[thing / 5 * 5..][..5];
    street[thing].is_some() && kind.iter().filter(|&&house| house == street[thing]).count() == 1
}

/// `None` if the clue speaks of something that has no house.
fn holds(street: &Street, clue: usize) -> Option<bool> {
    let house = |name| street[thing(name)?];
    let (subject, rule, ..) = CLUES[clue];
    let here = house(subject)?;
    Some(match rule {
        Same(other) => here == house(other)?,
        Beside(other) => here.abs_diff(house(other)?) == 1,
        JustRightOf(other) => here == house(other)? + 1,
        At(place) => here == place,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_known_as_its_own_thing() {
        for (index, (en, zh, _)) in THINGS.into_iter().enumerate() {
            assert_eq!((thing(en), thing(zh)), (Some(index), Some(index)), "{en}");
        }
    }

    /// The number of ways to house the things from `next` on without breaking a clue.
    fn completions(street: &mut Street, next: usize) -> usize {
        if (0..CLUES.len()).any(|clue| holds(street, clue) == Some(false)) {
            return 0;
        }
        if next == street.len() {
            return 1;
        }
        let mut ways = 0;
        for house in 0..5 {
            street[next] = Some(house);
            if has_own_house(street, next) {
                ways += completions(street, next + 1);
            }
        }
        street[next] = None;
        ways
    }

    #[test]
    fn the_clues_allow_one_answer() {
        assert_eq!(completions(&mut [None; 25], 0), 1);
    }
}
