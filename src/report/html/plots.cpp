#include "report/html/plots.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/wording.hpp"

namespace steelyard::report {
namespace {

Element add_figure(Element parent, std::string_view caption) {
    const Element figure = parent.add("figure");
    figure.add("figcaption").add_text(caption);
    return figure;
}

}  // namespace

void add_bars(Element parent, std::string_view caption, std::span<const Bar> bars, double full) {
    if (bars.empty()) return;
    full = std::max(full, std::ranges::max(bars, {}, &Bar::value).value);
    const Element grid = add_figure(parent, caption).add("div", {{"class", "bars"}});
    for (const Bar& bar : bars) {
        grid.add("span").add_text(bar.label);
        grid.add("div", {{"style", fmt::format("width: {:.1f}%", full > 0 ? 100 * bar.value / full : 0)}});
        grid.add("b").add_text(bar.reading);
    }
}

void add_curve(Element parent, std::string_view caption, std::span<const Count> counts, Count top) {
    constexpr Count left = 22;
    constexpr Count width = 168;
    constexpr Count bottom = 70;
    constexpr Count height = 64;
    if (top == 0) return;
    const Element plot = add_figure(parent, caption)
                             .add("svg", {{"class", "plot"},
                                          {"viewBox", "0 0 200 84"},
                                          {"role", "img"},
                                          {"aria-label", std::string(caption)}});
    plot.add("path",
             {{"d", fmt::format("M{0} {1}h{2}M{0} {1}v{3}h{2}", left, bottom - height, width, height)}});
    std::string points = fmt::format("{},{}", left, bottom);
    const Count steps = std::min<Count>(width, std::ssize(counts));
    for (Count step = 1; step <= steps; ++step) {
        const Count count = counts[static_cast<std::size_t>((step * std::ssize(counts) / steps) - 1)];
        points += fmt::format(" {},{}", left + (width * step / steps), bottom - (height * count / top));
    }
    plot.add("polyline", {{"points", points}});
    const auto add_label = [&](Count x, Count y, const std::string& text) {
        plot.add("text", {{"x", std::to_string(x)}, {"y", std::to_string(y)}}).add_text(text);
    };
    add_label(left / 2, bottom - height, grouped(top));
    add_label(left / 2, bottom, "0");
    add_label(left + width - 10, bottom + 8, counted(counts.size(), "run"));
}

}  // namespace steelyard::report
