liberty_ui_library(jobs SOURCES Engine.cpp Job.cpp JobStatus.cpp USES ui_common core_pool)
