"""The search of the queue, the history and the export."""
