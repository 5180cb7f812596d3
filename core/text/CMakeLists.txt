liberty_core_library(text SOURCES Message.cpp Place.cpp USES fmt::fmt)
