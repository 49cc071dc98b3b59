//! The help. Commands and flags go by their names in the parser; a test finds any that is missing.

use crate::judge::IMPOSSIBLE;
use crate::text::locale::Locale;

#[derive(Clone, Copy)]
pub enum Heading {
    Usage,
    Commands,
    Arguments,
    Options,
}

impl Locale {
    pub fn about(self, command: &str) -> Option<String> {
        Some(match command {
            "dungeon" => say!(
                self,
                "Escape the Dungeon (脱离地牢, Sicily 1215): the fewest steps that bring Paris and \
                 Helen together.",
                "脱离地牢（Sicily 1215）：求 Paris 和 Helen 相遇所需的最少步数。"
            ),
            "solve" => say!(
                self,
                "Print the fewest steps for each dungeon, or `{IMPOSSIBLE}`",
                "输出每个地牢的最少步数，无解时输出 `{IMPOSSIBLE}`"
            ),
            "check" => say!(
                self,
                "Test a solution: the smallest dungeon that breaks it, and the name of its \
                 mistake",
                "测试一份程序：给出能让它出错的最小地牢，以及错误的名称"
            ),
            "grade" => say!(
                self,
                "Mark a class: a workbook of scores, and a page for each student",
                "批改全班的作业：生成成绩表，以及每位学生的反馈页面"
            ),
            "audit" => say!(
                self,
                "Judge a set of test data: bad inputs, wrong answers, and the mistakes that it lets through",
                "审查一套测试数据：格式错误、答案错误，以及它卡不掉的错解"
            ),
            "explain" => say!(
                self,
                "Draw the route step by step, say why there is none, or show where a wrong search fails",
                "逐步画出路线、说明为什么无解，或者演示错误的搜索错在哪一步"
            ),
            "generate" => say!(
                self,
                "Print random dungeons, or search for hard ones",
                "生成随机地牢，或者搜索难的地牢"
            ),
            "validate" => say!(
                self,
                "Test files strictly against the judge's format; exit 1 if one is invalid",
                "严格检查数据文件的格式；有不合法的就返回 1"
            ),
            "package" => say!(
                self,
                "Write test data that fails every known wrong solution, ready for a judge",
                "导出能卡掉各种已知错解的测试数据，可直接导入评测系统"
            ),
            "completions" => {
                say!(self, "Print a completion script for a shell", "输出 shell 的自动补全脚本")
            }
            "help" => say!(
                self,
                "Print this help, or that of a command",
                "显示这份帮助，或者某个命令的帮助"
            ),
            _ => return None,
        })
    }

    pub fn more_about(self, command: &str) -> String {
        match command {
            "dungeon" => say!(
                self,
                "Without a command, it solves: one line for each dungeon, the number or \
                 `{IMPOSSIBLE}`. Given a source file, it checks that. Every command exits with 2 for bad input or usage.",
                "不写命令就是求解：每个地牢输出一行，步数或者 `{IMPOSSIBLE}`。\
                 给出的是源文件就检查它。输入或用法有误时，所有命令都返回 2。"
            ),
            "check" => say!(
                self,
                "Exits with 0 if the program is accepted, and 1 if it fails. What is built from a source \
                 writes only in its own folder; a command after -- keeps your rights.",
                "程序通过时返回 0，否则返回 1。由源文件编译出的程序只能写它自己的文件夹；-- 后面的命令以你的权限运行。"
            ),
            "grade" => say!(
                self,
                "Exits with 0 once all are marked, whatever their scores. Each program writes only in a folder of its own. Where the system cannot enforce that, you are asked first.",
                "批改完成就返回 0，与分数无关。每个程序只能写自己的临时文件夹；本系统做不到时会先征求你的同意。"
            ),
            "audit" => say!(
                self,
                "Exits with 1 if anything is wrong or slips through.",
                "发现任何问题，或者有错解能通过时返回 1。"
            ),
            _ => String::new(),
        }
    }

    pub fn meaning(self, command: &str, flag: &str) -> Option<String> {
        Some(match (command, flag) {
            (_, "help") => say!(self, "Print help", "显示帮助"),
            (_, "version") => say!(self, "Print the version", "显示版本"),
            (_, "lang") => say!(
                self,
                "The language of messages: zh or en. By default it is DUNGEON_LANG's, or else \
                 the system's",
                "提示信息的语言：zh 或 en。默认取环境变量 DUNGEON_LANG，没有就跟随系统"
            ),
            (_, "verbose") => say!(
                self,
                "Log each command that is run, with its time and outcome, on stderr",
                "在 stderr 上列出运行的每条命令及其用时和结果"
            ),
            (_, "require_files") => say!(
                self,
                "The program must read escape.in and write escape.out, or the files that you name",
                "要求程序必须读 escape.in、写 escape.out（或你指定的文件）"
            ),
            ("check", "jobs") => say!(
                self,
                "How many runs at once; all cores by default",
                "同时运行几个；默认用上所有核心"
            ),
            ("grade", "scoring") => say!(
                self,
                "Whether a subtask's points need all of its tests, or are shared among them",
                "计分方式：subtasks 要子任务的测试点全对才得分，per-test 按测试点平分"
            ),
            ("grade", "dry_run") => say!(
                self,
                "Only show who was found, and which file would be marked",
                "只列出找到了哪些学生、各批改哪个文件，不批改"
            ),
            ("grade", "roster") => say!(
                self,
                "The school's list of students, as .xlsx, .xls or .csv; the marks follow its order",
                "学生名单（.xlsx、.xls 或 .csv）；成绩按名单的顺序排列"
            ),
            ("grade", "problem") => say!(
                self,
                "Which problem to mark, if there are several; by default the one whose programs answer the example",
                "有多道题时批改哪一道；默认选程序能答对样例的那道"
            ),
            ("grade", "jobs") => say!(
                self,
                "How many students at once; all cores by default",
                "同时批改几位学生；默认用上所有核心"
            ),
            (_, "jobs") => say!(
                self,
                "How many threads to use; all cores by default",
                "线程数；默认用上所有核心"
            ),
            (_, "max_steps") => say!(
                self,
                "The longest route that counts as an answer, or `none`",
                "最多多少步还算有解；`none` 表示不限"
            ),
            (_, "max_memory") => say!(
                self,
                "The memory that searches may use, over all threads: 512M, 4G; a bare number is \
                 MiB",
                "所有线程的搜索合计可用的内存，如 512M、4G；不写单位就是 MiB"
            ),
            ("dungeon" | "solve", "files") => say!(
                self,
                "Files of dungeons; `-` or none reads stdin",
                "地牢文件；写 `-` 或不写则读标准输入"
            ),
            ("dungeon" | "solve", "route") => say!(
                self,
                "Print the route too: the shortest that comes first in the order N < S < W < E",
                "同时输出路线：按 N < S < W < E 排序最靠前的最短路"
            ),
            ("dungeon" | "solve", "json") => say!(
                self,
                "Print one JSON object for each dungeon, with `steps`, `route` and `meeting`",
                "每行输出一个 JSON 对象，含 `steps`、`route` 和 `meeting`"
            ),
            ("check", "source") => say!(
                self,
                "A C, C++, Rust, Python, Java or Pascal file to build and test",
                "要编译并测试的源文件：C、C++、Rust、Python、Java 或 Pascal"
            ),
            ("grade", "class") => say!(
                self,
                "What the platform's download gave you, or a folder or archive with each student's work",
                "从平台下载的全部提交，或者装有每位学生作业的文件夹、压缩包"
            ),
            ("grade", "output") => {
                say!(self, "The folder for the workbook and the pages", "存放成绩表和页面的文件夹")
            }
            ("grade", "trust") => say!(
                self,
                "Run the programs with your own rights, if this system cannot confine them",
                "本系统无法隔离程序时，仍以你的权限运行它们"
            ),
            ("check" | "explain", "force") => say!(
                self,
                "Let -o replace a file that dungeon did not write",
                "允许 -o 覆盖不是 dungeon 写的文件"
            ),
            ("grade", "force") => say!(
                self,
                "Write into a folder that is not empty; no file in it is lost",
                "写入非空的文件夹；文件夹里原有的文件不会丢失"
            ),
            ("grade", "json") => say!(
                self,
                "Print one JSON object, with `students`",
                "输出一个 JSON 对象，含 `students`"
            ),
            ("audit", "data") => say!(
                self,
                "A folder or zip of .in files with .out or .ans",
                "文件夹或 zip 压缩包，里面是 .in 和对应的 .out 或 .ans"
            ),
            ("audit", "output") => say!(
                self,
                "Write the few tests that close the gaps to this folder; no file is replaced",
                "把补上漏洞所需的几个测试点写入这个文件夹；不会覆盖已有的文件"
            ),
            (_, "tests") => say!(
                self,
                "A folder or zip of your own tests to run as well: .in files with .out or .ans",
                "再加上你自己的测试数据：一个文件夹或 zip，里面是 .in 和对应的 .out 或 .ans"
            ),
            (_, "quick") => say!(
                self,
                "Skip the experiments that find the faulty line; verdicts and scores are the same",
                "跳过查找出错行的实验；评测结果和得分不变"
            ),
            (_, "patch") => say!(
                self,
                "Search for the smallest edit that makes a failing program pass; no file is changed",
                "为没通过的程序寻找最小的改法；不会改动源文件"
            ),
            (_, "patch_seconds") => say!(
                self,
                "How long to search for one program's patch",
                "为一份程序寻找改法的时间上限"
            ),
            ("check", "command") => say!(
                self,
                "Any command to test, such as `python3 my.py`",
                "要测试的任意命令，例如 `python3 my.py`"
            ),
            ("check" | "grade", "cases") => say!(
                self,
                "How many random dungeons follow the built-in suite",
                "内置数据之后再测多少个随机地牢"
            ),
            ("check" | "grade", "seed") => {
                say!(self, "The seed of the random dungeons", "随机地牢的种子")
            }
            ("check" | "grade", "multi") => say!(
                self,
                "Also test that the program reads dungeons until the input ends",
                "同时测试多组数据：程序要一直读到输入结束"
            ),
            ("check" | "grade", "time_limit") => say!(
                self,
                "Wall time for a run, not counting time that a busy machine keeps it waiting",
                "每次运行的时限（秒）；机器繁忙时排队等待的时间不算在内"
            ),
            ("check" | "grade", "memory_limit") => say!(
                self,
                "Memory for a run, and the size of its stack: 64M, 1G; a bare number is MiB",
                "每次运行的内存上限，也是栈的大小，如 64M、1G；不写单位就是 MiB"
            ),
            ("check" | "grade", "input_file") => say!(
                self,
                "The file that the program reads, if not stdin, escape.in or input.txt",
                "程序读的文件名；标准输入、escape.in 和 input.txt 不用指定"
            ),
            ("check" | "grade", "output_file") => say!(
                self,
                "The file that the program writes, if not stdout, escape.out or output.txt",
                "程序写的文件名；标准输出、escape.out 和 output.txt 不用指定"
            ),
            ("check", "all") => say!(
                self,
                "Show every problem, with its evidence and its route, and not only the first",
                "显示全部问题及其证据和路线，而不只是第一个"
            ),
            ("check", "output") => say!(
                self,
                "Also write the report as a page, such as report.html",
                "同时把报告写成网页，例如 report.html"
            ),
            ("check", "save") => say!(
                self,
                "Write each failure to this folder, as .in and .out files for `oj test -d`, and any patch",
                "把出错的数据存进这个文件夹，每组一对 .in 和 .out 文件；找到的改法也存在这里"
            ),
            ("check", "json") => say!(
                self,
                "Print one object, with `verdict`, `mistakes`, `failures` and `warnings`",
                "输出一个 JSON 对象，含 `verdict`、`mistakes`、`failures` 和 `warnings`"
            ),
            ("explain", "file") => say!(
                self,
                "A file of dungeons, or `-` for stdin. Without a file it reads stdin, unless \
                 --mistake is given",
                "地牢文件；写 `-` 则读标准输入，没有 --mistake 时不写也一样"
            ),
            ("explain", "mistake") => say!(
                self,
                "Show where a search with this mistake, such as swap-after-seen, goes wrong. \
                 It uses FILE or else the smallest dungeon that shows it, and exits with 1 if \
                 FILE does not",
                "演示有这个错误（如 swap-after-seen）的搜索在哪一步出错。默认用能测出它的最小地牢；给了 FILE 而它测不出这个错误时返回 1"
            ),
            ("explain", "pick") => say!(
                self,
                "Which dungeon of several, counting from 1; the first by default",
                "有多个地牢时选第几个，从 1 数起；默认是第一个"
            ),
            ("explain", "moves") => say!(
                self,
                "Replay your own route, such as NNWWS; exit 1 unless it ends in a meeting",
                "按你给的走法走一遍，例如 NNWWS；最后没有相遇就返回 1"
            ),
            ("explain", "output") => say!(
                self,
                "Write a figure for a slide (.svg) or a page to step through (.html)",
                "写成幻灯片用的插图（.svg）或可以逐步播放的网页（.html）"
            ),
            ("generate", "rows") => say!(self, "Rows, the border included", "行数，包括边界"),
            ("generate", "cols") => say!(self, "Columns, the border included", "列数，包括边界"),
            ("generate", "count") => say!(self, "How many dungeons", "生成多少个地牢"),
            ("generate", "rock") => say!(
                self,
                "The share of rock inside the border: 0.2 or 20%. By default it varies, up to \
                 35%",
                "内部岩石的比例，如 0.2 或 20%。默认随机，不超过 35%"
            ),
            ("generate", "lava") => say!(
                self,
                "The share of lava inside the border. By default it varies, up to 20%",
                "内部熔岩的比例。默认随机，不超过 20%"
            ),
            ("generate", "magnet") => say!(
                self,
                "The magnet, such as WNSE. By default it varies",
                "磁石，例如 WNSE。默认随机"
            ),
            ("generate", "seed") => say!(
                self,
                "The same seed gives the same bytes. By default a fresh one is drawn, and \
                 reported on stderr",
                "种子相同，输出就完全相同。默认随机取一个，并写到 stderr"
            ),
            ("generate", "steps") => say!(
                self,
                "Search for a shortest route of exactly N steps",
                "搜索最短路恰好是 N 步的地牢"
            ),
            ("generate", "impossible") => say!(
                self,
                "Search for a dungeon where floor connects the two and yet they never meet",
                "搜索地板连通、两人却永远无法相遇的地牢"
            ),
            ("generate", "hardest") => say!(
                self,
                "Search for the longest shortest route; Ctrl-C prints the best so far",
                "搜索最短路尽量长的地牢；按 Ctrl-C 输出目前最好的结果"
            ),
            ("generate", "seconds") => {
                say!(self, "How long a search for one dungeon may take", "搜索一个地牢最多用多少秒")
            }
            ("validate", "files") => say!(
                self,
                "Files of one dungeon each; `-` or none reads stdin",
                "数据文件，每个文件一个地牢；写 `-` 或不写则读标准输入"
            ),
            ("package", "output") => say!(
                self,
                "A name that ends in .zip, or for `fps` in .xml; or a folder",
                "以 .zip 结尾（`fps` 还可以是 .xml）的文件名，或者一个文件夹"
            ),
            ("package", "format") => say!(
                self,
                "`icpc` is a legacy ICPC/Kattis package: statement, tests, validator, right and \
                 wrong solutions. `flat` is 1.in, 1.out, …, for Hydro, HUSTOJ, Luogu and DMOJ. \
                 `hydro` and `luogu` have subtasks; `fps` is one XML file; `lemon` is LemonLime's folders",
                "`icpc` 是 ICPC/Kattis 题目包，含题面、数据、校验器、标程和错解。\
                 `flat` 是 1.in、1.out……，适用于洛谷、Hydro、HUSTOJ 和 DMOJ。\
                 `hydro` 和 `luogu` 带子任务；`fps` 是一个 XML 文件；`lemon` 是 LemonLime 的目录结构"
            ),
            ("package", "force") => say!(
                self,
                "Replace an archive, or write into a folder that is not empty; no file in it \
                 is lost",
                "覆盖已有的压缩包，或者写入非空的文件夹；文件夹里原有的文件不会丢失"
            ),
            ("completions", "shell") => say!(
                self,
                "bash, zsh, fish, elvish or powershell",
                "bash、zsh、fish、elvish 或 powershell 之一"
            ),
            _ => return None,
        })
    }

    pub fn with_default(self, meaning: String, default: Option<&str>) -> String {
        match default {
            Some(default) => {
                say!(self, "{meaning} [default: {default}]", "{meaning}（默认 {default}）")
            }
            None => meaning,
        }
    }

    pub fn heading(self, heading: Heading) -> &'static str {
        self.pick(
            ["Usage:", "Commands:", "Arguments:", "Options:"],
            ["用法：", "命令：", "参数：", "选项："],
        )[heading as usize]
    }

    /// The parser writes these lines, with one word of English.
    pub fn usage_line(self, line: &str) -> String {
        line.replace("[OPTIONS]", self.pick("[OPTIONS]", "[选项]"))
    }

    pub fn input_format(self) -> String {
        say!(
            self,
            "Input, one dungeon after another:
  5 5      rows, then columns: each 3 to 256
  #####
  #H..#    . floor   # rock   ! lava   P Paris   H Helen
  #.!.#    the border is all rock or lava
  #.#P#
  #####
  WNSE     the magnet: where Helen goes when Paris goes N, S, W, E

Example, with that dungeon in sample.in:
  $ dungeon --route sample.in
  5 NNWWS
",
            "输入格式（可以连续写多个地牢）：
  5 5      行数和列数，都在 3 到 256 之间
  #####
  #H..#    . 地板   # 岩石   ! 熔岩   P Paris   H Helen
  #.!.#    边界全是岩石或熔岩
  #.#P#
  #####
  WNSE     磁石：Paris 向 N、S、W、E 走时，Helen 分别往哪里走

例如，把这个地牢存为 sample.in：
  $ dungeon --route sample.in
  5 NNWWS
",
        )
    }
}
