from godot import Node, exposed


@exposed
class Bell(Node):
    def __init__(self):
        print("code ran: an autoload")
