"""Work for the thinker's tests to send to a worker."""

import os
import socket
import sys


def spin(port):
    with socket.create_connection(("127.0.0.1", port)):
        while True:
            sum(range(100))


def echo(port):
    with socket.create_connection(("127.0.0.1", port)) as call:
        return call.recv(1)


def die_unless_in(pid):
    if os.getpid() != pid:
        os._exit(1)
    return "survived"


def with_pid(value):
    return value, os.getpid()


def has_imported(module):
    return module in sys.modules
