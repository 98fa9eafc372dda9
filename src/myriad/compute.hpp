// Parallel algorithms on the GPU: prefix sum (scan), compaction, radix sort and a spatial grid.
#pragma once

#include "compute/compaction.hpp"
#include "compute/point_packer.hpp"
#include "compute/prefix_sum.hpp"
#include "compute/radix_sort.hpp"
#include "compute/spatial_grid.hpp"
