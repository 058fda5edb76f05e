"""The process that builds one graph. Its arguments are a folder, its parent's id, and a niceness.

It builds the C++ operators if they are missing, then the recipe in the folder, if there is one.
It leads a process group, so that it can take its compilers with it when the parent dies.
"""

import os
import pickle
import shutil
import signal
import sys
import threading
import time
from pathlib import Path

RECIPE, PACKAGE = "recipe.pickle", "graph.zip"


def main(folder: Path, parent: int, niceness: int) -> None:
    os.nice(niceness)
    threading.Thread(target=_end_with, args=(parent, folder), daemon=True).start()
    # These import torch, which takes seconds, so the parent has to be watched first.
    from sampling_graph.backends.native import library
    from sampling_graph.prebuilt import package
    from sampling_graph.prebuilt.recipe import source_key

    if failure := library.build_if_missing():
        sys.exit(failure)
    if (folder / RECIPE).exists():
        source, recipe = pickle.loads((folder / RECIPE).read_bytes())
        if source != source_key():
            sys.exit("sampling-graph has changed on disk since the program started.")
        package.build(recipe, folder / PACKAGE)


def _end_with(parent: int, folder: Path) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    # A process outside the group removes the folder, once nothing can write to it any more.
    # The group has this process's id. A builder that leads no group thus kills nobody else's.
    group = os.getpid()
    if os.fork() == 0:
        os.setsid()
        os.killpg(group, signal.SIGKILL)
        time.sleep(0.1)
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
