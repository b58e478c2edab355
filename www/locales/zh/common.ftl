error-unknown-game = 没有名为“{ $game }”的游戏。可选：{ $allowed }。
error-unknown-agent = 此游戏没有名为“{ $agent }”的智能体。可选：{ $allowed }。
error-unknown-option = { $count ->
    [0] 没有选项“{ $option }”：{ $owner } 不带任何选项。
   *[other] 没有选项“{ $option }”。{ $owner } 的选项有：{ $allowed }。
}
error-bad-value = 选项“{ $option }”不能是“{ $value }”。应为：{ $allowed }。
error-unknown-action = 没有动作“{ $action }”。可用的动作：{ $allowed }。
error-game-over = 对局已结束。请回退或开始新游戏。
error-bad-step = 没有第 { $step } 步。本局的步数为 0 到 { $last }。
error-too-long = 一局最多 { $steps } 步。
error-too-large = 内容超过了 { $megabytes } MB 的上限。
error-not-a-replay = 这不是回放文件（{ $detail }）。
error-replay-cut-off = 回放为空或不完整。
error-replay-newer = 此回放的格式版本为 { $version }，需要更新的 Agent Arcade。当前最高支持版本 { $supported }。
error-replay-step = 回放在第 { $step } 步出错。{ $cause }
error-replay-ending = 回放声称以“{ $ending }”结束，但与其中的动作不符。
error-bad-json = 内容不符合智能体协议（{ $detail }）。
error-other-game = 此智能体玩的是 { $expected }，不是 { $game }。
error-not-started = “observe”出现在“start”之前。

allowed-choices = { $choices } 之一
allowed-integer = { $min } 到 { $max } 的整数
allowed-decimal = { $min } 到 { $max } 的数
allowed-size = 宽x高，每边 { $min } 到 { $max }

end-stalled = 智能体陷入停滞：连续 { $steps } 步没有得分。

why-random = { $count ->
    [1] { $action }是唯一的选择。
   *[other] 从 { $count } 个选择中随机抽到：{ $action }。
}
why-forced = { $action }：没有别的走法。
why-unexplained = 智能体没有给出理由。
measure-chance = 概率（%）

error-empty = 内容是空的。
error-only-replays = 这个游戏没有自己的文件格式，只能打开回放。
error-other-replay = 这是 { $game } 的回放，不是 { $expected } 的。
error-link-damaged = 链接中的对局被截断或改动了。请重新索取完整的链接。
error-line = 第 { $line } 行“{ $text }”：{ $cause }
error-needs-file = 智能体需要文件 { $file }，但它缺失或已损坏。
