#pragma once

#include <span>
#include <string>
#include <vector>

#include "report/markup.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::report {

struct Bar {
    std::string label;
    double value = 0;
    std::string reading;
};

/// The longest bar is `full`, or the greatest value if that is more. With no bars it adds nothing.
void add_bars(Element parent, std::string_view caption, std::span<const Bar> bars, double full = 0);

/// A count after each run, from none up to `top`.
void add_curve(Element parent, std::string_view caption, std::span<const Count> counts, Count top);

}  // namespace steelyard::report
