lab-tab-write = 编写
lab-tab-arena = 竞技场
lab-tab-assign = 作业
lab-tab-grade = 评分
lab-loading-python = 正在载入 Python……

lab-run = 运行
lab-run-title = 用这段代码从头运行（Ctrl+Enter）
lab-language = 编程语言
lab-language-python = Python
lab-language-javascript = JavaScript
lab-open = 打开…
lab-download = 下载
lab-reset = 初始代码
lab-reset-title = 恢复初始代码。你的代码会保留在“历史版本”里
lab-editor = 智能体代码。按 Esc 再按 Tab 可离开编辑器
lab-output = 智能体的输出
lab-saved = 已保存
lab-unsaved = 浏览器无法保存草稿，请下载你的代码。
lab-not-code = { $file } 不是 .py 或 .js 文件。

lab-games = 局数
lab-seed = 起始种子
lab-seconds = 每步限时（秒）
lab-arena-intro = 每个智能体面对同样的世界，因此差异与运气无关。
lab-arena-round-robin = 每两个智能体之间下指定的局数，每个开局双方各执黑一次。
lab-add = 添加智能体
lab-remove = 移除
lab-start = 开始
lab-too-few = 请先添加至少 { $least } 个智能体。
lab-cancel = 停止
lab-progress = 进度
lab-running = 进行中：{ $played } / { $total } 局
lab-done = 已完成：{ $played } / { $total } 局
lab-cancelled = 已停止：{ $played } / { $total } 局
lab-results = 结果及 95% 置信区间
lab-compare = 比较指标
lab-measure-score = 得分
lab-measure-wins = 胜率（%）
lab-measure-steps = 步数
lab-difference = 与{ $first }的配对差
lab-worst = 最差一局
lab-replay = 回放（{ $score }）
lab-replay-worst = 回放{ $name }最差的一局
lab-forfeits = 弃权 { $count } 局。
lab-csv = 保存为 CSV
lab-plot = 各智能体的{ $measure }，按百分位排列。表中 ± 为 95% 置信区间。

lab-assign-intro = 一份作业就是若干道带分值的题目，全部内容都在它的链接或文件里。学生可以随时用公开用例自查，而你用另外的用例评分。
lab-assign-title = 标题
lab-assign-brief = 说明
lab-goal-score = 平均得分不低于
lab-goal-wins = 胜率（%）不低于
lab-goal-steps = 全部获胜，且平均步数不超过
lab-own-starter = 学生的初始代码
lab-starter-written = “编写”里的代码
lab-starter-kept = 作业原来的初始代码
lab-starter-usual = 该游戏通常的初始代码
lab-which-starter = “编写”里的代码已不同于作业的初始代码。请选择学生从哪一份开始。
lab-new-forms = 回到你正在编写的作业：
lab-other-forms = 在其他标签页中留下的：
lab-make-link = 生成链接
lab-link = 给学生的链接
lab-link-private = 学生无法访问这个地址。请在公开发布的网站上生成链接。
lab-trial = 这些是公开用例，种子从 { $seed } 开始。每步或每次调用限时 { $seconds } 秒。规则：{ $options }。
lab-check = 检查我的作业

lab-grade-intro = 每份提交都在本标签页的沙箱里运行，不会上传任何内容。起始种子默认随机抽取，以免学生见过这些用例。
lab-drop = 把课程平台导出的 ZIP、一个文件夹，或 .py、.js、.ipynb 文件拖到这里。
lab-drop-more = 把补交的作业拖到这里，即可加入全班。
lab-dropped = { $file }{ $others ->
    [0] {""}
   *[other] {" "}及另外 { $others } 项
}
lab-remove-download = 移除 { $name }
lab-choose = 请选择…
lab-choose-files = 选择文件或 ZIP…
lab-choose-folder = 选择文件夹…
lab-submissions = 提交：{ $count } 份。{ $problems ->
    [0] 全部可以运行。
   *[other] 其中 { $problems } 份无法运行。
}
lab-grade-start = 开始评分
lab-usual-rules = 常规
agent-none = 无：固定数值
lab-game = 游戏
lab-name = 名称
lab-id = 编号
lab-file = 要运行的文件
lab-notes = 备注
lab-file-of = { $name } 要运行的文件
lab-late = 迟交。
lab-versions = 历史版本
lab-versions-help = 选择一个即可打开。编辑器里现有的代码会留在这个列表中。
lab-versions-none = 还没有。
lab-lines = { $count ->
   *[other] { $count } 行
}
lab-tries = 每个世界的尝试次数
lab-as-assigned = 按作业设定
lab-a-number = 一个数
lab-tournament = 循环赛：两两对局
lab-rating = 等级分
lab-replays = 对局回放
lab-game-against = 对 { $opponent }：{ SIGNED($score) }
lab-show = 查看
lab-show-of = { $what }：{ $name }
lab-feedback = 反馈
lab-question-short = 第 { $number } 题
lab-points-of = 得分（满分 { $most }）
lab-points = { $points ->
   *[other] { $points } 分
}
lab-open-on-board = 在棋盘上打开
lab-open-assignment = 打开作业文件…
lab-ready = 或使用现成的作业：
lab-question = 第 { $number } 题
lab-add-question = 添加题目
lab-question-kind = 类型
lab-question-title = 题目名称（可不填）
lab-question-points = 分值
lab-question-check = 要实现什么
lab-question-function = 函数名
lab-question-cases = 用例数
lab-question-position = 局面（可粘贴）
lab-take-position = 采用“编写”里棋盘上的局面
lab-question-moves = 正确的走法
lab-question-games = 局数
lab-question-measure = 衡量什么
lab-question-against = 对照的内置智能体
lab-question-margin = 在它的成绩上加
lab-question-value = 门槛
lab-question-steps = 走到多少步时计分（可不填）
lab-save-assignment = 保存为文件
lab-try-link = 打开它，以便试做或用它评分
lab-grade-by = 按“{ $title }”评分。
lab-grade-plain = 当前没有打开作业，所以只会得到统计数据，没有分数。
lab-roster = 找到的学生，以及将要运行的文件
lab-grade-resume = 继续评分
lab-grade-afresh = 全部重新评分
lab-resumed = 沿用了代码和设置都相同的先前结果：{ $count } 份。
lab-save-all = 保存成绩册和反馈（ZIP）
lab-save-games = 保存全部对局（ZIP）
lab-grade-unfinished = 尚未评完的学生不会得到分数和反馈。请继续评分。
lab-drop-sheet = 再把学生名单拖到这里，就能取回填好分数的名单：Moodle 的评分工作表、Canvas 导出的成绩册，或任何带学号或姓名的 CSV。
lab-choose-sheet = 选择学生名单…
lab-sheet = 学生名单是 { $file }，共 { $count } 人。
lab-column = 填分的列
lab-new-column = 新增一列
lab-regrade = 替换已有的分数
lab-unmatched = { $count ->
    [0] 所有文件的归属都已确定。
   *[other] 有 { $count } 个文件待确定归属，确定之前不会评分。
}
lab-upload = 文件或文件夹
lab-owner = 归属
lab-owner-of = { $file } 的归属
lab-owner-open = 未确定
lab-owner-nobody = 不属于任何人，忽略
lab-partner = 添加组员…
lab-partner-of = { $file } 的组员
lab-not-graded = 未评分
lab-export-notes = 上传分数之前请注意
