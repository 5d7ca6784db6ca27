#include <algorithm>
#include <set>

#include "content/room/draft.hpp"
#include "content/text.hpp"

// `[secrets]`: weights that the world draws. Several secrets are independent, so their cases multiply.
namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 2> kinds_of_secret{"one_of", "all_of"};

/// The weights of a secret's things, in one way that it can be.
using WeightRow = std::vector<Weight>;

class SecretReader {
public:
    SecretReader(Draft& draft, const Node& entry)
        : draft_(draft),
          room_(draft.room),
          entry_(entry),
          fields_(draft.fields_of("secret", entry, {"one_of", "all_of", "weighs"})) {}

    void read() {
        draft_.check_name(entry_);
        fields_.report_missing({"one_of", "all_of"}, "'one_of' or 'all_of'");
        const Node* const list = fields_.one_of(kinds_of_secret, "cannot go with");
        const Node* const weighs = fields_.require("weighs");
        for (const Node& weight : one_or_many(weighs)) {
            weights_.push_back(number_in({.low = 1}, &weight, draft_.log).value_or(1));
        }
        if (list == nullptr || weighs == nullptr) return;
        is_one_of_ = list->key == "one_of";
        for (const Node& name : one_or_many(list)) add_thing(name);
        if (draft_.log.has_errors()) return;
        const std::vector<WeightRow> rows =
            is_one_of_ ? rows_with_one_odd(*weighs) : rows_in_each_order(*weighs);
        if (draft_.log.has_errors()) return;
        if (rows.size() < 2) {
            draft_.report(entry_.key_position,
                          "{} can be only one way, so it is no secret. All of a thing share one weight, so "
                          "give each coin a name of its own",
                          quote(entry_.key));
        } else {
            multiply_by(rows);
        }
    }

private:
    void add_thing(const Node& name) {
        const auto thing = draft_.named<ThingId>(Symbol::Kind::thing, &name);
        if (!thing) return;
        if (room_.secrets.size() + things_.size() == RoomDefinition::max_secret_things) {
            draft_.stop(name.position, "at most {} things may have secret weights",
                        RoomDefinition::max_secret_things);
        }
        if (std::ranges::count(things_, thing) +
                std::ranges::count(room_.secrets, thing, &SecretWeight::thing) >
            0) {
            draft_.report(name.position, "{} is in a secret already", quote(name.text));
        }
        things_.push_back(thing);
    }

    void check_size(std::size_t rows) const {
        if (rows * room_.cases() <= RoomDefinition::max_cases) return;
        draft_.stop(entry_.key_position, "with {} the secrets have more than {} cases", quote(entry_.key),
                    RoomDefinition::max_cases);
    }

    [[nodiscard]] std::vector<WeightRow> rows_with_one_odd(const Node& weighs) const {
        check_size(things_.size() * weights_.size());
        WeightRow usual;
        for (const ThingId thing : things_) {
            usual.push_back(room_.things[thing].weight);
            if (usual.back() > 0) continue;
            draft_.report(weighs.position, "{} is in a secret, and so must weigh at least 1",
                          quote(room_.things[thing].name));
        }
        // To list the usual weight says that none may be odd, which is one case and not one for each thing.
        std::set<WeightRow> seen;
        std::vector<WeightRow> rows;
        for (std::size_t odd = 0; odd < things_.size(); ++odd) {
            for (const Weight weight : weights_) {
                WeightRow row = usual;
                row[odd] = weight;
                if (seen.insert(row).second) rows.push_back(std::move(row));
            }
        }
        return rows;
    }

    [[nodiscard]] std::vector<WeightRow> rows_in_each_order(const Node& weighs) const {
        if (weights_.size() != things_.size()) {
            draft_.report(weighs.position,
                          "'weighs' needs one weight for each of the {} in 'all_of', and has {}",
                          things_.size(), weights_.size());
            return {};
        }
        WeightRow row = weights_;
        std::ranges::sort(row);
        std::vector<WeightRow> rows{row};
        while (std::ranges::next_permutation(row).found) {
            rows.push_back(row);
            check_size(rows.size());
        }
        return rows;
    }

    void multiply_by(const std::vector<WeightRow>& rows) {
        const std::size_t earlier_cases = room_.cases();
        for (SecretWeight& earlier : room_.secrets) {
            std::vector<Weight> repeated;
            for (const Weight weight : earlier.by_case) repeated.insert(repeated.end(), rows.size(), weight);
            earlier.by_case = std::move(repeated);
        }
        for (std::size_t column = 0; column < things_.size(); ++column) {
            Thing& thing = room_.things[things_[column]];
            SecretWeight secret{things_[column], is_one_of_ ? thing.weight : 0};
            for (std::size_t which = 0; which < earlier_cases * rows.size(); ++which) {
                secret.by_case.push_back(rows[which % rows.size()][column]);
            }
            thing.weight = std::ranges::max(secret.by_case);
            thing.is_hidden = true;
            room_.secrets.push_back(std::move(secret));
        }
    }

    Draft& draft_;
    RoomContent& room_;
    const Node& entry_;
    Fields fields_;
    bool is_one_of_ = false;
    std::vector<ThingId> things_;
    std::vector<Weight> weights_;
};

}  // namespace

std::set<std::string_view> things_weighed_by_secrets(const Fields& top) {
    std::set<std::string_view> names;
    if (const Node* const secrets = top.find("secrets")) {
        for (const Node& entry : secrets->children) {
            for (const Node& name : one_or_many(entry.find("all_of"))) names.insert(name.text);
        }
    }
    return names;
}

void read_secrets(Draft& draft, const Fields& top) {
    if (draft.is_in_zone) top.forbid("secrets", "is for a room by itself, and not yet for a room of a zone");
    if (draft.room.time) {
        top.forbid("secrets", "is for a room in which nothing takes time or changes with it");
    }
    for (const Node& entry : top.entries("secrets")) SecretReader(draft, entry).read();
    if (draft.room.secrets.empty()) return;
    // A load may have a secret weight in it.
    for (ScaleDefinition& scale : draft.room.scales.rows()) scale.hides_weights |= scale.include_load;
}

}  // namespace steelyard::content
