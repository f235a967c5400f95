"""`python -m fairway`, where the command line is installed beside the toolkit."""

import runpy

if __name__ == "__main__":
    runpy.run_module("fairway_tools", run_name="__main__")
