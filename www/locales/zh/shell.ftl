loader-loading = 正在加载游戏…
loader-not-ready = 游戏尚未加载完成，请先等待“ready”。
loader-retry = 重试
loader-failed = 无法加载游戏。如果游戏与本页面不在同一站点，该站点必须通过 CORS（Access-Control-Allow-Origin）允许访问。从本地磁盘或沙箱框架打开时，请使用 offline/ 中的文件。

site-name = Agent Arcade
site-headline = 玩经典游戏，
site-play = 开始玩
site-theme = 切换主题：浅色、深色或投影
site-other-language = English
site-noscript = Agent Arcade 需要 JavaScript。

list-comma = 、
sentence-gap = {""}

error-wasm-refused = 浏览器未能启动游戏的 WebAssembly。它需要 SIMD；若有内容安全策略，还需允许 'wasm-unsafe-eval'（{ $detail }）。
error-download = 无法加载 { $url }（{ $detail }）。如果文件在别的网站上，该网站须通过 CORS 允许访问。
error-download-stalled = 下载停住了。请检查网络连接后重试。
error-download-page = 网络返回的是一个网页，而不是游戏的文件。你可能需要先登录该网络。
error-download-script = 页面的一部分未能加载。请检查网络连接后重试，或刷新页面：你的对局会保留。
error-no-tools = 文件读取器和编辑器尚未加载。
error-unexpected = 出现错误（{ $detail }）。对局已保留。
allowed-speed = 每秒步数（{ $min } 到 { $max }）或 max
dismiss = 关闭

board-label = { $game }棋盘
pad-label = 动作
status-score = 得分
status-seed = 种子
log-title = 记录

prompt-click = 点击这里开始
prompt-start = 按方向键开始
prompt-swipe = 滑动屏幕开始
prompt-paused = 已暂停，按方向键继续

autoplay = AI 自动游玩
agent = 智能体
agent-human = 另一位玩家
hint = 提示
step = 单步
reveal = 显示全图
new-game = 新游戏
play-again = 再来一局

timeline = 时间轴
timeline-start = 回到开头
timeline-back = 后退一步
timeline-forward = 前进一步
timeline-end = 跳到末尾
speed = 速度
speed-value = { $speed }/秒
speed-max = 最快

why-title-move = { $agent } 为什么这样走
why-title-hint = { $agent } 的提示
why-title-thinking = 思考中…
why-details = 详情

learn-title = 课程
learn-tagline = 五节短课：搜索、博弈、逻辑、概率和学习。先预测，再看算法运行。
lab-title = 实验室
lab-tagline = 用 Python 或 JavaScript 编写自己的智能体，或给全班评分。

board-grid = 棋盘格子
board-step = 第 { $step } 步。
status-best = 最高分 { $score }

files-more-warnings = 另有 { $count } 条类似的警告。

share = 分享
share-too-long = 本局太长，无法放进链接。请保存回放文件，之后可在“更多 → 文件”中或用“arcade replay”打开。

embed = 嵌入
agent-mine = 我的智能体
loader-unsupported = 此浏览器版本太旧，无法运行游戏（需要支持 SIMD 的 WebAssembly）。请使用 Chrome 或 Edge 100、Firefox 115、Safari 16.4 或更新的版本。

tab-why = 理由
tab-inside = 内部
tab-review = 复盘
tab-more = 更多
section-settings = 设置
section-games = 我的对局
section-edit = 编辑
section-files = 文件
menu = 菜单
back-to-game = 返回游戏

undo = 撤销
redo = 重做
cancel = 取消
start = 开始
pause = 暂停
resume = 继续
stop = 停止
working = 计算中…
loading-agents = 正在加载 AI…
loading-weights = 正在加载 AI（第二部分）…
sound-mute = 关闭声音
sound-unmute = 打开声音
status-step = 第 { $step } 步
autoplay-off = 已关闭，由你来玩。
autoplay-off-side = 已关闭，{ $side }由你来下。
autoplay-on = 已打开。关闭即可自己接手。
agent-options = 智能体的选项

player-you = 你
player-opponent = 对手
player-your-move = 轮到你
player-to-move = 该走
player-swap = 交换黑白
player-resume = 让{ $side }走
lines = 本局的各条路线
line-number = 路线 { $number }/{ $count }
line-result = { $outcome ->
    [win] 第 { $steps } 步获胜
    [draw] 第 { $steps } 步和局
    [loss] 第 { $steps } 步告负
   *[unfinished] 进行到第 { $steps } 步
}，得分 { $score }
line-against = { $since ->
    [0] 对手：{ $agent }
   *[other] 从第 { $since } 步起对手为 { $agent }
}
moves-title = 着法
moves-also-tried = 还试过
moves-promote = 设为主线

pencil = 标记
pencil-title = 在格子上做标记（也可右键点击）
prompt-pencil = 点选格子：陷阱？→ 怪兽？→ 安全
prompt-paused-swipe = 已暂停，滑动即可继续
help-title = 玩法
key-space = 空格
key-enter = 回车
keys-walking = 朝该方向走一格，必要时先转身
keys-cursor = 移动光标
keys-point = 在该格落子
keys-timeline = 后退或前进一步
keys-again = 结束后再来一局

why-title-decisive = 决定胜负的一步
decisive-looking = 正在寻找决定胜负的一步…
decisive-show = 带我去看

notice-new-game = 新的一局已开始。
notice-guest-absent = 你自己的智能体只能在创建它的页面上对弈。在这里继续下，将由内置智能体应对。
notice-reopened = 已打开之前的对局。
notice-loaded = { $games ->
    [1] { $steps ->
        [0] 局面已载入。
       *[other] 已载入一局 { $steps } 步的游戏。
    }
   *[other] 已载入 { $games } 局，并打开了第一局。
}
notice-brought-back = 已回到上一局。
notice-not-kept = 浏览器的存储已满或被禁用，本局不会被保存。你可以继续玩。
notice-answer-not-kept = 浏览器的存储已满或被禁用，你的答案不会被保存。
notice-too-long-to-keep = 本局太长，刷新后无法完整保留。可以通过“分享”把它存为文件。
error-game-gone = 这局已不在存储中。
error-overtaken = 这次调用已被之后的调用取代。

exercise-task-explore = 从这个局面接着玩。
exercise-task-moves = 走出正确的一步。
exercise-task-cell = 请选择一个格子。
exercise-task-win = 从这个局面取胜。
exercise-task-score = 至少得到 { $score } 分。
exercise-task-broken = 这道练习无法打开，请告诉老师。
exercise-right = 答对了！
exercise-wrong = 还不对
exercise-was-right = 你之前已经答对过这道题。
try-again = 再试一次
exercise-move = { $result ->
    [right] { $action } 是正确的一步。
   *[wrong] 还有比 { $action } 更好的走法。
}
exercise-cell = { $result ->
    [right] { $cell } 是正确答案。
   *[wrong] 不是 { $cell }。再仔细看看棋盘。
}
exercise-win = { $result ->
    [right] 你从这个局面取得了胜利。
   *[wrong] 这次没有取胜。
}
exercise-score = 你得了 { $score } 分，目标是 { $least } 分。
practice-title = 找出更好的一步
practice-task = { $side }在这里下了 { $played }。请在棋盘上走出更好的一步。
practice-answer = 看答案
practice-end = 返回
error-exercise = 练习中不能这样做。
error-exercise-over = 对局已经结束，没有可走的了。
error-reverse = 答案“{ $action }”是掉头，不能这样走。
error-answered = 这次尝试已结束，请先再试一次。
error-unknown-cell = 棋盘上没有格子“{ $cell }”。
allowed-text = 最多 { $max } 个字符
error-bad-answer = 无法读懂练习的答案。应写成“moves:”加着法、“cell:”加格子、“win”，或“score:”加整数。
error-no-answer = 请给出正确答案。
error-bad-score = 最低得分必须是整数。
error-bad-choices = 备选格子中必须有正确的一个，且最多 { $max } 个。
practice-move = { $rank ->
    [best] { $action } 是最佳着法。
    [close] { $action } 好得多，已接近最佳着法。
   *[far] 还有明显好于 { $action } 的着法。
}
section-steps = 逐步演示
allowed-inside = 从 1 开始的步数、“last”，或表示关闭的 0
teach-title = 教学
teach-tagline = 按教材章节整理的课程和作业，可直接嵌入。

site-today = 今日挑战
site-continue = 继续
site-begin = 从这里开始
site-studying = 在学人工智能？
site-daily-wumpus = 每日洞穴
site-daily-snake = 每日冲刺
site-daily-othello = 每日残局
site-not-won = 尚未完成

view-study = 研究
view-play = 游玩
view-present = 演示
levels = 关卡
free-play = 自由模式
level-number = 第 { $number } 关
opponent-number = 第 { $number } 位对手
puzzle-number = 第 { $number } 题
friends-challenge = 朋友的挑战
to-beat = 朋友的成绩：{ $result }
par = 标准 { $par }
no-stars = 用过帮助，不得星
race-target = 先吃到 { $target } 个
race-rules = 抢在 AI 幽灵之前吃到 { $target } 个。它不会伤到你。
race-count = / { $target }
race-lead = { $lead ->
    [ahead] 你领先 { $count } 个。
    [behind] 幽灵领先 { $count } 个。
   *[level] 你们不相上下。
}
puzzle-task = 只有一步棋能赢，找到它！
puzzle-right = { $action } 对了！把胜势保持到最后。
puzzle-wrong = { $action } 赢不了。
coach = 教练
coach-undo = 悔棋
coach-go-on = 就这么下
your-move = 轮到你了，选一个带点的格子。
prompt-aim = 选一个同行或同列的格子，朝它射箭。
prompt-blocked = 前方不通，转个弯再继续
steer-swipe = 滑动屏幕来转向。
steer-keys = 用方向键转向。
speed-auto = 逐渐加快

result-race-won = 赢了幽灵！
result-race-tied = 和幽灵同时到达，算你赢！
result-race-lost = 幽灵先到了。
result-solved = 解出来了！
result-beaten = 你赢了{ $name }！
result-best = 你的最高分！
result-helped = 自动游玩和提示不得星。现在自己试试吧。
result-friend-beaten = 你超过了朋友的成绩。
result-friend-matched = 你和朋友打成平手。
result-friend-ahead = 朋友的成绩更好。
result-par-missed = 标准是 { $par }，达到它就能得三颗星。
result-par-met = 标准是 { $par }，你做到了。
result-autoplay = 自动游玩
result-ai = AI
result-ghost = AI 幽灵
result-friend = 朋友
result-none = 未完成
result-actions = { $count } 个动作
result-steps = { $count } 步
result-lead = { $outcome ->
    [win] 赢 { $count } 子
    [loss] 输 { $count } 子
   *[draw] 和棋
}
result-stars = { $count } 颗星，共 3 颗
result-next = { $kind ->
    [level] 下一关
    [opponent] 下一位对手
    [puzzle] 下一题
    [daily] 下一个每日挑战
    [free] 自由模式
   *[game] 新游戏
}
watch-ai = 看 AI 怎么玩
friend = 挑战朋友
error-sides-fixed = 这道残局只为一方而设，不能交换黑白。
allowed-result = 一个整数

site-subline = 看 AI 怎么想。
site-description = 怪兽世界、贪吃蛇和黑白棋：有关卡，有每日挑战，还有会解释每一步的 AI。
levels-streak = 连续 { $count } 天

## Later: what only dialogs and panels say.

error-worker-crashed = AI 的后台线程崩溃（{ $detail }），已重新启动。对局已保留。
error-worker-failed = AI 的后台线程反复出错（{ $detail }），AI 已停止。对局已保留。内容安全策略需要允许“worker-src blob:”。
error-other-file = 此文件只含一个游戏的 AI。其他游戏请使用 offline/all.html 或网站。
embed-kind = 嵌入什么
embed-kind-play = 游玩
embed-kind-play-help = 学生自己玩游戏。
embed-kind-demonstration = 演示
embed-kind-demonstration-help = AI 来玩，并说明理由。
embed-kind-practice = 练习
embed-kind-practice-help = 学生作答，立刻得知对错。
embed-shows = 内容
embed-shows-game = AI 自动游玩
embed-shows-steps = 算法的步骤
embed-shows-lecture = 算法的步骤（课堂投影）
embed-practice = 题目来源
embed-practice-exercise = 当前局面
embed-practice-ready = 现成的题组
embed-practice-own = 含我的练习的题组
embed-set = 题组
embed-topic-search = 搜索
embed-topic-adversarial = 对抗搜索
embed-topic-logic = 逻辑
embed-topic-probability = 概率
embed-topic-learning = 学习
embed-dealt = 先做
embed-dealt-own = 我的练习
embed-ready-help = 每位学生会得到属于自己的五道题。要把成绩记入成绩册，请下载课程平台包，或让学生提交做完后保存的文件。
embed-levels-help = “下载课程平台包”会把这个游戏的全部关卡做成 SCORM 包，并上报每位学生通关的比例。
embed-set-add = 把这道练习加入题组
embed-set-write = 用当前局面出一道练习
embed-set-remove = 移除
embed-set-no-question = （没有题目文字）
embed-set-help = 一个题组最多可加入 { $max } 道练习。要用别的局面或游戏出题，请先转到那里，再打开“嵌入”。这份列表保存在本浏览器中。
embed-set-empty = 题组里还没有你的练习。
embed-set-full = 题组里已有 { $max } 道练习，不能再加了。
embed-set-has-it = 这道练习已经在题组里了。
embed-set-needs-answer = 学生只看到当前局面，没有 AI 的帮助。要加入题组，请先说明怎样算答对。
embed-set-not-kept = 浏览器的存储已满或被禁用，离开页面后这份列表就会丢失。
embed-no-preview = 暂时没有可预览的内容。
embed-no-win = 从这个局面出发，无论怎样走都不能取胜。
embed-no-score = 从这个局面出发，无论怎样走都达不到这个分数。
embed-score-too-high = 这个分数达不到。从这个局面出发，得分不可能超过 { $most }。
embed-perfect-opponent = 这需要对手失误，而这个对手在这里不会失误。请换一个较弱的对手，或换一个局面。
embed-needs-mistake = 这需要对手失误。请在预览中试一试，确认这个对手会失误。
embed-too-long = 内容太长，网址放不下。请下载文件，或选择“普通 HTML”。
embed-advanced = { $changed ->
    [0] 高级
   *[other] 高级（你显示或隐藏了 { $changed } 项）
}
embed-usual-parts = 恢复默认显示
embed-view = 打开时
embed-view-play = 游玩视图
embed-view-study = 研究视图
manual-title = 手册
embed-start = 开局
embed-start-position = 当前局面
embed-start-seed = 当前种子
embed-start-random = 每次新开一局
embed-lang = 语言
embed-lang-auto = 跟随浏览器
embed-lang-en = English
embed-lang-zh = 中文
embed-theme = 主题
embed-theme-auto = 跟随浏览器
embed-theme-light = 浅色
embed-theme-dark = 深色
embed-theme-contrast = 投影
embed-parts = 显示
embed-part-autoplay = 自动游玩开关
embed-part-agent = 智能体选择
embed-part-hint = 提示与分析
embed-part-step = 单步
embed-part-reveal = 显示全图
embed-part-timeline = 时间轴
embed-part-speed = 速度
embed-part-new = 新游戏
embed-part-settings = 设置
embed-part-status = 得分
embed-part-help = 规则
embed-part-pad = 动作按钮
embed-part-why = 走法理由
embed-part-log = 记录
embed-part-tools = 标签页
embed-part-edit = 编辑器
embed-part-files = 文件
embed-part-share = 分享
embed-host = 用于
embed-host-lms = Canvas 或 Moodle
embed-host-html = 普通 HTML、MkDocs
embed-host-jupyter = Jupyter
embed-host-reveal = reveal.js
embed-address = 公开地址
embed-private = 学生无法访问这个地址。请填写网站公开发布后的地址，或下载单文件版。
embed-bad-address = 这不是网址。网址应类似 https://example.edu/arcade/
embed-code = 要粘贴的代码
embed-download = 下载单文件版
embed-exercise-help = 学生只看到当前局面，没有后续步骤，也没有 AI 的帮助。修改网址可以绕过这些限制，所以它适合练习，不适合考试。
embed-question = 题目（可不填）
embed-goal = 怎样算答对
embed-goal-none = 不作评判
embed-goal-moves = 这些走法
embed-goal-cell = 这个格子
embed-goal-win = 取胜
embed-goal-score = 达到分数
embed-right-moves = 正确的走法（任一即可）
embed-right-cell = 正确的格子
embed-right-score = 最低分数
embed-choices = 可选的格子（可不填）
embed-example = 例如 { $text }
files-help = 可以把文件拖到棋盘上，或粘贴到下面。
files-text = 在此粘贴
files-load = 载入文本
files-open = 打开文件…
files-save = 保存为
files-games = 文件中有 { $count } 个棋局
files-search = 搜索
files-untitled = 第 { $number } 个
games-none = 最近的对局会列在这里，它们只保存在这个浏览器中。
games-set-up = 自己摆的局面
edit-drawings = 以前画的
edit-drawing = 第 { $number } 幅
edit-remove-sure = 确定永久删除
edit-remove-drawing = 删除第 { $number } 幅
share-link = 指向本局第 { $step } 步的链接
share-private = 这个地址只能在本机或本地网络中打开。回放文件在哪里都能打开。
share-replay = 保存回放
share-picture = 把棋盘存为 PNG
recorded-agent-absent = 你的智能体是在 Python 中运行的，这里只能重放它下过的那一局。要从这里继续，请选择一个内置智能体。

settings-random = 随机
settings-apply = 按此设置开始
settings-keep = 保留当前局面
edit-help = 先选要放的东西，再选格子。
edit-done = 从这里开始
download-package = 下载课程平台包
download-working = 正在生成文件…
copy-text = 复制
copied = 已复制。
copy-by-hand = 已选中，请按 Ctrl+C 或 ⌘C。
stopped = 已停止。
start-again = 重新开始
settings-agent = 自动游玩：{ $agent }
settings-opponent = 对手：{ $agent }
edit-to-move = 轮到{ $side }。

error-no-entry = 游戏 { $game } 没有“{ $option }”这个选项。
allowed-date = “today”，或 2027-01-05 这样的日期
levels-stars = { $count } / { $all }
levels-beaten = 已战胜 { $count } / { $all }
levels-won = 已完成
levels-play = 开始
levels-next = 下一位：{ $name }
levels-puzzles = 残局
levels-solved = 已解 { $count } / { $all }
friend-help = 朋友会从同样的开局玩起，看不到你的过程。
friend-text = 我的成绩：{ $result }。你能超过吗？
friend-send = 发送…
friend-private = 这个地址只能在本机或本地网络打开。
