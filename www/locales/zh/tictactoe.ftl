tictactoe-title = 井字棋
tictactoe-tagline = 小到可以看见整棵博弈树的游戏。
tictactoe-rules = 双方轮流占一格，先在横、竖或斜线上连成三个者获胜。
tictactoe-keys = 点击空格落子。
tictactoe-scoring = 胜得 1 分，和得 0 分，负得 −1 分。
tictactoe-option-opponent = 对手
tictactoe-option-side = 你执
tictactoe-option-side-x = X
tictactoe-option-side-o = O
tictactoe-option-ordering = 着法排序
tictactoe-option-playouts = 模拟次数
tictactoe-agent-random = 随机
tictactoe-agent-minimax = 极小极大
tictactoe-agent-alphabeta = α-β 剪枝
tictactoe-agent-mcts = 蒙特卡洛树搜索
tictactoe-x = X方
tictactoe-o = O方
tictactoe-pieces = { $count ->
   *[other] 子
}
tictactoe-log-move = { $side }下在 { $action }。
tictactoe-end-win = { $side }连成三子，获胜。
tictactoe-end-draw = 棋盘已满，和棋。
tictactoe-error-illegal = { $action } 已有棋子。

## Later: what only agents and panels say.

tictactoe-formats = 着法序列（如 b2 a1 c3）或回放。

tictactoe-agent-random-idea = 任选一个空格。
tictactoe-agent-minimax-idea = 查看对局所有可能的走向，所以永远不会输。
tictactoe-agent-alphabeta-idea = 与极小极大一样强，但会剪去不影响结果的分支。
tictactoe-agent-mcts-idea = 随机模拟数千盘对局，沿着胜率高的着法深入。
tictactoe-error-board = 棋盘应为 9 个 X、O 或 -，且对局尚未结束。
tictactoe-example-moves = b2 a1
tictactoe-example-cell = b2
tictactoe-example-choices = a1 b2 c3
