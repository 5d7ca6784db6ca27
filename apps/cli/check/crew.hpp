#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>

#include "steelyard/check/check.hpp"

namespace steelyard::cli {

using ProgressListener = std::function<void(const SearchProgress&)>;

/// Does each piece of `work` once, on any of so many threads, and calls `deliver` for each on this thread, in
/// order. What a piece throws is thrown from here in its turn. While a piece that is due takes long, its
/// progress shows on the terminal, if there is one.
void work_in_order(std::size_t pieces, std::size_t threads, std::ostream* terminal,
                   const std::function<void(std::size_t, const ProgressListener&)>& work,
                   const std::function<void(std::size_t)>& deliver);

}  // namespace steelyard::cli
