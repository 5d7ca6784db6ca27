#pragma once

#include <algorithm>
#include <cassert>
#include <string>
#include <string_view>

#include "base/snapshot.hpp"
#include "base/store.hpp"

namespace steelyard {

/// Who exists, as state. Each id has a template while it is alive, a generation, and perhaps a name. When the
/// pool grows, so does every dense field whose owner is its noun.
template <class RowId>
class Pool {
public:
    /// Like the names of all fields, these must outlive the store.
    struct Names {
        Noun noun;
        Noun made_from;  ///< The noun of its templates.
        std::string_view template_field;
        std::string_view name_field;
        std::string_view generation_field;
        std::string_view growth_field;
    };

    /// It starts with `initial` ids, none alive, and can grow to `limit`. Declare its other fields with
    /// `initial` rows.
    Pool(Store& store, const Names& names, std::size_t initial, std::size_t limit)
        : templates_{store.declare(
              dense_field(names.template_field, names.noun, initial).naming(names.made_from))},
          names_(store.declare(sparse_field(names.name_field, names.noun, numbered))),
          generations_{store.declare(sparse_field(names.generation_field, names.noun)
                                         .up_to(INT64_MAX / 2)
                                         .lapsing()
                                         .surviving_restart()
                                         .unhashed())},
          growth_(store.declare(Field{names.growth_field}.surviving_restart().unhashed())),
          noun_(names.noun),
          initial_(initial),
          limit_(limit) {}

    [[nodiscard]] std::size_t initial() const { return initial_; }
    [[nodiscard]] std::size_t limit() const { return limit_; }
    /// How many ids there have been room for, alive or not.
    [[nodiscard]] std::size_t size(const Store& store) const {
        return initial_ + static_cast<std::size_t>(store.get(growth_));
    }
    [[nodiscard]] IdRange<RowId> ids(const Store& store) const { return IdRange<RowId>(size(store)); }
    /// A reference to each id's template, or 0 while it is not alive.
    [[nodiscard]] Column<RowId> templates() const { return templates_; }

    /// These three are safe on any id.
    [[nodiscard]] bool is_alive(const Store& store, RowId id) const {
        return id.index() < store.allocated_rows(templates_.field) && store.get(templates_, id) != 0;
    }
    /// How many have had this id and been removed. An id with its generation never names another.
    [[nodiscard]] Count generation(const Store& store, RowId id) const { return store.get(generations_, id); }
    /// It is empty unless a name has been given.
    [[nodiscard]] std::string name(const Store& store, RowId id) const {
        std::string text;
        store.for_each_item(names_, id.index(), [&](std::uint32_t /*place*/, std::int64_t letters) {
            for (auto bytes = static_cast<std::uint64_t>(letters); bytes != 0; bytes >>= 8U) {
                text += static_cast<char>(bytes & 0xFFU);
            }
        });
        return text;
    }
    /// A name is kept as rows of bytes, since the store never lets go of a text. It must have no zero byte.
    void rename(Store& store, RowId id, std::string_view name) const {
        store.clear(names_, id.index());
        for (std::uint32_t at = 0; at < name.size(); ++at) {
            const std::uint64_t row = row_of(id.index(), at / 8);
            const auto byte = std::uint64_t{static_cast<unsigned char>(name[at])} << (at % 8 * 8);
            store.set(names_, row,
                      static_cast<std::int64_t>(static_cast<std::uint64_t>(store.get(names_, row)) | byte));
        }
    }

    /// Makes room for an id below the limit.
    void grow_to(Store& store, RowId id) const {
        assert(id.index() < limit_);
        if (id.index() >= size(store)) resize(store, id.index() + 1);
    }
    template <class TemplateId>
    void add(Store& store, RowId id, TemplateId made_from) const {
        grow_to(store, id);
        store.set(templates_, id, reference_to(made_from));
    }
    /// The caller sets the id's other fields back to 0.
    void remove(Store& store, RowId id) const {
        store.set(templates_, id, 0);
        rename(store, id, {});
        store.set(generations_, id, generation(store, id) + 1);
    }

    /// What saves call its ids: the names of the initial ones, and then numbers from 0.
    [[nodiscard]] Roster roster(const Store& store, const auto& initial_rows) const {
        Roster all = roster_of(noun_, initial_rows);
        while (all.names.size() < size(store)) {
            all.names.push_back(std::to_string(all.names.size() - initial_));
        }
        return all;
    }
    /// Call these two before and after a save is restored into a new store.
    void make_room_for(Store& store, NamedSnapshot saved) const {
        const auto is_number = [](const std::string& name) { return !name.empty() && name.front() <= '9'; };
        const auto added = static_cast<std::size_t>(std::ranges::count_if(saved.names_of(noun_), is_number));
        resize(store, std::min(limit_, initial_ + added));
    }
    /// The same for a snapshot whose rosters may be older than it is. Each added id is or has been alive.
    void make_room_for(Store& store, const Snapshot& snapshot) const {
        const auto entries = [&](FieldId field) {
            return snapshot.entries_of(store.description(field).name);
        };
        const auto most =
            static_cast<std::int64_t>(entries(templates_.field).size() + entries(generations_.field).size());
        for (const Entry added : entries(growth_)) {
            resize(store, std::min(limit_, initial_ + static_cast<std::size_t>(
                                                          std::clamp<std::int64_t>(added.value, 0, most))));
        }
    }
    void fit(Store& store) const { resize(store, store.allocated_rows(templates_.field)); }

private:
    void resize(Store& store, std::size_t rows) const {
        store.grow(noun_, rows);
        store.set(growth_, 0, static_cast<std::int64_t>(rows - initial_));
    }

    Column<RowId> templates_;
    FieldId names_;
    Column<RowId> generations_;
    FieldId growth_;
    Noun noun_;
    std::size_t initial_;
    std::size_t limit_;
};

}  // namespace steelyard
