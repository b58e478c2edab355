wumpus-title = Wumpus 世界
wumpus-tagline = 在黑暗的洞穴中步步推理，带着金子回来。
wumpus-rules = 找到金子，再从 [1,1] 爬出洞穴。有微风说明旁边有陷阱，有臭气说明旁边有怪兽。
wumpus-keys = 使用下方按键，或点击格子走过去。

wumpus-option-rules = 规则
wumpus-option-rules-textbook = 教材规则
wumpus-option-rules-no-retreat = 不得撤退
wumpus-option-rules-uci = 加州大学欧文分校
wumpus-option-rules-holder = Holder
wumpus-option-size = 大小
wumpus-option-pits = 陷阱概率
wumpus-option-solvable = 只生成可获胜的洞穴

wumpus-agent-random = 随机
wumpus-agent-random-idea = 在七个动作中任选一个。
wumpus-agent-danger-map = 危险地图
wumpus-agent-danger-map-idea = 凭经验法则给格子打分，走进最好的相邻格。

wumpus-action-forward = 前进
wumpus-action-left = 左转
wumpus-action-right = 右转
wumpus-action-grab = 捡起
wumpus-action-release = 放下
wumpus-action-shoot = 射箭
wumpus-action-climb = 爬出
wumpus-enter = 进入 { $cell }

wumpus-east = 东
wumpus-north = 北
wumpus-west = 西
wumpus-south = 南

wumpus-stench = 臭气
wumpus-breeze = 微风
wumpus-glitter = 闪光
wumpus-bump = 撞击
wumpus-scream = 嚎叫
wumpus-has-arrow = 1 支箭
wumpus-has-gold = 带着金子

wumpus-no-route = { $cell } 不与任何到过的格子相邻。
wumpus-notice-go-home = 金子到手了。回到 [1,1] 爬出去吧。
wumpus-notice-no-safe-move = 未探索的格子都不能确定安全。要么冒险，要么从 [1,1] 爬出。
wumpus-notice-must-gamble = 未探索的格子都不能确定安全，而此规则不允许撤退。只能冒险了。

wumpus-log-start = 你下到 [1,1]，面朝东。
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

wumpus-end-gold = 带着金子爬出了洞穴！
wumpus-end-retreat = 活着爬出了洞穴，但没有拿到金子。
wumpus-end-pit = 掉进了 { $cell } 的陷阱。
wumpus-end-eaten = 在 { $cell } 被怪兽吃掉了。
wumpus-end-limit = 火把燃尽：行动次数已用完。
wumpus-end-gold-in-pit = 金子在陷阱里，谁也拿不到。
wumpus-end-gold-cut-off = 金子被陷阱隔断，谁也拿不到。

wumpus-why-grab = 这里有闪光，所以捡起金子。
wumpus-why-climb = 已带着金子回到入口，所以爬出。
wumpus-why-map-shoot = 正前方的 { $cell } 与两处臭气相邻，被标记为怪兽，所以射箭。
wumpus-why-map-home = 前往 { $cell }：它在回家的路上，得 { $value } 分。
wumpus-why-map-safe = 前往 { $cell }：它是安全的，且分数减访问次数为 { SIGNED($value) }，是最高的{ $equals ->
    [1] 。
   *[other] （从 { $equals } 个并列者中抽取）。
}
wumpus-why-map-gamble = 冒险进入 { $cell }：对它一无所知，但没有相邻格高于它的 { $value } 分{ $equals ->
    [1] 。
   *[other] （从 { $equals } 个并列者中抽取）。
}
wumpus-why-map-desperate = 前往 { $cell }：它被标记为致命，但其他相邻格的分数同样低。
wumpus-measure-map = 分数减访问次数
wumpus-map-entry = 分数 { $score }，访问 { $visits } 次
wumpus-map-unsound = 两处微风并不能证明中间有陷阱：它们可能各自来自别的陷阱。显示全图即可核对这些标记。
wumpus-legend-cleared = 安全：与平静的格子相邻
wumpus-legend-marked-pit = 被当作陷阱：与两处微风相邻
wumpus-legend-marked-wumpus = 被当作怪兽：与两处臭气相邻
