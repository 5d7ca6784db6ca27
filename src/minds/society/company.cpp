#include "minds/society/company.hpp"

#include <algorithm>

#include "base/mix.hpp"

namespace steelyard::minds {

bool are_beside(const Surroundings& around, ActorId actor, ActorId other) {
    const Location there = around.location_of(other);
    bool is_beside = false;
    around.for_each_beside(around.location_of(actor),
                           [&](Location near) { is_beside = is_beside || near == there; });
    return is_beside;
}

Work find_company(const View& view, const Surroundings& around, ActorId actor,
                  std::pmr::vector<ActorId>& company) {
    constexpr Work most_read_in_a_place = 64;
    const SparseRows& index = view.store.rows(view.fields.society.company);
    const std::uint64_t drawn = view.draw(actor, ~static_cast<std::uint64_t>(around.now()));
    // In a crowd that is too large to read, each decision reads another part.
    const auto from = static_cast<std::uint32_t>(drawn % view.fields.sizes.actors);
    Work work = 0;
    company.clear();
    const auto look_in = [&](Location near) {
        const Work limit = work + most_read_in_a_place;
        const auto meet = [&](Entry entry) {
            const ActorId other{item_in(entry.row)};
            if (other != actor && view.is_present(other)) company.push_back(other);
            return ++work < limit;
        };
        index.for_each(row_of(near.index(), from), row_of(near.index() + 1, 0) - 1, meet);
        if (from > 0 && work < limit) {
            index.for_each(row_of(near.index(), 0), row_of(near.index(), from - 1), meet);
        }
    };
    around.for_each_beside(around.location_of(actor), std::cref(look_in));
    std::ranges::sort(company, {}, [&](ActorId other) { return mix(drawn + other.index()); });
    company.resize(std::min(company.size(), static_cast<std::size_t>(view.cast.settings.candidates)));
    return work;
}

}  // namespace steelyard::minds
