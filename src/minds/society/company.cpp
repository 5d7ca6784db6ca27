#include "minds/society/company.hpp"

namespace steelyard::minds {

bool are_beside(const MindQueries& around, ActorId actor, ActorId other) {
    const Location there = around.location_of(other);
    bool is_beside = false;
    around.for_each_beside(around.location_of(actor),
                           [&](Location near) { is_beside = is_beside || near == there; });
    return is_beside;
}

Work find_company(const View& view, const MindQueries& around, ActorId actor,
                  std::pmr::vector<ActorId>& company) {
    Work work = 0;
    company.clear();
    const auto look_in = [&](Location near) {
        view.store.for_each_item(view.fields.society.company, near.index(),
                                 [&](std::uint32_t index, std::int64_t /*one*/) {
                                     const ActorId other{index};
                                     if (other != actor && view.is_present(other)) company.push_back(other);
                                     ++work;
                                 });
    };
    around.for_each_beside(around.location_of(actor), std::cref(look_in));
    return work;
}

}  // namespace steelyard::minds
