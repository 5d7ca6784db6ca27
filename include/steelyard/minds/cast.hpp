#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard {

struct CastData;

/// What characters and objects are made from: needs, traits, templates, and kinds of object with their
/// offers. Get one from `load_cast`, `read_cooked_cast` or `Room::cast`. Copies are cheap, and safe on any
/// thread. Ids passed in must be this cast's.
class Cast {
public:
    /// One with nothing in it.
    Cast();

    [[nodiscard]] IdRange<KindId> kinds() const;
    [[nodiscard]] IdRange<NeedId> needs() const;
    [[nodiscard]] IdRange<OfferId> offers() const;
    [[nodiscard]] IdRange<RelationId> relations() const;
    [[nodiscard]] IdRange<StatId> stats() const;
    [[nodiscard]] IdRange<TemplateId> templates() const;
    [[nodiscard]] IdRange<TraitId> traits() const;

    /// A pack's names start with its own, as in "kitchen.fridge", and an offer's with its kind's, as in
    /// "kitchen.fridge.snack". Social moves are offers too.
    [[nodiscard]] const std::string& name_of(AnimationId id) const;
    [[nodiscard]] const std::string& name_of(KindId id) const;
    [[nodiscard]] const std::string& name_of(MemoryId id) const;
    [[nodiscard]] const std::string& name_of(NeedId id) const;
    [[nodiscard]] const std::string& name_of(OfferId id) const;
    [[nodiscard]] const std::string& name_of(RelationId id) const;
    [[nodiscard]] const std::string& name_of(StatId id) const;
    [[nodiscard]] const std::string& name_of(TemplateId id) const;
    [[nodiscard]] const std::string& name_of(TraitId id) const;

    /// Each gives an id that is false if there is no such name. The first parts of a name can be left out if
    /// no other has the rest. They search: look a name up once.
    [[nodiscard]] AnimationId find_animation(std::string_view name) const;
    [[nodiscard]] KindId find_kind(std::string_view name) const;
    [[nodiscard]] MemoryId find_memory(std::string_view name) const;
    [[nodiscard]] NeedId find_need(std::string_view name) const;
    [[nodiscard]] OfferId find_offer(std::string_view name) const;
    [[nodiscard]] RelationId find_relation(std::string_view name) const;
    [[nodiscard]] StatId find_stat(std::string_view name) const;
    [[nodiscard]] TemplateId find_template(std::string_view name) const;
    [[nodiscard]] TraitId find_trait(std::string_view name) const;

private:
    friend struct CastData;
    explicit Cast(std::shared_ptr<const CastData> data);

    std::shared_ptr<const CastData> data_;
};

/// A cast from `load_cast`, in a form that a game can ship and load with the runtime alone.
[[nodiscard]] Bytes cook(const Cast& cast);
/// Safe on any bytes.
[[nodiscard]] Result<Cast, ReadError> read_cooked_cast(ByteView bytes);

}  // namespace steelyard
