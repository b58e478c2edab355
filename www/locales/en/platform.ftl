## The page of a SCORM package

platform-absent = No course platform answers, so nothing here is recorded. To get a mark, open this activity from your course.
platform-not-saved = The course platform has not saved your latest result. Check your connection. If this stays after your next result, open the activity again from your course.
