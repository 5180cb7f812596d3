liberty_core_library(work SOURCES Budget.cpp Memory.cpp Workers.cpp ZeroedPages.cpp USES core_text)
liberty_core_library(pool SOURCES ThreadPool.cpp USES core_work Qt6::Core)
