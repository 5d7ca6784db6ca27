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
          names_{store.declare(sparse_field(names.name_field, names.noun).naming(stored_text))},
          generations_{store.declare(sparse_field(names.generation_field, names.noun)
                                         .up_to(INT64_MAX / 2)
                                         .lapsing()
                                         .surviving_restart()
                                         .unhashed())},
          growth_(store.declare(Field{names.growth_field}.unhashed())),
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
    /// It is empty unless a name was given to `add`.
    [[nodiscard]] std::string_view name(const Store& store, RowId id) const {
        const auto text = referent<TextId>(store.get(names_, id));
        return text ? std::string_view(store.texts()[text.index()]) : std::string_view{};
    }

    /// Makes room for an id below the limit.
    void grow_to(Store& store, RowId id) const {
        assert(id.index() < limit_);
        if (id.index() >= size(store)) resize(store, id.index() + 1);
    }
    template <class TemplateId>
    void add(Store& store, RowId id, TemplateId made_from, std::string_view name = {}) const {
        grow_to(store, id);
        store.set(templates_, id, reference_to(made_from));
        if (!name.empty()) store.set(names_, id, reference_to(store.intern(name)));
    }
    /// The caller sets the id's other fields back to 0.
    void remove(Store& store, RowId id) const {
        store.set(templates_, id, 0);
        store.set(names_, id, 0);
        store.set(generations_, id, generation(store, id) + 1);
    }
    /// Gives up the ids that it grew by, with their generations. None of them may be alive.
    void shrink(Store& store) const {
        for (std::size_t index = initial_; index < size(store); ++index) {
            store.set(generations_, RowId{index}, 0);
        }
        store.set(growth_, 0, 0);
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
    void fit(Store& store) const { resize(store, store.allocated_rows(templates_.field)); }

private:
    void resize(Store& store, std::size_t rows) const {
        store.grow(noun_, rows);
        store.set(growth_, 0, static_cast<std::int64_t>(rows - initial_));
    }

    Column<RowId> templates_;
    Column<RowId> names_;
    Column<RowId> generations_;
    FieldId growth_;
    Noun noun_;
    std::size_t initial_;
    std::size_t limit_;
};

}  // namespace steelyard
