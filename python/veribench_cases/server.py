"""The request loop."""

from __future__ import annotations

import gc
import json
import os
import sys
import time
import traceback

from . import ModuleError
from .isolation import isolated, private_descriptors
from .project import Project


def serve() -> None:
    # The module gets /dev/null for its standard streams, so its prints and reads cannot touch the protocol.
    private_descriptors.extend((os.dup(0), os.dup(1)))
    requests, replies = open(private_descriptors[0], "rb"), open(private_descriptors[1], "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nothing, descriptor)
    del sys.path[0], sys.argv[1:]
    sys.setrecursionlimit(3000)
    getattr(sys, "set_int_max_str_digits", lambda _: None)(0)
    time.sleep = lambda _seconds: None
    project = None
    for line in requests:
        try:
            request = json.loads(line)
            if project is None:
                project = Project(request)
                result = json.dumps(project.describe())
                gc.freeze()
            else:
                result = project.answer(request)
            reply = f'{{"result": {result}}}'
        except ModuleError as error:
            reply = json.dumps({"error": str(error)})
        except Exception:
            reply = json.dumps({"fault": traceback.format_exc()})
        replies.write(reply.encode() + b"\n")
        replies.flush()
    os._exit(0)  # without waiting for threads that the module started
