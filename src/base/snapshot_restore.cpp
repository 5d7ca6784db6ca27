#include <algorithm>
#include <map>
#include <numeric>

#include "base/envelope.hpp"
#include "base/snapshot.hpp"

namespace steelyard {
namespace {

/// How one noun's entities in a snapshot match those of today's content.
struct Matching {
    static constexpr std::size_t gone = SIZE_MAX;

    std::vector<std::size_t> today;  ///< By the snapshot's id.
    std::vector<bool> was_known;     ///< By today's id.
};

/// Keeps the first error, and from then on writes nothing.
class Restorer {
public:
    Restorer(Store& store, const Rosters& rosters, NamedSnapshot saved) : store_(store), saved_(saved) {
        for (const Roster& roster : rosters) match(roster.noun, roster.names);
        match(stored_text, saved.snapshot.texts);
        for (const std::string& text : saved.snapshot.texts) store_.intern(text);
        if (store_.texts().size() != saved.snapshot.texts.size()) reject("a text comes twice");
    }

    Result<void, ReadError> run() {
        std::vector<std::string_view> seen;
        for (const Snapshot::Values& values : saved_.snapshot.fields) {
            const FieldId field = find_field(values.name);
            if (field && std::ranges::find(seen, values.name) != seen.end()) reject("a field comes twice");
            if (error_) break;
            if (field) {
                seen.emplace_back(values.name);
                restore_field(field, values);
            } else if (!values.entries.empty()) {
                fail(lack_of(values.name));
            }
        }
        if (error_) return failure(*error_);
        return {};
    }

private:
    [[nodiscard]] static ReadError lack_of(const std::string& field) {
        if (const std::size_t colon = field.find(':'); colon != std::string::npos) {
            return missing(field.substr(0, colon), field.substr(colon + 1));
        }
        return {ReadError::Kind::newer,
                "the save holds '" + field + "', which needs a later version of Steelyard"};
    }

    void match(Noun noun, std::span<const std::string> names) {
        Matching& matching = matchings_[noun];
        const bool is_unchanged = std::ranges::equal(names, saved_.names_of(noun));
        matching.was_known.assign(names.size(), is_unchanged);
        if (is_unchanged) {
            matching.today.resize(names.size());
            std::iota(matching.today.begin(), matching.today.end(), std::size_t{0});
            return;
        }
        std::map<std::string_view, std::size_t> ids;
        for (const std::string& name : names) ids.emplace(name, ids.size());
        for (const std::string& name : saved_.names_of(noun)) {
            const auto found = ids.find(name);
            matching.today.push_back(found != ids.end() ? found->second : Matching::gone);
            if (found == ids.end()) continue;
            if (matching.was_known[found->second]) reject("a name comes twice");
            matching.was_known[found->second] = true;
        }
    }

    [[nodiscard]] FieldId find_field(std::string_view name) const {
        for (const FieldId id : store_.fields()) {
            const Field& field = store_.description(id);
            if (field.name == name && field.is_saved()) return id;
        }
        return {};
    }

    void restore_field(FieldId id, const Snapshot::Values& values) {
        const Field& field = store_.description(id);
        if (values.owner != field.owner || values.item != field.item || values.refers_to != field.refers_to) {
            reject("'" + values.name + "' has the wrong shape");
            return;
        }
        if (field.shape == Field::Shape::chunked) {
            restore_chunks(id, values);
            return;
        }
        for (const Entry entry : store_.entries(id)) {
            if (was_known(field, entry.row)) store_.set(id, entry.row, 0);
        }
        for (const Entry entry : values.entries) {
            if (field.lapses && is_gone(field, entry)) continue;
            const std::uint64_t row = todays_row(field, entry.row);
            const std::int64_t value = todays_value(field, entry.value);
            if (field.shape == Field::Shape::dense && field.owner == numbered && row >= field.rows) {
                reject("'" + values.name + "' has too many rows");
            }
            if (error_) return;
            store_.set(id, row, value);
        }
    }

    void restore_chunks(FieldId id, const Snapshot::Values& values) {
        const Field& field = store_.description(id);
        store_.clear(id);
        const bool fits = for_each_chunk(values.entries, field.rows, field.items,
                                         [&](std::size_t row, std::span<std::int64_t> words) {
                                             store_.set_chunk(id, row, Chunk::of(words));
                                         });
        if (!fits) reject("'" + values.name + "' has too many rows");
    }

    [[nodiscard]] bool was_known(const Field& field, std::uint64_t row) {
        const auto knew = [&](Noun noun, std::uint64_t id) {
            return noun.empty() || noun == numbered ||
                   matchings_[noun].was_known[static_cast<std::size_t>(id)];
        };
        return field.item.empty() ? knew(field.owner, row)
                                  : knew(field.owner, owner_in(row)) && knew(field.item, item_in(row));
    }

    [[nodiscard]] bool is_gone(const Field& field, Entry entry) {
        const std::uint64_t row = entry.row;
        const auto went = [&](Noun noun, std::uint64_t id) {
            const std::vector<std::size_t>& today = matchings_[noun].today;
            return id < today.size() && today[static_cast<std::size_t>(id)] == Matching::gone;
        };
        if (went(field.refers_to, static_cast<std::uint64_t>(entry.value) - 1)) return true;
        return field.item.empty() ? went(field.owner, row)
                                  : went(field.owner, owner_in(row)) || went(field.item, item_in(row));
    }

    std::uint64_t todays_row(const Field& field, std::uint64_t row) {
        if (field.item.empty()) return todays_id(field, field.owner, row);
        const auto item = static_cast<std::uint32_t>(todays_id(field, field.item, item_in(row)));
        return row_of(todays_id(field, field.owner, owner_in(row)), item);
    }

    std::int64_t todays_value(const Field& field, std::int64_t value) {
        if (!field.refers_to.empty()) {
            const std::uint64_t id = todays_id(field, field.refers_to, static_cast<std::uint64_t>(value) - 1);
            return static_cast<std::int64_t>(id + 1);
        }
        if (value < field.low || value > field.high) {
            reject("'" + std::string(field.name) + "' is out of range");
        }
        return value;
    }

    std::uint64_t todays_id(const Field& field, Noun noun, std::uint64_t id) {
        if (noun.empty() ? id == 0 : noun == numbered && id < owner_limit) return id;
        const std::vector<std::size_t>& today = matchings_[noun].today;
        if (id >= today.size()) {
            reject("'" + std::string(field.name) + "' refers to something that has no name");
            return 0;
        }
        if (today[static_cast<std::size_t>(id)] != Matching::gone) return today[static_cast<std::size_t>(id)];
        const std::string name = saved_.name_of(noun, id);
        fail({ReadError::Kind::missing,
              "the game so far needs the " + std::string(noun) + " '" + name +
                  "', which the room does not have",
              name});
        return 0;
    }

    void reject(const std::string& why) { fail(malformed(Format::save, why)); }

    void fail(ReadError error) {
        if (!error_) error_ = std::move(error);
    }

    Store& store_;
    NamedSnapshot saved_;
    std::map<Noun, Matching> matchings_;
    std::optional<ReadError> error_;
};

}  // namespace

Result<void, ReadError> restore(Store& store, const Rosters& rosters, NamedSnapshot saved) {
    return Restorer(store, rosters, saved).run();
}

}  // namespace steelyard
