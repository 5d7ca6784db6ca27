#include <map>
#include <tuple>

#include "base/snapshot.hpp"

namespace steelyard {
namespace {

/// Every value that either side has, in order of field and then of name.
class Comparison {
public:
    void add(NamedSnapshot side, std::string Difference::* column) {
        for (const Snapshot::Values& field : side.snapshot.fields) {
            // A pool's generations never affect play, and the first release did not keep them.
            if (field.name.ends_with(".generation")) continue;
            for (const auto [row, value] : field.entries) {
                const auto referred = static_cast<std::uint64_t>(value) - 1;
                line_of(side, field, row).*column =
                    field.refers_to.empty() ? std::to_string(value) : side.name_of(field.refers_to, referred);
            }
        }
    }

    void rank_fields(const Snapshot& snapshot) {
        for (const Snapshot::Values& field : snapshot.fields) ranks_.emplace(field.name, ranks_.size());
    }

    [[nodiscard]] std::vector<Difference> unequal() const {
        std::vector<Difference> found;
        for (const auto& [key, line] : lines_) {
            if (line.ours != line.theirs) found.push_back(line);
        }
        return found;
    }

private:
    Difference& line_of(NamedSnapshot side, const Snapshot::Values& field, std::uint64_t row) {
        const bool has_items = !field.item.empty();
        const std::string entity =
            field.owner.empty() ? "world" : side.name_of(field.owner, has_items ? owner_in(row) : row);
        const std::string item = has_items ? side.name_of(field.item, item_in(row)) : "";
        const std::string unset = field.refers_to.empty() ? "0" : "none";
        const Difference blank{field.name, entity, item, unset, unset};
        return lines_.try_emplace({ranks_[field.name], entity, item}, blank).first->second;
    }

    std::map<std::string, std::size_t> ranks_;
    std::map<std::tuple<std::size_t, std::string, std::string>, Difference> lines_;
};

}  // namespace

std::vector<Difference> differences(NamedSnapshot ours, NamedSnapshot theirs) {
    Comparison comparison;
    comparison.rank_fields(ours.snapshot);
    comparison.rank_fields(theirs.snapshot);
    comparison.add(ours, &Difference::ours);
    comparison.add(theirs, &Difference::theirs);
    return comparison.unequal();
}

std::string Difference::text() const {
    return field + " of " + entity + (item.empty() ? "" : " (" + item + ")") + ": " + ours + " against " +
           theirs;
}

}  // namespace steelyard
