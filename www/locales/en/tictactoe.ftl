tictactoe-title = Tic-tac-toe
tictactoe-tagline = A game so small that you can see its whole tree.
tictactoe-rules = Take turns to mark a square. Three in a row, a column or a diagonal wins.
tictactoe-keys = Click an empty square.
tictactoe-scoring = A win scores 1, a draw 0, and a loss −1.
tictactoe-option-opponent = Opponent
tictactoe-option-side = Your side
tictactoe-option-side-x = X
tictactoe-option-side-o = O
tictactoe-option-ordering = Move ordering
tictactoe-option-playouts = Playouts
tictactoe-agent-random = Random
tictactoe-agent-minimax = Minimax
tictactoe-agent-alphabeta = Alpha-beta
tictactoe-agent-mcts = Monte Carlo
tictactoe-x = X
tictactoe-o = O
tictactoe-pieces = { $count ->
    [one] mark
   *[other] marks
}
tictactoe-log-move = { $side } takes { $action }.
tictactoe-end-win = { $side } wins with three in a line.
tictactoe-end-draw = A draw: the board is full.
tictactoe-error-illegal = { $action } is already taken.

## Later: what only agents and panels say.

tictactoe-formats = The moves, such as b2 a1 c3, or a replay.

tictactoe-agent-random-idea = Takes any empty square.
tictactoe-agent-minimax-idea = Looks at every way that the game can go, and so never loses.
tictactoe-agent-alphabeta-idea = Plays as well as minimax, and skips what cannot matter.
tictactoe-agent-mcts-idea = Plays thousands of random games, and follows the moves that win.
tictactoe-error-board = A board is nine of X, O and -, from a game that goes on.
tictactoe-example-moves = b2 a1
tictactoe-example-cell = b2
tictactoe-example-choices = a1 b2 c3
