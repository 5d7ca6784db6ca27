#include "content/tiled/marks.hpp"

#include <fmt/format.h>

#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

/// The property, and the index of the source that has it.
std::pair<const Json*, std::size_t> nearest_property(const Marks& marks, std::string_view name) {
    for (std::size_t index = marks.sources.size(); index-- > 0;) {
        const auto found = marks.sources[index]->find(name);
        if (found != marks.sources[index]->end() && !is_blank(*found->second)) return {found->second, index};
    }
    return {nullptr, 0};
}

std::optional<bool> truth_of(const Json& property) {
    const std::string text = lower_case(trimmed(text_of(member_in(property, "value"))));
    if (text == "true" || text == "1") return true;
    return text == "false" || text == "0" ? std::optional(false) : std::nullopt;
}

std::optional<bool> wall_in(const Marks& marks, const UnreadNames& unread) {
    std::optional<bool> said;
    for (const std::string_view word : wall_words) {
        const auto [property, source] = nearest_property(marks, word);
        if (property == nullptr) continue;
        const std::optional<bool> truth = truth_of(*property);
        if (!truth && unread.is_declared(word)) continue;
        if (!truth) {
            throw Fault(fmt::format("its {} must be true or false.{}", quote(word), how_to_ignore),
                        location_of(*property));
        }
        // Tiled gives every bool of a class a default, so one that is false there says nothing.
        if (!*truth && source == 0) continue;
        if (said && said != truth) throw Fault("its 'wall' and 'walls' disagree", location_of(*property));
        said = truth;
    }
    return !said && is_wall_word(marks.kind) ? std::optional(true) : said;
}

}  // namespace

const Json* Marks::find(std::string_view name) const {
    return nearest_property(*this, name).first;
}

const Properties& MarksReader::properties_in(const Json& list) {
    const auto [known, is_new] = lists_.try_emplace(&list);
    if (!is_new) return known->second;
    for (const Json& property : list) {
        const std::string name(trimmed(name_in(property)));
        if (!known->second.emplace(name, &property).second) {
            throw Fault("the property " + quote(name) + " is given twice", location_of(property));
        }
    }
    return known->second;
}

Marks MarksReader::read(std::span<const Json* const> chain, std::initializer_list<std::string_view> uses) {
    static const Properties none;
    Marks marks;
    marks.sources.push_back(&none);
    // Objects and tiles have their class under "type", but in Tiled 1.9. For the rest that is a word of
    // Tiled's.
    const bool has_class_as_type = std::ranges::count(uses, "object") + std::ranges::count(uses, "tile") > 0;
    for (const Json* link : chain) {
        const std::string as_class = text_in(*link, "class");
        const std::string as_type = has_class_as_type ? text_in(*link, "type") : "";
        if (!as_class.empty() && !as_type.empty() && as_class != as_type) {
            throw Fault("its 'class' and its 'type' disagree", location_of(*link));
        }
        if (const std::string& name = as_class.empty() ? as_type : as_class; !trimmed(name).empty()) {
            marks.class_name = name;
            marks.class_location = location_of(*link);
        }
        marks.sources.push_back(&properties_in(list_in(*link, "properties")));
    }
    for (const std::string_view use : uses) {
        const Json* const members = project_.members_of(marks.class_name, use);
        if (members != nullptr && marks.sources.front() == &none) {
            marks.sources.front() = &properties_in(*members);
        }
    }
    marks.class_name = std::string(trimmed(marks.class_name));
    marks.kind = lower_case(marks.class_name);
    marks.is_wall = wall_in(marks, unread_);
    return marks;
}

void MarksReader::leave_to_game(const Marks& marks) {
    leave_class_to_game(marks);
    const bool is_class_declared = !marks.is_of_room() && unread_.is_declared(marks.class_name);
    // The defaults of a room's class are for the objects that have it.
    for (const Properties* properties : std::span(marks.sources).subspan(marks.is_of_room() ? 1 : 0)) {
        if (!left_to_game_.emplace(properties, is_class_declared).second) continue;
        for (const auto& [name, property] : *properties) {
            if (is_wall_word(name) || is_blank(*property)) continue;
            unread_.refuse_typo("property", name, wall_words, location_of(*property));
            if (!is_class_declared) unread_.note(name, location_of(*property));
        }
    }
}

void MarksReader::leave_class_to_game(const Marks& marks) {
    if (marks.kind.empty() || marks.is_of_room() || is_wall_word(marks.kind)) return;
    unread_.refuse_typo("class", marks.class_name, wall_words, marks.class_location);
    unread_.refuse_typo("class", marks.class_name, room_classes, marks.class_location);
    // A class whose own default makes a wall has had its effect.
    const Properties& defaults = *marks.sources.front();
    const auto wall = defaults.find(wall_words.front());
    if (wall != defaults.end() && truth_of(*wall->second) == true) return;
    unread_.note(marks.class_name, marks.class_location);
}

}  // namespace steelyard::content::tiled
