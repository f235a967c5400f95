import json

NAME = "ruby"


def post(queue):
    queue.put(NAME)


def broken():
    return json.loads("{")
