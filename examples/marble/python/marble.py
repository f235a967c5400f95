from godot import Camera3D, Input, RigidBody3D, Transform3D, Vector3, export, exposed

CAMERA_OFFSET = Vector3(0, 8, 11)


@exposed
class Marble(RigidBody3D):
    camera: Camera3D = export()
    push = export(14.0, range=(1, 40), doc="In newtons.")

    def _ready(self) -> None:
        self._start = Transform3D(self.global_transform)

    def _physics_process(self, delta: float) -> None:
        wish = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.apply_central_force(Vector3(wish.x, 0, wish.y) * self.push)
        if self.position.y < -1:
            self.global_transform, self.linear_velocity = self._start, Vector3.ZERO
        self.camera.position = self.camera.position.lerp(self.position + CAMERA_OFFSET, 3 * delta)
        self.camera.look_at(self.position)
