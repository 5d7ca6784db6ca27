#include "rules/validate.hpp"

#include "base/names.hpp"
#include "rules/lexer.hpp"

namespace steelyard {
namespace {

class TableCounter final : public MemberVisitor {
public:
    explicit TableCounter(TableSizes& sizes) : sizes_(sizes) {}
    void begin_table(Noun noun, std::size_t size) override { sizes_[noun] = size; }

private:
    TableSizes& sizes_;
};

class Validator final : public MemberVisitor {
public:
    explicit Validator(TableSizes sizes) : sizes_(std::move(sizes)) {}

    void require(bool holds, std::string_view otherwise) override {
        if (holds || fault) return;
        fault = table_.empty() ? "it" : "a row of its table '" + std::string(table_) + "'";
        if (!names_.empty()) fault = "the " + std::string(table_) + " '" + std::string(names_.back()) + "'";
        (*fault += ' ') += otherwise;
    }
    void number(std::int64_t& value, const Range& range, const Key& /*key*/) override {
        require((value >= range.low && value <= range.high) || value == range.unset, out_of_range);
    }
    void ordinal(std::uint32_t& value, std::uint32_t most) override { require(value <= most, out_of_range); }
    void name(std::string& value) override {
        names_.emplace_back(value);
        if (!is_dotted_name(value)) names_.clear();
        require(!names_.empty(), "has a name that is not valid");
    }
    void index(std::uint32_t& value, Noun table) override { require(value < sizes_[table], dangling); }
    void reference(std::uint32_t& value, Noun table, bool is_required) override {
        require(value == 0 ? !is_required : value <= sizes_[table], dangling);
    }
    void term(Term& value) override {
        const TermInfo info = info_of(value);
        const std::uint32_t roles = scope_.characters ? most_roles : 1;
        require(!info.syntax.empty() && is_in_scope(value) && first_role(value) < roles &&
                    second_role(value) < roles,
                "has a term that it cannot read");
        if (!info.first.empty()) index(value.first, info.first);
        if (!info.second.empty()) index(value.second, info.second);
        if (info.is_about_an_actor()) reference(value.second, "actor", false);
    }
    void target(Term& value) override {
        term(value);
        require(info_of(value).change != Change::none, "sets a term that cannot be set");
    }
    void allow(TermScope scope) override { scope_ = scope; }
    std::size_t length(std::size_t size, std::size_t most) override {
        require(size <= most, "has a list that is too long");
        return size;
    }
    [[nodiscard]] bool has_failed() const override { return fault.has_value(); }
    void begin_table(Noun noun, std::size_t /*size*/) override { table_ = noun; }
    void end_table() override {
        const bool are_unique = are_distinct(names_, std::identity{});
        names_.clear();
        require(are_unique, "has the name of another");
        table_ = {};
    }

    std::optional<std::string> fault;

private:
    static constexpr std::string_view out_of_range = "has a number that is out of range";
    static constexpr std::string_view dangling = "refers to something that is not there";

    [[nodiscard]] bool is_in_scope(Term value) const {
        const StatePart part = info_of(value).reads;
        if (part == StatePart::object) return scope_.object;
        return part == StatePart::story ? scope_.story : scope_.characters || is_host_term(value);
    }

    TableSizes sizes_;
    TermScope scope_;
    Noun table_;
    std::vector<std::string_view> names_;
};

}  // namespace

std::optional<std::string> validate_members(const Description& definition, TableSizes sizes) {
    TableCounter counter(sizes);
    definition(counter);
    Validator validator(std::move(sizes));
    definition(validator);
    return validator.fault;
}

}  // namespace steelyard
