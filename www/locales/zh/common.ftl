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
error-not-a-replay = 这不是回放文件：第 { $line } 行第 { $column } 列有误。
error-replay-cut-off = 回放为空或不完整。
error-replay-newer = 此回放的格式版本为 { $version }，需要更新的 Agent Arcade。当前最高支持版本 { $supported }。
error-replay-step = 回放在第 { $step } 步出错。{ $cause }
error-variation = 变化 { $number }：{ $cause }
error-many-variations = 一局最多只能有 { $max } 个变化。
error-replay-ending = 回放声称以“{ $ending }”结束，但与其中的动作不符。

allowed-choices = { $choices } 之一
allowed-integer = { $min } 到 { $max } 的整数
allowed-decimal = { $min } 到 { $max } 的数
allowed-size = “宽x高”，每边 { $min } 到 { $max }

end-stalled = 智能体陷入停滞：连续 { $steps } 步没有得分。

why-unexplained = 智能体没有给出理由。

error-only-replays = 这个游戏没有自己的文件格式，只能打开回放。
error-other-replay = 这是 { $game } 的回放，不是 { $expected } 的。
error-link-damaged = 链接中的对局被截断或改动了。请重新索取完整的链接。
error-replay-key = 回放文件中不应有“{ $key }”这个键。
note-ignored-key = 已忽略“{ $key }”这个键。
error-needs-file = 智能体需要文件 { $file }，但它缺失或已损坏。
end-forfeit = 轮到行动的智能体被判负。
why-own-words = { $text }
error-other-format = 这不是回放文件：它的格式是“{ $format }”。

## Later: what only students' code can cause.

agent-forfeit = 种子 { $seed }：{ $cause }
agent-raised = 智能体出错：{ $text }
agent-raised-at = { $file } 第 { $line } 行：{ $text }
agent-flooded = 智能体在一步之内输出过多，上限是 10 万个字符。
agent-timed-out = 智能体一步用时超过了 { $seconds } 秒。
agent-slow-start = 智能体启动用时超过了 { $seconds } 秒。
agent-exited = 智能体没有回答就退出了。
agent-nonsense = 智能体的回答是 { $text }，这不是动作。
agent-illegal = 智能体的动作不合法。{ $cause }
agent-cannot-take-over = 智能体无法从这里接手：面对之前的观察，它的回答与实际走法不同。请回到开头，或给它加上 recall(observation, action) 方法。
agent-missing = 文件里没有智能体。需要一个带 act 方法的 Agent 类；在 JavaScript 中要作为默认导出。
agent-no-code = 这份提交里没有 .py、.js 或 .ipynb 文件。
agent-ambiguous = 有好几个文件都可能是智能体：{ $files }。学生可以把正确的那个命名为“agent”，也可以由教师选择。
agent-cannot-start = 无法启动 { $program }：{ $detail }。
agent-stopped = 连续 { $count } 局被判负后，它已被停止。
agent-bad-marks = 有 { $count } 个标记的格子无效，已略去。
agent-stuck-at = { $cause }当时运行到 { $file } 第 { $line } 行。
agent-overflowed = 递归深度超出了浏览器的限制。请改用循环，或者直接递归，不要经由 max()、生成器或 __init__ 之类的方法。
agent-lacks-function = 文件里没有定义（或导出）函数 { $name }。
agent-has-no-functions = 只有 Python 或 JavaScript 文件才有可供调用的函数。
agent-reads-input = 代码在等待 input()，但这里没有人输入。智能体所知的一切都来自 act 的参数。
agent-needs-package = 没有模块“{ $name }”。网页里只有 Python 标准库和提交中自带的文件。NumPy 等另行安装的包只能在命令行中使用。
agent-cannot-boot = 找到了 { $program }，但它无法运行我们的程序。需要 Python 3.9 或 Node 20.6 及以上版本。
agent-no-sandbox = 浏览器无法为代码启动沙箱。这不会算在任何学生头上。请关闭其他标签页后重试。

error-bad-json = 内容不符合智能体协议（{ $detail }）。
error-other-game = 此智能体玩的是 { $expected }，不是 { $game }。
error-not-started = “observe”出现在“start”之前。
why-random = { $count ->
    [1] { $action }是唯一的选择。
   *[other] { $action }：这是从 { $count } 个选择中随机抽取的。
}
why-forced = { $action }：没有别的走法。
measure-chance = 被抽中的概率
error-encoding = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本。请另存为 UTF-8，或直接粘贴其中的文字。
error-stated-encoding = 此文件声明的编码是“{ $label }”，但无法按该编码读取。请更正它的 CA 属性，或直接粘贴其中的文字。
error-replay-missing = 此回放缺少“{ $key }”这个键。
error-replay-value = 回放中“{ $key }”的值不能是 { $value }。应为{ $kind ->
    [number] 不带引号的整数（0 到 4294967295）
    [text] 一段带引号的文本
    [texts] 由带引号的文本组成的列表
    [options] 一个对象，其中每个值（包括数字）都带引号
   *[list] 本程序写出的那种列表，也可以省略
}。
error-empty = 内容是空的。
note-skipped-line = 第 { $line } 行“{ $text }”被视为标题或备注。
note-skipped-text = “{ $text }”被视为标题或备注。
note-skipped-more = { $first }另有 { $count } 行也是如此。
error-line = 第 { $line } 行“{ $text }”：{ $cause }
legend-own-mark = 智能体的标记
