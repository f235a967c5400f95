from godot import CanvasLayer, Control, InputEvent, Label, ProgressBar, exposed, signal


@exposed
class Hud(CanvasLayer):
    """The read-outs, and the card that waits for the player. It runs while the game is paused."""

    _confirmed = signal()

    def show_dive(self, dive: int, dives: int, step: int) -> None:
        self._label("Dive").text = f"Dive {dive} of {dives}"
        adapted = "Calmer waters" if step < 0 else "Rougher waters"
        self._label("Waters").text = adapted if step else ""

    def show_pearls(self, found: int, needed: int) -> None:
        bar: ProgressBar = self.get_node("%Pearls")
        bar.max_value = needed
        self.create_tween().tween_property(bar, "value", found, 0.2)
        self._label("Count").text = f"{found} / {needed}"

    def show_hearts(self, hearts: int) -> None:
        for index, heart in enumerate(self.get_node("%Hearts").get_children()):
            assert isinstance(heart, Control)
            heart.modulate.a = 1 if index < hearts else 0.18

    async def ask(self, title: str, text: str) -> None:
        """Pause behind a card until the player goes on."""
        card: Control = self.get_node("%Card")
        self._label("Title").text, self._label("Text").text = title, text
        self.get_tree().paused = card.visible = True
        await self._confirmed
        self.get_tree().paused = card.visible = False

    async def _unhandled_input(self, event: InputEvent) -> None:
        if self.get_tree().paused and event.is_action_pressed("confirm"):
            self.get_viewport().set_input_as_handled()
            self._confirmed.emit()
        elif not self.get_tree().paused and event.is_action_pressed("pause"):
            await self.ask("Paused", "The sea will wait.")

    def _label(self, name: str) -> Label:
        label: Label = self.get_node(f"%{name}")
        return label
