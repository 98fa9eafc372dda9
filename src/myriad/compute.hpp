// Parallel algorithms on the GPU: prefix sum (scan), compaction, radix sort, a spatial grid and
// distance fields.
#pragma once

#include "compute/compaction.hpp"
#include "compute/distance_field.hpp"
#include "compute/point_packer.hpp"
#include "compute/prefix_sum.hpp"
#include "compute/radix_sort.hpp"
#include "compute/spatial_grid.hpp"
