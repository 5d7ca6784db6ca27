#include "steelyard/carry/burden.hpp"
#include "steelyard/carry/error.hpp"
#include "steelyard/carry/pickup.hpp"

namespace steelyard {

std::string_view to_string(Burden burden) {
    if (burden == Burden::light) return "light";
    return burden == Burden::burdened ? "burdened" : "full";
}

std::string_view to_string(CarryError error) {
    switch (error) {
        case CarryError::bad_rules: return "bad_rules";
        case CarryError::bad_count: return "bad_count";
        case CarryError::bad_item: return "bad_item";
        case CarryError::not_carried: return "not_carried";
        case CarryError::no_pocket: return "no_pocket";
        case CarryError::no_merge: return "no_merge";
        case CarryError::needs_stack: return "needs_stack";
        case CarryError::not_unique: return "not_unique";
        case CarryError::not_empty: return "not_empty";
        case CarryError::inside_itself: return "inside_itself";
        case CarryError::too_deep: return "too_deep";
        case CarryError::bad_partner: return "bad_partner";
        case CarryError::bad_position: return "bad_position";
        case CarryError::bad_data: return "bad_data";
        case CarryError::no_station: return "no_station";
    }
    return {};
}

std::string_view to_string(Limit limit) {
    switch (limit) {
        case Limit::none: return "none";
        case Limit::weight: return "weight";
        case Limit::hands: return "hands";
        case Limit::slots: return "slots";
        case Limit::container: return "container";
        case Limit::filter: return "filter";
    }
    return {};
}

}  // namespace steelyard
