// Small model files, written out by hand.
#pragma once

#include "support/support.hpp"

namespace myriad::test {

/// An octahedron far from the origin, whose upper half is red and lower half green. Returns its
/// path.
[[nodiscard]] inline std::string two_part_model(const Scratch& scratch) {
    static_cast<void>(scratch.write(
        "two.mtl", "newmtl red\nKd 1 0 0\nKe 0.5 0 0\nnewmtl green\nKd 0 1 0\nKe 0 0.5 0\n"));
    return scratch.write("two.obj",
                         "mtllib two.mtl\n"
                         "v 130 0 0\nv 100 0 -30\nv 70 0 0\nv 100 0 30\nv 100 30 0\nv 100 -30 0\n"
                         "usemtl red\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"
                         "usemtl green\nf 2 1 6\nf 3 2 6\nf 4 3 6\nf 1 4 6\n");
}

}  // namespace myriad::test
