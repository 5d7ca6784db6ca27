#include "carry/item_data.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {

bool add_data(ItemData& data, DataView more) {
    for (const Datum& datum : more) {
        std::size_t at = data.size();
        while (at > 0 && data[at - 1].name >= datum.name) --at;
        if (at == data.size() || data[at].name != datum.name) {
            if (datum.name.empty() || data.size() == Datum::most_in_stack) return false;
            data.emplace_back();
            std::shift_right(data.begin() + static_cast<std::ptrdiff_t>(at), data.end(), 1);
        }
        data[at] = datum;
    }
    return true;
}

bool put_in_order(ItemData& data) {
    const ItemData given = std::exchange(data, {});
    return add_data(data, given) && data.size() == given.size();
}

int compare_data(DataView left, DataView right) {
    for (std::size_t at = 0; at < left.size() && at < right.size(); ++at) {
        if (const int order = left[at].name.compare(right[at].name); order != 0) return order;
        if (left[at].value < right[at].value) return -1;
        if (right[at].value < left[at].value) return 1;
    }
    return static_cast<int>(std::ssize(left) - std::ssize(right));
}

}  // namespace steelyard
