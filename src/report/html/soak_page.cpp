#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "report/html/frame.hpp"
#include "report/soak/measures.hpp"
#include "report/soak/soak_report.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

constexpr std::size_t most_bars = 12;

struct Bar {
    std::string label;
    double value = 0;
    std::string reading;
};

/// The longest bar is `full`, or the greatest value if that is more. With no bars it adds nothing.
void add_bars(Element parent, std::string_view caption, std::span<const Bar> bars, double full = 0) {
    if (bars.empty()) return;
    full = std::max(full, std::ranges::max(bars, {}, &Bar::value).value);
    const Element grid = add_figure(parent, caption).add("div", {{"class", "bars"}});
    for (const Bar& bar : bars) {
        grid.add("span").add_text(bar.label);
        grid.add("div", {{"style", fmt::format("width: {:.1f}%", full > 0 ? 100 * bar.value / full : 0)}});
        grid.add("b").add_text(bar.reading);
    }
}

/// Plots a count after each run, on an axis from 0 to `top`.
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

Bar bar_of(std::string label, Count part, Count whole) {
    const double share = 100 * static_cast<double>(part) / static_cast<double>(whole);
    return {std::move(label), share, fmt::format("{:.0f} %", share)};
}

/// Makes bars for the top of a ranking.
std::vector<Bar> bars_of(const Ranking& ranking, Count whole) {
    std::vector<Bar> bars;
    for (const auto& [name, count] : ranking) {
        if (count > 0 && bars.size() < most_bars) bars.push_back(bar_of(name, count, whole));
    }
    return bars;
}

std::vector<Bar> histogram_of(const soak::Counts<Count>& counts, Count whole) {
    if (counts.empty()) return {};
    const Count least = counts.begin()->first;
    const Count width = 1 + ((counts.rbegin()->first - least) / static_cast<Count>(most_bars));
    soak::Counts<Count> bins;
    for (Count low = least; low <= counts.rbegin()->first; low += width) bins[low] = 0;
    for (const auto& [value, count] : counts) bins[value - ((value - least) % width)] += count;
    std::vector<Bar> bars;
    for (const auto& [low, count] : bins) {
        bars.push_back(
            bar_of(width == 1 ? grouped(low) : fmt::format("{} to {}", low, low + width - 1), count, whole));
    }
    return bars;
}

void plot_authoring(Element panel, const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    add_curve(panel, "Content seen so far", soak.seen_after(), std::ssize(soak.contents()));
    for (const HookId hook : tally.pools.ids()) {
        add_bars(
            panel,
            fmt::format("Runs, by the draw of the {}'s first repeat", soak.subject().room().name_of(hook)),
            histogram_of(tally.pools[hook].draws, tally.runs));
    }
}

void plot_compute(Element panel, const soak::Soak& soak) {
    std::vector<Bar> means;
    std::vector<Bar> worst;
    for (const SystemWork& system : soak.tally().work) {
        if (system.total == 0) continue;
        const double mean = mean_work(system, soak.tally());
        means.push_back({std::string(system.system), mean, fmt::format("{:.2f}", mean)});
        worst.push_back({std::string(system.system), static_cast<double>(system.peak), grouped(system.peak)});
    }
    add_bars(panel, "Work in a mean tick", means);
    add_bars(panel, "Work in the worst tick", worst);
}

void plot_legibility(Element panel, const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    add_bars(panel, "Choices, by how many terms decided them",
             histogram_of(tally.decisive, tally.decisive.total()));
    add_bars(panel, "Choices that each term decided",
             bars_of(choices_by_factor(tally), tally.decisive.total()), 100);
}

void plot_determinism(Element panel, const soak::Soak& soak) {
    const soak::Share& runs = soak.tally().mismatched;
    add_bars(panel, "Second runs",
             std::array{bar_of("matched", runs.whole - runs.part, runs.whole),
                        bar_of("differed", runs.part, runs.whole)});
}

void plot_believability(Element panel, const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    add_bars(panel, "Tasks, for the most chosen offers",
             bars_of(tasks_by_offer(soak.subject(), tally), dithering_in(tally).whole));
    std::vector<Bar> needs;
    for (const NeedId need : tally.needs.ids()) {
        const soak::NeedTally& record = tally.needs[need];
        if (record.samples > 0) {
            needs.push_back(bar_of(soak.subject().cast().needs[need].name, record.sum / record.samples,
                                   Fraction::parts_in_one));
        }
    }
    add_bars(panel, "Each need's mean level", needs, 100);
}

void add_finding(Element section, const SoakedWorld& world, const SoakFinding& finding) {
    const Element article = section.add("article", {{"class", "fault"}});
    const Element heading = article.add("h3");
    heading.add("span", {{"class", "badge"}}).add_text(finding.label());
    heading.add_text(finding.headline);
    article.add("p", {{"class", "aside"}})
        .add_text(fmt::format("{}, line {}", finding.origin.file, finding.origin.line));
    const Element list = article.add("ul");
    for (const std::string& evidence : finding.evidence) add_sentence(list.add("li"), evidence);
    if (finding.replay.empty()) return;
    list.add("li")
        .add_text(moment_text(world.soak->subject(), finding.fault.moment) + ": ")
        .add("code")
        .add_text(world.command_for(finding));
}

void add_world(Page& page, const SoakedWorld& world) {
    const PageEntry entry{world.findings.empty() ? "ok" : "fault", std::string(world.verdict()),
                          world.soak->subject().room().name(), world.file};
    const std::string silenced = world.silenced.empty() ? "" : " Silenced: " + some_of(world.silenced) + ".";
    const Element section = page.add_section("world", entry, world.figures() + "." + silenced);
    for (const SoakFinding& finding : world.findings) add_finding(section, world, finding);

    constexpr std::array plots{plot_authoring, plot_compute, plot_legibility, plot_determinism,
                               plot_believability};
    const std::array limits = limits_of(*world.soak);
    const Element panels = section.add("div", {{"class", "limits"}});
    for (std::size_t index = 0; index < limits.size(); ++index) {
        const Element panel = panels.add("div");
        panel.add("h3").add_text(limits[index].name);
        for (const std::string& sentence : limits[index].sentences) panel.add("p").add_text(sentence);
        plots[index](panel, *world.soak);
    }
}

}  // namespace

std::string soak_html(const SoakedWorlds& all) {
    Page page("Steelyard soak", summary_text(all), all.unread);
    if (all.worlds.size() > 1) page.add_index({"Verdict", "World", "File"});
    for (const SoakedWorld& world : all.worlds) add_world(page, world);
    return page.html();
}

}  // namespace steelyard::report
