lesson-all = 课程
lesson-predict = 先预测。
lesson-right = 答对了。
lesson-wrong = 不太对。
lesson-locked = 做出预测后即可查看各个步骤。
lesson-step-through = 把滑块往回拖，可以逐步查看。
lesson-open = 在完整页面中修改它
lesson-exercises = 练习
lesson-practice-set = 习题集
lesson-further = 进一步探索
lesson-present = 演示本课
lesson-next = 现在，写一个你自己的智能体

lesson-search-name = 搜索
lesson-search-head = 寻找路径
lesson-search = 蛇想找一条通往苹果的路，可自己的身体挡在中间。五种算法用同一个循环解决这个问题，区别只在于下一个查看哪个格子。
lesson-search-chapter = 第 3 章：通过搜索进行问题求解
lesson-search-covers = 广度优先、深度优先、一致代价和贪心最佳优先搜索，A* 以及加权 A*。

lesson-search-bfs-head = 广度优先搜索
lesson-search-bfs = 搜索要维护一个“边界”：已经发现、但还没继续往外看的格子。“扩展”一个格子，就是把它从边界中取出，再加入它的空邻格。广度优先搜索总是取等得最久的格子，所以先处理完所有一步远的格子，才轮到两步远的；它找到的第一条路径就是最短路径。
lesson-search-bfs-question = 苹果在 10 步之外，棋盘上有 72 个空格。它会扩展多少个格子？
lesson-search-bfs-1 = 大约 10 个
lesson-search-bfs-2 = 大约 30 个
lesson-search-bfs-3 = 大约 60 个
lesson-search-bfs-answer = 它扩展了 62 个。它不知道苹果在哪里，所以背离苹果的方向和朝向苹果的方向搜得一样远。

lesson-search-dfs-head = 深度优先搜索
lesson-search-dfs = 现在改成取最晚加入的格子；有更新的路到达某格时，就把它再加入一次。边界就成了一个栈，搜索会一路往前，直到走进死路。
lesson-search-dfs-question = 它找到的路径有多长？
lesson-search-dfs-1 = 10 步，即最短
lesson-search-dfs-2 = 多一两步
lesson-search-dfs-3 = 超过 30 步
lesson-search-dfs-answer = 它的路径长 36 步。只要有路，深度优先搜索就能找到，但不保证路径有多短。

lesson-search-ucs-head = 一致代价搜索
lesson-search-ucs = 现在规定每走一步代价为 1，每转一次弯再加 3。步数最少的路径就不一定最便宜了。一致代价搜索总是取已花代价最小的格子，这个代价记作 g。因为转弯有代价，现在一个状态是一个格子加上进入它的方向，用箭头表示。右边的广度优先搜索仍然只看步数，不理会它所显示的代价。
lesson-search-ucs-question = 与广度优先的路径相比，代价最小的路径会……
lesson-search-ucs-1 = 是同一条
lesson-search-ucs-2 = 更长，但转弯更少
lesson-search-ucs-3 = 更短
lesson-search-ucs-answer = 它走 12 步，只转 2 次弯，代价为 18。不会有比广度优先更短的路径，但这一条更便宜。

lesson-search-greedy-head = 贪心最佳优先搜索
lesson-search-greedy = 到目前为止，搜索都没有用到苹果的位置。启发函数 h 用来估计还剩多少代价，这里取空棋盘上的距离。贪心最佳优先搜索总是取 h 最小的格子，而不管走到那里花了多少。转弯重新变为免费。
lesson-search-greedy-question = 与右边的广度优先搜索相比，它会……
lesson-search-greedy-1 = 扩展更少，路径一样短
lesson-search-greedy-2 = 扩展更少，但路径更长
lesson-search-greedy-3 = 扩展更多
lesson-search-greedy-answer = 它只扩展了 16 个格子，但路径长 12 步。启发函数看不见蛇身，把搜索引向了弯道的内侧。

lesson-search-astar-head = A* 搜索
lesson-search-astar = A* 总是取 f = g + h 最小的格子，即已花的代价加上对剩余代价的估计。我们的 h 绝不会估高，因为蛇身挡路只会让路径变长。这样的启发函数称为“可采纳的”。
lesson-search-astar-question = 与右边的广度优先搜索相比，A* 会……
lesson-search-astar-1 = 扩展更少，路径一样短
lesson-search-astar-2 = 扩展更少，但路径更长
lesson-search-astar-3 = 扩展得一样多
lesson-search-astar-answer = 它只扩展了 17 个格子而不是 62 个，路径同样是 10 步。只要启发函数可采纳，A* 总能找到代价最小的路径。

lesson-search-weight-head = 过分相信启发函数
lesson-search-weight = 加权 A* 把 h 乘上一个权重，这里是 3。估计值现在可能高出很多，所以不再可采纳。
lesson-search-weight-question = 它会找到什么？
lesson-search-weight-1 = 找不到路径
lesson-search-weight-2 = 10 步的路径
lesson-search-weight-3 = 更长的路径
lesson-search-weight-answer = 它的路径长 12 步。权重越大，A* 就越像贪心搜索。

lesson-search-exercise-next = A* 目前只扩展了蛇头。接下来它会取哪个格子？
lesson-search-exercise-worst = 从蛇头数出 g，再数出到苹果的 h。哪个格子的 f = g + h 最大？
lesson-search-further = 最短路径并不是游戏的全部：它可能让蛇吃完后无路可走。到贪吃蛇页面，让“图搜索”玩到结束，再看看“寻路”和“规划器”是如何避免这种情况的。

lesson-adversarial-name = 博弈
lesson-adversarial-head = 有对手时的搜索
lesson-adversarial = 在博弈中，你只能决定一半的着法。一步棋有多好，取决于对手最好的应对。
lesson-adversarial-chapter = 第 5 章：对抗搜索和博弈
lesson-adversarial-covers = 极小极大、α-β 剪枝、着法排序、评估函数和蒙特卡洛树搜索。在全球版中为第 6 章。

lesson-adversarial-minimax-head = 极小极大
lesson-adversarial-minimax = 把对局所有可能的走向画成一棵树。终局时，现在要走的一方获胜记 1，和棋记 0，落败记 −1。这一方叫极大方，总是选最高的值；另一方叫极小方，总是选最低的值。值就这样从叶子一层层传到根。
lesson-adversarial-minimax-question = 小棋盘上轮到 X 方。根节点的值是多少？
lesson-adversarial-minimax-1 = 1：X 方获胜
lesson-adversarial-minimax-2 = 0：和棋
lesson-adversarial-minimax-3 = −1：X 方落败
lesson-adversarial-minimax-answer = 是 0。X 方必须挡在 a2，随后 O 方挡在 a3。树里有两个 X 方获胜的叶子，但极小方绝不会选通向它们的棋。

lesson-adversarial-prune-head = α-β 剪枝
lesson-adversarial-prune = 搜索时带着两个数：α 是极大方已经能保证的值，β 是极小方已经能保证的值。这里 O 方是极大方，已经发现 b2 能赢，所以 α 为 1。现在它在试 c2，而 X 方的第一种应对就能守和。
lesson-adversarial-prune-question = 对 c2，X 方还有两种应对。其中有几种必须搜索？
lesson-adversarial-prune-1 = 都不用
lesson-adversarial-prune-2 = 一种
lesson-adversarial-prune-3 = 两种
lesson-adversarial-prune-answer = 它们只可能让 c2 对 O 方更差，而 O 方已经有更好的着法，所以被剪掉了。于是 c2 的值只知道一个界，即 ≤ 0，但这已经足够。

lesson-adversarial-order-head = 着法的顺序
lesson-adversarial-order = 从空棋盘出发，极小极大要访问 549,946 个局面。右边的 α-β 剪枝只用 18,297 个就得到同样的答案。先找到好棋才能剪枝，所以左边的搜索先试最有希望的着法。
lesson-adversarial-order-question = 它会访问多少个局面？
lesson-adversarial-order-1 = 同样是 18,297 个
lesson-adversarial-order-2 = 大约 15,000 个
lesson-adversarial-order-3 = 大约 3,000 个
lesson-adversarial-order-answer = 它访问了 3,052 个，结果仍是和棋。顺序会改变工作量，也会改变在同样好的着法中选哪一个，但绝不会改变值。

lesson-adversarial-depth-head = 提前停下
lesson-adversarial-depth = 黑白棋的博弈树太大，不可能搜完。所以搜索到一定深度就停下，这里是两步，再由评估函数猜测谁占优。我们的评估函数按好位置、可走的着法数，以及永远不会被翻转的棋子来打分。
lesson-adversarial-depth-question = 选定着法之后，它对其他着法知道些什么？
lesson-adversarial-depth-1 = 每一步的精确值
lesson-adversarial-depth-2 = 有些只知道上界
lesson-adversarial-depth-3 = 一无所知
lesson-adversarial-depth-answer = 被驳倒的着法标着 ≤：搜索只知道它不会更好，却不知道它有多差。而且这里的每个值都只是对终局的猜测。

lesson-adversarial-mcts-head = 蒙特卡洛树搜索
lesson-adversarial-mcts = 这种搜索不需要评估函数。每一轮先在树中选择一条路径，扩展一个节点，从那里随机模拟一盘棋，再把结果回传。选择的依据是 UCT 值：着法的胜率，加上一个探索项，试得越少的着法探索项越大。下图中，每种第一步都刚试过一次。
lesson-adversarial-mcts-question = 2,000 轮之后，这些对局会如何分布在九种着法上？
lesson-adversarial-mcts-1 = 不均匀，但每种着法都有一些
lesson-adversarial-mcts-2 = 大致平均
lesson-adversarial-mcts-3 = 全部给了一种
lesson-adversarial-mcts-answer = 中心格得到的最多，有 792 盘，因为它赢得最多。探索项让其他着法也不断有机会，以防它们起初只是运气不好。

lesson-adversarial-exercise-defend = 你执 O。找一步极小极大值为和棋而不是落败的棋。
lesson-adversarial-exercise-win = O 方走错了一步。你执 X：无论对方如何防守，请赢下这一局。
lesson-adversarial-further = 黑白棋页面上的“专家”还使用了从自我对弈中学到的评估函数，并把最后若干步一直算到终局。和它下一盘，再打开“复盘”，看看你的每一步损失了多少。

lesson-logic-name = 逻辑
lesson-logic-head = 从感知到证明
lesson-logic = 探险者只能感知脚下的格子。有微风说明旁边的格子有陷阱，有臭气说明旁边有怪兽。它能确定些什么？我们先用真值表，再用证明，最后用计算机的办法来回答。不需要任何逻辑学基础。
lesson-logic-chapter = 第 7 章：逻辑智能体
lesson-logic-covers = 命题、真值表与逻辑蕴涵；用假言推理、拒取式、德摩根律和归结写证明；子句、单元传播、反证法和 DPLL。前七节也适合离散数学的第一周。

lesson-logic-propositions-head = 命题与真值表
lesson-logic-propositions = 命题是非真即假的陈述。我们用 P[2,2] 表示“第 2 列第 2 行有陷阱”。与探险者到过的格子相邻的有三格，所以这样的命题有三个，它们的真假共有 2 × 2 × 2 = 8 种组合。真值表为每种组合列一行。符号 ∨ 表示“或”：p 为真、q 为真或两者都为真时，p ∨ q 为真。
lesson-logic-propositions-question = [2,1] 的微风说明 P[3,1] ∨ P[2,2] 为真。这会划掉几行？
lesson-logic-propositions-1 = 2 行
lesson-logic-propositions-2 = 4 行
lesson-logic-propositions-3 = 6 行
lesson-logic-propositions-answer = 只划掉两者都为假的那两行。两格都有陷阱的行要留下，因为逻辑中的“或”允许两者同时成立。

lesson-logic-follows-head = 由感知能推出什么
lesson-logic-follows = 符号 ¬ 表示“非”，∧ 表示“且”：只有两者都为真，p ∧ q 才为真。什么都没感觉到也是一种感知。[1,2] 没有微风，所以 ¬P[2,2] ∧ ¬P[1,3] 为真。真实的洞穴总在剩下的行之中，所以在这些行里都为真的命题一定成立，也就是说，它能由感知推出。
lesson-logic-follows-question = 现在还剩六行。用上这条感知之后还剩几行？
lesson-logic-follows-1 = 一行
lesson-logic-follows-2 = 两行
lesson-logic-follows-3 = 四行
lesson-logic-follows-answer = 只剩“真、假、假”这一行。所以 [3,1] 有陷阱，[2,2] 和 [1,3] 没有，尽管这三格探险者一格也没见过。

lesson-logic-open-head = 证不出不等于为假
lesson-logic-open = 换一个洞穴，这里 [2,1] 和 [1,2] 都有微风。两条感知划掉了三行，其余五行都可能是真实的洞穴。
lesson-logic-open-question = 看看 P[2,2] 这一列。能推出什么？
lesson-logic-open-1 = P[2,2]：有陷阱
lesson-logic-open-2 = ¬P[2,2]：没有陷阱
lesson-logic-open-3 = 都推不出
lesson-logic-open-answer = P[2,2] 在四行里为真，在一行里为假。只要有一行使命题为假，这一行就是反例，命题也就推不出来。诚实的回答是“无法确定”。

lesson-logic-tollens-head = 一行一行地证明
lesson-logic-tollens = 每多一个命题，真值表就长一倍：15 个格子需要 32,768 行。证明不需要表，它的每一行要么是已知的，要么按某条有名字的规则由前面的行得到。回到第一个洞穴，B[1,2] 表示“[1,2] 有微风”。p ⇒ q 表示“如果 p，那么 q”，p ⇔ q 表示两个方向都成立。第 2 行只取其中一个方向，这叫等价消去。
lesson-logic-tollens-question = 第 2 行说，旁边有陷阱就会有微风。第 3 行说没有微风。能推出什么？
lesson-logic-tollens-1 = 旁边有陷阱
lesson-logic-tollens-2 = 旁边没有陷阱
lesson-logic-tollens-3 = 什么也推不出
lesson-logic-tollens-answer = 假如有陷阱，就该有微风，可是并没有。这条规则叫拒取式：由 p ⇒ q 和 ¬q 得到 ¬p。

lesson-logic-morgan-head = 德摩根律
lesson-logic-morgan = 第 4 行否定的是整个“或”式，而我们想要只谈 [2,2] 的一行。所以要把 ¬ 移到括号里面，又不能改变这一行的意思。
lesson-logic-morgan-question = 哪一个与 ¬(p ∨ q) 意思相同？
lesson-logic-morgan-1 = ¬p ∨ ¬q
lesson-logic-morgan-2 = ¬p ∨ q
lesson-logic-morgan-3 = ¬p ∧ ¬q
lesson-logic-morgan-answer = “哪个都不是”就是“不是这个，且不是那个”，所以每个 ∨ 都变成 ∧。这就是德摩根律。再用合取消去单独取出第 5 行的一项，¬P[2,2] 就得证了。

lesson-logic-ponens-head = 假言推理
lesson-logic-ponens = 第二个证明从 [2,1] 的微风出发。这次第 2 行取规则的另一个方向：如果有微风，那么旁边某一格有陷阱。第 3 行说确实有微风。
lesson-logic-ponens-question = 由第 2 行和第 3 行得到什么？
lesson-logic-ponens-1 = 三格都有陷阱
lesson-logic-ponens-2 = 至少一格有陷阱
lesson-logic-ponens-3 = 恰好一格有陷阱
lesson-logic-ponens-answer = 这条规则叫假言推理：由 p ⇒ q 和 p 得到 q。这里的 q 是一个“或”式，它既没说哪一格有陷阱，也没说有几格。

lesson-logic-resolution-head = 归结
lesson-logic-resolution = 知道“或”式的某一项为假，就能把它缩短：由 p ∨ q 和 ¬p 得到 q。这是归结最简单的情形，也叫析取三段论。探险者到过 [1,1]，所以第 6 行去掉了这一格。第 7 行是第一个证明的结论。
lesson-logic-resolution-question = 由第 6 行和第 7 行得到什么？
lesson-logic-resolution-1 = P[3,1]
lesson-logic-resolution-2 = ¬P[3,1]
lesson-logic-resolution-3 = P[2,2]
lesson-logic-resolution-answer = 陷阱在 [3,1]，与真值表的结论相同。每条规则由真的行只会得到真的行，所以证明永远不会与真值表矛盾。

lesson-logic-unit-head = 子句与单元传播
lesson-logic-unit = 计算机最擅长处理形式统一的命题。文字是一个命题或它的否定，子句是若干文字的“或”。洞穴的规则都能写成子句。当一个子句里只剩一个文字不为假时，它就必须为真。这仍然是归结；程序把能这样推的地方都推一遍，就叫单元传播。在这个新洞穴里，[1,2] 的微风给出 P[1,1] ∨ P[2,2] ∨ P[1,3]。
lesson-logic-unit-question = [1,2] 有微风，[2,1] 没有。陷阱在哪里？
lesson-logic-unit-1 = 无法确定
lesson-logic-unit-2 = 在 [2,2]
lesson-logic-unit-3 = 在 [1,3]
lesson-logic-unit-answer = [2,1] 没有微风，排除了 [2,2]；探险者又到过 [1,1]。要让子句为真，就只剩 P[1,3] 了。

lesson-logic-refute-head = 反证法
lesson-logic-refute = 要证明一个结论，先假设它的反面，再寻找矛盾，也就是一个所有文字都为假的子句。在第一个洞穴里，[1,2] 有臭气，所以怪兽就在旁边。智能体想证明怪兽不在 [2,2]，于是先假设它在。
lesson-logic-refute-question = 哪条感知与这个假设矛盾？
lesson-logic-refute-1 = [2,1] 没有臭气
lesson-logic-refute-2 = [2,1] 有微风
lesson-logic-refute-3 = 都不矛盾
lesson-logic-refute-answer = 如果怪兽在 [2,2]，[2,1] 就会有臭气。所以 [2,2] 既没有怪兽也没有陷阱，是安全的，尽管它旁边的两格都有警告。

lesson-logic-split-head = 推不出结论的时候
lesson-logic-split = 这个洞穴里，[2,1] 和 [1,2] 都有微风。很容易认为陷阱就在两者之间的 [2,2]。为了证明这一点，智能体假设那里没有陷阱。传播推不下去时，DPLL 算法就分支：先猜一个符号的值，不行再试另一个值。之后可以前后单步，找一找这样的分支。
lesson-logic-split-question = 这会导致矛盾吗？
lesson-logic-split-1 = 会，所以 [2,2] 是陷阱
lesson-logic-split-2 = 不会，所以无法证明
lesson-logic-split-3 = 不会，所以 [2,2] 是安全的
lesson-logic-split-answer = [3,1] 和 [1,3] 有陷阱同样能解释两处微风。这正是真值表里的那个反例，只是不用列表就找到了。使所有子句为真的一行叫作模型。但这也不能证明 [2,2] 安全，因为也存在那里有陷阱的模型。

lesson-logic-act-head = 只凭证明行动
lesson-logic-act = 逻辑智能体对接下来能进入的每个格子都问一遍这些问题，只进入已证明安全的格子。所以在教科书的规则下，它永远不会死。
lesson-logic-act-question = 它在这里会怎么做？
lesson-logic-act-1 = 进入 [2,2]
lesson-logic-act-2 = 进入 [1,3]
lesson-logic-act-3 = 回到入口
lesson-logic-act-answer = 没有格子能被证明安全，所以它空手而归。在逻辑看来，这三个格子都只是“未知”。概率一课会把它们区分开。

lesson-logic-exercise-wumpus = [2,1] 有臭气，[1,2] 没有。怪兽一定在哪里？
lesson-logic-exercise-gold = 取到金子并爬出洞穴。在这个洞穴里，你完全不需要猜。
lesson-logic-further = 在 Wumpus 世界页面，打开“内部 → 逻辑”并点击任意格子。它会给出简短的证明，或者两个都符合感知却结论相反的洞穴。

lesson-probability-name = 概率
lesson-probability-head = 无法证明的时候
lesson-probability = [2,1] 和 [1,2] 都有微风，逻辑只能说有三个格子未知。但它们的危险程度并不相同。
lesson-probability-chapter = 第 12 章：不确定性的量化
lesson-probability-covers = 可能世界、先验、枚举推理，以及在风险下行动。对应 12.7 节的 Wumpus 世界。

lesson-probability-worlds-head = 可能世界
lesson-probability-worlds = [3,1]、[2,2] 和 [1,3] 各自可能有陷阱，也可能没有，共有 8 个可能世界。凡是有微风得不到解释的世界，都被证据排除。更远的格子不与任何微风相邻，可以不考虑。
lesson-probability-worlds-question = 8 个世界中，有几个能同时解释两处微风？
lesson-probability-worlds-1 = 3 个
lesson-probability-worlds-2 = 5 个
lesson-probability-worlds-3 = 7 个
lesson-probability-worlds-answer = 有四个在 [2,2] 有陷阱，一个陷阱就解释了两处微风。第五个在 [3,1] 和 [1,3] 有陷阱。

lesson-probability-sum-head = 给世界加权
lesson-probability-sum = 在有任何感知之前，每格有陷阱的概率是 0.2，这叫先验。一个世界的权重，是每个陷阱乘 0.2，每个没有陷阱的格子乘 0.8。某格有陷阱的概率，等于那里有陷阱的世界的权重之和，除以所有符合证据的世界的权重之和。
lesson-probability-sum-question = [2,2] 有陷阱的概率是多少？
lesson-probability-sum-1 = 约 33%
lesson-probability-sum-2 = 约 60%
lesson-probability-sum-3 = 超过 80%
lesson-probability-sum-answer = 是 86%，而另外两格各为 31%。陷阱并不常见，所以只有一个陷阱的那个世界，比其余四个加起来还重。

lesson-probability-prior-head = 先验很重要
lesson-probability-prior = 保持这两处微风不变，但让陷阱少得多：先验从 0.2 改为 0.05。
lesson-probability-prior-question = [2,2] 有陷阱的概率会怎么变？
lesson-probability-prior-1 = 升高
lesson-probability-prior-2 = 不变
lesson-probability-prior-3 = 降低
lesson-probability-prior-answer = 升到 95%。微风总得有个解释；陷阱越少见，就越难相信会同时有两个。

lesson-probability-risk-head = 从信念到行动
lesson-probability-risk = 概率告诉我们该相信什么，却还没告诉我们该做什么。死亡扣 1000 分，金子得 1000 分，但金子可能远在下一格之后。这个智能体的规则很简单：选最小的风险，前提是它低于 25%。
lesson-probability-risk-question = 它在这里会怎么做？
lesson-probability-risk-1 = 进入 [1,3]
lesson-probability-risk-2 = 回到入口
lesson-probability-risk-3 = 进入 [2,2]
lesson-probability-risk-answer = 31% 也超过了它的上限，所以它离开了。实际上 [1,3] 和 [3,1] 都有陷阱，而最像陷阱的 [2,2] 反倒是空的。决策好不好，要看概率，而不是看某一个洞穴的结果。

lesson-probability-exercise-safest = [2,1] 和 [1,2] 都有微风，[2,1] 还有臭气。下面哪一格最不容易致命？
lesson-probability-exercise-far = 下面哪一格最不可能有陷阱？
lesson-probability-further = Wumpus 世界页面上的“最优”没有固定的上限。它把每个风险与其后可能的一切收益相权衡，选期望得分最高的。自己玩一局，再打开“复盘”，看看它会在哪里做出不同的选择。

lesson-teach-name = 教师
lesson-teach-head = 用 Agent Arcade 教学
lesson-teach = 章节依据 Russell 和 Norvig 的《人工智能：现代方法》第 4 版。展开任意一项即可试用并得到代码，把代码粘贴到你的课程页面即可。
lesson-teach-manual = 阅读手册（英文）：发布、嵌入和评分
lesson-teach-private = 学生无法访问这个地址。请先发布网站，再从发布后的页面复制代码。
lesson-teach-lesson = 整节课
lesson-teach-demonstration = 演示
lesson-teach-exercise = 练习
lesson-teach-set = 练习题组
lesson-teach-preview = 预览
lesson-teach-failed = 下载失败。请检查网络连接后重试。
lesson-teach-assignment = 作业
lesson-teach-code = 放到你页面上的代码
lesson-teach-open = 打开
lesson-train-on = 现在你可以任意更改设置，再训练一次。
lesson-learning-name = 学习
lesson-learning-head = 从奖励中学习
lesson-learning = 没有人告诉这个智能体哪一步是对的。它只得到奖励，而真正重要的奖励可能在许多步之后才出现。
lesson-learning-chapter = 第 17、22 章：复杂决策与强化学习
lesson-learning-covers = 马尔可夫决策过程、贝尔曼方程、价值迭代与策略迭代、Q 学习和特征。4×3 世界采用第 3 版的奖励，即身处某格所得的奖励。
lesson-learning-sweep-head = 价值从奖励处向外扩散
lesson-learning-sweep = 金子值 +1，Wumpus 值 −1，其余每格扣 0.04。每一步有八成概率走向目标方向，否则滑向侧面。价值迭代逐遍扫描所有格子，把每格的价值设为它的奖励加上最佳一步的期望价值。这里已经扫描了一遍。
lesson-learning-sweep-question = 第二遍扫描之后，除金子外有几个格子的价值大于 0？
lesson-learning-sweep-1 = 一个
lesson-learning-sweep-2 = 三个
lesson-learning-sweep-3 = 全部
lesson-learning-sweep-answer = 只有金子旁的 [3,3]：−0.04 + 0.8 × 1 + 0.2 × −0.04 = 0.752。每扫描一遍，消息就多传一步。
lesson-learning-policy-head = 从价值到策略
lesson-learning-policy = 扫描足够多遍后，价值不再变化。此时每个箭头都指向期望价值最高的方向，合起来就是最优策略。
lesson-learning-policy-question = 从 [3,1] 经过 Wumpus 旁边，三步就能到金子。这一格的箭头最终指向哪里？
lesson-learning-policy-1 = 向上，走近路
lesson-learning-policy-2 = 向右
lesson-learning-policy-3 = 向左，绕远路
lesson-learning-policy-answer = 它宁可走七步而不是三步。在 Wumpus 旁边，十次里有一次会致命地滑倒；多走几步、每步 0.04 更划算。
lesson-learning-hurry-head = 奖励决定行为
lesson-learning-hurry = 世界不变，但每步的代价从 0.04 改为 2。
lesson-learning-hurry-question = 在 Wumpus 旁的 [3,2]，最优策略怎么走？
lesson-learning-hurry-1 = 向上，去找金子
lesson-learning-hurry-2 = 走向 Wumpus
lesson-learning-hurry-3 = 顶着墙不动
lesson-learning-hurry-answer = 多走一步的代价超过了金子带来的好处，所以它选最近的出口。智能体照奖励行事，而不是照你的本意。
lesson-learning-trial-head = 不知道规则时
lesson-learning-trial = 价值迭代事先知道所有概率和奖励，Q 学习则一无所知。它尝试一个动作，观察结果，再把该动作的价值朝“奖励加下一格的最高价值”挪一点。这里它有一半的行动是随机的，已经玩了 10 局。
lesson-learning-trial-question = 20,000 局之后，它的价值与真实价值相比如何？
lesson-learning-trial-1 = 几乎相同
lesson-learning-trial-2 = 因随机行动而偏低
lesson-learning-trial-3 = 毫无关系
lesson-learning-trial-answer = 无论实际怎么走，它都按下一步的最佳动作学习，所以学到的是最优策略的价值。把方法改为按实际动作学习的 SARSA，价值就会偏低。
lesson-learning-blind-head = 状态太多
lesson-learning-blind = 贪吃蛇的棋盘状态太多，一张表放不下。所以这条蛇只看两种特征：三种走法中哪些会撞死，以及苹果的方向。看起来相同的棋盘共用表中的一行。
lesson-learning-blind-question = 棋盘最多能容纳 97 个苹果。练过 2,000 局后，它能吃到多少？
lesson-learning-blind-1 = 约 3 个
lesson-learning-blind-2 = 约 20 个
lesson-learning-blind-3 = 约 75 个
lesson-learning-blind-answer = 它很快就不再乱撞，之后便停止进步。它会把自己绕进死路，而它能看到的东西都不会给出警告。
lesson-learning-tail-head = 特征至关重要
lesson-learning-tail = 再给它一种特征：每种走法之后，蛇头是否仍能到达尾巴。没有人告诉它这有什么用。
lesson-learning-tail-question = 现在它能吃到多少个苹果？
lesson-learning-tail-1 = 仍然约 20 个
lesson-learning-tail-2 = 约 35 个
lesson-learning-tail-3 = 超过 60 个
lesson-learning-tail-answer = 算法和奖励都没有变。它自己发现了：能追到尾巴的蛇不会被困死。
lesson-learning-further = 在黑白棋的训练页面，同样的思路通过自我对弈学会评估局面。之后你可以与它对弈。
