#include "check/story/content_review.hpp"

#include <algorithm>

#include "check/story/explanations.hpp"
#include "content/soak_plan.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search::quest {
namespace {

/// A cooked world does not say who wrote what, so this goes by the names that the loader gives.
bool is_named_like_a_fallback(const story::StoryEvent& event) {
    const std::string name = event.name + ".";
    return name.find(".instead.") != std::string::npos || name.find(".otherwise.") != std::string::npos ||
           (event.is_growth && event.hook);
}

Expression joined(const Expression& left, Expression::Operation operation, const Expression& right) {
    std::vector code(left.code().begin(), left.code().end());
    code.insert(code.end(), right.code().begin(), right.code().end());
    code.push_back({operation});
    return Expression::from_code(std::move(code)).value_or(Expression{1});
}

}  // namespace

ContentReview::ContentReview(const StoryAnalysis& analysis, Wanderer& wanderer, Warnings& warnings)
    : analysis_(analysis), wanderer_(wanderer), warnings_(warnings) {
    list_pieces();
    list_endings();
    for (const StoryEventId id : analysis.room.story.events.ids()) {
        if (!analysis.bounds.can_happen(id)) dead_.insert(id);
    }
}

void ContentReview::list_pieces() {
    const SoakPlan* const plan = analysis_.room.notes->soak.get();
    std::map<std::tuple<std::string_view, std::size_t, std::size_t>, std::size_t> by_origin;
    for (const StoryEventId id : analysis_.room.story.events.ids()) {
        const story::StoryEvent& event = analysis_.room.story.events[id];
        const SoakPlan::Written* const written =
            plan != nullptr ? plan->find(SoakPlan::Part::event, event.name) : nullptr;
        if (plan != nullptr ? written == nullptr : is_named_like_a_fallback(event)) continue;
        std::size_t number = pieces_.size();
        if (written != nullptr) {
            const Origin& origin = written->origin;
            number = by_origin.try_emplace({origin.file, origin.line, origin.column}, number).first->second;
        }
        if (number == pieces_.size()) pieces_.push_back({event.name, {}});
        pieces_[number].events.push_back(id);
        piece_of_[id] = number;
    }
}

void ContentReview::list_endings() {
    using enum Expression::Operation;
    const RoomData& room = analysis_.room;
    const auto look_for = [this](std::string name, const Expression& condition) {
        if (!warnings_.wants(Warning::Kind::dead, name)) return;
        const Target target{condition, Status::lost};
        endings_.push_back({std::move(name), target, wanderer_.look_for(target)});
    };
    Expression has_no_meter_ended{1};
    for (const story::Meter& meter : room.story.meters) {
        const VarDefinition& var = room.vars[VarId{meter.var}];
        const Expression value{make_term(TermKind::var, meter.var)};
        if (!meter.empty.pieces.empty()) {
            look_for(var.name + ".empty", joined(value, equal, Expression{var.min}));
        }
        if (!meter.full.pieces.empty()) {
            look_for(var.name + ".full", joined(value, equal, Expression{var.max}));
        }
        for (const std::int64_t end : {var.min, var.max}) {
            has_no_meter_ended =
                joined(has_no_meter_ended, logical_and, joined(value, not_equal, Expression{end}));
        }
    }
    // The loader adds the meters to the author's own `lose`.
    if (room.goal.lose && (room.story.meters.empty() || room.notes->sources.find(Sources::lose) != nullptr)) {
        look_for("lose", has_no_meter_ended);
    }
}

bool ContentReview::is_seen(const Piece& piece) const {
    return std::ranges::any_of(piece.events, [this](StoryEventId id) { return wanderer_.has_seen(id); });
}

bool ContentReview::has_seen_all() const {
    const auto is_settled = [this](const Piece& piece) { return is_seen(piece) || is_dead(piece); };
    return std::ranges::all_of(pieces_, is_settled) &&
           std::ranges::all_of(endings_, [this](const Ending& ending) {
               return wanderer_.trace_to(ending.number) ||
                      !analysis_.bounds.may_hold(ending.target.condition) || !analysis_.bounds.may_lose();
           });
}

/// An `instead` happens when its owner does not.
bool ContentReview::follows_only_dead_events(StoryEventId id) const {
    const auto& events = analysis_.room.story.events;
    return !events[id].hook && std::ranges::all_of(analysis_[id].causes, [&](StoryEventId cause) {
        const std::optional<story::FollowUp>& instead = events[cause].instead;
        return dead_.contains(cause) &&
               !(instead && instead->event == id && analysis_.bounds.is_triggered(cause));
    });
}

bool ContentReview::is_open(const Piece& piece, const std::function<Proof(const Target&)>& settle) {
    bool has_doubt = false;
    for (const StoryEventId id : piece.events) {
        if (is_seen(piece) || dead_.contains(id)) continue;
        const Proof proof =
            follows_only_dead_events(id) ? Proof{.is_impossible = true} : settle(Target::firing_of(id));
        if (proof.is_impossible) dead_.insert(id);
        has_doubt = has_doubt || !proof.is_settled();
    }
    return has_doubt;
}

Proof ContentReview::prove(Prover& prover, Effort& effort, std::uint64_t moves,
                           std::vector<std::string>& unproven) {
    Proof first_open;
    const auto settle = [&](const Target& target) {
        Proof proof = prover.reach(target, moves);
        if (!proof.traces.empty()) {
            effort.spend(UINT64_MAX, [&](SearchMeter& meter) {
                wanderer_.follow(Driver(analysis_, meter), proof.traces.front());
            });
        }
        if (!proof.is_settled() && !first_open.stopped_by) first_open = proof;
        return proof;
    };
    std::vector<const Piece*> open;
    for (const Piece& piece : pieces_) {
        if (is_open(piece, settle) && warnings_.wants(Warning::Kind::dead, piece.name)) {
            open.push_back(&piece);
        }
    }
    warn_of_dead_pieces();
    // A play that was found for a later piece may have shown an earlier one.
    for (const Piece* piece : open) {
        if (!is_seen(*piece)) unproven.push_back(piece->name);
    }
    for (const Ending& ending : endings_) {
        if (wanderer_.trace_to(ending.number)) continue;
        const Proof proof = settle(ending.target);
        if (proof.is_impossible) warnings_.add({Warning::Kind::dead, ending.name});
        if (!proof.is_settled()) unproven.push_back(ending.name);
    }
    return first_open;
}

const ContentReview::Piece* ContentReview::origin_of(const Piece& piece) const {
    const Piece* origin = nullptr;
    std::set<StoryEventId> passed;
    for (StoryEventId id = piece.events.front();
         follows_only_dead_events(id) && !analysis_[id].causes.empty();) {
        // Events that lead only to each other have no origin.
        if (!passed.insert(id).second) return nullptr;
        id = analysis_[id].causes.front();
        const auto found = piece_of_.find(id);
        if (found != piece_of_.end() && is_dead(pieces_[found->second])) origin = &pieces_[found->second];
    }
    return origin;
}

bool ContentReview::is_dead(const Piece& piece) const {
    return std::ranges::all_of(piece.events, [this](StoryEventId id) { return dead_.contains(id); });
}

void ContentReview::warn_of_dead_pieces() {
    std::map<const Piece*, std::vector<std::string>> followers;
    for (const Piece& piece : pieces_) {
        if (!is_dead(piece)) continue;
        if (const Piece* const origin = origin_of(piece); origin != nullptr && origin != &piece) {
            followers[origin].push_back(piece.name);
        } else {
            followers.try_emplace(&piece);
        }
    }
    for (auto& [piece, names] : followers) {
        warnings_.add({.kind = Warning::Kind::dead,
                       .subject = piece->name,
                       .names = std::move(names),
                       .obstacle = obstacle_to(piece->events.front(), analysis_.room, analysis_.bounds)});
    }
}

}  // namespace steelyard::search::quest
