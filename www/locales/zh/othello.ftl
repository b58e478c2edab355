othello-title = 黑白棋
othello-tagline = 战胜十位对手。
othello-rules = 用己方两枚棋子夹住对方的一排棋子，即可将其翻转。终局时棋子多者获胜。
othello-keys = 点击带圆点的格子落子。“撤销”会收回你的一步和对手的应手，并把它们留作变化。

othello-option-opponent = 对手
othello-option-side = 你执
othello-option-side-black = 黑棋
othello-option-side-white = 白棋
othello-option-opening = 随机开局步数
othello-option-start = 起始局面
othello-option-start-usual = 常规
othello-option-start-balanced = 均势开局
othello-option-start-puzzle = 残局题
othello-preset-usual = 常规开局
othello-preset-balanced = 随机开局
othello-preset-puzzle = 残局题
othello-puzzle = { $side }先走并取胜，只有一步棋可以做到。
othello-opening-perpendicular = 垂直开局
othello-opening-diagonal = 对角开局
othello-opening-parallel = 平行开局
othello-opening-tiger = 虎定式
othello-opening-stephenson = Stephenson 定式
othello-opening-no-kung = No-Kung 定式
othello-opening-compoth = Comp’Oth 定式
othello-opening-kung = Kung 定式
othello-opening-leaders-tiger = 领袖虎定式
othello-opening-brightwell = Brightwell 定式
othello-opening-rose-bill = Rose-Bill 定式
othello-opening-aubrey = Aubrey 定式
othello-opening-cat = 猫定式
othello-opening-no-cat = No-Cat 定式
othello-opening-italian = 意大利定式
othello-opening-rabbit = 兔定式
othello-opening-horse = 马定式
othello-opening-rose = Rose 定式
othello-opening-inoue = 井上定式
othello-opening-shaman = Shaman 定式
othello-opening-ralle = Ralle 定式
othello-opening-cow = 牛定式
othello-opening-chimney = 烟囱定式
othello-opening-rose-v-toth = Rose-v-Toth 定式
othello-opening-tanida = 谷田定式
othello-opening-bat = 蝙蝠定式
othello-opening-buffalo = 水牛定式
othello-opening-heath = Heath 定式
othello-opening-snake = 蛇定式
othello-opening-raccoon-dog = 狸定式
othello-opening-rocket = 火箭定式
othello-option-depth = 深度

othello-agent-random = 随机
othello-agent-priority = 优先级

othello-action-pass = 弃权
othello-allowed-moves = a1 到 h8 各格，以及 pass
othello-black = 黑方
othello-white = 白方

othello-error-taken = { $square } 已有棋子。
othello-error-no-flip = { $side }不能下在 { $square }：这步翻不了任何棋子。
othello-error-pass = { $side }有棋可下，不能弃权。
othello-error-board = 局面应为 64 个 X、O 或 -，行棋方应为 X 或 O。

othello-log-move = { $side }下在 { $square }，翻转 { $flips } 子。
othello-log-pass = { $side }无棋可下，弃权一手。

othello-end-win = { $side }以 { $most }–{ $fewest } 获胜。
othello-end-draw = 和棋，{ $discs }–{ $discs }。
othello-end-empty = { $count } 个空格计入胜方。

othello-option-pruning = α-β 剪枝
othello-option-playouts = 模拟次数
othello-option-level = 等级
othello-option-time = 每步用时（毫秒）
othello-agent-greedy = 贪心
othello-agent-alphabeta = α-β 剪枝
othello-agent-mcts = 蒙特卡洛树搜索
othello-agent-expert = 专家
othello-agent-solver = 精确求解

othello-cell-playable = 可落子，翻转 { $flips } 枚
othello-cell-last = 上一手

othello-option-time-help = 填 0 则由等级决定
othello-scoring = 无子可下的一方停一手。得分是你领先的子数，终局时的空格归胜方。
othello-pieces = { $count ->
   *[other] 子
}
othello-panel-values = 着法估值
othello-option-ordering = 着法排序

othello-coach-corner = { $square } 会让{ $side }占到 { $corner } 角。
othello-coach-game = 下 { $square } 之后{ $side }必胜。你本来有更好的着法。
othello-howto = 用自己的两枚棋子夹住对方的棋子，就能把它们翻过来。
othello-daily = 每日残局

othello-level-1 = 皮皮
othello-level-2 = 跳跳
othello-level-3 = 苜苜
othello-level-4 = 松露
othello-level-5 = 阿赤
othello-level-6 = 味噌
othello-level-7 = 包包
othello-level-8 = 老鸮
othello-level-9 = 闪电
othello-level-10 = 欧米伽

## Later: what only agents and panels say.

othello-why-priority = 按它的规则，{ $square } 得分最高，为 { $worth } 分{ $equals ->
    [1] {""}
   *[other] （从 { $equals } 个并列者中随机选出）
}：{ $rules }。
othello-why-lookahead = 若对方应对得当，{ $square } 在之后 { $depth } 步里最划算：己方得分减去对方得分为 { $worth }{ $equals ->
    [1] {""}
   *[other] （从 { $equals } 个并列者中随机选出）
}。
othello-why-searching = 正在向前看 { $depth } 步：{ $all } 种走法已算完 { $done } 种……
othello-why-greedy = { $square } 翻转 { $flips } 枚棋子，没有翻得更多的着法{ $equals ->
    [1] {""}
   *[other] （{ $equals } 种并列，随机选了一种）
}。
othello-why-so-far = 仍在搜索：向前看 { $depth } 步，{ $square } 看起来最好，估计{ $side }{ $result }……
othello-why-expert = 向前看 { $depth } 步，{ $square } 看起来最好，估计此后{ $side }{ $result }。
othello-why-exact = 它已算到终局，没有比 { $square } 更好的着法。
othello-why-blurred = 在这个低等级看来 { $square } 最好：它会故意把每步棋的价值随机估错。

othello-measure-priority = 按规则打的分（越高越好）
othello-measure-flips = 翻转的棋子数（越多越好）
othello-measure-discs = { $side }终局时领先多少（越多越好）
othello-measure-blurred = 这个等级猜测的{ $side }终局领先数（越多越好）
othello-measure-lead = { $side }终局领先的子数（越多对{ $side }越好）

othello-rule-takes-corner = 占角 { SIGNED($points) }
othello-rule-denies-corner = 使对方无法占角 { SIGNED($points) }
othello-rule-gives-corner = 让对方可以占角 { SIGNED($points) }
othello-rule-opens-corner = 为己方打开一个角 { SIGNED($points) }
othello-rule-takes-edge = 占边 { SIGNED($points) }
othello-rule-loses-edge = 会被立即翻回 { SIGNED($points) }
othello-rule-directions = 在 { $count } 个方向上翻子 { SIGNED($points) }
othello-rule-flips = 每翻一子得一分 { SIGNED($points) }
othello-rule-replies = 此后双方的最佳走法 { SIGNED($points) }

othello-detail-unblurred = 不加误差时为 { $value }
othello-legend-flipped = 将被翻转
othello-best-line = 它预计的后续着法：{ $moves }
othello-evaluation = 位置分 { SIGNED($squares) }，行动力分 { SIGNED($mobility) }，稳定子分 { SIGNED($stability) }
othello-analysis-over = 对局已结束。后退几步即可分析局面。
othello-analysis-exact = 精确值：双方都不出错时，{ $side }的终局子数差为 { SIGNED($value) }（{ $nodes } 个局面）。
othello-analysis-estimate = 估计值（向前看 { $depth } 步）：{ $side }的终局子数差约为 { SIGNED($value) }（{ $nodes } 个局面）。
othello-analysis-play = 下在 { $square }，估值 { SIGNED($value) }

othello-review-empty = 下一盘棋或载入棋谱后，这里会评价每一步。
othello-review-total = 损失的子数：黑方 { $black }，白方 { $white }。
othello-review-graph = 每步之后黑方的领先子数
othello-review-best = { $step }. { $side } { $played }：最佳着法
othello-review-loss = { $step }. { $side } { $played } 损失{ $basis ->
    [exact] {" "}{ $loss }
   *[estimate] 约 { $loss }
} 子，最佳是 { $best }
othello-review-partial = 目前只算了 { $all } 手中的最后 { $done } 手：黑方损失 { $black } 子，白方损失 { $white } 子。
othello-review-mistake = { $step }. { $side } { $played } 损失{ $basis ->
    [exact] {" "}{ $loss }
   *[estimate] 约 { $loss }
} 子
othello-review-worst = 最差的几手
othello-review-all = 全部着法

othello-format-transcript = 着法序列
othello-format-pgn = PGN
othello-format-obf = 局面（OBF）
othello-formats = 支持 f5d6c3 这样的着法序列，以及 PGN、GGF、WTHOR、OBF 和回放文件。
othello-decisive = 第 { $step } 手{ $side }下了 { $played }，双方都下最佳时结果{ $basis ->
    [exact] 为
   *[estimate] 约为
} { SIGNED($worth) } 子；而 { $best } 值 { SIGNED($value) }。

othello-result-win = 胜 { $discs } 子
othello-result-draw = 和棋
othello-result-loss = 负 { $discs } 子
othello-value-discs = { $lead } { $count ->
   *[other] 子
}
othello-value-flips = { $count } 子
othello-note-search = 它查看了 { $nodes } 个局面。{ $line }
othello-why-learned = 按它学到的估值，下 { $square } 之后的预期得分率为 { $percent }%，没有更高的着法。
othello-value-learned = { $percent }%
othello-measure-learned = 它与自己对弈时的预期得分率
othello-why-varied = 有 { $count } 步棋看起来相差不到一子，它从中随机选了 { $square }，估计此后{ $side }{ $result }。

othello-agent-random-idea = 任选一个合法的位置落子。
othello-agent-priority-idea = 按角、边和翻子数累计分数，选最高的。
othello-error-no-move = { $side }在此局面无棋可下。
othello-agent-greedy-idea = 每步都翻转尽可能多的棋子。
othello-agent-alphabeta-idea = 用极小极大搜索向前看几步，并剪去不影响结果的分支。
othello-agent-mcts-idea = 随机模拟数千盘对局，沿着胜率高的着法深入。
othello-agent-expert-idea = 自我对弈学到的评估函数、深度选择性搜索，加上完美的残局。
othello-agent-solver-idea = 一直搜索到终局。空格多于 26 个左右时，耗时过长。
othello-tool-black = 黑子
othello-tool-white = 白子
othello-tool-erase = 擦除
othello-tool-turn = 交换行棋方
othello-tool-clear = 清空
othello-tool-start = 初始局面
othello-error-game = 第 { $game } 局：{ $cause }
othello-error-ply = 第 { $ply } 手：{ $cause }
othello-error-word = “{ $word }”不是着法。
othello-error-after-end = { $square } 出现在终局之后。
othello-error-other-game = 这是 { $name } 的棋谱。
othello-error-size = 它的棋盘每边 { $size } 格，而不是 8 格。
othello-error-no-game = 这里没有黑白棋对局或局面。可以是着法序列、棋盘图、PGN、SGF、GGF 或 WTHOR。
othello-error-json = 这份 JSON 既不是回放，也不是 Othello Quest 的对局。
othello-error-diagram = 第 { $line } 行起的棋盘需要依次排列的 8 行、每行 8 格，现在有 { $rows } 行。
othello-error-turn = 第 { $line } 行起的棋盘没有说明轮到谁。请加一行，例如“黑先”。
othello-error-row = 棋盘的每一行都需要 8 格；其他行有行号时，这一行也要有。
othello-error-two-turns = 第 { $line } 行起的棋盘有两个行棋方：第 { $firstLine } 行说是{ $first }，第 { $secondLine } 行说是{ $second }。请删去一个。
othello-error-symbol = 第 { $line } 行起的棋盘中，“{ $symbol }”有两种读法：{ $first }或{ $second }。请加一行，例如“{ $symbol } = 黑”“{ $symbol } = 白”或“{ $symbol } = 空”。
othello-error-meaning = { $meaning ->
    [black] 黑子
    [white] 白子
    [disc] 棋子
   *[empty] 空格
}
othello-error-legend = 由此无法确定“{ $symbol }”是哪种颜色。请只保留一条图例，例如“{ $symbol } = 黑”或“{ $symbol } = 白”。
othello-error-counts = 棋盘上双方的子数与此正好相反，可能是数字写反了，也可能是颜色画反了。请更正数字，或加上图例，例如“O = 黑”。
othello-note-counts = 棋盘上有 { $black } 枚黑子、{ $white } 枚白子。
othello-error-move-number = 第 { $line } 行起的手数图中，数字 { $number } 必须恰好出现一次。
othello-error-mention = { $square } 可能是下一手，也可能只是备注的一部分。请单独写出着法，或把备注放进括号。
othello-error-moves-in-tag = 它的着法只出现在标签“{ $name }”里。请把着法写在标签下方。
othello-warning-unread = “{ $text }”可能是对局的一部分，但没有读取。
othello-error-colour-codes = 第 { $line } 行含有终端的颜色控制码。请直接从屏幕复制文字，或关闭该程序的彩色输出。
othello-error-many-games = 一个文件最多只能有 { $most } 局。
othello-error-many-lines = 纯文本最多只能有 { $most } 行。
othello-warning-more-games = 另有 { $count } 局无法读取。
othello-note-mirrored = 有 { $count } 局只有把开局四子的颜色对调才合法，因此按对调后的棋盘开局。
othello-note-asides = 有 { $count } 局的括号内着法未读取。变着只从 PGN（以标签开头）和 SGF 中读取。
othello-warning-variation = 略去了一个变着。{ $cause }
othello-warning-many-variations = 只读取了前 { $most } 个变着。
othello-warning-more-variations = 还有 { $count } 条关于变着的警告。
othello-error-cut-off = 文件在此处被截断。
othello-error-format = 没有“{ $format }”这种格式。
othello-error-weights = 这不是本版本的黑白棋权重文件。
othello-error-positions = 权重旁的局面文件已损坏。删除它即可继续，但不再使用其中的局面。
othello-example-moves = f5 d3
othello-example-cell = e3
othello-example-choices = c3 d3 e3

othello-plain-wipe-out = { $square } 吃光{ $other }的棋子，获胜。
othello-plain-end = { $square } 结束了对局。
othello-plain-corner = { $square } 占到一个角，角上的棋子永远不会被翻。
othello-plain-only = { $square } 是唯一能下的地方。
othello-plain-pass = { $square } 让{ $other }无棋可下。
othello-plain-gives = { $square } 让{ $other }有机会占到 { $corner } 角。
othello-plain-few = { $square } 让{ $other }只剩 { $replies } 处可下。
othello-plain-edge = { $square } 占到一个边格，翻转 { $flips } 枚棋子。
othello-plain-counts = { $square } 翻转 { $flips } 枚棋子，给{ $other }留下 { $replies } 处可下。
othello-plain-exact = 下 { $square } 之后，若双方都不出错，{ $side }{ $result }。
othello-free = 在“研究”里自选对手和黑白

othello-level-1-idea = “轮到我了吗？我喜欢这一格！”
othello-level-2-idea = “我先跳了再说。”
othello-level-3-idea = “听说角能带来好运。”
othello-level-4-idea = “好棋我一闻就知道。”
othello-level-5-idea = “小心你的角。”
othello-level-6-idea = “现在子少，以后子多。”
othello-level-7-idea = “我一点也不着急。”
othello-level-8-idea = “十步之前我就看到了。”
othello-level-9-idea = “正在计算你的败局。”
othello-level-10-idea = “在这里赢过的人寥寥无几。”
