"""The log: `entries` decides what a line says, `formats` writes it, and `process` captures other output."""
