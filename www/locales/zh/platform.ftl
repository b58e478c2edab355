## The page of a SCORM package

platform-absent = 没有连上课程平台，这里的结果不会被记录。要得到成绩，请从课程里打开这项活动。
platform-not-saved = 课程平台没有保存你最新的结果。请检查网络；如果下一次得出结果后仍有这条提示，请从课程里重新打开这项活动。
