"""Every change to an action. The API, the console, the admin and the command line only call these."""
