#include "soak/contents.hpp"

#include <algorithm>
#include <set>

namespace steelyard::soak {
namespace {

class GapFinder {
public:
    GapFinder(const Subject& subject, const std::vector<Piece>& contents, const Tally& tally)
        : events_(subject.story().events), contents_(contents), tally_(tally), piece_of_(events_.size()) {
        for (const Piece& piece : contents) {
            for (const StoryEventId event : piece.events) piece_of_[event] = &piece;
        }
        for (const StoryEventId event : events_.ids()) {
            for (const StoryEventId sequel : sequels_of(events_[event])) {
                named_.insert(sequel);
                if (tally.events[event].runs > 0) within_a_step_.insert(sequel);
            }
        }
    }

    /// Finds content that the runs came next to, then content that nothing refers to, then the rest (cycles).
    std::vector<Gap> find() {
        add_gaps(
            [this](StoryEventId event) { return events_[event].hook || within_a_step_.contains(event); });
        add_gaps([this](StoryEventId event) { return !named_.contains(event); });
        for (const Piece& piece : contents_) {
            if (claim(piece)) add_followers(gaps_.emplace_back(Gap{&piece}));
        }
        std::ranges::sort(gaps_, {}, &Gap::piece);
        return std::move(gaps_);
    }

private:
    template <class Test>
    void add_gaps(const Test& is_a_start) {
        const std::size_t first = gaps_.size();
        const auto is_orphan = [this](StoryEventId event) {
            return !events_[event].hook && !named_.contains(event);
        };
        for (const Piece& piece : contents_) {
            if ((piece.offer || std::ranges::any_of(piece.events, is_a_start)) && claim(piece)) {
                gaps_.push_back({&piece, {}, std::ranges::any_of(piece.events, is_orphan)});
            }
        }
        for (Gap& gap : std::span(gaps_).subspan(first)) add_followers(gap);
    }

    bool claim(const Piece& piece) { return !piece.is_seen(tally_) && claimed_.insert(&piece).second; }

    void add_followers(Gap& gap) {
        for (std::vector<StoryEventId> ahead = gap.piece->events; !ahead.empty();) {
            const StoryEventId event = ahead.back();
            ahead.pop_back();
            if (tally_.events[event].runs > 0 || !visited_.insert(event).second) continue;
            if (const Piece* const piece = piece_of_[event]; piece != nullptr && claim(*piece)) {
                gap.followers.push_back(piece);
            }
            std::ranges::copy(sequels_of(events_[event]), std::back_inserter(ahead));
        }
        std::ranges::sort(gap.followers);
    }

    const Table<StoryEventId, story::StoryEvent>& events_;
    const std::vector<Piece>& contents_;
    const Tally& tally_;
    Table<StoryEventId, const Piece*> piece_of_;
    std::set<StoryEventId> named_;
    std::set<StoryEventId> within_a_step_;
    std::set<StoryEventId> visited_;
    std::set<const Piece*> claimed_;
    std::vector<Gap> gaps_;
};

}  // namespace

std::vector<StoryEventId> sequels_of(const story::StoryEvent& event) {
    std::vector<StoryEventId> sequels = event.options;
    for (const story::FollowUp& next : event.follow_ups) sequels.push_back(next.event);
    for (const auto& next : {event.instead, event.otherwise}) {
        if (next) sequels.push_back(next->event);
    }
    return sequels;
}

bool Piece::is_seen(const Tally& tally) const {
    if (offer) return tally.offers[offer].tasks() > 0;
    return std::ranges::any_of(events, [&](StoryEventId event) { return tally.events[event].runs > 0; });
}

std::vector<Piece> contents_of(const Subject& subject) {
    std::vector<Piece> contents;
    for (const OfferId offer : subject.cast().offers.ids()) {
        const minds::Offer& offered = subject.cast().offers[offer];
        const std::string& name = offered.name;
        // Only an order could have this used, and a soak gives none.
        if (offered.kind && offered.advertises.empty() && !offered.work && subject.cast().desires.empty()) {
            continue;
        }
        contents.push_back({subject.plan().find(SoakPlan::Part::offer, name), name, offer});
    }
    std::map<std::tuple<std::string_view, std::size_t, std::size_t>, std::size_t> by_origin;
    for (const StoryEventId event : subject.story().events.ids()) {
        const std::string& name = subject.story().events[event].name;
        const SoakPlan::Written* const written = subject.plan().find(SoakPlan::Part::event, name);
        if (written == nullptr) continue;
        const auto& [file, line, column, expression] = written->origin;
        const auto [entry, is_new] = by_origin.try_emplace({file, line, column}, contents.size());
        if (is_new) contents.push_back({written, name});
        contents[entry->second].events.push_back(event);
    }
    return contents;
}

std::vector<Gap> gaps_in(const Subject& subject, const std::vector<Piece>& contents, const Tally& tally) {
    return GapFinder(subject, contents, tally).find();
}

}  // namespace steelyard::soak
