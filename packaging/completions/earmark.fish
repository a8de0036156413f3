complete earmark --arguments '(earmark complete -- (commandline -opc)[2..] (commandline -ct) 2>/dev/null)'
