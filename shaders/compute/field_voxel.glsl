// What the two kernels that bake a distance field share. All lengths here are in voxels.

struct Voxel {
    ivec3 crossings;  // for each axis: triangles just before this voxel that face back, less those that face on
    uint nearness;    // the bits of `band` less the distance; 0 if the surface is farther than that
};

const float band = 2.5;

uniform ivec3 size;

int number_of(ivec3 voxel) {
    return (voxel.z * size.y + voxel.y) * size.x + voxel.x;
}
