# What the skill servers offer and are doing.
string[] tools
string call      # the call in progress, if any
string question  # the question that waits for an answer, if any
string question_id
bool is_confirmation
bool stopped
string[] left_running  # taps and appliances that were switched on, and not seen off since
uint64 run             # differs after every restart
