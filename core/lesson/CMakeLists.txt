liberty_core_library(lesson
    SOURCES Annotations.cpp Checker.cpp CourseReader.cpp Facts.cpp Judge.cpp Markup.cpp Replay.cpp Situation.cpp
        Translation.cpp Words.cpp
    USES core_calc core_longgame core_longgame_tiny core_placement)
