#include <fmt/format.h>

#include "report/html/frame.hpp"
#include "report/html/plots.hpp"
#include "report/soak/measures.hpp"
#include "report/soak/soak_report.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

constexpr std::size_t most_bars = 12;

Bar bar_of(std::string label, Count part, Count whole) {
    const double share = 100 * static_cast<double>(part) / static_cast<double>(whole);
    return {std::move(label), share, fmt::format("{:.0f} %", share)};
}

/// Those at the top.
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

void add_verdict(Element parent, const SoakedWorld& world) {
    parent.add("span", {{"class", world.findings.empty() ? "badge ok" : "badge fault"}})
        .add_text(world.verdict());
}

void add_world(Element body, const SoakedWorld& world, const std::string& id) {
    const Element section = body.add("section", {{"id", id}});
    const Element heading = section.add("h2");
    add_verdict(heading, world);
    heading.add_text(world.soak->subject().room().name());
    section.add("p", {{"class", "aside"}})
        .add_text(fmt::format("{}: {}.{}", world.file, world.figures(),
                              world.silenced.empty() ? "" : " Silenced: " + some_of(world.silenced) + "."));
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

std::string id_of(std::size_t index) {
    return fmt::format("world-{}", index + 1);
}

void add_index(Element body, const std::vector<SoakedWorld>& worlds) {
    const Element table = body.add("table");
    const Element head = table.add("tr");
    for (const char* title : {"Verdict", "World", "File"}) head.add("th").add_text(title);
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        const Element row = table.add("tr");
        add_verdict(row.add("td"), worlds[index]);
        row.add("td")
            .add("a", {{"href", "#" + id_of(index)}})
            .add_text(worlds[index].soak->subject().room().name());
        row.add("td", {{"class", "aside"}}).add_text(worlds[index].file);
    }
}

}  // namespace

std::string soak_html(const SoakedWorlds& all) {
    const Page page("Steelyard soak", summary_text(all), all.unread);
    if (all.worlds.size() > 1) add_index(page.body(), all.worlds);
    for (std::size_t index = 0; index < all.worlds.size(); ++index) {
        add_world(page.body(), all.worlds[index], id_of(index));
    }
    return page.html();
}

}  // namespace steelyard::report
