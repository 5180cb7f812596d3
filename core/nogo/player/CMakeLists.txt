liberty_core_library(player SOURCES GtpEngine.cpp Player.cpp Proofs.cpp TreeSearch.cpp USES core_nogo)
