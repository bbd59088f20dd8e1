/* The command line: which command was asked for. */
#pragma once

/* `words` follow the program's name. Returns the exit status. */
int cli_run(char **words, int count);
