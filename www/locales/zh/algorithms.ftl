## Later: what the library’s agents say, and the steps that Inside shows.

value-one-in = 1/{ $count }
value-steps = { $count } 步
value-cells = { $count } 格
value-games = { $count } 盘
value-points = { $text } { $count ->
   *[other] 分
}
value-win = 胜
value-loss = 负
value-win-by = 胜 { $margin } 子
value-loss-by = 负 { $margin } 子
value-win-by-brief = 胜{ $margin }
value-loss-by-brief = 负{ $margin }
value-at-most = ≤{ $value }
value-at-least = ≥{ $value }
result-win = 获胜
result-draw = 和棋
result-loss = 落败
measure-result = { $side }的结果：1 为胜，0 为和，−1 为负
decisive-result = 第 { $step } 手{ $side }下了 { $played }。若改下 { $best }，双方都不出错时{ $side }{ $result }。
decisive-within = 第 { $step } 手{ $side }下了 { $played }，此后必败。若改下 { $best }，对方在 { $depth } 手之内无法强行取胜。
why-looking-ahead = 正在向前看最多 { $depth } 步……
why-minimax-exact = 下 { $action } 后，若双方都不出错，{ $side }{ $result }，没有更好的着法。
why-minimax-wins = 下 { $action } 后，无论{ $other }怎么应对，{ $side }都能在 { $depth } 步之内获胜。
why-minimax-loses = 无论怎么下，{ $other }都能强行获胜；就它看到的范围而言，{ $action } 输得不比别的着法多。
why-minimax-guess = 向前看 { $depth } 步，{ $action } 对{ $side }最有利：无论{ $other }怎么应对，都至少有 { $points }。
measure-points = 评估值（分数越高对{ $side }越好）
detail-bound = 一旦确定这步不比最佳着法好，搜索就停止了。
note-positions = 它查看了 { $visited } 个局面{ $skipped ->
    [0] 。
   *[other] ，剪枝跳过了 { $skipped } 步棋。
}
why-mcts = 在 { $all } 盘随机模拟中，{ $action } 被尝试得最多，共 { $visits } 盘，{ $side }在其中的得分率为 { $percent }%。
why-mcts-so-far = 已模拟 { $all } 盘，{ $action } 被尝试得最多，共 { $visits } 盘，{ $side }在其中的得分率为 { $percent }%……
measure-games = 以这步棋开始的模拟盘数（越多越好）
detail-wins = 得分率 { $percent }%
note-mcts = 赢得多的着法会被尝试得更多。胜一盘得 1 分，和棋得 ½ 分。
inside-algorithm-bfs = 广度
inside-algorithm-bfs-long = 广度优先
inside-algorithm-dfs = 深度
inside-algorithm-dfs-long = 深度优先
inside-algorithm-ucs = 代价
inside-algorithm-ucs-long = 一致代价
inside-algorithm-greedy = 贪心
inside-algorithm-greedy-long = 贪心最佳优先
inside-algorithm-astar = A*
inside-algorithm-astar-long = A*
inside-algorithm-pathfinder = 寻路
inside-algorithm-pathfinder-long = 寻路
inside-algorithm-minimax = 极小极大
inside-algorithm-minimax-long = 极小极大
inside-algorithm-alphabeta = α-β 剪枝
inside-algorithm-alphabeta-long = α-β 剪枝
inside-algorithm-mcts = 蒙特卡洛
inside-algorithm-mcts-long = 蒙特卡洛树搜索
inside-algorithm-table = 真值表
inside-algorithm-table-long = 真值表
inside-algorithm-rules = 推理规则
inside-algorithm-rules-long = 用推理规则证明
inside-algorithm-logic = DPLL
inside-algorithm-logic-long = DPLL
inside-algorithm-bayes = 概率推理
inside-algorithm-bayes-long = 贝叶斯
inside-picture = 算法的运行过程。左右方向键切换步骤。在树中，用上下方向键或 Shift 加左右方向键选择节点。
inside-pseudocode = 伪代码
inside-next = 下一步
inside-back = 上一步
inside-play = 连续播放
inside-pause = 暂停播放
inside-play-move = 走这一步
inside-step = 本次决策：第 { $step } / { $last } 步
inside-speed = 每秒步数
inside-over = 对局已结束，没有需要决定的了。
inside-last-move = 后退一步
inside-stand-in = “{ $chosen }”没有可演示的步骤。这里演示的是“{ $shown }”会如何决定。
inside-overview = 整棵树
inside-compare = 对比
inside-compare-more = 对比…
inside-compare-none = 不对比
inside-versus = 与
inside-show = 显示
inside-steps-of = 步骤：{ $name }
present-next = Page Down
present-back = 后退（Page Up）
present-full-screen = 全屏
present-leave = 退出演示（Esc）
inside-reasons = 走法与理由
inside-more = 另有 { $count } 项。
inside-column-cell = 格子
inside-cut-events = 记录已截断：只保留前 { $cap } 个事件，然后直接跳到最终的走法。
inside-cut-positions = 记录已截断：前 { $cap } 个局面之后，只保留根节点的各个着法。
inside-cut-rounds = 记录已截断：只保留 { $all } 轮中的前 { $cap } 轮，然后直接跳到最终的着法。
inside-cut-worlds = 列表已截断：只列出 { $all } 个世界中可能性最大的 { $cap } 个，求和时则全部计入。
inside-code-bfs =
    边界 ← [蛇头]
    while 边界不为空：
      格子 ← 取出最早加入的
      if 格子是食物：
        return 通往格子的路径
      for 格子的每个空邻格 n：
        if n 是新格子：
          把 n 加入边界
    return 无路可走
inside-code-dfs =
    边界 ← [蛇头]
    while 边界不为空：
      格子 ← 取出最晚加入的
      if 格子是食物：
        return 通往格子的路径
      for 格子的每个空邻格 n：
        if n 还没有被扩展：
          把 n 加入边界
    return 无路可走
inside-code-ucs =
    边界 ← [蛇头]
    while 边界不为空：
      格子 ← 取出 g 最小的
      if 格子是食物：
        return 通往格子的路径
      for 格子的每个空邻格 n：
        if 这样到 n 的代价更小：
          加入 n，记下代价 g
    return 无路可走
inside-code-greedy =
    边界 ← [蛇头]
    while 边界不为空：
      格子 ← 取出 h 最小的
      if 格子是食物：
        return 通往格子的路径
      for 格子的每个空邻格 n：
        if n 是新格子：
          加入 n，记下距离 h
    return 无路可走
inside-code-astar =
    边界 ← [蛇头]
    while 边界不为空：
      格子 ← 取出 f 最小的
      if 格子是食物：
        return 通往格子的路径
      for 格子的每个空邻格 n：
        if 这样到 n 的代价更小：
          加入 n，f = g + h
    return 无路可走
inside-search-start = 边界里是等待扩展的格子。一开始只有蛇头 { $cell }。
inside-search-oldest = 取出 { $cell }：它在边界里等得最久。
inside-search-newest = 取出 { $cell }：它是最晚加入边界的。
inside-search-lowest-g = 取出 { $cell }：它已花的代价 g = { $value } 是边界里最小的。
inside-search-lowest-h = 取出 { $cell }：它到食物的估计距离 h = { $value } 是边界里最小的。
inside-search-lowest-f = 取出 { $cell }：它的 f = { $value } 是边界里最小的，其中已花 { $g }，估计还要 { $h }。
inside-search-goal = 取出的 { $cell } 正是食物所在的格子，搜索结束。
inside-search-adds = 从 { $cell } 出发，把 { $cells } 加入边界。
inside-search-adds-none = { $cell } 没有带来新格子：它的邻格不是被挡住，就是已经到达过。
inside-search-queue = 边界：队列
inside-search-stack = 边界：栈
inside-search-priority-queue = 边界：最小的在前
inside-search-order-oldest = 最早加入的排在最前。
inside-search-order-newest = 最晚加入的排在最前。
inside-search-order-h = 相同时 h 小的优先。
inside-search-order-tie = 相同时先加入的优先。
inside-key-current = 当前
inside-key-frontier = 边界
inside-key-expanded = 已扩展
inside-key-g = 数字是 g，即已花的代价
inside-key-h = 数字是 h，即空棋盘上还剩的距离
inside-key-f = f = g（已花的代价）+ h（估计还要的代价）
inside-count-expanded = 已扩展
inside-count-frontier = 在边界中
inside-count-path = { $count ->
   *[other] 步的路径
}
inside-count-cost = 总代价
inside-code-minimax-max =
    def max_value(节点)：
      if 节点是叶子：return 它的值
      v ← −∞
      for 节点的每个子节点：
        v ← max(v, min_value(子节点))
      return v
inside-code-minimax-min =
    def min_value(节点)：
      if 节点是叶子：return 它的值
      v ← ∞
      for 节点的每个子节点：
        v ← min(v, max_value(子节点))
      return v
inside-code-alphabeta-max =
    def max_value(节点, α, β)：
      if 节点是叶子：return 它的值
      v ← −∞
      for 节点的每个子节点：
        v ← max(v, min_value(子节点, α, β))
        α ← max(α, v)
        if v ≥ β: return v  # 剪枝
      return v
inside-code-alphabeta-min =
    def min_value(节点, α, β)：
      if 节点是叶子：return 它的值
      v ← ∞
      for 节点的每个子节点：
        v ← min(v, max_value(子节点, α, β))
        β ← min(β, v)
        if v ≤ α: return v  # 剪枝
      return v
inside-minimax-start = 轮到{ $side }，它是极大方，想要最高的值。{ $other }是极小方，想要最低的值。
inside-minimax-try = 试着让{ $other }下 { $action }。现在轮到{ $side }选择，它想要{ $role ->
    [max] 最高
   *[min] 最低
}的值。
inside-minimax-end = 下 { $action } 后对局结束，{ $max }{ $result }。
inside-minimax-guess = 下 { $action } 后不再往下看，评估函数给{ $max }估了 { $points }。
inside-minimax-better = { $action } 返回的值是 { $value }，是{ $other }在这里目前最好的选择。
inside-minimax-narrows = { $action } 返回的值是 { $value }。{ $other }现在至少能保证这个结果，所以 { $role ->
    [max] α 升到
   *[min] β 降到
} { $best }。
inside-minimax-no-better = { $action } 返回的值是 { $value }，对{ $other }来说不比已经能保证的 { $best } 更好。
inside-minimax-prune = 下 { $action } 后，{ $side }能{ $role ->
    [max] 得到 { $value } 或更高
   *[min] 把{ $other }压到 { $value } 或更低
}。{ $other }走别的路已能保证 { $limit }，不会走到这里，所以其余 { $count } 步棋被剪掉。
inside-alpha = α = { $value }
inside-beta = β = { $value }
inside-window = α { $alpha }  β { $beta }
inside-node-board = 这个节点的局面
inside-node-root = 当前局面
inside-node-after = 下了 { $moves } 之后
inside-node-turn = 轮到{ $side }
inside-node-over = 对局结束
inside-node-alpha = { $side }至少能保证的值
inside-node-beta = { $side }能把值压到这么低
inside-node-result = { $side }的终局结果
inside-node-waiting = 还没有搜索到
inside-node-pruned = 已被剪掉，从未查看
inside-node-not-kept = 不在记录中
inside-row-max = 极大方
inside-row-min = 极小方
inside-row-leaves = 叶子
inside-row-root = 当前
inside-row-moved = 已落子
inside-key-max = 取最高值
inside-key-min = 取最低值
inside-key-pruned = 已剪枝
inside-key-bound = 是界，不是精确值
inside-key-margins = 胜4、负4：对局结束，MAX 胜或负 4 子
inside-count-visited = { $count ->
   *[other] 个局面已访问
}
inside-count-skipped = { $count ->
   *[other] 步棋被剪掉
}
inside-code-mcts =
    repeat 每次模拟：
      节点 ← 根
      while 节点没有未试过的着法：
        节点 ← UCT 值最高的子节点
      节点 ← 为一个未试过的着法新建子节点
      终局 ← 从节点起随机下完
      for 回到根的路上的每个节点：
        盘数 ← 盘数 + 1
        胜数 ← 胜数 + 落子方的结果
    return 盘数最多的着法
inside-mcts-title = 落子方的胜数 / 盘数
inside-mcts-select-root = 选择：当前局面还有没试过的着法，所以就停在这里。
inside-mcts-select = 选择：每一层都走 UCT 值最高的着法，依次是 { $moves }。
inside-mcts-expand = 扩展：把这里从未试过的 { $action } 加入树中。
inside-mcts-expand-none = 扩展：对局在这里已经结束，没有着法可加。
inside-mcts-simulate = 模拟：随机下 { $count } 步后对局结束，{ $side }{ $result }。
inside-mcts-back-up = 回传：沿途每步棋的盘数加一，其中{ $winner }的着法胜数也加一。
inside-mcts-back-up-draw = 回传：沿途每步棋的盘数加一；因为是和棋，胜数各加半个。
inside-mcts-playout = 随机对局的终局
inside-mcts-table = 这一层{ $side }的着法
inside-mcts-column-move = 着法
inside-mcts-column-record = 胜/盘
inside-mcts-column-rate = 胜率
inside-mcts-column-bonus = 探索项
inside-mcts-column-uct = UCT
inside-mcts-formula = UCT = 胜率 + 探索项，探索项 = { $factor } × √(ln { $visits } ÷ 这步棋的盘数)。
inside-mcts-untried = 这里的着法都还没有模拟过，所以还没有 UCT 值。
inside-key-record = 表示 5 盘中胜 3 盘。点击节点可查看它的局面。
inside-count-games = { $count ->
   *[other] 盘随机对局
}
inside-code-dpll =
    def 能证明(子句集, 结论)：
      return not dpll(子句集 + ¬结论)
    def dpll(子句集)：
      while 有子句只剩一个文字：
        令这个文字为真
      if 有子句的文字全为假：return 假
      if 所有子句都为真：return 真
      p ← 最短子句中的一个文字
      if dpll(子句集 + p)：return 真
      return dpll(子句集 + ¬p)
inside-logic-pit = { $cell } 有陷阱
inside-logic-no-pit = { $cell } 没有陷阱
inside-logic-wumpus = 怪兽在 { $cell }
inside-logic-no-wumpus = 怪兽不在 { $cell }
inside-logic-start-pits = 它对陷阱的了解可写成 { $count } 个子句。每个子句至少要有一个文字为真；感知已判定为假的文字被划掉了。
inside-logic-start-wumpus = 再看怪兽。它对怪兽的了解可写成 { $count } 个子句，而且怪兽只有一只。
inside-logic-unit = 单元传播：这个子句只能靠 { $literal } 为真，所以 { $words }。
inside-logic-assume = 能证明“{ $claim }”吗？先假设相反的 { $literal }：{ $words }。
inside-logic-exclude = 怪兽只有一只。既然{ $words }（{ $literal }），其他的 W 就都为假。
inside-logic-split = 没有子句能再推出什么了，于是分支，先猜 { $literal }：{ $words }。
inside-logic-backtrack = 这个猜测不成立，于是回溯，改试 { $literal }：{ $words }。
inside-logic-contradict = 出现矛盾：按照已有的感知，这个子句只能靠 { $literal } 为真，即 { $words }。
inside-logic-conflict = 出现矛盾：这个子句的文字现在全为假。
inside-logic-proved = 相反的情况不可能发生，所以 { $literal } 得证：{ $words }。
inside-logic-unproved = 这样所有子句都能为真，所以无法证明 { $literal }，即“{ $words }”。
inside-logic-clauses = 子句
inside-logic-true-clauses = 另有 { $count } 个子句已经为真，未列出。
inside-count-open = { $count ->
   *[other] 个子句尚未为真
}
inside-count-proved = { $count ->
   *[other] 个结论已证明
}
inside-key-symbols = P 陷阱，W 怪兽，B 微风，S 臭气；¬ 非，∨ 或
inside-table-start-pits = { $cells } 有没有陷阱？可能的答案共有 { $rows } 种，表中每种一行，其中恰有一行是真实的洞穴。
inside-table-start-wumpus = 怪兽在不在 { $cells }？可能的答案共有 { $rows } 种，表中每种一行，其中恰有一行是真实的洞穴。
inside-table-cross = 因为 { $fact }，所以 { $formula } 为真。划掉使它为假的 { $count } 行。
inside-table-elsewhere = 因为 { $fact }，唯一的怪兽就在那旁边，所以 { $formula } 为真。这划掉了 { $count } 行。
inside-table-one-wumpus = 怪兽只有一只。划掉不止一个“真”的 { $count } 行。
inside-table-follows = 在剩下的每一行里 { $literal } 都为真，所以可以推出：{ $words }。
inside-table-open = 在剩下的行里 { $literal } 有真有假，所以这张表无法判断“{ $words }”是否成立。
inside-table-title = 真值表：共 { $rows } 行，还剩 { $left } 行
inside-table-at-most-one = 至多一个为真
inside-table-true = 真
inside-table-false = 假
inside-key-table = P 陷阱，W 怪兽；¬ 非，∧ 且，∨ 或
inside-rules-title = 由“{ $fact }”能推出什么
inside-rules-column-line = 行
inside-rules-column-formula = 命题
inside-rules-column-reason = 依据
inside-rules-breeze = 洞穴的规则：{ $cell } 有微风，当且仅当它旁边的某一格有陷阱。
inside-rules-stench = 洞穴的规则：{ $cell } 有臭气，当且仅当怪兽在这一格或它旁边。
inside-rules-one-wumpus = 怪兽只有一只。如果它在 { $cell } 或其旁边，它就不在 { $far }。
inside-rules-known = 探险者已经知道：{ $fact }。
inside-rules-earlier = 前面已经证明：{ $words }。
inside-rules-biconditional = 等价消去：由 p ⇔ q 可得 p ⇒ q，也可得 q ⇒ p。这里取第 { $first } 行的一个方向。
inside-rules-ponens = 假言推理：由 p ⇒ q（第 { $first } 行）和 p（第 { $second } 行）得到 q。
inside-rules-tollens = 拒取式：由 p ⇒ q（第 { $first } 行）和 ¬q（第 { $second } 行）得到 ¬p。
inside-rules-morgan = 德摩根律：¬(p ∨ q) 与 ¬p ∧ ¬q 等价。所以第 { $first } 行括号里的每一项都为假。
inside-rules-and = 合取消去：由 p ∧ q（第 { $first } 行）可得其中任何一项。
inside-rules-resolution = 归结：由 p ∨ q（第 { $first } 行）和 ¬p（第 { $second } 行）得到 q。
inside-rules-proves = { $step }于是 { $literal } 得证：{ $words }。
inside-rules-stuck = 已证的结论排除不了 { $cells } 中的任何一格，所以这个证明止于第 { $line } 行，说不出是哪一格。
inside-by-cave = 洞穴的规则
inside-by-one-wumpus = 怪兽只有一只
inside-by-survival = 安然到过
inside-by-percept = 感知
inside-by-earlier = 前面已证
inside-by-biconditional = 等价消去 { $lines }
inside-by-ponens = 假言推理 { $lines }
inside-by-tollens = 拒取式 { $lines }
inside-by-morgan = 德摩根律 { $lines }
inside-by-and = 合取消去 { $lines }
inside-by-resolution = 归结 { $lines }
inside-key-letters = P 陷阱，W 怪兽，B 微风，S 臭气
inside-key-signs = ¬ 非，∧ 且，∨ 或，⇒ 如果……那么，⇔ 当且仅当
inside-legend-source = 正在使用的感知
inside-legend-in-question = 尚待判断
inside-legend-no-pit = 没有陷阱
inside-legend-no-wumpus = 没有怪兽
inside-legend-suspects = 可能有陷阱
inside-legend-lairs = 怪兽可能在这里
inside-code-bayes =
    for 与同一批微风相邻的每组格子：
      for 在其中放陷阱的每种方式：
        if 它能解释每一处微风：
          w ← 这种方式的先验概率
          把 w 加进总和，以及各陷阱格的和
      陷阱[格] ← 和[格] ÷ 总和
    怪兽[格] ← 1 ÷ 可能的格子数
    死亡 ← 1 − (1 − 陷阱) × (1 − 怪兽)
    依据这些概率前进、射箭或回家
inside-bayes-start = 在有任何感知之前，每格有陷阱的概率都是 { $prior }。{ $count ->
    [0] 现在没有需要解释的微风，所以已探索区域旁边的格子都没有陷阱。
   *[other] 现在有 { $count } 个格子可以解释微风。
}
inside-bayes-world = { $cells } 这 { $count } 格有陷阱就能解释这些微风。这个世界的权重是 { $product } = { $weight }。
inside-bayes-rest = 其余 { $count } 个世界的权重合计为 { $weight }。
inside-bayes-share = { $cell } 有陷阱的世界权重合计 { $part }，总权重是 { $whole }，所以它有陷阱的概率是 { $chance }。
inside-bayes-wumpus = 有 { $count } 个格子符合它对怪兽的了解，怪兽在其中每一格的概率都是 { $chance }。
inside-bayes-wumpus-sizes = 最多有 { $count } 个格子符合它对怪兽的了解，具体取决于洞穴的大小。
inside-bayes-no-wumpus = 怪兽已死，只有陷阱会致命。
inside-bayes-either = 格子里有陷阱或怪兽就会致命。棋盘上标出了接下来可以进入的每一格的死亡概率。
inside-bayes-worlds = 符合感知的世界
inside-bayes-column-pits = 陷阱位置
inside-bayes-column-weight = 权重
inside-bayes-chances = 概率
inside-bayes-sizes = 洞穴大小未知，所以这些是对各种可能大小的平均值。前面的世界是按最大的洞穴列出的。
inside-count-worlds = { $count ->
   *[other] 个世界
}
inside-count-weight = 总权重
inside-legend-supposed = 只是假设
inside-step-short = { $step } / { $last }
inside-option = { $label }：{ $value }
why-minimax-slow-win = { $action } 必胜；在极小化极大算法看来，这和用 { $quicker } 立即获胜价值相同。
inside-for-opponent = 现在轮到对手。这里显示的是 { $shown } 处在对手的位置时会走的步骤。
inside-key-refused = 找到了，但没有走
inside-count-refused-path = { $count ->
   *[other] 步（没有走的那条路径）
}
inside-logic-unit-supposed = 单元传播：在这个假设下，这个子句只能靠 { $literal } 为真，那就意味着 { $words }。
