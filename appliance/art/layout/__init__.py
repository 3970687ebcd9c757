"""Where a question's words, maths and figures go. The screen and paper share it, each with its own ruler."""
