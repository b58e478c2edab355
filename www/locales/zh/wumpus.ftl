wumpus-title = Wumpus 世界
wumpus-tagline = 在黑暗中找到金子。
wumpus-rules = 找到金子，再从 [1,1] 爬出洞穴。有微风说明旁边有陷阱，有臭气说明旁边有怪兽。
wumpus-keys = 点击格子即可走过去。唯一的一支箭会笔直向前飞，怪兽在这条线上就会被射死。

wumpus-option-rules = 规则
wumpus-option-rules-textbook = 教材规则
wumpus-option-rules-no-retreat = 不得撤退
wumpus-option-rules-uci = 加州大学欧文分校
wumpus-option-rules-holder = Holder
wumpus-option-size = 大小
wumpus-option-pits = 陷阱概率
wumpus-option-solvable = 只生成可获胜的洞穴

wumpus-agent-random = 随机
wumpus-agent-danger-map = 危险地图

wumpus-action-forward = 前进
wumpus-action-left = 左转
wumpus-action-right = 右转
wumpus-action-grab = 捡起
wumpus-action-release = 放下
wumpus-action-shoot = 射箭
wumpus-action-climb = 爬出

wumpus-east = 东
wumpus-north = 北
wumpus-west = 西
wumpus-south = 南

wumpus-stench = 臭气
wumpus-breeze = 微风
wumpus-glitter = 闪光
wumpus-bump = 撞击
wumpus-scream = 嚎叫
wumpus-has-gold = 带着金子

wumpus-no-route = { $cell } 不与任何到过的格子相邻。
wumpus-notice-go-home = 拿到金子了。回到 [1,1] 的梯子，爬出去。
wumpus-notice-no-safe-move = 没有一定安全的新格子了。冒个险，或者回 [1,1] 爬出去。
wumpus-notice-must-gamble = 没有一定安全的新格子，又不能撤退。选胜算最大的吧。

wumpus-log-start = 你进入洞穴，位于 [1,1]，面朝东。
wumpus-log-walk = 你走到 { $cell }。
wumpus-log-bump = 你撞到了墙。
wumpus-log-turn = 你转身朝{ $facing }。
wumpus-log-quiet = 四周一片平静。
wumpus-log-breeze = 你感到一阵微风。
wumpus-log-stench = 你闻到一股臭气。
wumpus-log-breeze-and-stench = 你感到微风，还闻到臭气。
wumpus-log-glitter = 有东西在闪光！
wumpus-log-grab = 你捡起了金子。
wumpus-log-grab-nothing = 这里没有可捡的东西。
wumpus-log-release = 你放下了金子。
wumpus-log-release-nothing = 你没有金子可放。
wumpus-log-kill = 你射出一箭。嚎叫响彻洞穴：怪兽死了。
wumpus-log-miss = 你射出一箭，箭撞在了墙上。
wumpus-log-no-arrow = 你已经没有箭了。
wumpus-log-no-retreat = 没有金子不能离开。
wumpus-log-no-ladder = 只有 [1,1] 才有梯子。

wumpus-end-gold = 带着金子出来了！
wumpus-end-retreat = 活着爬出了洞穴，但没有拿到金子。
wumpus-end-pit = 掉进了 { $cell } 的陷阱。
wumpus-end-eaten = 在 { $cell } 被怪兽吃掉了。
wumpus-end-limit = 火把燃尽：行动次数已用完。
wumpus-end-gold-in-pit = 金子在陷阱里，谁也拿不到。
wumpus-end-gold-cut-off = 金子被陷阱隔断，谁也拿不到。

wumpus-option-risk = 风险上限
wumpus-option-method = 方法
wumpus-option-method-dpll = DPLL
wumpus-option-method-table = 真值表
wumpus-option-method-rules = 推理规则
wumpus-agent-logic = 逻辑
wumpus-agent-bayes = 贝叶斯
wumpus-agent-planner = 规划器
wumpus-agent-optimal = 最优

wumpus-panel-logic = 逻辑
wumpus-panel-odds = 概率

wumpus-cell-explorer = 你，面朝{ $facing }
wumpus-cell-visited = 到过
wumpus-cell-unexplored = 未探索

wumpus-error-uci-size = 按加州大学欧文分校的规则，洞穴每边为 4 到 7 格，而这个是 { $width }×{ $height }。请改用其他规则。
wumpus-error-position = 回放中的 position 不是一个洞穴。它应写成“W G/S P”这样的几行，每格一个词。
wumpus-error-other-size = 洞穴是 { $width }×{ $height }，与选项“size”不符。
wumpus-scoring = 每个动作扣 1 分，转身也算。射箭另扣 10 分（Holder 规则下为 9 分），死亡扣 1000 分。带着金子爬出洞穴得 1000 分。
wumpus-arrows = { $count ->
    [0] 没有箭
   *[other] 1 支箭
}
wumpus-no-stench = 无臭气
wumpus-no-breeze = 无微风
wumpus-no-glitter = 无闪光
wumpus-pencil-pit = 标记为可能有陷阱
wumpus-pencil-wumpus = 标记为可能有怪兽
wumpus-pencil-safe = 标记为安全
wumpus-preset-textbook = 教材中的洞穴
wumpus-retry = 重玩这个洞穴

wumpus-fact-breeze = { $cell } 有微风
wumpus-fact-stench = { $cell } 有臭气
wumpus-clue = 再看看你在 { $cell } 旁边感知到了什么：{ $facts }。由此能推出什么？
wumpus-clue-both = { $cell } 既有微风又有臭气
wumpus-clue-neither = { $cell } 既无微风也无臭气
wumpus-clue-far = 你还没有到过 { $cell } 的旁边。你的感知对它说明了什么？
wumpus-clue-visited = 你已经到过 { $cell } 了。请再读一遍题目。
wumpus-tool-pit = 陷阱
wumpus-tool-wumpus = 怪兽
wumpus-tool-gold = 金子

wumpus-notice-shoot = 没有一定安全的新格子，但你的箭能打开一条路。
wumpus-not-in-line = 箭只走直线。请选同一行或同一列的格子。
wumpus-tip-dead = 没有微风，怪兽也死了：相邻的格子都安全。
wumpus-tip-calm = 没有微风，也没有臭气：相邻的格子都安全。
wumpus-tip-breeze = 有微风：相邻的格子里有陷阱。
wumpus-tip-stench = 有臭气：怪兽就在相邻的格子里。
wumpus-tip-both = 陷阱和怪兽都在你旁边。
wumpus-tip-glitter = 这里有闪光，快捡起金子！
wumpus-tip-miss = 没有惨叫，所以怪兽不在那条线上。
wumpus-howto = 点一个紧挨着亮处的暗格，就能走过去。
wumpus-daily = 每日洞穴

## Later: what only agents and panels say.

wumpus-enter = 进入 { $cell }
wumpus-why-grab = 这里有闪光，所以捡起金子。
wumpus-why-climb = 已带着金子回到入口，所以爬出。
wumpus-why-map-shoot = 朝 { $cell } 射箭：有两处臭气与它相邻，所以认为怪兽在那里。
wumpus-why-map-safe = { $cell } 是安全的：它旁边有一格既无微风也无臭气。
wumpus-why-map-gamble = 试探 { $cell }：地图上它既没标为安全，也没标为致命。
wumpus-why-map-desperate = 试探 { $cell }，尽管地图把它标为致命。
wumpus-why-fetch = 金子在 { $cell }，去把它取回来。
wumpus-why-carry-home = 已拿到金子，沿已知安全的格子走最短的路出去，共 { $count } 个动作。
wumpus-why-out-of-time = 动作次数快用完了，该回去了。
wumpus-why-proved-safe = 前往 { $cell }，这是能证明安全的最近的新格子：{ $facts }。
wumpus-why-proved-wumpus = 去射杀怪兽，它一定在 { $cell }：{ $facts }。
wumpus-why-forced-gamble = 没有能证明安全的新格子，又不能撤退，只好赌 { $cell }。
wumpus-why-nothing-proved = 没有能证明安全的新格子，所以回到入口爬出去。
wumpus-why-no-risk = 前往 { $cell }，这是最近的、不可能有陷阱或怪兽的新格子。
wumpus-why-small-risk = 没有一定安全的新格子，所以冒险进入最安全的 { $cell }：死亡概率为 { $chance }，低于它的上限 { $limit }。
wumpus-why-least-risk = 没有一定安全的新格子，又不能撤退，所以冒险进入最安全的 { $cell }：死亡概率为 { $chance }。
wumpus-why-guess = { $goal }：命中概率为 { $chance }；无论中不中，它想进的一个格子里都不会再有活的怪兽。
wumpus-why-too-risky = 回去吧：即使是最安全的新格子，死亡概率也有 { $chance }，不低于它的上限 { $limit }。
wumpus-why-plan-safe = { $goal }：这是已证明安全的最近的新格子，继续探索平均约得 { $value }。
wumpus-why-plan-risk = { $goal }：死亡概率为 { $chance }，但在符合感知的洞穴中平均得 { $value }，是各种选择中最高的。
wumpus-why-plan-shoot = { $goal }：在符合感知的洞穴中，射箭后继续探索平均得 { $value }，是各种选择中最高的。
wumpus-why-plan-leave = 回去吧：在符合感知的洞穴中，继续探索平均是得不偿失的。
wumpus-why-optimal = { $goal }：之后若按最优行动，在所有符合感知的洞穴中平均得 { $value }，没有更好的选择。
wumpus-why-solving = 正在求解这个局面……
wumpus-why-map-back = 退回 { $cell }，因为地图上没有分数更高的相邻格。
wumpus-why-map-stuck = 地图把每条去路都标为致命，所以回到入口爬出去。
wumpus-why-map-stuck-gamble = 地图把每条去路都标为致命，又不能撤退，只好试试 { $cell }。

wumpus-measure-map = 地图上的分数，每去过一次减 1（越高越好）
wumpus-measure-walk = 需要的动作数（越少越好）
wumpus-measure-estimate = 估计此后的得分（越高越好）
wumpus-measure-exact = 此后得分的精确期望（越高越好）
wumpus-measure-death = 死亡的概率（越低越好）

wumpus-map-entry = 地图上 { $score } 分，去过 { $visits } 次
wumpus-map-unsound = 两处微风并不能证明中间有陷阱：它们可能各自来自别的陷阱。显示全图即可核对这些标记。
wumpus-legend-marked-pit = 被当作陷阱：与两处微风相邻
wumpus-legend-marked-wumpus = 被当作怪兽：与两处臭气相邻
wumpus-legend-proved-safe = 已证明安全
wumpus-legend-proved-pit = 已证明是陷阱
wumpus-legend-proved-wumpus = 已证明是怪兽
wumpus-legend-unknown = 推不出结论
wumpus-legend-evidence = 证明所依据的感知
wumpus-legend-safe-or-wall = 安全，但也可能是墙

wumpus-shoot-from = 从 { $cell } 向{ $facing }射箭
wumpus-fetch = 去取金子
wumpus-leave = 爬出洞穴
wumpus-takes-actions = 需要 { $count } 个动作
wumpus-chances = 陷阱 { $pit }，怪兽 { $wumpus }
wumpus-not-solved = 只有在教科书的 4×4 规则下、剩余动作充足时，它才知道最优走法。这里它按“规划器”的方法走。
wumpus-step-dead = 惨叫声说明怪兽已死。
wumpus-step-among = 因为{ $fact }，所以 { $cells } 中{ $hazard ->
    [pit] 至少有一个陷阱
   *[wumpus] 有怪兽
}。
wumpus-step-none = 因为{ $fact }，所以 { $cells } 没有{ $hazard ->
    [pit] 陷阱
   *[wumpus] 怪兽
}。
wumpus-step-only-left = 于是{ $hazard ->
    [pit] 陷阱
   *[wumpus] 怪兽
}只能在 { $cell }。
wumpus-step-somewhere = 怪兽一定在洞穴的某个格子里。
wumpus-step-too-far = 因为{ $fact }，唯一的怪兽就在它旁边，所以不在 { $cells }。

wumpus-ask-logic = 点击格子，询问它是否安全。仍可用按键行动。
wumpus-ask-odds = 数字是该格子致命的概率。点击格子查看原因。
wumpus-ask-cell = 询问格子
wumpus-walk-there = 走过去
wumpus-knowledge-base = 知识库（{ $count }）
wumpus-symbols = P 陷阱，W 怪兽，B 微风，S 臭气；⊢ 读作“推出”。
wumpus-verdict-safe = 是的，{ $cell } 是安全的。
wumpus-verdict-deadly = 不，{ $cell } 是致命的。
wumpus-verdict-unknown = 关于 { $cell } 推不出结论。下面两个洞穴都符合你的全部感知。
wumpus-question-safe = 为什么 { $cell } 是安全的？
wumpus-question-deadly = 为什么 { $cell } 是致命的？
wumpus-question-unknown = { $cell } 安全吗？
wumpus-so-safe = 所以 { $cell } 是安全的。
wumpus-so-deadly = 所以 { $cell } 是致命的。
wumpus-ask-any = 点击任意格子，查看它的证明。
wumpus-tag-breeze = 有微风
wumpus-tag-no-breeze = 无微风
wumpus-tag-stench = 有臭气
wumpus-tag-no-stench = 无臭气
wumpus-tag-missed = 没射中
wumpus-tag-none = { $hazard ->
    [pit] 无陷阱
   *[wumpus] 无怪兽
}
wumpus-tag-maybe = { $hazard ->
    [pit] 陷阱？
   *[wumpus] 怪兽？
}
wumpus-tag-there = { $hazard ->
    [pit] 陷阱
   *[wumpus] 怪兽
}
wumpus-claim-no-pit = { $cell } 没有陷阱
wumpus-claim-pit = { $cell } 有陷阱
wumpus-claim-no-wumpus = { $cell } 没有活的怪兽
wumpus-claim-wumpus = 怪兽在 { $cell }

wumpus-example-safe = { $cell } 安全
wumpus-example-pit = { $cell } 是陷阱
wumpus-example-wumpus = { $cell } 有怪兽
wumpus-odds-column-cell = 格子
wumpus-odds-column-death = 致命
wumpus-odds-cell = { $cell }：陷阱 { $pit }，怪兽 { $wumpus }，致命 { $death }。
wumpus-odds-lairs = 符合感知的怪兽位置共 { $count } 个，它是其中之一。
wumpus-odds-sizes = 洞穴大小未知，这些是对各种可能大小的平均值。下面的可能世界按最大的洞穴列出。
wumpus-odds-cleared = 感知排除了这里有陷阱的可能。
wumpus-odds-prior = 它旁边没有到过的格子，所以陷阱概率就是先验概率。
wumpus-odds-worlds = 在 { $cells } 上，符合微风的可能世界有 { $count } 个。这里有陷阱的世界权重为 { $part }，总权重为 { $whole }，比值是 { $chance }。
wumpus-odds-likeliest = 下面是最可能的 { $count } 个。

wumpus-world = 权重 { $weight }
wumpus-world-with-pit = 权重 { $weight }，此处有陷阱
wumpus-review-summary = { $gambles ->
    [0] 没有一步是冒险。
    *[other] 冒险 { $gambles } 次，{ $needless ->
      [0] 当时都没有安全的格子可走。
      *[other] 其中 { $needless } 次还有安全的格子可走。
    }
    }
wumpus-review-safe = 进入了 { $cell }，它可被证明安全。
wumpus-review-gamble = 冒险进入 { $cell }，死亡概率为 { $chance }。
wumpus-review-instead = 当时有 { $count } 个格子可被证明安全：{ $cells }。
wumpus-review-nothing-safe = 当时没有可证明安全的格子。
wumpus-review-shot = 向{ $facing }射箭，命中概率为 { $chance }。
wumpus-review-left = 没拿金子就离开了。
wumpus-review-agrees = { $basis ->
    [exact] 最优智能体
   *[estimate] 规划器
}也没有明显更好的选择。
wumpus-review-better = { $basis ->
    [exact] 最优智能体的选择（多 { $points } 分）
   *[estimate] 规划器的选择（约多 { $points } 分）
}：{ $goal }。
wumpus-review-other = { $basis ->
    [exact] 最优智能体
   *[estimate] 规划器
}的选择：{ $goal }。

wumpus-format-grid = 网格
wumpus-format-holder = Holder
wumpus-format-uci = 加州大学欧文分校
wumpus-formats = 洞穴（由 S W G P . 组成的网格，或 Holder、加州大学欧文分校的格式），或回放。
wumpus-decisive-gamble = 第 { $step } 步走进 { $cell } 有 { $risk } 的风险，{ $other }。
wumpus-decisive-left = 第 { $step } 步探险者爬出了洞穴，{ $other }。
wumpus-decisive-safe = 而当时 { $cell } 已被证明安全且尚未探索
wumpus-decisive-none-safe = 当时没有任何未探索的格子被证明安全
wumpus-decisive-gold-left = 第 { $step } 步探险者爬出了洞穴，金子还留在 { $cell }。
wumpus-decisive-gold = 第 { $step } 步在 { $cell } 找到了金子，整局没有冒过一次险。

wumpus-maybe-cell = { $cell }（如果不是墙）
wumpus-value-actions = { $count } 个动作
wumpus-why-learned = 从 { $cell } 出发，向{ $way }走学到的价值最高。
wumpus-why-learned-grab = 它到达了金子所在的格子，把金子捡起。
wumpus-why-learned-home = 它拿到了金子，沿走过的格子回家。
wumpus-why-learned-stuck = 不打滑时，它的箭头从这里通不到任何地方，所以它回家。
wumpus-value-learned = 价值 { $value }
wumpus-measure-learned = 每个方向的预期奖励，越高越好

wumpus-agent-random-idea = 在七个动作中任选一个。
wumpus-agent-danger-map-idea = 凭经验法则给格子打分，走进最好的相邻格。
wumpus-agent-logic-idea = 只走进知识库能证明安全的格子。
wumpus-agent-bayes-idea = 算出每个格子致命的精确概率，只冒小风险。
wumpus-agent-planner-idea = 在符合感知的洞穴中推演每个选择，取平均最好的。
wumpus-agent-optimal-idea = 在教材的 4×4 洞穴中，知道每个选择的精确期望得分。
wumpus-fact-one-wumpus = 恰好有一只怪兽
wumpus-fact-survived = 进入 { $cell } 后安然无恙
wumpus-fact-no-breeze = { $cell } 没有微风
wumpus-fact-no-stench = { $cell } 没有臭气
wumpus-fact-missed = 从 { $cell } 向{ $facing }射的箭没有命中
wumpus-fact-killed = 从 { $cell } 射出的箭杀死了怪兽
wumpus-tool-wider = 加宽
wumpus-tool-narrower = 变窄
wumpus-tool-taller = 加高
wumpus-tool-shorter = 变矮
wumpus-tool-clear = 清除陷阱
wumpus-tool-textbook = 教材中的洞穴
wumpus-error-format = 无法识别这个洞穴的格式。请使用 Holder 格式、加州大学欧文分校的格式，或用换行或斜杠分行的网格，例如“. . . P / W G P . / . . . . / S . P .”
wumpus-error-row-or-title = { $cause }如果这一行是标题，请在行首加上 #。
wumpus-error-maybe-row = 这可能是洞穴的一行，也可能只是分隔线或注释。请用点表示每个空格，或删去这一行。
wumpus-error-numbers = 这里应当是 { $count } 个整数。
wumpus-error-size = 洞穴不能是 { $size }，每边须为 2 到 16 格。
wumpus-error-on-start = 起点 [1,1] 上不能有任何东西。
wumpus-error-outside = 这在 { $width }×{ $height } 的洞穴之外（格子从 { $origin } 开始编号）。
wumpus-error-second = 这是第二个{ $thing ->
    [gold] 金子
   *[wumpus] 怪兽
}，而一个洞穴里只能有一个。另一个在 { $cell }。
wumpus-error-second-size = 大小给了两次。
wumpus-error-missing = 这个洞穴缺少{ $thing ->
    [start] 左下角的起点 S
    [count] 陷阱数量那一行
    [size] 大小（size）
    [gold] 金子
   *[wumpus] 怪兽
}。
wumpus-error-letter = “{ $word }”不是格子。格子由 S、W、G、P 组成，或是一个点。
wumpus-error-row = 这一行有 { $count } 格，而第一行有 { $first } 格。
wumpus-error-start = 起点 S 必须在左下角。
wumpus-error-order = 各行的顺序必须是：大小、怪兽、金子、陷阱数量、各个陷阱。
wumpus-error-given-size = 下面的网格是 { $width }×{ $height }。
wumpus-error-keyword = 每行须以 size、wumpus、gold 或 pit 开头。
wumpus-error-pit-count = 这是陷阱的数量，但后面列出了 { $count } 个。
wumpus-error-not-square = Holder 格式只支持正方形的洞穴。
wumpus-warning-pits-outside = 已丢弃网格之外的 { $count } 个陷阱（第 { $lines } 行）。
wumpus-example-cell = [2,2]
wumpus-example-choices = [1,3] [2,2] [3,1]
wumpus-fact-stench-elsewhere = { $cell } 的臭气说明唯一的怪兽在别处

wumpus-why-map-gold-back = 带着金子退回 { $cell }，因为地图上没有分数更高的相邻格。
wumpus-why-map-gold-on = 带着金子走进没去过的 { $cell }，因为没有分数更高的相邻格。
wumpus-map-frozen = 拿到金子之后它不再标记危险，而朝 [1,1] 的引力可能把它带进死路。
wumpus-plain-safe-calm = { $cell } 是安全的：{ $still } 既无微风也无臭气。
wumpus-plain-safe-mixed = { $cell } 是安全的：{ $still } 没有微风，{ $fresh } 没有臭气。
wumpus-plain-safe-dead = { $cell } 是安全的：{ $still } 没有微风，怪兽也死了。
wumpus-plain-safe-elsewhere = { $cell } 是安全的：{ $still } 没有微风，怪兽一定在别处。
wumpus-plain-risk = 冒险进入 { $cell }：它挨着 { $near } 的{ $sign ->
    [breeze] 微风
   *[stench] 臭气
}，死亡概率为 { $chance }。
wumpus-plain-deadly = 走进必死无疑的 { $cell }。
wumpus-plain-shoot = 从 { $cell } 向{ $facing }射箭：怪兽一定在 { $lair }。
wumpus-plain-guess = 从 { $cell } 向{ $facing }射箭，命中概率为 { $chance }。
wumpus-plain-carry = 已拿到金子，前往 [1,1] 的梯子。
wumpus-plain-too-risky = 打道回府：即使是最安全的新格子，死亡概率也有 { $chance }。
wumpus-plain-leave = 放弃金子，回到入口爬出去。
wumpus-review-deadly = 走进了 { $cell }，而它可以证明是致命的。
wumpus-review-doomed = { $before }最后一步走进了可以证明致命的格子。
wumpus-free = 每次一个新洞穴，都不用猜

wumpus-level-1 = 第一步
wumpus-level-1-idea = 点旁边的暗格就能走过去。去找金子吧。
wumpus-level-2 = 一阵微风
wumpus-level-2-idea = 遇到微风就退回去，换条路走。
wumpus-level-3 = 一股臭气
wumpus-level-3-idea = 怪兽从不移动，绕开它。
wumpus-level-4 = 两条线索
wumpus-level-4-idea = 一边没有微风，另一边没有臭气，这一格就安全。
wumpus-level-5 = 只有一只怪兽
wumpus-level-5-idea = 两处臭气能确定它的位置，别处就不会有它。
wumpus-level-6 = 一支箭
wumpus-level-6-idea = 先找到怪兽，再射出唯一的一支箭。
wumpus-level-7 = 巢穴
wumpus-level-7-idea = 怪兽也可能守在金子上。
wumpus-level-8 = 暗中一箭
wumpus-level-8-idea = 无论中不中，这一箭都能告诉你一些事。
wumpus-level-9 = 绕远路
wumpus-level-9-idea = 金子很近，安全的路却很远。
wumpus-level-10 = 融会贯通
wumpus-level-10-idea = 用上每条线索，还有那支箭。
wumpus-level-11 = 深洞
wumpus-level-11-idea = 把推出的结论标记下来，免得忘记。
wumpus-level-12 = 巨大的洞穴
wumpus-level-12-idea = 洞很大，但一次也不用猜。
wumpus-level-13 = 最大的胜算
wumpus-level-13-idea = 挨着两处微风的格子，最可能是陷阱。
wumpus-level-14 = 已有解释
wumpus-level-14-idea = 微风若已有确定的陷阱来解释，就不会牵连别的格子。
wumpus-level-15 = 两次冒险
wumpus-level-15-idea = 两次都选胜算最大的那一格。
