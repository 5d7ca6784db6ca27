#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "rules/expression.hpp"
#include "scales/settling.hpp"
#include "steelyard/scales/ids.hpp"
#include "steelyard/scales/scale_setup.hpp"

namespace steelyard {

/// A `ScaleSetSetup` that has been checked, with its names turned into ids and its expressions compiled.
struct Circuit {
    struct Gauge : ScaleSetup {
        PanId left{};
        PanId right{};
        Expression enabled{1};
    };

    struct Signal {
        std::string name;
        std::optional<Expression> value{};  ///< An input has no expression.
    };

    [[nodiscard]] static Result<Circuit, std::string> compile(const ScaleSetSetup& setup);

    Table<PanId, PanSetup> pans;
    Table<ScaleId, Gauge> scales;
    Table<SignalId, Signal> signals;
    /// Every scale and signal, each after those that it reads.
    std::vector<Gate> order;
};

}  // namespace steelyard
