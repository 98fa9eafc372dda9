// Errors, text, lists, parallel loops and a stopwatch.
#pragma once

#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/parallel.hpp"
#include "core/percentile.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
