//! The reasons why a submission gave no list to mark.

use std::time::Duration;

use indicatif::HumanBytes;
use queenside::Lang;

#[derive(Clone, Debug)]
pub(super) enum Problem {
    /// A folder or zip holds no submission, only these.
    Nothing(Vec<String>),
    /// An archive that is no zip.
    Archive,
    Unreadable(String),
    /// The class or method of this name is not there.
    Absent(String),
    /// It returned this.
    NotAList(String),
    Timeout(Duration),
    Memory(u64),
    Exit,
    Input,
    /// It imports this module, which is not there.
    Module(String),
    /// It raised this exception.
    Crash(String),
    /// A signal ended it.
    Died(String),
    /// The interpreter lacks a module that the lab promises.
    NotInstalled {
        module: String,
        python: String,
    },
    /// The grader could not start it.
    NotStarted(String),
}

impl Problem {
    /// Whether the fault is in the teacher's set-up, so that 0 would be a false mark.
    pub(super) fn is_ours(&self) -> bool {
        matches!(self, Self::NotInstalled { .. } | Self::NotStarted(_))
    }

    /// A word for the table. The English one is the `status` that programs see.
    pub(super) fn status(&self, lang: Lang) -> &'static str {
        match self {
            Self::Nothing(_) | Self::Absent(_) => lang.pick("incomplete", "不完整"),
            Self::Archive | Self::Unreadable(_) => lang.pick("unreadable", "无法读取"),
            Self::NotAList(_) => lang.pick("no-list", "未返回列表"),
            Self::Timeout(_) => lang.pick("timeout", "超时"),
            Self::Memory(_) => lang.pick("out-of-memory", "内存超限"),
            Self::Exit => lang.pick("exited", "提前退出"),
            Self::Input | Self::Module(_) | Self::Crash(_) | Self::Died(_) => {
                lang.pick("crashed", "出错")
            }
            Self::NotInstalled { .. } | Self::NotStarted(_) => lang.pick("not-run", "未运行"),
        }
    }

    pub(super) fn message(&self, lang: Lang) -> String {
        let (en, zh) = match self {
            Self::Nothing(names) if !names.is_empty() => (
                format!("There is no main.py, notebook or list of solutions here, only {}.", names.join(", ")),
                format!("这里没有 main.py、笔记本或解的列表，只有 {}。", names.join("、")),
            ),
            Self::Nothing(_) => (
                "There is no main.py, notebook or list of solutions here.".into(),
                "这里没有 main.py、笔记本或解的列表。".into(),
            ),
            Self::Archive => (
                "Only zip archives are opened. Unpack this one first.".into(),
                "只能打开 zip 压缩包。请先解压这一个。".into(),
            ),
            Self::Unreadable(why) => (format!("It cannot be read: {why}"), format!("无法读取：{why}")),
            Self::Absent(name) => (format!("It has no `{name}`."), format!("没有找到 `{name}`。")),
            Self::NotAList(value) => (
                format!("It returned {value}, not a list of solutions. Is a `return` missing?"),
                format!("返回的是 {value}，而不是解的列表。是否漏写了 `return`？"),
            ),
            Self::Timeout(limit) => {
                let limit = limit.as_secs_f64();
                (
                    format!("It was still running at the time limit of {limit} s."),
                    format!("运行超过 {limit} 秒仍未结束。"),
                )
            }
            Self::Memory(limit) => (
                format!("It ran out of memory at the limit of {}.", HumanBytes(*limit)),
                format!("内存超过了 {} 的限制。", HumanBytes(*limit)),
            ),
            Self::Exit => (
                "It called exit before its answer could be collected.".into(),
                "还没有给出答案，程序就调用了 exit。".into(),
            ),
            Self::Input => (
                "It waits for input, and there is none (EOFError). \
                 Put such code under `if __name__ == \"__main__\":`."
                    .into(),
                "程序在等待输入，而评分时没有输入（EOFError）。请把这类代码放在 `if __name__ == \"__main__\":` 之下。".into(),
            ),
            Self::Module(module) => (
                format!("It imports `{module}`, which was neither handed in nor installed (ModuleNotFoundError)."),
                format!("导入了 `{module}`，但它既没有一同提交，也没有安装（ModuleNotFoundError）。"),
            ),
            Self::Crash(error) if error.starts_with("SyntaxError: invalid character") => (
                format!("It raised {error}. Type the code's punctuation with an English keyboard layout."),
                format!("程序抛出了 {error}。代码里的标点要用英文输入法输入。"),
            ),
            Self::Crash(error) => (format!("It raised {error}"), format!("程序抛出了 {error}")),
            Self::Died(how) => (format!("Python itself crashed, with {how}."), format!("Python 解释器崩溃：{how}。")),
            Self::NotInstalled { module, python } => {
                let (package, en, zh) = match module.as_str() {
                    "queenside" => (".", " in queenside's source folder", "在 queenside 的源码目录中"),
                    package => (package, "", ""),
                };
                let install = format!("`{python} -m pip install {package}`");
                (
                    format!("Not marked, because {python} lacks {module}. Run {install}{en}, and grade again."),
                    format!("未评分：{python} 没有安装 {module}。请{zh}运行 {install}，然后重新评分。"),
                )
            }
            Self::NotStarted(why) => (format!("Not marked, because it could not be started: {why}"), format!("未评分：无法启动：{why}")),
        };
        lang.pick(en, zh)
    }
}
