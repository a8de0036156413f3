earmark_library(commands
    SOURCES commandline.cpp evaluatecommands.cpp exportcommands.cpp formcommands.cpp
            intakeoptions.cpp interrupts_unix.cpp invocation.cpp modelcommands.cpp
            watchcommands.cpp queuecommands.cpp queuerun.cpp recordcommands.cpp recordprinting.cpp
            passagecommands.cpp reviewcommand.cpp deliverycommands.cpp erasurecommands.cpp
            retentioncommands.cpp upkeepcommands.cpp operationcommands.cpp providercommands.cpp
            statusformats.cpp suppliercommands.cpp teamcommands.cpp
    PUBLIC earmark::forms earmark::intake earmark::watch
    PRIVATE earmark::erasure earmark::upkeep earmark::deliver earmark::evaluate earmark::pipeline
            earmark::queue earmark::review earmark::speech earmark::store earmark::suppliers
            earmark::team)
