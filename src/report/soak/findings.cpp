// Each fault in words, with its evidence.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/life/words.hpp"
#include "report/production/production_report.hpp"
#include "report/soak/measures.hpp"
#include "report/soak/soak_report.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "world/design_notes.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

using FaultKind = SoakPlan::Fault;

class FaultDescriber {
public:
    FaultDescriber(const soak::Soak& soak, SoakFinding& finding)
        : subject_(soak.subject()),
          room_(subject_.room()),
          tally_(soak.tally()),
          limit_(subject_.plan().thresholds),
          finding_(finding),
          fault_(finding.fault) {}

    void describe() {
        switch (fault_.kind) {
            case FaultKind::magnet: magnet(); break;
            case FaultKind::liar: liar(); break;
            case FaultKind::dithering: dithering(); break;
            case FaultKind::starving: starving(); break;
            case FaultKind::lopsided: lopsided(); break;
            case FaultKind::dominant: dominant(); break;
            case FaultKind::unreached: unreached(); break;
            case FaultKind::repeats: repeats(); break;
            case FaultKind::dry: dry(); break;
            case FaultKind::unwon: unwon(); break;
            case FaultKind::dead_end: dead_end(); break;
            case FaultKind::stalled: stalled(); break;
            case FaultKind::mismatch: mismatch(); break;
        }
    }

private:
    void headline(std::string_view predicate) {
        finding_.headline = fmt::format("The {} {} {}.", fault_.written->noun, fault_.name, predicate);
    }
    void add(std::string evidence) { finding_.evidence.push_back(std::move(evidence)); }
    void add_threshold(std::int64_t percent) { add(fmt::format("The threshold is {} %.", percent)); }
    /// As in "62 % of 1,200 tasks".
    [[nodiscard]] std::string share_of(std::string_view noun) const {
        return fmt::format("{} % of {}", 100 * fault_.part / fault_.whole, counted(fault_.whole, noun));
    }

    void magnet() {
        headline("draws " + share_of("task"));
        std::vector<std::string> busiest;
        for (const auto& [name, tasks] : tasks_by_offer(subject_, tally_)) {
            if (busiest.size() < 4) busiest.push_back(fmt::format("{} {}", name, grouped(tasks)));
        }
        add(fmt::format("The most chosen: {}.", fmt::join(busiest, ", ")));
        add_threshold(limit_.magnet);
    }

    void liar() {
        const soak::OfferTally& offer = tally_.offers[fault_.offer];
        headline(fmt::format("delivered {} % of what it advertised, over {}",
                             100 * offer.delivered.total() / offer.promised.total(),
                             counted(fault_.whole, "task")));
        for (const auto& [need, promised] : offer.promised) {
            add(fmt::format("It should have lowered {} by {} on average, and did by {}.",
                            room_.cast().name_of(need), percent({promised / fault_.whole}),
                            percent({offer.delivered.at(need) / fault_.whole})));
        }
        add_threshold(limit_.liar);
    }

    void dithering() {
        headline("was dropped and taken up again, with nothing done between, in " + share_of("task"));
        add(fmt::format("Most often it took over again from {}.",
                        room_.cast().name_of(tally_.offers[fault_.offer].rivals.commonest())));
        add(fmt::format("In [minds], commitment is {} and rethink {}; the offer could also be firm.",
                        subject_.cast().settings.commitment, subject_.cast().settings.rethink));
        add_threshold(limit_.dithering);
    }

    void starving() {
        headline(fmt::format("stayed at its worst for {} or more in {} of {}",
                             counted(subject_.starving(), "tick"), grouped(fault_.part),
                             counted(fault_.whole, "run")));
        const soak::NeedTally& need = tally_.needs[fault_.need];
        // Levels are read from a sample, in which nobody may have had this need.
        add(fmt::format(
            "Its longest spell there was {}{}.", counted(need.longest_at_worst, "tick"),
            need.samples > 0 ? ", and its mean level " + percent({need.sum / need.samples}) : ""));
        const auto reliefs = texts_of(subject_.offers_for(fault_.need), [this](OfferId offer) {
            return fmt::format("{} ({})", room_.cast().name_of(offer),
                               counted(tally_.offers[offer].tasks(), "task"));
        });
        add(reliefs.empty() ? "No offer advertises it." : "It is advertised by " + some_of(reliefs) + ".");
    }

    void lopsided() {
        headline("decided " + share_of("sampled choice"));
        add("Without it, the best candidate in each of those would not even have been in the draw.");
        add_threshold(limit_.lopsided);
    }

    void dominant() {
        if (fault_.offer) {
            headline("made up " + share_of("move"));
        } else {
            headline("beat every other in " + share_of("prompt"));
            add("Each of the others ended worse, or was worse by some meter, need, score or time and better "
                "by none.");
        }
        add_threshold(limit_.dominant);
    }

    void explain_unchosen(OfferId offer) {
        const auto& standings = tally_.offers[offer].standings;
        const KindId kind = subject_.cast().offers[offer].kind;
        const auto is_of_its_kind = [kind](const auto& object) { return object.kind == kind; };
        if (!standings.empty()) {
            add(fmt::format("It was weighed {}. Most often, {}.", counted(standings.total(), "time"),
                            reason_for(room_.cast(), offer, standings.commonest())));
        } else if (kind && std::ranges::none_of(subject_.data().objects, is_of_its_kind)) {
            add("The world starts with no object of its kind; give that an 'at'.");
        } else {
            add("No sampled decision looked at it: its needs were barely felt, or nothing that offers it was "
                "near.");
        }
    }

    void unreached() {
        headline("was not seen in " + counted(fault_.whole, "run"));
        if (fault_.gap.is_orphan) {
            add("It is on no hook, and no event leads to it.");
        } else if (fault_.offer) {
            explain_unchosen(fault_.offer);
        } else {
            explain_unseen(tally_.events[fault_.event]);
        }
        const auto followers = texts_of(fault_.gap.followers, &soak::Piece::name);
        if (!followers.empty()) add("Nor was what follows from it: " + some_of(followers) + ".");
    }

    void explain_unseen(const soak::EventTally& event) {
        if (!event.overdue.empty()) {
            add(fmt::format(
                "{} ended while it was pending, typically for tick {}. `ticks` in [soak] makes them longer.",
                counted(event.overdue.total(), "run"), grouped(event.overdue.median())));
            return;
        }
        if (event.standings.empty()) return;
        const std::string looks = counted(event.standings.total(), "look");
        if (const auto fits = event.standings.find(Account::Standing::fits); fits != event.standings.end()) {
            const std::string cause =
                event.awaited.empty()
                    ? "Its occasion did not come then, or another was picked."
                    : fmt::format(
                          "At {} of those it waited for a long search for roles, most often those of {}.",
                          grouped(event.awaited.total()), room_.name_of(event.awaited.commonest()));
            add(fmt::format("It fitted at {} of {}. {}", grouped(fits->second), looks, cause));
        } else {
            add(fmt::format("It fitted at none of {}, most often since {}.", looks,
                            reason_for(event.standings.commonest())));
        }
        for (const auto& [text, check] : event.checks) {
            if (check.held == check.looks) continue;
            std::string readings;
            for (const auto& [term, range] : check.readings) {
                readings += range.first == range.second
                                ? fmt::format("; {} was {}", term, range.first)
                                : fmt::format("; {} ran from {} to {}", term, range.first, range.second);
            }
            add(fmt::format("`{}` held at {} of them{}.", text, check.held > 0 ? grouped(check.held) : "none",
                            readings));
        }
    }

    void repeats() {
        const soak::PoolTally& pool = tally_.pools[fault_.hook];
        headline(
            fmt::format("repeated itself within {} in {}", counted(limit_.repeats, "draw"), share_of("run")));
        add(fmt::format("It has {}. The first repeat typically came at draw {}, and was most often of {}.",
                        counted(subject_.data().story_index.events_on[fault_.hook].size(), "event"),
                        pool.draws.median(), room_.name_of(pool.repeated.commonest())));
    }

    void dry() {
        headline("had nothing that fitted in " + share_of("draw"));
        add(fmt::format("It has {}, and draws every {}.",
                        counted(subject_.data().story_index.events_on[fault_.hook].size(), "event"),
                        counted(subject_.story().hooks[fault_.hook].every, "tick")));
        if (const auto& standings = tally_.pools[fault_.hook].standings; !standings.empty()) {
            add(fmt::format("At the first such draws, an event most often failed since {}.",
                            reason_for(standings.commonest())));
        }
        add_threshold(limit_.dry);
    }

    void point_at_the_goal() {
        if (const Origin* const origin = subject_.data().notes->sources.find(Sources::goal)) {
            finding_.origin = *origin;
        }
    }

    void unwon() {
        point_at_the_goal();
        finding_.headline = "The goal was not reached in " + counted(fault_.whole, "run") + ".";
        const Count cut_short = tally_.runs - tally_.lost - tally_.stuck.part;
        if (tally_.stuck.part > 0) {
            add(fmt::format("In {}, nothing that could still happen would have won or lost.",
                            counted(tally_.stuck.part, "run")));
        }
        if (cut_short > 0) {
            add(fmt::format(
                "{} still going at tick {}. `ticks` in [soak] makes them longer, and `score` gives "
                "the greedy player something to aim for.",
                counted(cut_short, "run") + (cut_short == 1 ? " was" : " were"), grouped(subject_.ticks())));
        }
        if (tally_.lost > 0) add(counted(tally_.lost, "run") + " ended in a loss.");
    }

    void dead_end() {
        point_at_the_goal();
        finding_.headline = "The game could no longer be won or lost in " + share_of("run") + ".";
        add("Nothing that could still happen would have changed what the goal waits for.");
        if (const StoryEventId event = fault_.moment.event) {
            add(fmt::format("In the first of those, that came with {}.", room_.name_of(event)));
        }
    }

    void stalled() {
        headline("stood still for the second half of " + share_of("run"));
        finding_.evidence = sentences_on_parts(room_, tally_.machines[fault_.machine].explanation);
    }

    void mismatch() {
        finding_.headline =
            "A second run of the same commands came out otherwise in " + share_of("run") + ".";
        add("That is a bug in Steelyard, not in this world. The second run is saved and restored half way.");
    }

    const soak::Subject& subject_;
    const Room& room_;
    const soak::Tally& tally_;
    const SoakPlan::Thresholds& limit_;
    SoakFinding& finding_;
    const soak::Fault& fault_;
};

}  // namespace

std::string SoakFinding::label() const {
    return fmt::format("{}{}{}", SoakPlan::fault_names[static_cast<std::size_t>(fault.kind)],
                       fault.name.empty() ? "" : ":", fault.name);
}

SoakedWorld::SoakedWorld(std::string path, std::unique_ptr<const soak::Soak> finished)
    : file(std::move(path)), soak(std::move(finished)) {
    for (const soak::Fault& fault : faults_in(*soak)) {
        SoakFinding finding{fault, fault.written != nullptr ? fault.written->origin : Origin{file}};
        if (is_silenced(soak->subject().plan(), fault)) {
            silenced.push_back(finding.label());
        } else {
            FaultDescriber(*soak, finding).describe();
            findings.push_back(std::move(finding));
        }
    }
}

std::string SoakedWorld::command_for(const SoakFinding& finding) const {
    const soak::Subject& subject = soak->subject();
    const soak::Fault& fault = finding.fault;
    const bool is_plain = finding.replay.find_first_of(" \t\"'$&;|<>()*?") == std::string::npos;
    const std::string replay = is_plain ? finding.replay : '"' + finding.replay + '"';
    if (const StoryEventId event = fault.kind == FaultKind::unreached ? fault.event : fault.moment.event) {
        return fmt::format("steelyard why {} --event {}", replay, subject.room().name_of(event));
    }
    if (fault.kind == FaultKind::unreached && subject.characters() > 0) {
        return fmt::format("steelyard why {} --who {} --not {}", replay,
                           subject.room().name_of(ActorId{subject.data().players()}), fault.name);
    }
    if (fault.machine) return fmt::format("steelyard why {} --part {}", replay, fault.name);
    if (fault.moment.who) {
        return fmt::format("steelyard why {} --who {}", replay, name_of(subject.room(), fault.moment.who));
    }
    return fmt::format("steelyard replay {} --to {}", replay, fault.moment.tick);
}

std::string SoakedWorld::verdict() const {
    return findings.empty() ? "clean" : counted(findings.size(), "fault");
}

std::string SoakedWorld::figures() const {
    const soak::Tally& tally = soak->tally();
    std::string text =
        fmt::format("{} of up to {}", counted(tally.runs, "run"), counted(soak->subject().ticks(), "tick"));
    if (const Goal& goal = soak->subject().data().goal; goal.reach || goal.when || goal.lose) {
        text += fmt::format(", {} won and {} lost", grouped(tally.won), grouped(tally.lost));
    }
    return text;
}

}  // namespace steelyard::report
