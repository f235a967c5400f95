from itertools import product

from godot import (
    FastNoiseLite,
    Gradient,
    Material,
    Mesh,
    MeshInstance3D,
    Node3D,
    SurfaceTool,
    Vector2,
    Vector3,
    export,
    exposed,
)

RADIUS = 16  # metres, each one square of the mesh
CORNERS = (((0, 0), (1, 0), (0, 1)), ((1, 0), (1, 1), (0, 1)))


@exposed(tool=True)
class Island(Node3D):
    """Builds its own mesh and collision, in the editor too."""

    hills: FastNoiseLite = export()
    material: Material = export()
    colors: Gradient = export(doc="From the sea's level up to 3 m.")

    def _ready(self) -> None:
        surface = SurfaceTool()
        surface.begin(Mesh.PRIMITIVE_TRIANGLES)
        surface.set_smooth_group(-1)  # flat faces
        for x, z, triangle in product(range(-RADIUS, RADIUS), range(-RADIUS, RADIUS), CORNERS):
            points = [self._ground(x + across, z + along) for across, along in triangle]
            surface.set_color(self.colors.sample(sum(point.y for point in points) / 9))
            for point in points:
                surface.add_vertex(point)
        surface.generate_normals()
        land = MeshInstance3D()  # a child with no owner is not saved in the scene
        land.mesh, land.material_override = surface.commit(), self.material
        self.add_child(land)
        land.create_trimesh_collision()

    def _ground(self, x: int, z: int) -> Vector3:
        shore = (Vector2(x, z).length() / RADIUS) ** 4
        return Vector3(x, 1.6 + 1.8 * self.hills.get_noise_2d(x, z) - 3.5 * shore, z)
