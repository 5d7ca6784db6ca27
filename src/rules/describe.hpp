#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "rules/mechanics.hpp"
#include "rules/terms.hpp"

// Each struct of a definition has one function, `describe(value, visitor)`, that shows its members to a
// `MemberVisitor` in the order in which they are stored. Cooking, validation, a zone's renumbering, the
// reading of plain keys and the editors' schemas are all visitors, so none can miss a member.
namespace steelyard {

/// The numbers that a member allows, both ends included.
struct Range {
    std::int64_t low = -Expression::max_literal;
    std::int64_t high = Expression::max_literal;
    /// A value outside the range that the member has when its key is left out, such as `no_limit`.
    std::optional<std::int64_t> unset{};
};

inline constexpr Range any_number{};
inline constexpr Range not_negative{.low = 0};
inline constexpr Range any_limit{.low = 0, .unset = no_limit};
inline constexpr Range any_percent{0, 100};

/// How a file writes a member that is taken just as it is written. The default is the member's initial value.
struct Key {
    enum Form : std::uint8_t {
        plain,
        required,
        span,  ///< A number of ticks, or text such as "3 days".
    };

    /// Editors show this. A game that is downloaded has no use for it.
    struct Help {
#ifdef __EMSCRIPTEN__
        constexpr Help(const char* /*words*/ = "") {}
#else
        constexpr Help(const char* words = "") : text(words) {}
        std::string_view text;
#endif
    };

    std::string_view name{};
    Help help{};
    Form form = plain;
};

/// Which terms the expressions of a definition may have, beside those of the host.
struct TermScope {
    bool characters = false;
    bool object = false;
    bool story = false;
};

/// The table that each type of id indexes. Each module adds those that its definitions hold.
constexpr Noun noun_of(ActorId /*id*/) {
    return "actor";
}

class MemberVisitor;

/// Shows some members to a visitor.
using Description = std::function<void(MemberVisitor&)>;

/// Each hook does nothing unless it is overridden. A description writes to a member only if the visitor
/// changes it, so one that only reads is safe on a definition that threads share: see `inspect`.
class MemberVisitor {
public:
    MemberVisitor() = default;
    MemberVisitor(const MemberVisitor&) = delete;
    MemberVisitor& operator=(const MemberVisitor&) = delete;
    virtual ~MemberVisitor() = default;

    virtual void number(std::int64_t& /*value*/, const Range& /*range*/, const Key& /*key*/ = {}) {}
    virtual void flag(bool& /*value*/, const Key& /*key*/ = {}) {}
    virtual void text(std::string& /*value*/, const Key& /*key*/ = {}) {}
    /// The name of a row of a `table`.
    virtual void name(std::string& value) { text(value); }
    /// A small whole number that is not negative, such as a role's.
    virtual void ordinal(std::uint32_t& /*value*/, std::uint32_t /*most*/ = UINT32_MAX) {}
    /// The index of a row in a table.
    virtual void index(std::uint32_t& value, Noun /*table*/) { ordinal(value); }
    /// The same plus 1, or 0 for none.
    virtual void reference(std::uint32_t& value, Noun /*table*/, bool /*is_required*/) { ordinal(value); }
    virtual void term(Term& /*term*/) {}
    /// A term that an effect changes.
    virtual void target(Term& value) { term(value); }
    virtual void expression(Expression& value, const Key& /*key*/ = {}) {
        value.change_terms([this](Term& read) { term(read); });
    }
    /// Holds for the expressions that follow.
    virtual void allow(TermScope /*scope*/) {}
    /// A rule about several members, as in `require(min <= max, "has an empty range")`.
    virtual void require(bool /*holds*/, std::string_view /*otherwise*/) {}
    virtual void uses(Mechanic /*mechanic*/, bool /*is_used*/) {}
    /// Members that a file writes in a table of their own.
    virtual void subtable(const Key& /*key*/, const Description& members) { members(*this); }
    /// Members that the base layout lacks. They are cooked only if they are used, and under this name, which
    /// must never change. So they need no new format, and leave other rooms' bytes and fingerprints alone.
    virtual void added(std::string_view /*name*/, Mechanic mechanic, bool is_used,
                       const Description& members) {
        uses(mechanic, is_used);
        members(*this);
    }
    /// The version of the format that is being read.
    [[nodiscard]] virtual std::uint16_t version() const { return UINT16_MAX; }
    /// Returns how many elements to visit, which differs from `size` only while decoding.
    virtual std::size_t length(std::size_t size, std::size_t /*most*/) { return size; }
    [[nodiscard]] virtual bool has_failed() const { return false; }
    virtual void begin_table(Noun /*noun*/, std::size_t /*size*/) {}
    virtual void end_table() {}

    void coordinate(int& value, const Range& range) {
        as<std::int64_t>(value, [&](std::int64_t& wide) { number(wide, range); });
    }
    template <class Enum>
    void choice(Enum& value, Enum last) {
        as<std::uint32_t>(value,
                          [&](std::uint32_t& code) { ordinal(code, static_cast<std::uint32_t>(last)); });
    }
    template <class Tag>
    void id(Id<Tag>& value, bool is_required = true) {
        std::uint32_t stored = value.index() + 1;
        reference(stored, noun_of(value), is_required);
        if (stored != value.index() + 1) value = Id<Tag>{stored - 1};
    }
    template <class Tag>
    void id_or_none(Id<Tag>& value) {
        id(value, false);
    }

    /// Any struct that has a description, or an id, a text or an expression.
    template <class T>
    void operator()(T& value) {
        describe(value, *this);
    }
    template <class Tag>
    void operator()(Id<Tag>& value) {
        id(value);
    }
    void operator()(std::string& value) { text(value); }
    void operator()(Expression& value) { expression(value); }

    /// While decoding, the list grows as elements arrive, so a false length cannot take memory.
    template <class T, class Each>
    void list(std::vector<T>& elements, std::size_t most, Each&& each) {
        const std::size_t size = length(elements.size(), most);
        for (std::size_t at = 0; at < size && !has_failed(); ++at) {
            each(at < elements.size() ? elements[at] : elements.emplace_back());
        }
    }
    template <class T>
    void list(std::vector<T>& elements, std::size_t most = SIZE_MAX) {
        list(elements, most, *this);
    }
    void numbers(std::vector<std::int64_t>& values, const Range& range, std::size_t most = SIZE_MAX) {
        list(values, most, [&](std::int64_t& value) { number(value, range); });
    }
    template <class T, class Each>
    void optional(std::optional<T>& value, Each&& each) {
        bool is_there = value.has_value();
        flag(is_there);
        if (is_there) each(value ? *value : value.emplace());
    }
    template <class T>
    void optional(std::optional<T>& value) {
        optional(value, *this);
    }
    /// A list whose rows others refer to by index, or whose names must differ.
    template <class Row>
    void table(std::vector<Row>& rows, Noun noun, std::size_t most) {
        begin_table(noun, rows.size());
        list(rows, most);
        end_table();
    }
    template <class RowId, class Row>
    void table(Table<RowId, Row>& rows, std::size_t most) {
        table(rows.rows(), noun_of(RowId{}), most);
    }

private:
    template <class Wide, class T>
    void as(T& value, const auto& visit) {
        auto wide = static_cast<Wide>(value);
        visit(wide);
        if (wide != static_cast<Wide>(value)) value = static_cast<T>(wide);
        require(wide == static_cast<Wide>(value), "has a number that is out of range");
    }
};

/// A description takes its visitor as this, which makes it a template. So only the files that use one pay for
/// compiling it.
template <class T>
concept AnyVisitor = std::same_as<T, MemberVisitor>;

/// The description of a constant definition. Show it only to visitors that change nothing.
template <class Definition>
[[nodiscard]] Description inspect(const Definition& definition) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    return [&definition](MemberVisitor& visitor) { visitor(const_cast<Definition&>(definition)); };
}

/// Visits every expression in a definition.
void for_each_expression(const Description& definition, const std::function<void(const Expression&)>& visit);

void describe(Budget& budget, AnyVisitor auto& v) {
    v.number(budget.per_tick, {1, Budget::most},
             {"per_tick", "The work that each tick allows.", Key::required});
    v.number(budget.cap, {0, Budget::most}, {"cap", "The most unused work that can be banked."});
    v.number(budget.burst, {1, Budget::most}, {"burst", "The most work in one tick."});
    v.require(budget.per_tick <= budget.burst, "has a budget whose burst is too small");
}

}  // namespace steelyard
