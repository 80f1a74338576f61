"""The command line. `main` only parses; each command is imported when it runs, after Django is ready."""
