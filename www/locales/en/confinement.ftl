## The command line's sandbox, builds and Gradescope

grade-no-sandbox = Submissions cannot be confined here: { $cause }. Grade in the site's lab, which has a sandbox of its own. In a container or a virtual machine that you can throw away, add --no-sandbox.
grade-sandbox-unsupported = there is a sandbox only for macOS, and for Linux on x86-64 or ARM64
grade-no-landlock = this kernel has no Landlock, which needs Linux 5.13 or later
grade-cannot-boot-confined = { $cause } If it is new enough, it needs files that the sandbox hides: name their folder with --allow-read.
grade-program-missing = The command needs { $program }, which is not installed here. No student is charged for that.
grade-limit-memory = The program was stopped for using more than { $megabytes } MB of memory.
grade-limit-disk = The program was stopped for keeping more than { $megabytes } MB or { $files } files in its folder.
grade-limit-tasks = The program was stopped for running more than { $most } processes and threads.
grade-build-failed = The build failed: { $text }
grade-build-too-slow = The build took more than { $seconds } s.
grade-project-empty = There are no source files to build or run.
grade-project-too-large = A submission may have { $files } files and { $megabytes } MB, and this one has more.
grade-file-left-out = { $file } is too large, and was left out.
grade-out-of-time = This question was not finished in the { $seconds } s that all questions have together. Make your code faster.
grade-choose-image = The grader cannot start on this base image. Choose Ubuntu 24.04 or later
