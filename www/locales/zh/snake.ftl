snake-title = 贪吃蛇
snake-tagline = 眼前最好的一步，未必是全局最好的一步。
snake-rules = 吃到食物就会变长，填满棋盘即获胜。撞墙或撞到自己则游戏结束。
snake-keys = 用方向键、W A S D 或滑动来转向，空格键暂停。

snake-option-size = 大小
snake-option-edges = 边界
snake-option-edges-walls = 墙壁
snake-option-edges-wrap = 首尾相通
snake-option-tail = 蛇尾
snake-option-tail-free = 可以紧跟
snake-option-tail-solid = 不可紧跟
snake-option-length = 初始长度

snake-agent-random = 随机
snake-agent-random-idea = 在不会立即致命的方向中任选一个。
snake-agent-greedy = 贪心
snake-agent-greedy-idea = 直奔食物，只看一步，所以会把自己困住。
snake-agent-careful = 谨慎
snake-agent-careful-idea = 与贪心相同，但会避开死胡同，并为身后的食物掉头。

snake-action-up = 向上
snake-action-down = 向下
snake-action-left = 向左
snake-action-right = 向右

snake-length = 长度 { $length } / { $cells }

snake-error-length = 棋盘宽 { $width } 格时，选项“length”不能是“{ $length }”。应为 1 到 { $most }。
snake-error-outside = 格子 [{ $x },{ $y }] 在棋盘之外。
snake-error-overlap = 格子 [{ $x },{ $y }] 出现了两次。
snake-error-broken = 蛇身必须是一串相邻的格子。

snake-end-wall = 撞到了墙，长度 { $length }。
snake-end-body = 撞到了自己，长度 { $length }。
snake-end-full = 蛇填满了全部 { $cells } 个格子！

snake-why-toward = { $action }可以靠近 { $distance } 步之外的食物。
snake-why-straight = { $action }：朝向食物的方向都走不通，所以继续直行。
snake-why-side = { $action }：朝向食物的方向都走不通，也没有权重更高的方向。
snake-why-trapped = 被困住了：每个方向都会致命。
snake-why-turn-around = { $action }：食物在正后方，所以开始掉头。
snake-why-largest-pocket = { $action }：不致命的方向都通向死胡同，而这个最大（{ $room } 格）。
snake-measure-weight = 权重
snake-rule-straight = 直行
snake-rule-side = 转向侧面
snake-rule-backward = 向后
snake-rule-toward = 朝向食物：权重等于距离
snake-rule-aligned = 已与食物对齐
snake-rule-wall = 致命：墙壁
snake-rule-body = 致命：蛇身
snake-rule-turn-around = 为身后的食物掉头
snake-rule-pocket = 只有 { $room } 格的死胡同
snake-legend-open = 不会立即致命
snake-legend-pocket = 小得出不来的死胡同
