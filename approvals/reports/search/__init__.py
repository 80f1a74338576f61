"""One search for the queue, history and the export. `text` says what is searched, and `finding` searches it."""
