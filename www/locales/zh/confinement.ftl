## The command line's sandbox, builds and Gradescope

grade-no-sandbox = 这里无法隔离学生的代码：{ $cause }。请在网站的实验室中评分，那里有自己的沙箱。如果是在用完即弃的容器或虚拟机中，可以加上 --no-sandbox。
grade-sandbox-unsupported = 沙箱只支持 macOS，以及 x86-64 或 ARM64 上的 Linux
grade-no-landlock = 这个内核没有 Landlock，需要 Linux 5.13 及以上版本
grade-cannot-boot-confined = { $cause }如果版本够新，那就是它需要的文件被沙箱挡住了：请用 --allow-read 指定所在的文件夹。
grade-program-missing = 命令需要 { $program }，但这里没有安装。这不会算在任何学生头上。
grade-limit-memory = 程序使用的内存超过 { $megabytes } MB，已被终止。
grade-limit-disk = 程序在文件夹中存放的内容超过 { $megabytes } MB 或 { $files } 个文件，已被终止。
grade-limit-tasks = 程序运行的进程和线程超过 { $most } 个，已被终止。
grade-build-failed = 构建失败：{ $text }
grade-build-too-slow = 构建用时超过 { $seconds } 秒。
grade-project-empty = 没有可供构建或运行的源文件。
grade-project-too-large = 一份作业最多可有 { $files } 个文件、{ $megabytes } MB，这一份超出了。
grade-file-left-out = { $file } 太大，没有包含在内。
grade-out-of-time = 所有题目合计限时 { $seconds } 秒，这道题没能在此之前完成。请让代码运行得更快。
grade-choose-image = 评分程序无法在这个基础镜像上启动。请选择 Ubuntu 24.04 或更新的版本
