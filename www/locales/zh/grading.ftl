# 评分程序的用语。

grade-language = zh-CN
grade-untitled = 作业
grade-unreadable = 无法读取 { $file }（{ $cause }）。
grade-upload-too-large = 这份下载超过 { $files } 个文件，或代码超过 { $megabytes } MB。请分批评分。
grade-data-dropped = 代码需要 { $file }，但这份下载的代码和数据超过 { $megabytes } MB，没有带上它。请分批评分。
grade-other-language = { $file } 所用的语言在这里无法运行。
grade-needs-list = 这些文件可能属于一名学生，也可能属于两名：{ $files }。请提供学生名单来确定归属。
grade-list-not-text = 这份名单不是 UTF-8 文本。请在表格软件里另存为“CSV UTF-8”。
grade-list-no-headings = 这份名单没有学号或姓名的表头。请在学生上方加一行表头，例如“学号,姓名”。
grade-list-broken-row = 名单的第 { $row } 行与表头对不上。请检查是否有多余的分隔符或引号。
grade-list-size = 名单的表头下面要有 1 到 { $most } 人。
grade-unmatched = { $count ->
    [0] 名单里没有与它对应的人。
    [1] 它可能是 { $people } 的，但姓名更长、编号不符或另有一份提交，因此无法确定。
   *[other] 名单里有多人与它对应：{ $people }。
}
grade-might-own = 请先确定 { $file } 是谁的，因为它可能属于这份提交。
grade-absent = 名单里有 { $count } 人没有提交，不会得到分数，其中有 { $people }。
grade-no-such-item = 这份下载里没有可指定给学生的文件或文件夹 { $file }。请照列出的名称填写。
grade-no-such-person = { $count ->
    [0] 名单里没有“{ $student }”。
   *[other] “{ $student }”可能是 { $people } 中的任何一人。请填写学号。
}
grade-which-column = { $count ->
    [1] 成绩册里唯一可以填分的列“{ $columns }”已有分数，可能属于另一份作业。如果它属于这份作业，请选择它；否则请添加一列。
   *[other] 成绩册里有多列可以填分：{ $columns }。请选择一列。
}
grade-no-such-column = “{ $column }”不能确定成绩册里的某一列。{ $count ->
    [0] {""}
   *[other] 可以填分的列有 { $columns }。
}
grade-no-scale = 成绩册没有写明这份作业的满分。请在平台上为作业设置满分分值，再重新下载。
grade-filled = 已向 gradebook.csv 的“{ $column }”列写入 { $count } 个分数，满分为 { $most }。
grade-mark-kept = { $student } 保留成绩册里已有的 { $old } 分。本次评分的结果是 { $new } 分。
grade-mark-replaced = { $student } 原为 { $old } 分，现改为 { $new } 分。
grade-several-submissions = { $student } 出现在多份提交里，因此没有填分。
grade-not-in-list = 这些人先前已评分，但不在这份名单里，因此没有填分：{ $people }。
grade-earlier-kept = 保留了先前的 { $count } 份结果，其中有 { $people }。
grade-replaced = 有 { $count } 份提交取代了先前的提交，其中有 { $people }。
grade-upheld = 这些人后交的文件无法运行或答对的题更少，因此仍以先前的提交为准：{ $people }。
grade-other-basis = 本次评分会丢失这个文件夹里的 { $count } 份结果，其中有 { $people }。补交的作业须使用相同的题目和设置，是否使用名单也须与先前一致，而且不能加入循环赛。请一并提供他们的提交，或另选一个文件夹。
grade-empty-file = { $file } 是空的。
grade-module-missing = { $cause }。它可能是漏交的文件，也可能是这里没有安装的软件包。
grade-no-verdict = 未评分，因此不写出结果。{ $cause }
grade-not-graded = { $student } 未评分。{ $cause }
grade-no-gradebook = 要得到可导入平台的分数，请提供平台自己的表格。Moodle 在作业的“下载评分工作表”，Canvas 在“评分 → 导出”。
grade-too-many-files = 需要处理的文件超过 { $most } 个。
grade-no-submissions = 这些文件里没有任何提交。
grade-no-code = 这份提交里没有 .py、.js 或 .ipynb 文件。{ $count ->
    [0] 它是空的。
   *[other] 其中只有 { $files }。
}
grade-only-too-large = 没有找到代码，而且有文件太大，没有读取：{ $files }。
grade-guessed = 这是猜测：运行的是 { $file }，而不是 { $others }。
grade-data-left-out = 没有带上 { $files }：每个数据文件限 { $each } MB，总共限 { $all } MB。
grade-ignored = 这些文件不属于任何学生，已忽略：{ $files }。
grade-helpers = 这些文件被当作全班共用的辅助文件，会提供给导入它们的学生：{ $files }。
grade-uses-helpers = 使用了全班共用的 { $files }。
grade-no-such-file = { $student } 没有文件 { $file }。现有的文件是 { $files }。
grade-public-seeds = 学生可能见过从种子 { $seed } 开始的用例。自查时这没有问题；正式评分请使用保密的种子。
grade-needs-two = 这需要有对手的游戏，而这里的 { $game } 没有对手。
grade-tournament-size = 循环赛至少要有两名能运行的选手，总局数最多 { $most }。
grade-end-failed = 它的 end() 出错了，但这不算弃权。{ $cause }
grade-opponent-forfeited = 对手弃权了 { $count } 局。{ $cause }
grade-assignment-comment = 作业是 JSON，不能有注释。请删去这条注释，或把其中的文字移到“brief”里。
grade-bad-assignment = 这不是一份作业：{ $detail }。
grade-other-format = 这不是一份作业：它的格式是 { $format }。
grade-assignment-newer = 这份作业需要更新版本的 Agent Arcade。
grade-link-damaged = 这个链接里的作业不完整或被改动过。请重新索取完整的链接。
grade-unknown-assignment = “{ $text }”不是作业的文件或链接，也不是现成的作业（{ $names }）。
grade-question-count = 一份作业要有 1 到 { $most } 道题。
grade-bad-question = 第 { $number } 题：{ $cause }
grade-bad-function-name = “{ $name }”不能作函数名。只能使用字母、数字和 _。
grade-no-position = 它需要一个局面。
grade-no-moves = 请至少给出一个正确的走法。
grade-kind-function = 函数
grade-kind-position = 局面
grade-kind-performance = 表现
grade-check-bfs-title = 广度优先搜索
grade-check-ucs-title = 一致代价搜索
grade-check-astar-title = A* 搜索
grade-check-alphabeta-title = α-β 剪枝搜索
grade-check-is-safe-title = 证明格子安全
grade-check-pit-chance-title = 陷阱的概率
grade-check-bfs = 在 { $cases } 个用例中，{ $function }(problem) 要返回一条最短路径的动作，且扩展的状态不多于广度优先搜索所允许的数量。
grade-check-ucs = 在 { $cases } 个用例中，{ $function }(problem) 要返回一条代价最小路径的动作，且扩展的状态不多于一致代价搜索所允许的数量。
grade-check-astar = 在 { $cases } 个用例中，{ $function }(problem) 要返回一条代价最小路径的动作，且扩展的状态不多于 A* 使用该问题的启发函数时所允许的数量。
grade-check-alphabeta = 在 { $cases } 个用例中，{ $function }(state, depth) 要返回极小化极大值和一个最佳走法，并在按给定顺序尝试走法时进行剪枝。
grade-check-is-safe = 在 { $cases } 个用例中，{ $function }(percepts, cell) 要判断这些感知能否证明该格既没有陷阱也没有怪兽。
grade-check-pit-chance = 在 { $cases } 个用例中，{ $function }(percepts, cell) 要返回该格有陷阱的概率，误差不超过 0.001。
grade-demand-position = 在给定的局面中，智能体要选出正确的走法。
grade-demand-score = 在{ $games }中，平均得分至少为{ $threshold }。
grade-demand-wins = 在{ $games }中，胜率（百分数）至少为{ $threshold }。
grade-demand-steps = { $games }全部获胜，且平均步数至多为{ $threshold }。
grade-games = {" "}{ $games } 局{ $steps ->
    [0] {""}
   *[other] （每局最多 { $steps } 步）
}
grade-same-as = 内置智能体 { $agent } 在相同对局中的成绩
grade-less-than = 内置智能体 { $agent } 在相同对局中的成绩减 { $value }
grade-more-than = 内置智能体 { $agent } 在相同对局中的成绩加 { $value }
grade-passed = 全部正确。
grade-result = 你的成绩是 { $own }，门槛是 { $needed }。
grade-baseline = { $agent } 的成绩是 { $base }。
grade-not-all-won = 有 { $count } 局没有获胜。
grade-forfeited = 弃权了 { $count } 局。{ $cause }
grade-out-of = { $points } / { $most } 分
grade-file-run = 运行的文件是 { $file }。
grade-board = 出错用例的棋盘
grade-ask-safe = 最小的出错用例问 { $cell } 是否安全。
grade-ask-chance = 最小的出错用例问 { $cell } 有陷阱的概率。
grade-ask-move = 在这个棋盘上要求它走一步。
grade-move-wrong = 应为：{ $expected }。实际：{ $got }。
grade-path-malformed = 应为：动作列表，如 ["up", "left"]。实际：{ $got }。
grade-value-wrong = 应为：值 { $value }，走法是 { $moves } 之一。实际：{ $got }。棋盘上标出了每个走法的值。
grade-value-malformed = 应为：一个值和一个走法，如 (3, "d3")。实际：{ $got }。
grade-is-safe = 应为：真，因为在所有符合感知的洞穴里，那里都没有陷阱，也没有那唯一的怪兽。实际：{ $got }。
grade-may-be-pit = 应为：假，因为那里有陷阱也符合这些感知。实际：{ $got }。
grade-may-be-wumpus = 应为：假，因为怪兽在那里也符合这些感知。实际：{ $got }。
grade-chance-wrong = 应为：{ $expected }。实际：{ $got }。
grade-ready-search-title = 搜索
grade-ready-search = 在文件末尾写出 bfs、ucs 和 astar。然后让 Agent 用搜索找到去食物的路，并且不把自己困住。
grade-ready-adversarial-title = 对抗搜索
grade-ready-adversarial = 在文件末尾写出 alphabeta。然后给 Agent 写一个懂得角和行动力的评估函数，并让它在空格不超过六个时一直搜索到终局。
grade-ready-logic-title = 逻辑
grade-ready-logic = 在文件末尾写出 is_safe。然后让 Agent 探索所有能证明安全的格子，并把金子带回家。要通过最后一题，它还得射杀已经确定位置的怪兽。
grade-ready-probability-title = 概率
grade-ready-probability = 在文件末尾写出 pit_chance。然后让 Agent 探索安全的格子；没有安全格子时，朝怪兽最可能在的方向射箭；只有风险低于四分之一时才去冒险。
grade-code-too-large = 代码超过了 { $megabytes } MB。最大的文件是 { $file }。
grade-function-elsewhere = { $function } 取自 { $file }。
grade-opponent-broken = 对手接连判负，无法以它为准评分。{ $cause }
grade-check-bellman-title = 贝尔曼更新
grade-check-q-update-title = Q 学习更新
grade-check-bellman = 在 { $cases } 个用例中，{ $function }(reward, outcomes, values, gamma) 返回格子的新价值，误差不超过 0.001。
grade-check-q-update = 在 { $cases } 个用例中，{ $function }(q, state, action, reward, next_state, alpha, gamma) 返回新的 Q 值，误差不超过 0.001。
grade-ask-bellman = 最简单的失败用例要求 { $cell } 的新价值：reward 为 { $reward }，gamma 为 { $gamma }，各格价值见棋盘，outcomes 为 { $outcomes }。
grade-ask-q-update = 最简单的失败用例是从 { $cell } 出发的一步，参数为 { $arguments }。
grade-ready-learning-title = 学习
grade-ready-learning = 在文件末尾编写 bellman 和 q_update。训练页面对这两种更新各有一个带数字的示例。Agent 不计分。
