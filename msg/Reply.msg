# An answer for the skill servers. It is dropped unless that very question is waiting.
string question_id  # from the body's state
string answer
