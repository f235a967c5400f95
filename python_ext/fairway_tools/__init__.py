"""The command line, engine set-up, build and export."""
