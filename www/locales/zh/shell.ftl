loader-loading = 正在加载游戏…
loader-not-ready = 游戏尚未加载完成，请先等待“ready”。
loader-failed = 无法加载游戏。如果游戏与本页面不在同一站点，该站点必须通过 CORS（Access-Control-Allow-Origin）允许访问。从本地磁盘或沙箱框架打开时，请使用 offline/ 中的文件。

site-name = Agent Arcade
site-headline = 玩经典游戏，看 AI 思考
site-lead = 人工智能课上的三款经典游戏。你可以亲手玩，也可以打开 AI 自动游玩，看清每一步的理由。
site-play = 开始玩
site-theme = 切换浅色与深色
site-other-language = English
site-noscript = Agent Arcade 需要 JavaScript。

list-comma = 、
sentence-gap = {""}

error-no-simd = 此浏览器无法运行游戏：需要支持 SIMD 的 WebAssembly。请使用新版 Chrome、Edge、Firefox 或 Safari。
error-wasm-refused = 浏览器未能启动游戏的 WebAssembly。它需要 SIMD；若有内容安全策略，还需允许 'wasm-unsafe-eval'（{ $detail }）。
error-download = 无法加载 { $url }（{ $detail }）。可以尝试刷新页面。如果该文件在其他站点，该站点必须通过 CORS 允许访问。
error-worker-crashed = AI 的后台线程崩溃（{ $detail }），已重新启动。对局已保留。
error-worker-failed = AI 的后台线程反复出错（{ $detail }），AI 已停止。对局已保留。内容安全策略需要允许“worker-src blob:”。
error-unexpected = 出现错误（{ $detail }）。对局已保留。
allowed-speed = 每秒步数（{ $min } 到 { $max }）或 max
dismiss = 关闭

board-label = { $game }棋盘
pad-label = 动作
status-score = 得分
status-steps = 步数
status-seed = 种子
log-title = 记录

prompt-click = 点击这里开始
prompt-start = 按方向键开始
prompt-swipe = 滑动或点按方向键开始
prompt-paused = 已暂停，按方向键继续
prompt-held = 已暂停，点击棋盘让对手落子

autoplay = AI 自动游玩
agent = 智能体
agent-human = 另一位玩家
hint = 提示
step = 单步
step-title = 让 AI 走一步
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

why-title-move = 为什么这样走
why-title-reply = 为什么这样走
why-title-hint = 提示：为什么这样走
why-title-thinking = 思考中…
why-details = 详情
why-stop = 停止

settings-title = 设置
settings-random = 随机
settings-apply = 按此设置开始
