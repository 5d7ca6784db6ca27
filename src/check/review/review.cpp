#include "check/review/review.hpp"

#include <algorithm>

#include "check/engines/by_states.hpp"
#include "check/review/answer_sheet.hpp"
#include "check/review/causes.hpp"
#include "check/review/scale_uses.hpp"
#include "check/review/survey.hpp"
#include "check/review/warnings.hpp"
#include "check/verdict.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

using Kind = Warning::Kind;

class Review {
public:
    Review(const Start& start, const CheckOptions& options, Checked& result)
        : start_(start),
          room_(start.world.room()),
          data_(RoomData::of(room_)),
          options_(options),
          result_(result),
          warnings_(data_),
          uses_(uses_of_scales(data_)) {}

    void run(ReviewOf subject) {
        if (result_.verdict() == Verdict::unsolvable && !result_.impasse && !result_.dilemma) {
            result_.impasse = impasse_from(start_.world, budget(options_.no_reset));
        }
        if (result_.softlock) explain_softlocks(*result_.softlock);
        warnings_.add_design_warnings();
        if (subject == ReviewOf::whole_room) look_at_plays();
        result_.warnings = warnings_.take();
        std::ranges::sort(result_.cut_short);
    }

private:
    void look_at_plays() {
        for (const ScaleId scale : room_.scales()) {
            if (start_.world.is_on(scale) && !uses_[scale].is_only_read) {
                warnings_.add({Kind::starts_on, room_.name_of(scale)});
            }
        }
        look_at_scales();
        if (result_.solution) look_for_skips();
        if (result_.solution && !result_.softlock) look_for_dead_ends();
    }

    [[nodiscard]] CheckOptions share() const {
        CheckOptions options = options_;
        options.limits.moves = std::min(options.limits.moves, options.review_moves);
        return options;
    }

    /// The compiled engines are for whole games, whose questions take more moves than a room's.
    [[nodiscard]] ReviewBudget budget(bool no_reset, std::size_t sharers = 1) const {
        constexpr std::uint64_t times_as_many = 20;
        ReviewBudget budget{share(), share(), !result_.covered.empty()};
        budget.by_states.no_reset = budget.compiled.no_reset = no_reset;
        budget.by_states.limits.moves /= sharers * (data_.decays.empty() ? slowness_by_states(data_) : 1);
        budget.compiled.limits.moves =
            std::min(options_.limits.moves / times_as_many, options_.review_moves) * times_as_many;
        return budget;
    }

    /// Visits the starts until a visit returns false. The fullest pockets come first, as the likeliest to
    /// spoil a room.
    template <class Visitor>
    bool for_each_start(CheckOptions& options, const Visitor& visit) const {
        constexpr std::uint64_t moves_for_setting_up = 1000;
        for (std::int64_t number = data_.starts(); number-- > 0;) {
            if (!visit(Start(room_, number))) return false;
            options.limits.moves -= std::min(options.limits.moves, moves_for_setting_up);
        }
        return true;
    }

    void note_cut_short(Kind kind) {
        if (std::ranges::count(result_.cut_short, kind) == 0) result_.cut_short.push_back(kind);
    }

    /// The first few are those that get read, so they have a larger share of the search by states.
    void add_impasses(std::vector<Softlock>& softlocks, bool no_reset) const {
        constexpr std::size_t few = 4;
        std::vector<Stalemate> stalemates;
        stalemates.reserve(softlocks.size());
        for (const Softlock& softlock : softlocks) {
            const std::size_t sharers =
                stalemates.size() < few ? std::min(few, softlocks.size()) : softlocks.size();
            stalemates.push_back({played(room_, softlock.trace), changes_made_by(room_, softlock)});
            explain_by_states(stalemates.back(), budget(no_reset, sharers).by_states);
        }
        if (data_.starts() == 1) {
            explain_by_compiling(start_.world, stalemates, budget(no_reset));
        } else {
            for (Stalemate& one : stalemates) explain_by_compiling(one.world, {&one, 1}, budget(no_reset));
        }
        for (std::size_t index = 0; index < softlocks.size(); ++index) {
            softlocks[index].impasse = std::move(stalemates[index].impasse);
        }
    }

    void explain_softlocks(const Trace& nearest) {
        ReviewBudget moves = budget(options_.no_reset);
        result_.softlocks = {cause_of(room_, nearest)};
        result_.has_every_softlock = find_causes(start_, moves, result_.softlocks, true);
        result_.has_more_causes = !result_.has_every_softlock && result_.softlocks.size() == most_causes;
        add_impasses(result_.softlocks, options_.no_reset);
    }

    void look_at_scales() {
        AnswerSheet sheet(data_);
        if (result_.solution) sheet.mark_along(room_, *result_.solution);
        std::vector<Shortcut> shortcuts;
        for (const ScaleId scale : room_.scales()) {
            for (const Kind kind : {Kind::body_weight, Kind::carried_things}) {
                if (uses_[scale].is_puzzle() && warnings_.wants(kind, room_.name_of(scale)) &&
                    Shortcut{kind, scale}.is_worth_seeking(data_)) {
                    shortcuts.push_back({kind, scale});
                }
            }
        }
        const bool is_known = result_.sightings && data_.starts() == 1;
        if (is_known) sheet.mark_all(*result_.sightings, shortcuts);
        CheckOptions options = share();
        const bool is_whole = for_each_start(
            options, [&](const Start& start) { return sheet.mark_from(start, options, shortcuts); });
        result_.scales = sheet.finish(is_whole || is_known);
        for (auto& [kind, scale, names, trace] : shortcuts) {
            if (!trace && !is_whole) note_cut_short(kind);
            if (trace) warnings_.add({kind, room_.name_of(scale), std::move(names), std::move(trace)});
        }
    }

    void look_for_skips() {
        const RuleAnalysis rules(data_);
        CheckOptions options = share();
        for (const ScaleId scale : room_.scales()) {
            const std::string& name = room_.name_of(scale);
            const Expression is_on{make_term(TermKind::scale, scale.index())};
            const bool is_expected =
                std::ranges::any_of(data_.notes->expect.required,
                                    [&](const Condition& required) { return required.text == name; });
            if (is_expected || !uses_[scale].is_puzzle() || !warnings_.wants(Kind::skippable, name) ||
                is_plainly_needed(data_, rules, scale)) {
                continue;
            }
            if (options.limits.moves == 0) {
                note_cut_short(Kind::skippable);
                return;
            }
            for_each_start(options, [&](const Start& start) {
                Hint skip = solve(start.world, options, &is_on);
                if (skip.stopped_by) note_cut_short(Kind::skippable);
                if (!skip.solution) return !skip.stopped_by;
                start.lead_into(*skip.solution);
                warnings_.add({Kind::skippable, name, {}, std::move(skip.solution)});
                return false;
            });
        }
    }

    [[nodiscard]] bool can_destroy() const {
        return std::ranges::count(data_.places, Place::Kind::pit, &Place::kind) > 0 ||
               std::ranges::any_of(data_.actions, &ActionDefinition::takes_things);
    }

    /// Dead ends are the softlocks that the room would have without its reset and its restart.
    void look_for_dead_ends() {
        std::vector<Kind> wanted;
        if (warnings_.wants(Kind::dead_end)) wanted.push_back(Kind::dead_end);
        if (warnings_.wants(Kind::destructible) && can_destroy()) wanted.push_back(Kind::destructible);
        if (wanted.empty() || options_.no_reset || (!data_.can_reset && !data_.can_restart)) return;

        ReviewBudget moves = budget(true);
        CheckOptions& options = moves.by_states;
        std::vector<Softlock> dead_ends;
        const bool is_whole = for_each_start(options, [&](const Start& start) {
            const bool is_known_to_win =
                start.brought == start_.brought && result_.solution &&
                std::ranges::count(result_.solution->commands, Command::reset()) == 0;
            const Hint win = is_known_to_win ? Hint{Trace{}, {}} : solve(start.world, options);
            if (!win.solution && !win.stopped_by) warnings_.add({Kind::dead_end, {}});
            return win.solution ? find_causes(start, moves, dead_ends) : !win.stopped_by;
        });
        if (!is_whole) std::ranges::for_each(wanted, [&](Kind kind) { note_cut_short(kind); });
        result_.has_more_causes = !is_whole && dead_ends.size() == most_causes;

        std::erase_if(dead_ends, [&](const Softlock& one) {
            const Warning warning = warning_for(one);
            return !warnings_.wants(warning.kind, warning.subject, room_of(one));
        });
        add_impasses(dead_ends, true);
        for (const Softlock& one : dead_ends) warnings_.add(warning_for(one), room_of(one));
    }

    [[nodiscard]] Warning warning_for(const Softlock& dead_end) const {
        const bool destroys = !dead_end.destroyed.empty();
        const std::string subject =
            destroys ? room_.name_of(dead_end.destroyed.front().thing) : dead_end.subject;
        return {destroys ? Kind::destructible : Kind::dead_end, subject, {}, dead_end.trace, dead_end};
    }

    [[nodiscard]] std::string_view room_of(const Softlock& dead_end) const {
        return room_.room_at(played(room_, dead_end.trace, dead_end.trace.fatal.value_or(0)).place_of());
    }

    const Start& start_;
    const Room& room_;
    const RoomData& data_;
    const CheckOptions& options_;
    Checked& result_;
    Warnings warnings_;
    Table<ScaleId, ScaleUse> uses_;
};

}  // namespace

void review(const Start& start, const CheckOptions& options, Checked& result, ReviewOf subject) {
    Review(start, options, result).run(subject);
}

}  // namespace steelyard::search
