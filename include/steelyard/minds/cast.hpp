#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard {

struct CastData;

/// The definitions that characters and objects are made from: needs, traits, character templates, and kinds
/// of object with the activities that they offer. Get one from `load_cast`, `read_cooked_cast` or
/// `Room::cast`. A cast is immutable, so copies are cheap and safe on any thread. Ids passed in must come
/// from this cast.
class Cast {
public:
    /// Makes an empty cast.
    Cast();

    [[nodiscard]] IdRange<KindId> kinds() const;
    [[nodiscard]] IdRange<NeedId> needs() const;
    [[nodiscard]] IdRange<OfferId> offers() const;
    [[nodiscard]] IdRange<RelationId> relations() const;
    [[nodiscard]] IdRange<StatId> stats() const;
    [[nodiscard]] IdRange<TemplateId> templates() const;
    [[nodiscard]] IdRange<TraitId> traits() const;

    /// A name from a pack starts with the pack's name, as in "kitchen.fridge". An offer's name starts with
    /// that of its kind of object, as in "kitchen.fridge.snack". Social moves are offers too.
    [[nodiscard]] const std::string& name_of(AnimationId id) const;
    [[nodiscard]] const std::string& name_of(KindId id) const;
    [[nodiscard]] const std::string& name_of(MemoryId id) const;
    [[nodiscard]] const std::string& name_of(NeedId id) const;
    [[nodiscard]] const std::string& name_of(OfferId id) const;
    [[nodiscard]] const std::string& name_of(RelationId id) const;
    [[nodiscard]] const std::string& name_of(StatId id) const;
    [[nodiscard]] const std::string& name_of(TemplateId id) const;
    [[nodiscard]] const std::string& name_of(TraitId id) const;

    /// Each returns a null id if there is no such name. The leading parts of a name can be left out if the
    /// rest is unambiguous. These calls search, so look a name up once and keep its id.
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

/// Converts a cast from `load_cast` to bytes that a game can ship, and load with the runtime alone.
[[nodiscard]] Bytes cook(const Cast& cast);
/// Reads what `cook` wrote. It is safe to pass untrusted bytes.
[[nodiscard]] Result<Cast, ReadError> read_cooked_cast(ByteView bytes);

}  // namespace steelyard
