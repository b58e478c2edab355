othello-title = 黑白棋
othello-tagline = 规则简单，却装得下一整门搜索课。
othello-rules = 用己方两枚棋子夹住对方的一排棋子，即可将其翻转。终局时棋子多者获胜。
othello-keys = 点击带圆点的格子，或用方向键移动后按回车。

othello-option-opponent = 对手
othello-option-side = 你执
othello-option-side-black = 黑棋
othello-option-side-white = 白棋
othello-option-opening = 随机开局步数
othello-option-depth = 深度

othello-agent-random = 随机
othello-agent-random-idea = 任选一个合法的位置落子。
othello-agent-priority = 优先级
othello-agent-priority-idea = 按角、边和翻子数累计分数，选最高的。

othello-action-pass = 弃权
othello-allowed-moves = a1 到 h8 各格，以及 pass
othello-black = 黑方
othello-white = 白方
othello-count = { $side } { $discs }
othello-to-move = 轮到{ $side }

othello-error-taken = { $square } 已有棋子。
othello-error-no-flip = { $side }不能下在 { $square }：这步翻不了任何棋子。
othello-error-pass = { $side }有棋可下，不能弃权。
othello-error-board = 局面应为 64 个 X、O 或 -，行棋方应为 X 或 O。
othello-error-no-move = { $side }在此局面无棋可下。

othello-log-move = { $side }下在 { $square }，翻转 { $flips } 子。
othello-log-pass = { $side }无棋可下，弃权一手。

othello-end-win = { $side }以 { $most }–{ $fewest } 获胜。
othello-end-draw = 和棋，{ $discs }–{ $discs }。
othello-end-empty = { $count } 个空格计入胜方。

othello-why-priority = { $square } 的优先级最高，为 { SIGNED($worth) }{ $equals ->
    [1] {""}
   *[other] （从 { $equals } 个并列者中抽取）
}：{ $rules }。
othello-why-lookahead = { $square } 的价值最高，为 { SIGNED($worth) }{ $equals ->
    [1] {""}
   *[other] （从 { $equals } 个并列者中抽取）
}：自身优先级 { SIGNED($own) } 减去最佳应手的价值，共搜索 { $depth } 层。
othello-why-searching = 正在搜索 { $depth } 层：已完成 { $all } 种走法中的 { $done } 种。
othello-measure-priority = 优先级
othello-rule-takes-corner = 占角 { SIGNED($points) }
othello-rule-denies-corner = 阻止对方占角 { SIGNED($points) }
othello-rule-gives-corner = 让对方可以占角 { SIGNED($points) }
othello-rule-opens-corner = 为己方打开一个角 { SIGNED($points) }
othello-rule-takes-edge = 占边 { SIGNED($points) }
othello-rule-loses-edge = 会被立即翻回 { SIGNED($points) }
othello-rule-directions = 在 { $count } 个方向上夹子 { SIGNED($points) }
othello-rule-flips = 翻子 { SIGNED($points) }
othello-rule-replies = 此后双方的最佳走法 { SIGNED($points) }
othello-legend-corner = 角
othello-legend-edge = 好的边格
othello-legend-risky = 危险：与角相邻
othello-legend-drawn-from = 合法的落点
