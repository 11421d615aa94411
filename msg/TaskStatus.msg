# The current task, or the last one. Repeated while a task runs, as the planner's sign of life.
string IDLE=idle
string RUNNING=running
string ASKING=asking

string state
bool stopped  # nothing moves until /taskground/resume
string[] left_running  # taps and appliances that the robot switched on, and has not seen off
string task_id
string request
string progress
string question
string question_id    # differs for every question
bool is_confirmation  # the question needs a clear yes
string proposal       # what waits for /taskground/approve; /taskground/briefing has its steps
string proposal_id
Outcome outcome  # filled in once the task has ended
