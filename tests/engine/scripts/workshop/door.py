from godot import Node2D, export, exposed


@exposed
class Door(Node2D):
    width = export(2)
    height = export(3)
    leads_to: "Door" = export()

    def _on_opened(self):
        print("code ran: handler")
