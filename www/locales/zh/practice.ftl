# Practice sets. All but the titles load with a set, or with the lab.

## Later

set-logic-title = 练习：安全吗？
set-probability-title = 练习：概率有多大？
set-search-title = 练习：下一格是哪个？
set-adversarial-title = 练习：博弈树
set-learning-title = 练习：价值与更新
set-own-title = 练习

set-welcome = 共 { $count } 题
set-welcome-text = 题目由你的学号生成，学号也会写入要提交的文件。如果不用提交，随便填个名字即可。
set-id = 学号
set-name = 姓名（可不填）
set-start = 开始
set-leave = 不是 { $student }？
set-progress = 第 { $number } 题，共 { $total } 题
set-finished = 已完成
set-check = 检查
set-next = 下一题
set-to-total = 查看总分
set-back = 返回总分
set-give-up = 放弃
set-give-up-sure = 确定放弃
set-gave-up = 第一次未能解出
set-right-head = 答对了！
set-wrong-head = 不太对
set-selected = 已选：{ $answer }
set-choose-on-figure = 请在图上选择。
set-your-number = 你的答案
set-your-chance = 你的答案（精确到 1%）
set-own-done = 每一轮都以第一次作答为准。
set-score = { $score } / { $total }
set-round = 第 { $round } 轮。
set-round-best = 第 { $round } 轮。你最好的一轮答对 { $best } 题，成绩以那一轮为准。
set-see-why = 看解析
set-hand-in = 提交
set-hand-in-text = 文件里有你的学号、所填的姓名和答案。成绩以最好的一轮为准。
set-save = 保存要提交的文件
set-saved = 已保存为 { $file }。请把它上传到课程指定的地方。
set-new-round = 再来一轮
set-unsaved = 浏览器在这里无法保存内容，刷新后答案会丢失。
set-answer = 答案：{ $answer }。
set-answer-any = 以下任一个都对：{ $answer }。
set-given = 你的答案：{ $answer }。
set-nowhere = 无
set-heading = { $heading }

set-error-choose = 请先选择答案。
set-error-number = 请输入一个数，例如 12、−0.5 或 4/13。
set-error-student = 请输入学号，最多 { $most } 个字符。
set-error-name = 没有名为“{ $name }”的练习。现有的练习是 { $names }。
set-error-count = 一组练习最多可加入 { $most } 道自编题，“own”则至少需要一道。
set-error-exercise = 这组练习的第 { $number } 道自编题需要有答案，以及局面或种子。
set-error-format = 这不是练习的答案文件。
set-error-newer = 这些答案是由更新版本的 Agent Arcade 保存的。
set-error-damaged = 答案文件已损坏，需要重新保存。
set-error-other = 这是另一组练习“{ $name }”的答案。
set-error-other-exercises = 这些答案对应的练习含有不同的自编题，或顺序不同。
set-error-other-student = 这是另一位学生的答案。
set-error-call = 练习不能由程序作答。

set-kind-own = 自编题
set-kind-lairs = 怪兽可能在哪里？
set-kind-status = 安全、致命还是未知？
set-kind-pits = 哪些格子必有陷阱？
set-kind-wumpus = 怪兽一定在哪里？
set-kind-safe = 哪些格子可证明安全？
set-kind-worlds = 有几个可能世界？
set-kind-one-breeze = 由一处微风求陷阱的概率
set-kind-breezes = 由几处微风求陷阱的概率
set-kind-death = 有陷阱或怪兽的概率
set-kind-safest = 哪一步风险最小？
set-kind-path = 路径的代价
set-kind-bfs = 广度优先搜索下一个扩展谁？
set-kind-f = 格子的 f 值
set-kind-greedy = 贪心搜索下一个扩展谁？
set-kind-astar = A* 下一个扩展谁？
set-kind-value = 树的极小极大值
set-kind-move = MAX 的最佳走法
set-kind-alpha = α 的值
set-kind-pruned = 两层的剪枝
set-kind-pruned-deep = 三层的剪枝
set-kind-expected = 一个动作的期望价值
set-kind-action = 最佳动作
set-kind-backup = 一次贝尔曼更新
set-kind-edge = 靠边格子的更新
set-kind-q = 一次 Q 学习更新

set-cave = 4 × 4 的洞穴。已到过：{ $visited }。
set-percepts = 微风：{ $breezy }。臭气：{ $smelly }。
set-rules-logic = 一格有微风当且仅当相邻格有陷阱，有臭气当且仅当唯一的怪兽在相邻格。两者可以同在一格。
set-ask-lairs = 选出怪兽可能所在的全部格子。
set-ask-status = 关于 { $cell } 能推出什么？
set-ask-pits = 选出必有陷阱的全部格子。
set-ask-wumpus = 怪兽一定在哪里？
set-ask-safe = 选出可证明安全的全部暗格。
set-is-safe = 它是安全的
set-is-deadly = 它是致命的
set-unknown = 无法确定
set-none-proved = 一个也证明不了
set-step-stench = { $cell } 有臭气，所以怪兽在与它相邻的暗格中：{ $cells }。
set-step-left = 剩下的是 { $cells }。
set-step-either = 图中的洞穴符合所有感知，而 { $cell } 里有{ $hazard ->
    [pit] 陷阱
   *[wumpus] 怪兽
}。另一个同样符合的洞穴里，这一格什么也没有。
set-step-open = { $cell } 的微风可能来自 { $cells } 中的任何一格，所以哪一格都证明不了。
set-step-may-be-pit = 无法排除 { $cells } 有陷阱。
set-step-may-be-wumpus = 无法排除怪兽在 { $cells }。

set-rules-worlds = 一格有微风当且仅当相邻格中至少有一个陷阱。
set-rules-probability = 在没有任何感知时，每个暗格各自独立地以概率 { $prior } 有陷阱，唯一的怪兽在各格的可能性相同。陷阱的相邻格一定有微风，怪兽的相邻格一定有臭气。
set-ask-worlds = 陷阱在 { $cells } 中有多少种符合微风的分布？
set-ask-pit = { $cell } 有陷阱的概率是多少？
set-ask-death = { $cell } 有陷阱或怪兽（含两者都有）的概率是多少？
set-ask-safest = 与已到过的格子相邻的格子中，哪一个致命的概率最小？
set-step-world = 只在 { $cells }。
set-step-suspects = 微风指向 { $cells }。符合的世界有：
set-step-weight = 陷阱只在 { $cells }：{ $terms } = { $weight }
set-step-share = { $cell } 有陷阱的世界除以全部：{ $part } ÷ { $whole } ≈ { $chance }
set-step-lairs = 怪兽可能在 { $cells }，每格的概率是 1/{ $count }。
set-step-death = 两者相互独立：1 − (1 − { $pit }) × (1 − 1/{ $count }) ≈ { $chance }

set-lawn = 7 × 7 的棋盘，从 0 开始编号。蛇头：{ $head }。苹果：{ $food }。障碍：{ $blocked }。已扩展的格子及其 g：{ $expanded }。边界：{ $frontier }。
set-rules-search = 从蛇头搜索到苹果。向上下左右走一步的代价都是 1。石头和蛇身是障碍，且不会移动。
set-rules-frontier = 紫色格已扩展，白色格是边界。
set-rules-bfs = 数字是距蛇头的步数。并列时任选其一。
set-rules-h = 数字是 g，h 是到苹果的曼哈顿距离。并列时任选其一。
set-rules-f = A* 已找到通往它的最短路径，h 是到苹果的曼哈顿距离。
set-ask-path = 到苹果的最短路径，代价是多少？
set-ask-f = 标有问号的格子 { $cell } 的 f 是多少？
set-ask-bfs = 广度优先搜索下一个可能扩展哪一格？
set-ask-greedy = 贪心最佳优先搜索下一个可能扩展哪一格？
set-ask-astar = A* 下一个可能扩展哪一格？
set-step-path = 图中是一条最短路径，共 { $cost } 步。若没有障碍，只需 { $straight } 步。
set-step-g = 图中是从蛇头出发的最短路径，所以 g = { $g }。
set-step-h = 曼哈顿距离不考虑障碍：h = { $across } + { $down } = { $h }。
set-step-f = f = g + h = { $g } + { $h } = { $f }
set-step-bfs = 广度优先搜索取最浅的格子。边界上现在标的是深度，最小的是 { $least }。
set-step-greedy = 贪心搜索取 h 最小的格子，不看 g。边界上现在标的是 h，最小的是 { $least }。
set-step-astar = A* 取 f = g + h 最小的格子。边界上现在标的是 f，最小的是 { $least }。

set-tree = 一棵博弈树，叶节点以其值为名。{ $nodes }
set-tree-node = { $node } 是 { $player ->
    [max] MAX
   *[min] MIN
} 节点，子节点为（{ $children }）
set-rules-tree = ▲ 处轮到 MAX，▼ 处轮到 MIN。叶节点上是 MAX 的得分。
set-rules-order = α-β 搜索从左到右尝试各个走法。
set-ask-value = A 的极小极大值是多少？
set-ask-move = MAX 应从 A 走到哪个节点？
set-ask-alpha = α-β 搜索已完成 B 和 C，正要搜索 D。此时 A 的 α 是多少？
set-ask-pruned = 选出 α-β 搜索不会读取的全部叶节点。
set-none-pruned = 全部都会读取
set-step-node = { $node } = { $sum } = { $value }
set-step-alpha = α 是 MAX 目前能确保的最大值：max({ $first }, { $second }) = { $alpha }。
set-step-prune = { $player ->
    [max] 在 { $node }，MAX 能得到 { $found }。MIN 在别处已能把它限制在 β = { $bound }，
   *[min] 在 { $node }，MIN 能把 MAX 限制在 { $found }。MAX 在别处已能确保 α = { $bound }，
}所以跳过 { $rest }。
set-step-no-pruning = 没有哪个节点在还有走法未试时就越过 α 或 β，所以没有剪枝。

set-values = 4 × 4 的洞穴，各格的价值为：{ $values }。
set-value-at = { $cell } { $value }
set-rules-slip = 每格标有价值 U。移动以 0.8 的概率朝预定方向，各以 0.1 的概率偏向两侧。碰到边缘则留在原地。
set-rules-backup = U(s) = R + γ × 下一格 U 的最大期望，其中 R = { $reward }，γ = { $gamma }。
set-rules-q = 它现在是 { $old }。这一步到达 { $next }，奖励为 { $reward }。α = { $alpha }，γ = { $gamma }。
set-rules-q-next = { $next } 的 Q 值为 { $values }。
set-ask-expected = 探险者从 { $cell } 尝试向 { $way } 走。下一格的期望价值是多少？
set-ask-action = 在 { $cell } 哪个动作最好？
set-ask-backup = 经过一次贝尔曼更新，{ $cell } 的价值是多少？保留两位小数。
set-ask-q = 经过这一步 Q 学习，Q({ $cell }, { $way }) 是多少？保留两位小数。
set-right = → 向右
set-up = ↑ 向上
set-left = ← 向左
set-down = ↓ 向下
set-step-taken = 从 { $cell } 到 { $next } 的一步。
set-step-action = { $way } { $terms } = { $sum }
set-step-backup = U = { $reward } + { $gamma } × { $best } = { $value }
set-step-target = 目标值取下一格最大的 Q：{ $reward } + { $gamma } × { $best } = { $target }
set-step-q = Q = { $old } + { $alpha } × ({ $target } − { $less }) = { $value }

set-demand = 题目按学号重新生成，成绩以最好的一轮为准。
set-of-round = 第 { $round } 轮。
set-unanswered = 未作答。
set-difficulty = 第 { $number } 题：{ $all } 人中有 { $right } 人在第一轮答对（{ $title }）。
set-no-file = 没有找到这组练习的答案文件。
set-not-code = 这不是代码，而是练习的答案。请把练习“practice={ $name }”作为作业来评分。
set-not-assignment = 这是学生的答案文件。作业应是练习本身：practice=NAME，或它的链接。
set-others-id = 答案中的学号或姓名是 { $id }，它属于 { $person }。
set-earlier-better = 先前的文件里有更好的一轮，成绩以那一轮为准。
set-shared-id = 答案中的学号 { $id } 与 { $person } 的相同。有名单时可以确定归属。
set-unlisted-ids = 名单中没有以下 { $count } 个学号，因此只检查了它们是否重复：{ $ids }。
set-grade-ready = 或一组练习：
set-grade-link = 或粘贴练习的链接或代码，再按回车
set-not-link = 这不是练习的链接。
set-grade-intro = 请放入学生做完练习后保存的文件。每份都会按其中的答案重新评分。
