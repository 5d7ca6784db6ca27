#include "content/room/common.hpp"
#include "content/zone/joiner.hpp"

namespace steelyard::content {
namespace {

class Renumberer final : public MemberVisitor {
public:
    explicit Renumberer(const RoomPlacement& to) : to_(to) {}

    void index(std::uint32_t& value, Noun table) override {
        if (table == noun_of(ThingId{})) {
            value = to_.things[ThingId{value}].index();
        } else if (table == noun_of(SlotId{})) {
            value = to_.equipment[SlotId{value}].index();
        } else if (table == noun_of(VarId{})) {
            value = to_.vars[VarId{value}].index();
        } else if (table == noun_of(SignalId{})) {
            value = to_.signals[SignalId{value}].index();
        } else if (table != noun_of(ActorId{})) {
            value += static_cast<std::uint32_t>(to_.firsts.at(table));
        }
    }
    void reference(std::uint32_t& value, Noun table, bool /*is_required*/) override {
        if (value == 0) return;
        index(--value, table);
        ++value;
    }
    void term(Term& value) override {
        const TermInfo info = info_of(value);
        if (!info.first.empty()) index(value.first, info.first);
        if (!info.second.empty()) index(value.second, info.second);
        // A zone has one player, whatever its rooms call theirs.
        if (info.is_about_an_actor()) value.second = 0;
    }

private:
    const RoomPlacement& to_;
};

}  // namespace

void RoomPlacement::renumber(const Description& definition) const {
    Renumberer renumberer(*this);
    definition(renumberer);
}

Condition RoomPlacement::operator()(const Condition& condition) const {
    return {name + ": " + condition.text, (*this)(condition.expression)};
}

Expression RoomPlacement::while_inside(const Expression& expression) const {
    return combined(expression, Expression::Operation::logical_and,
                    Expression{make_term(TermKind::player_at, whole.index())});
}

}  // namespace steelyard::content
