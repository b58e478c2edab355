snake-title = 贪吃蛇
snake-tagline = 和 AI 比赛抢苹果。
snake-rules = 吃到食物就会变长，填满棋盘即获胜。撞墙或撞到自己则游戏结束。
snake-keys = 用按键、按钮或滑动来转向。自动游玩时，第一次按键会暂停，再按一次才转向。

snake-option-size = 大小
snake-option-edges = 边界
snake-option-edges-walls = 墙壁
snake-option-edges-wrap = 首尾相通
snake-option-tail = 蛇尾
snake-option-tail-free = 可以紧跟
snake-option-tail-solid = 不可紧跟
snake-option-length = 初始长度

snake-agent-random = 随机
snake-agent-greedy = 贪心
snake-agent-careful = 谨慎

snake-action-up = 向上
snake-action-down = 向下
snake-action-left = 向左
snake-action-right = 向右

snake-length = 长度 { $length } / { $cells }

snake-error-length = 棋盘宽 { $width } 格时，选项“length”不能是“{ $length }”。应为 1 到 { $most }。

snake-end-wall = 撞到了墙，长度 { $length }。
snake-end-body = 撞到了自己，长度 { $length }。
snake-end-full = 蛇填满了全部 { $cells } 个格子！

snake-option-effort = 思考量
snake-agent-pathfinder = 寻路
snake-agent-cycle = 固定回路
snake-agent-shortcut = 抄近路
snake-agent-planner = 规划器

snake-end-last-cell = 只差一格。在奇数 × 奇数的棋盘上，尾巴不可紧跟时，这就是能保证的最好结果。
snake-cell-head = 蛇头
snake-cell-body = 蛇身
snake-cell-food = 食物
snake-log-course = { $action }。
snake-log-food = 食物：向{ $side ->
    [left] 左
   *[other] 右
} { $across }，向{ $way ->
    [up] 上
   *[other] 下
} { $along }。

snake-panel-race = 竞速
snake-scoring = 每个苹果得 1 分。最高分只计你独自完成的游戏，按设置和你用过的最低速度分别记录。
snake-retry = 重玩这个种子
snake-agent-search = 图搜索
snake-option-algorithm = 算法
snake-option-algorithm-bfs = 广度优先
snake-option-algorithm-dfs = 深度优先
snake-option-algorithm-ucs = 一致代价
snake-option-algorithm-greedy = 贪心最佳优先
snake-option-algorithm-astar = A*
snake-option-turn = 转弯代价
snake-option-weight = h 的权重

snake-option-walls = 场内的墙
snake-option-walls-help = 随机生成多少段墙。也可以在“编辑”里自己画
snake-tool-wall = 墙
snake-error-position = 墙的位置应写成 { $height } 行，每行 { $width } 个字符（# 或点），行与行之间用 / 分隔。
snake-error-no-walls = 这个开局有墙，所以选项“walls”必须大于 0。
snake-error-sealed = 这样的墙会把场地的一部分封死。
snake-error-dead-end = 这样的墙会留下死胡同，苹果落在那里就成了陷阱。
snake-error-on-start = 墙不能放在蛇的起点上。
snake-error-needs-loop = 智能体“{ $agent }”需要一条经过每个格子的回路，场内有墙时没有这样的回路。
snake-result = { $count } 个苹果
snake-howto = 吃苹果，别撞上东西。
snake-daily = 每日冲刺

## Later: what only agents and panels say.

snake-why-toward = { $action }可以靠近 { $distance } 格之外的苹果。
snake-why-straight = { $action }：{ $cause }，所以继续直行。
snake-why-side = { $action }：{ $cause }，所以转向一边。
snake-why-trapped = 它被困住了：每个方向都会致命。
snake-why-turn-around = { $action }：苹果在正后方，所以开始掉头。
snake-why-largest-pocket = { $action }通向剩下的最大的死胡同，里面有 { $room } 个空格。
snake-why-path = { $action }：这是绕过蛇身通往食物的一条最短路径，共 { $steps } 步，而且吃完还能追到尾巴。
snake-why-follow-tail = { $cause }，所以跟着尾巴走。
snake-why-roomiest = { $cause }，所以去空间最大的地方。
snake-why-cycle = { $action }：这是固定回路的下一步，沿回路再走 { $distance } 步就到食物。
snake-why-shortcut = { $action }：跳过固定回路上的 { $cells } 格，既不越过食物，也不越过尾巴。
snake-why-planning = 正在规划通往食物的路线……
snake-why-plan = { $action }：沿着比较过的 { $count } 条路线中最好的一条走，再走 { $left } 步就到食物。
snake-why-rejoin = { $action }：先绕行 { $left } 步，让身体回到一条可以一直走下去的回路上。
snake-why-shortest-path = { $action }：这是绕过蛇身通往食物的一条最短路径，共 { $steps } 步。
snake-why-cheapest-path = { $action }：这是绕过蛇身通往食物的一条代价最小的路径：走 { $steps } 步、转 { $turns } 次弯，代价为 { $cost }。
snake-why-first-path = { $action }：这是它找到的第一条通往食物的路径，共 { $steps } 步；这种算法并不追求最短。
snake-why-weighted-path = { $action }：这是一条通往食物的路径，共 { $steps } 步；权重大于 1 时，A* 可能错过最优的那条。

snake-measure-weight = 按经验法则打的分（越高越好）
snake-measure-path = 到食物的步数（越少越好）
snake-measure-tail = 走完后到尾巴的步数（越多越好）
snake-measure-advance = 沿回路前进的格数（越多越好）
snake-measure-plan = 每条路线的步数，加上它留下的形状的罚分（越低越好）

snake-rule-straight = 直行
snake-rule-side = 远离食物
snake-rule-backward = 向后
snake-rule-toward = 朝向食物：相距几格就得几分
snake-rule-aligned = 与食物的方向垂直
snake-rule-wall = 致命：墙壁
snake-rule-body = 致命：蛇身
snake-rule-turn-around = 为身后的食物掉头
snake-rule-pocket = 只有 { $room } 格的死胡同

snake-legend-pocket = 小得出不来的死胡同
snake-legend-path = 最短路径
snake-legend-refused = 它放弃的路径
snake-legend-to-tail = 通往尾巴的路
snake-legend-cycle = 它的回路
snake-legend-skipped = 跳过的格子
snake-legend-tree = 它的安全回路沿着这些线的两侧走
snake-legend-plan = 它的路线
snake-legend-stray = 还不在回路上的身体

snake-note-certified = 吃完后，它的身体会位于一条绕遍棋盘的回路上，沿着走就永远不会撞上。
snake-note-surviving = 它的身体还不在任何安全回路上，所以暂时按“寻路”的方法走。
snake-plan = 长 { $steps } 步
snake-plan-later = 留下的身形折合罚 { $later } 步
snake-cause-pocket = 第 { $step } 步起它追不到尾巴了：只剩 { $room } 个空格，而身长为 { $length }。
snake-cause-blunder = 当时还有不会致命的走法。
snake-cause-loop = 它一遍遍绕着同一个 { $steps } 步的圈，始终不吃食物。
snake-cause-wander = 它四处游荡，始终不吃食物。

snake-review-waiting = 输掉一局后，这里会说明原因，以及规划器最晚从哪一步还能挽救。
snake-rescue-found = 从第 { $step } 步起，规划器仍能填满棋盘。
snake-rescue-jump = 跳到第 { $step } 步
snake-rescue-watch = 让规划器来挽救

snake-race-intro = 两个智能体从同一个种子出发，同步行动。
snake-race-first = 左边
snake-race-second = 右边
snake-race-again = 重来
snake-race-running = { $agent }：长度 { $length }
snake-race-ended = { $agent }，第 { $steps } 步：{ $ending }
snake-race-plot = 长度随步数的变化
snake-race-longer = { $agent }获胜，蛇身长 { $cells } 格。
snake-race-sooner = { $agent }获胜，少用 { $steps } 步。
snake-race-tie = 平局。

snake-formats = 回放。
snake-decisive = 在第 { $step } 步之前，最强的 AI 还能接手并填满棋盘；走了这一步（{ $action }）之后就不行了。
snake-because-body = 直通苹果的路被挡住了
snake-because-pocket = 直通苹果的路通向死胡同
snake-because-no-path = 没有路通向苹果
snake-because-unsafe-path = 去吃苹果的那条路会让它追不到尾巴
snake-because-blocked-cycle = 回路被挡住了

snake-value-kills = 致命
snake-value-pocket = { $room } 格的死胡同
snake-value-cut-off = 追不到，剩 { $room } 格
snake-why-last-cell = 在这种棋盘上谁也不能保证填满最后一格，所以继续沿回路走。
snake-why-kept-path = { $action }：继续走先前找到的路径，还剩 { $steps } 步，因为这次搜索只找到一条更长的，有 { $longer } 步。
snake-value-cost = 代价 { $cost }
snake-measure-cost = 最便宜的路径的代价（越低越好）
snake-turn-straight = 直行
snake-turn-left = 左转
snake-turn-right = 右转
snake-why-learned = 在眼前的局面下，三种走法中“{ $turn }”学到的价值最高。
snake-why-unlearned = 它对眼前的局面还一无所知，所以直行。
snake-value-q = 价值 { $value }
snake-measure-q = 每种走法的预期奖励，越高越好

snake-agent-random-idea = 在不会立即致命的方向中任选一个。
snake-agent-greedy-idea = 直奔食物，只看一步，所以会把自己困住。
snake-agent-careful-idea = 与贪心相同，但会避开死胡同，并为身后的食物掉头。
snake-error-outside = 格子 [{ $x },{ $y }] 在棋盘之外。
snake-error-overlap = 格子 [{ $x },{ $y }] 出现了两次。
snake-error-broken = 蛇身必须是一串相邻的格子。
snake-agent-pathfinder-idea = 吃完还能追到尾巴就走最短路径，否则跟着尾巴走。
snake-agent-cycle-idea = 沿一条经过所有格子的固定回路走：安全，但很慢。
snake-agent-shortcut-idea = 沿回路走，但在不越过食物和尾巴时向前跳。
snake-agent-planner-idea = 比较许多条通往食物的路线，选吃完后身体仍在一条安全回路上的最好一条。
snake-example-cell = [3,4]
snake-example-choices = [3,4] [5,4]
snake-agent-search-idea = 把蛇身当作墙，用教科书中的五种算法之一搜索通往食物的路径。

snake-tool-clear = 清除所有的墙
snake-plain-shortest = 它绕过蛇身，走一条最短的路去吃苹果。
snake-plain-cheapest = 它走一条代价最小的路去吃苹果，步数和转弯都算在内。
snake-plain-any-path = 它沿着一条路去吃苹果，不过也许还有更短的。
snake-plain-safe-path = 它走最短的路去吃苹果，吃完还追得到尾巴。
snake-plain-cycle = 它沿着固定的回路去吃苹果。
snake-plain-shortcuts = 它沿着回路走，只要不越过苹果和尾巴就抄近路。
snake-plain-rejoin = 它先绕一段路，让身体回到安全的回路上。
snake-plain-direct = 它直奔苹果，吃完仍有一条安全的回路可走。
snake-plain-detour = 它多绕 { $extra } 步去吃苹果，吃完仍有一条安全的回路可走。
snake-free = 没有幽灵，能长多长就长多长

snake-level-1 = 开阔草地
snake-level-1-idea = 抢先吃够红苹果。幽灵不会伤到你。
snake-level-2 = 两块大石
snake-level-2-idea = 石头和围栏一样硬。
snake-level-3 = 石头花园
snake-level-3-idea = 早点对准苹果。
snake-level-4 = 没有围栏
snake-level-4-idea = 从一边出去，就从对面回来。
snake-level-5 = 三条跑道
snake-level-5-idea = 这只幽灵懂得避开死路。
snake-level-6 = 庭院
snake-level-6-idea = 到门口之前就选好走哪扇门。
snake-level-7 = 石柱
snake-level-7-idea = 转弯要紧凑。
snake-level-8 = 四扇门
snake-level-8-idea = 每扇门都通向对面的那一扇。
snake-level-9 = 四个房间
snake-level-9-idea = 只要安全，这只幽灵就走最短的路。
snake-level-10 = 回头弯
snake-level-10-idea = 别在弯道里撞上自己的尾巴。
snake-level-11 = 狭小天地
snake-level-11-idea = 蛇越长，越要提前打算。
snake-level-12 = 堡垒
snake-level-12-idea = 幽灵几乎和你一样快。
