# Why a function or a position failed.

## What is asked

grade-ask-shortest = 最小的出错用例要求找出从这条蛇的头到食物的最短路径。
grade-ask-cheapest = 最小的出错用例要求找出从这条蛇的头到食物代价最小的路径。每步代价为 1，进入标有数字的格子时代价为该数字，转弯再加 { $turn }。
grade-ask-no-path = 在最小的出错用例中，从这条蛇的头到食物没有路径，所以搜索应当穷尽所有状态并返回 None（JavaScript 中为 null）。
grade-ask-alphabeta = 最小的出错用例轮到{ $side }走，深度为 { $depth }。
grade-ask-alphabeta-end = { grade-ask-alphabeta }对局可能在到达该深度之前结束。
grade-ask-alphabeta-pass = { grade-ask-alphabeta }途中可能有一方必须弃权一手。
grade-ask-alphabeta-pass-and-end = { grade-ask-alphabeta-end }途中可能有一方必须弃权一手。
grade-ask-own-game = 它没有 recall 方法，也不会走出通向该局面的那些步，所以它从头玩了同一个洞穴。

## What is wrong with an answer

grade-gold-not-brought = 它找到了金子，却没有带出洞穴。
grade-safe-cell-left = 对局结束时它没有拿到金子，而 { $cell } 可以证明是安全的，它却没有去过。
grade-path-dear = 应为：代价为 { $expected } 的路径，如黄色那条。实际：红色那条，代价为 { $got }。
grade-path-missed = 应为：一条路径，如黄色那条。实际：{ $got }。
grade-path-none = 应为：没有路径。实际：{ $got }。
grade-path-blocked = 应为：一条路径，如黄色那条。实际：{ $got }，其中第 { $step } 步（{ $action }）走不通。
grade-path-short = 应为：一条路径，如黄色那条。实际：{ $got }，终点不是食物。
grade-search-wasteful = 路径正确，但它扩展了 { $count } 个优先级数值高于目标的状态，位于着色的格子。
grade-search-repeats = { $states } 个状态总共被扩展了 { $got } 次。请记住已经到达过的状态。
grade-search-unproven = 答案正确，但搜索并没有证明这一点。有 { $count } 个状态必须用问题的 successors 扩展却没有扩展，位于着色的格子。
grade-value-too-soon = 答案正确，但它在深度未到 0 且对局尚未结束时调用了 value()。
grade-value-unproven = 答案正确，但它读取的值不足以证明这个答案。被它跳过的叶子本可能改变答案。
grade-prunes-little = 答案正确，但按给定顺序尝试走法时，它读取的 { $got } 个叶子中有 { $count } 个会被 α-β 剪掉。第一个位于走法 { $line } 之后。

## Classic mistakes

grade-mistake-found = 所有用例的结果都符合一个典型错误。{ $mistake }{ $question }
grade-mistake-assumes-a-path = 搜索假定路径一定存在，边缘为空时就出错了。
grade-mistake-path-backwards = 返回的路径是反的，从食物走向蛇头。
grade-mistake-never-stops = 从边缘取出目标之后，搜索仍在继续。
grade-mistake-repeats = 同一个状态每次从边缘取出时都被重新扩展。
grade-mistake-depth-first = 最新的状态最先从边缘取出，这是深度优先搜索。
grade-mistake-early-goal-test = 目标测试发生在状态加入边缘时，而不是取出时。
grade-mistake-never-lowers = 找到通往边缘中某个状态的更便宜的路时，没有降低它的代价。
grade-mistake-keeps-parent = 降低一个状态的代价时，没有更新它的父节点。
grade-mistake-ignores-costs = 边缘的排序把每一步的代价都当成了 1。
grade-mistake-last-cost = 优先级用的是最后一步的代价，而不是整条路径的代价。
grade-mistake-no-heuristic = 优先级没有包含启发值，这是一致代价搜索。
grade-mistake-greedy = 优先级只有启发值，这是贪婪最佳优先搜索。
grade-mistake-sums-heuristic = 启发值被加进了已走代价，于是沿路径不断累积。
grade-mistake-weighted = 启发值在优先级中被算了两次。
grade-mistake-no-pruning = 没有任何剪枝，这只是普通的极小化极大搜索。
grade-mistake-max-never-cuts = MAX 从不提前停止：要么 β 从未降低，要么 MAX 没有检查它。
grade-mistake-min-never-cuts = MIN 从不提前停止：要么 α 从未提高，要么 MIN 没有检查它。
grade-mistake-root-keeps-alpha = 根节点没有提高 α，所以那里的每个走法都是从头搜索的。
grade-mistake-inner-keeps-alpha = α 只在根节点提高，在更深的 MAX 节点没有提高。
grade-mistake-shallow-bounds = 每个状态只得到父节点的界，没有得到更上层的界。
grade-mistake-other-order = 没有按给定的顺序尝试走法。
grade-mistake-min-maximises = MIN 也取了最大值。
grade-mistake-too-shallow = 搜索比给定的深度少走了一步。
grade-mistake-ignores-the-end = 对局结束、无棋可走时，搜索没有停下。
grade-mistake-stops-at-a-pass = 把弃权一手当成了对局结束。
grade-mistake-free-pass = 弃权一手没有计入深度。
grade-mistake-tie-replaces-move = 值相等时后面的走法取代了最佳走法，但被剪枝的走法的值只是一个界。
grade-mistake-finite-start = 最佳值的初始值会被真实的值超过。请从无穷大开始。
grade-mistake-ignores-wumpus = 只排除了陷阱，没有排除怪兽。
grade-mistake-ignores-pits = 只排除了怪兽，没有排除陷阱。
grade-mistake-either-danger = 两种危险只排除了一种就判为安全。两种都必须排除。
grade-mistake-any-warning = 只要旁边有微风或臭气就判为不安全，但其他感知可以排除危险。
grade-mistake-one-quiet-cell = 要求同一个邻格排除两种危险，但两种危险可以由不同的格子分别排除。
grade-mistake-many-wumpuses = 没有用到“怪兽只有一只”这条规则。
grade-mistake-stenches-alone = 只根据臭气确定怪兽的位置，但没有臭气的格子也能排除其邻格。
grade-mistake-not-proven-deadly = 没有证明致命就判为安全。必须证明它是安全的。
grade-mistake-explained-breeze = 已知的陷阱解释了微风，就认为其他邻格安全，但它们也可能有陷阱。
grade-mistake-prior = 微风旁边的格子仍然用先验概率 0.2。
grade-mistake-even-share = 把微风平均分给相邻的格子，而没有对陷阱的各种分布求和。
grade-mistake-equal-weights = 陷阱的各种分布权重相同，但每个陷阱的概率只有 0.2。
grade-mistake-swapped-prior = 有陷阱的权重用了 0.8，没有陷阱的用了 0.2。
grade-mistake-only-pits-weigh = 权重漏掉了每个没有陷阱的格子的 0.8。
grade-mistake-not-normalised = 求和之后没有除以所有符合感知的分布的总权重。
grade-mistake-near-breezes = 只用了该格旁边的微风，但其他微风也有影响。
grade-mistake-ignores-calm = 没有用无微风的格子来排除陷阱。
grade-mistake-pit-in-visited = 允许已经到过的格子里有陷阱。
grade-mistake-one-pit-a-breeze = 认为每处微风恰好来自一个陷阱，但它可能来自多个。
grade-mistake-no-pit-with-wumpus = 认为怪兽所在的格子没有陷阱，但两者可以同在一格。
grade-mistake-rounds = 概率只保留了两位小数。
grade-mistake-no-discount = 后续的价值没有乘以 gamma。
grade-mistake-discounts-reward = 奖励也被乘上了 gamma。
grade-mistake-no-reward = 漏掉了奖励。
grade-mistake-max-from-zero = 最大值从 0 开始取，但所有的值可能都小于 0。
grade-mistake-no-actions = 结束对局的格子没有动作，这种情况没有处理。
grade-mistake-end-is-worthless = 结束对局的格子得到的是 0，而不是它的奖励。
grade-mistake-sums-actions = 对各个动作求了和或平均，而没有取最好的。
grade-mistake-ignores-slips = 只用了动作最可能的结果，而没有按概率对所有结果求和。
grade-mistake-merges-outcomes = 同一个格子在一个动作的结果中出现两次时，只算了一次。
grade-mistake-same-action = 下一状态的价值用的是同一个动作的，而不是最好的动作的。
grade-mistake-own-state = 最大值取自刚离开的状态，而不是下一状态。
grade-mistake-no-next-state = 对局结束后没有下一状态，这种情况没有处理。
grade-mistake-end-skips-alpha = 对局结束时奖励直接取代了旧值，没有用学习率。
grade-mistake-no-alpha = 目标值直接取代了旧值，没有用学习率。
grade-mistake-swapped-alpha = alpha 乘在了旧值上，1 − alpha 乘在了目标值上。
grade-mistake-keeps-old-value = 没有从目标值中减去旧值。
grade-mistake-only-the-change = 只返回了变化量，没有加上旧值。
