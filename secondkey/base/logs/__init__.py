"""The log: `entries` decides what a line may say, `formats` how it is written, and `process` what else goes there."""
